"""The naive Bayes half of `NBSVM`: how telling each feature is (Wang and Manning, 2012).

    r[f][c]  =  log P(f | c) − log P(f | not c)

With two classes, one ratio is minus the other. With more, a feature's squared scale is the mean
of r² over the documents that have it, so that one scale serves every class.
"""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

from ..memo import Memo

ALPHA = 0.25


def squared_scales(by_class: Sequence[Counter[int]], totals: list[int]) -> list[float]:
    """From how many documents have each feature, in each class and in all."""
    squares = [0.0] * len(totals)
    for inside in by_class:
        term = _terms(inside.total(), sum(totals), len(totals))
        for feature, documents in inside.items():
            squares[feature] += term[documents, totals[feature]]
    return squares


def _terms(ours: int, everyone: int, size: int) -> Memo[tuple[int, int], float]:
    theirs = everyone - ours
    # Equal smoothing would make every rare feature look like evidence for the smaller side.
    share = sqrt(ours + 1) / (sqrt(ours + 1) + sqrt(theirs + 1))
    a, b = 2 * ALPHA * share, 2 * ALPHA * (1 - share)

    def term(counts: tuple[int, int]) -> float:
        inside, total = counts
        ratio = log((inside + a) / (ours + a * size)) - log(
            (total - inside + b) / (theirs + b * size)
        )
        return inside / total * ratio**2

    return Memo(term)
