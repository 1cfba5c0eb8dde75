"""Moving the cut between two classes, since losing a real mail is worse than seeing a spam.

Rank n held-out negatives by their log-odds. A new negative is as likely to fall into any of the
n + 1 gaps, so it beats the k-th highest with probability at most k / (n + 1). The cut is the
lowest of them for which that is within the rate asked for.
"""

from collections.abc import Iterable, Sequence
from math import ceil, inf
from typing import NamedTuple

from ..documents import Label, check_same_type
from ..errors import InvalidValueError, UnsupportedError
from ..settings import check_choice, check_rate, exact


class Threshold(NamedTuple):
    positive: int  # which of the two classes
    log_odds: float  # what it must exceed

    def choose(self, best: int, scores: list[float]) -> int:
        short = best == self.positive and scores[best] - scores[1 - best] <= self.log_odds
        return 1 - best if short else best


def tuned(
    classes: Sequence[Label],
    scored: Iterable[tuple[list[float], Label]],
    positive: Label,
    max_false_positives: float,
) -> Threshold:
    if len(classes) != 2:
        raise UnsupportedError(f"a threshold needs two classes, and this model has {len(classes)}")
    check_choice("positive", positive, classes)
    check_rate("max_false_positives", max_false_positives)
    index = classes.index(positive)
    odds = []
    for scores, label in scored:
        check_same_type(label, classes[0], "a held-out label")
        check_choice("a held-out label", label, classes)
        if label != positive:
            odds.append(scores[index] - scores[1 - index])

    rate = exact(max_false_positives)
    if len(odds) < ceil(1 / rate):
        raise InvalidValueError(
            f"a false-positive rate of {max_false_positives} needs at least {ceil(1 / rate):,} "
            f"held-out documents labelled {classes[1 - index]!r}, and there are {len(odds):,}: "
            "bring more, or allow a higher rate"
        )
    cut = sorted(odds)[-int(rate * (len(odds) + 1))]
    if cut == inf:
        raise InvalidValueError("no cut can overrule a probability of 0: use alpha above 0")
    return Threshold(index, max(cut, 0.0))
