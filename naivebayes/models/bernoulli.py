"""Bernoulli naive Bayes: for each word of the vocabulary, a document either has it or not.

    P(c | d)  ∝  P(c) · Π over present words P(w | c) · Π over absent words (1 − P(w | c))

    P(w | c)  =  (documents of c that have w + α) / (documents of c + 2α)

Multiplying over the whole vocabulary would be slow. So the bias is the score of a document in
which every word is absent, and each present word swaps its 1 − P(w | c) for P(w | c).
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import repeat
from typing import Any

from ..documents import Label, Tokenize, Words
from ..text.tokenizer import Tokenizer
from .logs import Log, log
from .priors import Priors
from .scorer import Values
from .worked import WorkedModel


class BernoulliNB(WorkedModel):
    """Example 13.2 of Manning, Raghavan and Schütze, *Introduction to Information Retrieval*:

    >>> docs = ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao"]
    >>> model = BernoulliNB().fit([*docs, "Tokyo Japan Chinese"], ["China"] * 3 + ["other"])
    >>> model.derive("Chinese Chinese Chinese Tokyo Japan").joint["China"]
    Fraction(81, 15625)
    """

    def __init__(
        self, alpha: float = 1, priors: Priors = None, tokenizer: Tokenize | None = None
    ) -> None:
        self.alpha = alpha
        self.priors = priors
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer

    def _values(self, words: Words) -> Values:
        return set(words)

    def _counts_documents(self) -> bool:
        return True

    def _trials(self, label: Label) -> tuple[float, int]:
        return self._counts.documents[label], 2

    def _log_share(self, count: float, documents: int) -> Log:
        return log(count + self.alpha) - log(documents + 2 * self.alpha)

    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]:
        """Pairs: this many documents have the word, of that many in the class."""
        sizes = map(self._counts.documents.get, self._classes)
        return list(map(zip, super()._statistics(words), map(repeat, sizes)))

    def _weight(self, statistic: tuple[int, int]) -> Log:
        count, documents = statistic
        return self._log_share(count, documents) - self._log_share(documents - count, documents)

    def _bias(self, label: Label) -> Log:
        documents = self._counts.documents[label]
        with_count = self._counts.histogram(label)  # words of equal count share a factor
        return super()._bias(label) + sum(
            words * self._log_share(documents - count, documents) for count, words in with_count
        )

    def _terms(self, label: Label, statistics: Iterable[Any]) -> tuple[Log, list[Log]]:
        """Explain as the formula does: only the words that are absent stay in the baseline."""
        pairs = list(statistics)
        absent = sum(self._log_share(documents - count, documents) for count, documents in pairs)
        return self._bias(label) - absent, [self._log_share(*pair) for pair in pairs]

    def _absent(self, words: Collection[str]) -> Collection[str]:
        return self._counts.vocabulary.difference(words)

    def _absent_zeros(self, words: Collection[str], label: Label) -> list[str]:
        counts, documents = self._counts.words[label], self._counts.documents[label]
        in_all = [word for word, count in counts.items() if count == documents]
        return [] if self.alpha else sorted(word for word in in_all if word not in words)
