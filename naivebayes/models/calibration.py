"""Margins → log-odds. One factor scales every score, so labels and explanations keep their shape.

It is the factor that makes held-out documents' true labels most probable, by Newton's method.
"""

from collections.abc import Sequence
from math import exp, sumprod

# A belief about the factor, which decides it when few documents are held out, or none is wrong.
USUAL, SPREAD = 4.0, 3.0
SMALLEST = 0.1
MAX_ROUNDS = 30


def slope(scores: Sequence[Sequence[float]], truths: Sequence[int]) -> float:
    """
    >>> round(slope([[0, 1]] * 4000, [1, 1, 1, 0] * 1000), 2)  # 3 to 1, and log 3 is 1.10
    1.1
    """
    rows = [[x - max(row) for x in row] for row in scores]
    observed = sum(row[truth] for row, truth in zip(rows, truths, strict=True))
    factor = 1.0
    for _ in range(MAX_ROUNDS):
        gradient, curvature = observed + (USUAL - factor) / SPREAD**2, 1 / SPREAD**2
        for row in rows:
            odds = [exp(factor * x) for x in row]
            total = sum(odds)
            mean = sumprod(odds, row) / total
            gradient -= mean
            curvature += sumprod(odds, [x * x for x in row]) / total - mean * mean
        factor, before = max(factor + gradient / curvature, factor / 2, SMALLEST), factor
        if abs(factor - before) < 0.02 * factor:
            break
    return factor
