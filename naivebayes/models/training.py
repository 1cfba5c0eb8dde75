"""Training `NBSVM`: first without some documents, to calibrate on them, then on with all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import sqrt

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
SAMPLED_WEIGHTS = 2000

type Line = tuple[float, Iterator[tuple[int, float]]]  # a bias, and weights by feature number


def trained(examples: Sequence[Example], classes: list[int], totals: list[int]) -> list[Line]:
    """Each class's calibrated score, from examples in random order.

    `totals` is how many of the examples have each feature.
    """
    held = min(int(HELD_OUT * len(examples)), MAX_HELD_OUT)
    held = held if held >= MIN_HELD_OUT else 0
    size = max(classes) + 1
    machines = Machines(examples, classes, 1 if size == 2 else size, len(totals))

    by_class, without = [Counter[int]() for _ in range(size)], totals.copy()
    for example, c in zip(examples[held:], classes[held:], strict=True):
        by_class[c].update(example.features)
    for feature, documents in Counter(chain(*(e.features for e in examples[:held]))).items():
        without[feature] -= documents
    machines.rescale(squared_scales(by_class, without))
    machines.train(list(range(held, len(examples))), tracked("calibrating", range(PASSES_WITHOUT)))
    rest = [0.0] * (size == 2)
    factor = slope([machines.scores(example) + rest for example in examples[:held]], classes[:held])

    for example, c in zip(examples[:held], classes[:held], strict=True):
        by_class[c].update(example.features)
    machines.rescale(squared_scales(by_class, totals))
    machines.train(list(range(len(examples))), tracked("training", range(PASSES_WITH)))
    roots = [sqrt(total or 1) for total in totals]
    lines: list[Line] = [
        (
            factor * bias,
            _strongest(column, roots, MAX_WEIGHTS // len(machines.lanes), factor * UNIT),
        )
        for bias, column in zip(machines.biases, machines.columns(), strict=True)
    ]
    return lines + [(0.0, iter(()))] * len(rest)


def _strongest(
    column: Sequence[int], roots: list[float], most: int, unit: float
) -> Iterator[tuple[int, float]]:
    """About `most` weights. A small one matters if its feature is common."""
    every = len(column) // SAMPLED_WEIGHTS + 1
    sample = sorted(abs(w) * root for w, root in zip(column[::every], roots[::every], strict=True))
    least = sample[-most // every] if most < len(column) else 0
    pairs = enumerate(zip(column, roots, strict=True))
    return ((f, weight * unit) for f, (weight, root) in pairs if abs(weight) * root > least)
