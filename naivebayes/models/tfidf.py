"""Multinomial naive Bayes that counts TF-IDF weights in place of words.

    P(w | c)  =  (Σ over documents d of c  tfidf(w, d) + α) / (total(c) + α · V)

A word that is in most documents now counts for little, and a long document for no more than a
short one. IDF depends on every document, so this model cannot learn one at a time.
"""

from collections.abc import Iterator
from typing import Any

from ..documents import Checked, Label, Tokenize, Words, in_step
from ..parallel import map_chunked
from ..settings import one_of
from ..text.tfidf import VOCABULARY_CHECKS, TfidfVectorizer, term_counts
from ..text.tokenizer import Tokenizer
from .counts import CountTable
from .multinomial import Multinomial
from .priors import Priors
from .scorer import Scaled, Values
lazy from .weighing import weighed


class TfidfNB(Multinomial):
    """A test document's words count by their TF-IDF, or once each with `scoring="presence"`.

    >>> TfidfNB().fit(["cheap pills", "at lunch"], ["spam", "ham"]).predict(["cheap lunch pills"])
    ['spam']
    """

    _checks = frozendict(
        Multinomial._checks, **VOCABULARY_CHECKS, scoring=one_of("weights", "presence")
    )

    def __init__(
        self,
        alpha: float = 1,
        scoring: str = "weights",
        min_df: float = 1,
        max_df: float = 1.0,
        max_features: int | None = None,
        priors: Priors = None,
        tokenizer: Tokenize | None = None,
    ) -> None:
        self.alpha = alpha
        self.scoring = scoring
        self.min_df = min_df
        self.max_df = max_df
        self.max_features = max_features
        self.priors = priors
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer
        self._vectorizer = TfidfVectorizer(self.tokenizer, min_df, max_df, max_features)

    @property
    def idf_(self) -> dict[str, float]:
        self._check_fitted()
        return dict(self._vectorizer.idf_)

    def _count(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> CountTable:
        counted = in_step(lambda docs: map_chunked(self._vectorizer._count, docs, workers), pairs)
        return weighed(counted, self._vectorizer)

    def _values(self, words: Words) -> Values:
        if self.scoring == "presence":
            return set(words)
        counts = term_counts(words)
        weights, length = self._vectorizer._unscaled(counts)
        return Scaled(counts, weights, 1 / length)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"idf": dict(sorted(self._vectorizer.idf_.items()))}

    def _restore(self, state: dict[str, Any]) -> None:
        super()._restore(state)
        idf = state["idf"]
        if not idf or idf.keys() != self._counts.vocabulary:
            raise ValueError("its IDF and its counts are of different words")
        if not all(1 <= value < 1000 for value in set(idf.values())):
            raise ValueError("an IDF is out of range")
        self._vectorizer._idf = idf
