"""Logarithms that can hold log 0.

Without smoothing a probability can be 0, and −∞ + ∞ would be NaN. So a `Log` is a complex number
that counts zero factors apart: the real part sums the other logs, the imaginary part the zeros.

>>> log(0) + log(0) + log(1)
2j
"""

import math
from collections.abc import Sequence

type Log = complex

ZERO = 1j


def log(x: float) -> Log:
    return math.log(x) if x else ZERO


def as_float(total: Log) -> float:
    return math.copysign(math.inf, -total.imag) if total.imag else total.real


def impossible(zeros: Sequence[float]) -> list[bool]:
    """Which classes are ruled out: by a zero factor, or by a rival that divides by zero."""
    infinite = sum(count < 0 for count in zeros)
    return [count > 0 or infinite > (count < 0) for count in zeros]
