"""What every model can do. A model's own file says only how it learns and weighs words.

Every model is linear in log space:

    score(c) = bias[c] + Σ value(w) · weight[w][c]

and the posterior P(c | document) is the softmax of the scores.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import inf
from operator import eq
from typing import Any, ClassVar, NoReturn, Self

from ..documents import (
    Checked,
    Document,
    Label,
    Tokenize,
    Words,
    check_same_type,
    checked_document,
    checked_label,
    each_document,
    each_pair,
    in_step,
)
from ..errors import InvalidValueError, NotFittedError, UnsupportedError, ZeroProbabilityError
from ..files import PathLike
from ..parallel import map_chunked
from ..results.verdict import Verdict, log_softmax, softmax
from ..settings import Checks, Estimator
from ..text.splitting import forget_cuts
from ..text.tokenizer import check_tokenizer, words_of
from .logs import Log
from .scorer import Scorer, Values
from .threshold import Threshold, tuned
lazy from ..results.derivation import Derivation
lazy from ..results.explanation import Explanation
lazy from ..results.table import Table
lazy from .explaining import explanation, zero_probability_message
lazy from .storage import save

type Pairs = Iterable[tuple[Document, Label]]
type Batch = Iterable[Document] | Pairs


class Model(Estimator):
    _checks: ClassVar[Checks] = {"tokenizer": check_tokenizer}
    _unit: ClassVar[float] = 2.0**-48  # weights round to this, about a logarithm's own error
    _classes: tuple[Label, ...] = ()
    _threshold: Threshold | None = None
    tokenizer: Tokenize

    # The parts that a model fills in.

    def _fit(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> None:
        """Learn from checked pairs, set `_classes`, and change nothing on failure."""
        raise NotImplementedError

    def _vocabulary(self) -> Collection[str]:
        raise NotImplementedError

    def _values(self, words: Words) -> Values:
        """value(w) for a document's words."""
        return words

    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]:
        """For each class, what the model has learned about each of `words`, such as its count."""
        raise NotImplementedError

    def _seen(self) -> Sequence[Collection[str]] | None:
        """Optional, for speed: each class's words. All others must have the same statistic."""
        return None

    def _weight(self, statistic: Any, /) -> Log:
        """weight[w][c] = _weight(statistic) + _offset(c). It may read settings, but no counts."""
        raise NotImplementedError

    def _offset(self, label: Label) -> Log:
        """The part of weight[w][c] that all words share."""
        return 0

    def _bias(self, label: Label) -> Log:
        return 0

    def _has_zeros(self) -> bool:
        """Whether any of these logs can be log 0."""
        return False

    def _state(self) -> dict[str, Any]:
        """All that was learned, as JSON values."""
        raise NotImplementedError

    def _restore(self, state: dict[str, Any]) -> None:
        """The reverse of `_state`. Raises `ValueError` if `state` is inconsistent."""
        raise NotImplementedError

    # Learning.

    def fit(self, docs: Batch, labels: Iterable[Label] | None = None, workers: int = 1) -> Self:
        """Learn afresh from documents and labels, or from `(document, label)` pairs."""
        pairs = each_pair(docs, labels)
        if (first := next(pairs, None)) is None:
            raise InvalidValueError("cannot fit on an empty training set")
        self._fit(chain([first], pairs), workers)
        self._start_over()
        return self

    @property
    def classes_(self) -> list[Label]:
        self._check_fitted()
        return list(self._classes)

    def tune_threshold(
        self, held_out: Pairs, positive: Label = "spam", max_false_positives: float = 0.001
    ) -> Self:
        """Raise the bar for `positive` until at most that share of the other class clears it.

        `held_out` must be documents that the model was not trained on.
        """
        self._check_fitted()
        scored = ((self._scores(doc), label) for doc, label in each_pair(held_out))
        self._threshold = tuned(self._classes, scored, checked_label(positive), max_false_positives)
        return self

    # Answering.

    def classify(self, doc: Document) -> Verdict:
        """The label of one document, and how sure the model is."""
        return self._verdict(doc if type(doc) is str else checked_document(doc))

    def predict(self, docs: Batch, workers: int = 1) -> list[Label]:
        return list(self._each(self._label, each_document(docs), workers))

    def predict_proba(self, docs: Batch, workers: int = 1) -> list[list[float]]:
        """For each document, the posterior of each of `classes_`."""
        return list(map(softmax, self._each(self._scores, each_document(docs), workers)))

    def predict_log_proba(self, docs: Batch, workers: int = 1) -> list[list[float]]:
        return list(map(log_softmax, self._each(self._scores, each_document(docs), workers)))

    def classify_each(self, docs: Batch, workers: int = 1) -> Iterator[Verdict]:
        """A stream of verdicts, which reads only a little ahead in `docs`."""
        return self._each(self._verdict, each_document(docs), workers)

    def score(self, docs: Batch, labels: Iterable[Label] | None = None, workers: int = 1) -> float:
        """The share of documents that get the right label."""
        answered = in_step(
            lambda docs: self._each(self._label, docs, workers), each_pair(docs, labels)
        )
        outcomes = list(answered)
        self._check_test_labels({truth for _, truth in outcomes})
        return sum(eq(*outcome) for outcome in outcomes) / len(outcomes)

    def explain(self, doc: Document) -> Explanation:
        """How much each word moved the verdict."""
        words = self._words(checked_document(doc))
        return explanation(self, self._values(words), self._verdict(words))

    def save(self, path: PathLike) -> None:
        """Write one JSON file that `nb.load` opens. It replaces an old file whole or not at all."""
        self._check_fitted()
        save(self, path)

    # What only some models can do.

    @classmethod
    def from_counts(cls, word_counts: Any, class_counts: Any, **settings: Any) -> Self:
        cls()._refuse("start from counts", "use MultinomialNB or BernoulliNB")

    def partial_fit(
        self, docs: Batch, labels: Iterable[Label] | None = None, workers: int = 1
    ) -> Self:
        self._refuse("partial_fit")

    def learn(self, doc: Document, label: Label) -> Self:
        self._refuse("learn")

    def unlearn(self, doc: Document, label: Label) -> Self:
        self._refuse("unlearn")

    def merge(self, other: Self) -> Self:
        self._refuse("merge")

    def table(self) -> Table:
        self._refuse("make a table", "use explain, or MultinomialNB, BernoulliNB or TfidfNB")

    def derive(self, doc: Document) -> Derivation:
        self._refuse("derive", "use explain, or MultinomialNB or BernoulliNB")

    def _refuse(
        self,
        action: str,
        instead: str = "fit again, or use MultinomialNB, BernoulliNB or ComplementNB",
    ) -> NoReturn:
        raise UnsupportedError(f"{type(self).__name__} cannot {action}: {instead}")

    # The path from a document to its verdict.

    def _words(self, doc: Checked) -> Words:
        return words_of(doc, self.tokenizer)

    def _scores(self, doc: Checked) -> list[float]:
        return self._score_values(self._values(self._words(doc)))

    def _score_values(self, values: Values) -> list[float]:
        scores = self._scorer.scores(values)
        if scores[0] == -inf and max(scores) == -inf:
            raise ZeroProbabilityError(zero_probability_message(self, values))
        return scores

    def _choose(self, scores: list[float]) -> int:
        best = scores.index(max(scores))
        return self._threshold.choose(best, scores) if self._threshold else best

    def _label(self, doc: Checked) -> Label:
        return self._classes[self._choose(self._scores(doc))]

    def _verdict(self, doc: Checked) -> Verdict:
        words = self._words(doc)
        scores = self._score_values(self._values(words))
        known = len({*filter(self._scorer.logs.knows, words)})
        return Verdict(self._classes, scores, self._choose(scores), known)

    def _each[R](
        self, answer: Callable[[Checked], R], docs: Iterable[Checked], workers: int
    ) -> Iterator[R]:
        self._check_fitted()
        return map_chunked(answer, docs, workers)

    @cached_property
    def _scorer(self) -> Scorer:
        self._check_fitted()
        return Scorer(self)

    def _terms(self, label: Label, statistics: Iterable[Any]) -> tuple[Log, list[Log]]:
        """A class's baseline, and its weight for each word present, as `explain` shows them."""
        offset = self._offset(label)
        return self._bias(label), [self._weight(x) + offset for x in statistics]

    def _absent_zeros(self, words: Collection[str], label: Label) -> list[str]:
        """The words whose absence from a document of `words` rules out `label`."""
        return []

    def _phrase(self, word: str) -> str:
        """A word of the vocabulary as a reader would write it."""
        return word

    # Keeping state consistent.

    def _check_fitted(self) -> None:
        if not self._classes:
            raise NotFittedError(f"this {type(self).__name__} is not fitted: call fit first")

    def _checked_label(self, label: object) -> Label:
        checked = checked_label(label)
        if self._classes:
            check_same_type(checked, self._classes[0])
        return checked

    def _check_test_labels(self, labels: Collection[Label]) -> None:
        if not labels:
            raise InvalidValueError("there are no documents to test on")
        if set(labels).isdisjoint(self._classes):
            raise InvalidValueError(
                f"the test labels {sorted(labels)!r:.200} share none with the model's "
                f"{self.classes_!r:.200}: convert them to match"
            )
        check_same_type(next(iter(labels)), self._classes[0], "a test label")

    def _start_over(self) -> None:
        """Drop all that was derived from the old scores."""
        vars(self).pop("_scorer", None)
        self._threshold = None

    _forget_caches = staticmethod(forget_cuts)

    def _setting_changed(self, name: str) -> None:
        self._start_over()
        self._classes = ()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_scorer"}

    def __sklearn_is_fitted__(self) -> bool:
        return bool(self._classes)
