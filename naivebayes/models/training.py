"""Training `NBSVM`: first without some documents, to calibrate on them, then on with all."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress, count
from math import sqrt
from operator import gt

from ..progress import tracked
from .calibration import slope
from .examples import Example
from .margin import UNIT, Machines
from .ratios import squared_scales

HELD_OUT = 0.2
MAX_HELD_OUT = 1500
MIN_HELD_OUT = 10  # fewer would say nothing about calibration
PASSES_WITHOUT, PASSES_WITH = 2, 3
MAX_WEIGHTS = 1_000_000  # over all classes; dropping the weakest changes next to no label
SAMPLED_WEIGHTS = 20_000

type Line = tuple[float, list[int], list[float]]  # a bias, feature numbers, and their weights


def trained(examples: Sequence[Example], classes: list[int], totals: list[int]) -> list[Line]:
    """Each class's calibrated score, from examples in random order.

    `totals` is how many of the examples have each feature.
    """
    held = min(int(HELD_OUT * len(examples)), MAX_HELD_OUT)
    held = held if held >= MIN_HELD_OUT else 0
    size = max(classes) + 1
    machines = Machines(examples, classes, 1 if size == 2 else size, len(totals))

    by_class, without = [Counter[int]() for _ in range(size)], totals.copy()
    _count(by_class, examples[held:], classes[held:])
    for feature in chain.from_iterable(examples[:held]):
        without[feature] -= 1
    machines.rescale(squared_scales(by_class, without))
    machines.train(list(range(held, len(examples))), tracked("calibrating", range(PASSES_WITHOUT)))
    rest = [0.0] * (size == 2)
    factor = slope([machines.scores(position) + rest for position in range(held)], classes[:held])

    _count(by_class, examples[:held], classes[:held])
    machines.rescale(squared_scales(by_class, totals))
    machines.train(list(range(len(examples))), tracked("training", range(PASSES_WITH)))
    columns, lines = machines.columns(), list[Line]()
    least = _least_weights(columns, totals)
    for bias, column in zip(machines.biases, columns, strict=True):
        kept = list(compress(count(), map(gt, map(abs, column), least)))
        lines.append((factor * bias, kept, [column[f] * factor * UNIT for f in kept]))
    return lines + [(0.0, [], [])] * len(rest)


def _count(by_class: list[Counter[int]], examples: Sequence[Example], classes: list[int]) -> None:
    grouped: list[list[Example]] = [[] for _ in by_class]
    for example, c in zip(examples, classes, strict=True):
        grouped[c].append(example)
    for counts, group in zip(by_class, grouped, strict=True):
        counts.update(chain.from_iterable(group))


def _least_weights(columns: list[Sequence[int]], totals: list[int]) -> list[int]:
    """By feature, the bar that leaves about `MAX_WEIGHTS`. It is lower for a common feature."""
    size = len(columns) * len(totals)
    if size <= MAX_WEIGHTS:
        return [0] * len(totals)
    every = size // SAMPLED_WEIGHTS + 1
    pairs = (zip(column[::every], totals[::every], strict=True) for column in columns)
    sample = sorted(abs(weight) * sqrt(total) for weight, total in chain.from_iterable(pairs))
    bar = sample[-len(sample) * MAX_WEIGHTS // size]
    return [int(bar / sqrt(total or 1)) for total in totals]
