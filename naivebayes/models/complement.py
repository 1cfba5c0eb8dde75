"""Complement naive Bayes (Rennie, Shih, Teevan and Karger, 2003).

A small class has too few words to estimate well, but all the *other* classes together have plenty.
So pick the class whose complement fits the document worst:

    score(c)  =  − Σ count(w, d) · log P(w | not c)

    P(w | not c)  =  (count(w, other classes) + α) / (total(other classes) + α · V)

There is no prior.
"""

from collections.abc import Collection, Iterable, Sequence
from operator import sub
from typing import Any

from ..documents import Label, Tokenize
from ..text.tokenizer import Tokenizer
from .counting import IncrementalModel
from .logs import Log, log


class ComplementNB(IncrementalModel):
    """
    >>> ComplementNB().fit(["a a b", "b c", "c c"], ["x", "y", "z"]).predict(["a", "c c"])
    ['x', 'z']
    """

    def __init__(self, alpha: float = 1, tokenizer: Tokenize | None = None) -> None:
        self.alpha = alpha
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer

    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]:
        """Each word's count in the other classes."""
        own = list(map(list, super()._statistics(words)))
        overall = list(map(sum, zip(*own, strict=True)))
        return [map(sub, overall, counts) for counts in own]

    def _weight(self, count: float) -> Log:
        return -log(count + self.alpha)

    def _offset(self, label: Label) -> Log:
        total = sum(self._counts.totals.values()) - self._counts.totals[label]
        return log(total + self.alpha * len(self._counts.vocabulary) or 1)

    def _bias(self, label: Label) -> Log:
        return 0
