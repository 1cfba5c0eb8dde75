"""Multinomial naive Bayes: a document is a bag of words, each drawn from its class's urn.

    P(c | d)  ∝  P(c) · Π P(w | c) ^ count(w, d)

    P(w | c)  =  (count(w, c) + α) / (total(c) + α · V)

α pretends that each of the V words was seen α more times in each class, so no product is 0.
"""

from ..documents import Label, Tokenize, Words
from ..settings import check_choice
from ..text.tokenizer import Tokenizer
from .counting import CountingModel
from .logs import Log, log
from .priors import Priors
from .scorer import Values
from .worked import TabledModel, WorkedModel


class Multinomial(TabledModel):
    """The formula, which `TfidfNB` shares."""

    def _trials(self, label: Label) -> tuple[float, int]:
        return self._counts.totals[label], len(self._counts.vocabulary)

    def _weight(self, count: float) -> Log:
        return log(count + self.alpha)

    def _offset(self, label: Label) -> Log:
        total, size = self._trials(label)
        return -log(total + self.alpha * size or 1)  # in a class without words, 0/0 is 0


class MultinomialNB(Multinomial, WorkedModel):
    """With `binary=True`, a word counts once however often a document repeats it.

    Example 13.1 of Manning, Raghavan and Schütze, *Introduction to Information Retrieval*:

    >>> docs = ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao"]
    >>> model = MultinomialNB().fit([*docs, "Tokyo Japan Chinese"], ["China"] * 3 + ["other"])
    >>> model.derive("Chinese Chinese Chinese Tokyo Japan").joint["China"]
    Fraction(81, 268912)
    """

    _checks = frozendict(CountingModel._checks, binary=check_choice)

    def __init__(
        self,
        alpha: float = 1,
        binary: bool = False,
        priors: Priors = None,
        tokenizer: Tokenize | None = None,
    ) -> None:
        self.alpha = alpha
        self.binary = binary
        self.priors = priors
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer

    def _values(self, words: Words) -> Values:
        return set(words) if self.binary else words

    def _counts_documents(self) -> bool:
        return self.binary
