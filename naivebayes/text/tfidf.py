"""TF-IDF: a word weighs more the oftener it is in this document, and the rarer in the others.

    weight(w, d) = tf(w, d) · idf(w),  then each document is scaled to length 1

With N documents, df of which hold the word, `IDF` lists the ways to define idf.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from heapq import nsmallest
from itertools import compress, repeat
from math import hypot, log
from numbers import Integral
from operator import mul, truediv
from typing import Any, Self

from ..documents import Checked, Document, Tokenize, Words, checked_document, each_document
from ..errors import InvalidValueError, NotFittedError
from ..settings import Check, Estimator, check_choice, check_number, check_whole, one_of
from .tokenizer import Tokenizer, check_tokenizer, words_of

SHORT = 50  # up to so many words, making a Counter costs more than counting them does
IDF: dict[str, Callable[[int, float], float]] = {
    "smooth": lambda n, df: log((1 + n) / (1 + df)) + 1,
    "textbook": lambda n, df: log(n / df),
    "plus-one": lambda n, df: log(n / (df + 1)),
}


def _check_frequency(name: str, value: Any) -> None:
    check_number(name, value)
    if not isinstance(value, Integral) and value > 1:
        raise InvalidValueError(f"{name} is a count (int) or a share up to 1.0, not {value}")


VOCABULARY_CHECKS: dict[str, Check] = {
    "min_df": _check_frequency,
    "max_df": _check_frequency,
    "max_features": lambda name, value: check_whole(name, 1 if value is None else value),
}


def term_counts(words: Words) -> dict[str, float]:
    """How often each word occurs."""
    if isinstance(words, dict):
        return words
    if len(words) > SHORT:
        return Counter(words)  # type: ignore[return-value]
    counts: dict[str, float] = {}
    for word in words:
        counts[word] = counts[word] + 1 if word in counts else 1
    return counts


def add_counts[K](
    totals: defaultdict[K, float], words: Iterable[K], counts: Iterable[float]
) -> None:
    for word, count in zip(words, counts, strict=True):
        totals[word] += count


def strongest(weights: Mapping[str, float], top: int) -> dict[str, float]:
    """The `top` heaviest words, heaviest first, with ties in alphabetical order."""
    check_whole("top", top)
    return dict(nsmallest(top, weights.items(), key=lambda item: (-item[1], item[0])))


class TfidfVectorizer(Estimator):
    """Documents → `{word: weight}` dicts, which any model takes as documents.

    >>> vectorizer = TfidfVectorizer(idf="textbook", norm=None).fit(["a b", "a c"])
    >>> vectorizer.transform(["a b b"]) == [{"a": 0.0, "b": 2 * log(2)}]
    True
    """

    _checks = VOCABULARY_CHECKS | {
        "tokenizer": check_tokenizer,
        "idf": one_of(*IDF),
        "sublinear_tf": check_choice,
        "norm": one_of("l2", None),
    }

    def __init__(
        self,
        tokenizer: Tokenize | None = None,
        min_df: float = 1,
        max_df: float = 1.0,
        max_features: int | None = None,
        idf: str = "smooth",
        sublinear_tf: bool = False,
        norm: str | None = "l2",
    ) -> None:
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer
        self.min_df = min_df
        self.max_df = max_df
        self.max_features = max_features
        self.idf = idf
        self.sublinear_tf = sublinear_tf
        self.norm = norm
        self._idf: dict[str, float] = {}

    @property
    def idf_(self) -> dict[str, float]:
        if not self._idf:
            raise NotFittedError("this TfidfVectorizer is not fitted: call fit first")
        return self._idf

    def fit(self, docs: Iterable[Document], labels: object = None) -> Self:
        """Learn the vocabulary and its IDF. `labels` is ignored; pipelines pass it."""
        self._learn(map(self._count, each_document(docs)))
        return self

    def transform(self, docs: Iterable[Document]) -> list[dict[str, float]]:
        return [self._weigh(self._count(doc)) for doc in each_document(docs)]

    def fit_transform(
        self, docs: Iterable[Document], labels: object = None
    ) -> list[dict[str, float]]:
        counted = list(map(self._count, each_document(docs)))
        self._learn(counted)
        return list(map(self._weigh, counted))

    def keywords(self, doc: Document, top: int = 30) -> dict[str, float]:
        """The document's `top` heaviest words."""
        weights = self._weigh(self._count(checked_document(doc)))
        return strongest({word: x for word, x in weights.items() if x >= 0}, top)

    def _count(self, doc: Checked) -> dict[str, float]:
        return term_counts(words_of(doc, self.tokenizer))

    def _learn(self, counted: Iterable[dict[str, float]]) -> None:
        size, df, totals = 0, Counter[str](), defaultdict[str, float](int)
        for counts in counted:
            size += 1
            df.update(counts.keys())
            if self.max_features:
                add_counts(totals, counts, counts.values())
        self._adopt(size, df, totals)

    def _adopt(self, size: int, df: Mapping[str, float], totals: Mapping[str, float]) -> None:
        if not size:
            raise InvalidValueError("cannot fit on an empty set of documents")
        low, high = (x if isinstance(x, Integral) else x * size for x in (self.min_df, self.max_df))
        words = [word for word, n in df.items() if low <= n <= high]
        if self.max_features:
            words = list(strongest({word: totals[word] for word in words}, self.max_features))
        if not words:
            raise InvalidValueError(
                f"no word is in at least min_df={self.min_df} and at most max_df={self.max_df} "
                f"of the {size} documents"
            )
        idf = {n: IDF[self.idf](size, n) for n in set(df.values())}
        self._idf = {word: idf[df[word]] for word in words}

    def _weigh(self, counts: dict[str, float]) -> dict[str, float]:
        weights, length = self._unscaled(counts)
        scaled = zip(counts, map(truediv, weights, repeat(length)), strict=True)
        return dict(compress(scaled, map(self._idf.__contains__, counts)))

    def _unscaled(self, counts: dict[str, float]) -> tuple[list[float], float]:
        """tf · idf for each word, 0 for an unknown one, and the length to divide them by."""
        tf: Iterable[float] = counts.values()
        if self.sublinear_tf:  # below 1 the logarithm would turn a weight negative
            tf = [1 + log(n) if n > 1 else n for n in tf]
        weights = list(map(mul, tf, map(self.idf_.get, counts, repeat(0))))
        return weights, (hypot(*weights) or 1) if self.norm else 1

    def _setting_changed(self, name: str) -> None:
        if name not in ("sublinear_tf", "norm"):
            self._idf = {}

    def __sklearn_is_fitted__(self) -> bool:
        return bool(self._idf)
