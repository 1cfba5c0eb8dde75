"""The arithmetic of a report."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import exp, inf, log1p, sqrt
from operator import itemgetter
from typing import NamedTuple

from ..results.verdict import log_softmax

Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations
BINS = 10

type Point = tuple[float, float]


class Bin(NamedTuple):
    """Verdicts of about equal confidence."""

    size: int
    confidence: float  # their mean probability
    accuracy: float


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def wilson_interval(right: int, size: int) -> tuple[float, float]:
    """The 95% interval for a share. Unlike p ± 2σ, it is not empty when nothing is wrong.

    >>> [round(end, 4) for end in wilson_interval(10, 10)]
    [0.7225, 1.0]
    """
    middle = (right + Z**2 / 2) / (size + Z**2)
    half = Z * sqrt(right * (size - right) / size + Z**2 / 4) / (size + Z**2)
    return min(max(middle - half, 0), right / size), max(min(middle + half, 1), right / size)


def odds_against_rest(scores: list[float]) -> list[float]:
    """log P(c) / P(not c) for each class. It still ranks documents whose P rounds to 1."""
    best = scores.index(max(scores))
    logs, rest = log_softmax(scores), scores[:best] + scores[best + 1 :]
    second = max(rest, default=-inf)
    lead = scores[best] - second + max(log_softmax(rest)) if second > -inf else inf
    return [lead if i == best else x - log1p(-exp(x)) for i, x in enumerate(logs)]


def roc_curve(scores: Sequence[float], positives: Sequence[bool]) -> list[Point]:
    """The false- and true-positive rates as the cut falls. Both kinds of document must occur."""
    ranked = sorted(zip(scores, positives, strict=True), key=itemgetter(0), reverse=True)
    false, true, counts = 0, 0, [(0, 0)]
    for _, tied in groupby(ranked, itemgetter(0)):
        for _, positive in tied:
            false, true = false + (not positive), true + positive
        if len(counts) > 1 and (counts[-2][0] == false or counts[-2][1] == true):
            counts.pop()  # it lies on a straight line
        counts.append((false, true))
    return [(x / false, y / true) for x, y in counts]


def area_under(curve: Iterable[Point]) -> float:
    return sum((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(curve))


def reliability(verdicts: Iterable[tuple[float, bool]]) -> list[Bin]:
    """From each verdict's probability and whether it was right, bins of equal width."""
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    for verdict in verdicts:
        bins[min(int(verdict[0] * BINS), BINS - 1)].append(verdict)
    return [
        Bin(len(held), *(sum(column) / len(held) for column in zip(*held, strict=True)))
        for held in filter(None, bins)
    ]


def calibration_error(bins: Sequence[Bin]) -> float:
    """How far confidence is from accuracy, on average."""
    gaps = sum(size * abs(confidence - accuracy) for size, confidence, accuracy in bins)
    return gaps / sum(size for size, _, _ in bins)
