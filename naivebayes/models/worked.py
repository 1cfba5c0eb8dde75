"""Hand calculations: a model from a count table, and its working in exact fractions.

Multinomial and Bernoulli share one estimate, which `_trials` fills in:

    P(w | c) = (count + α) / (trials + α · outcomes)
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import log10
from typing import Any, Self
lazy from fractions import Fraction

from ..documents import (
    Checked,
    Document,
    Label,
    Words,
    check_same_type,
    checked_document,
    checked_label,
    checked_weights,
)
from ..errors import InvalidTypeError, InvalidValueError, UnsupportedError
from ..settings import check_whole, exact
from ..text.folding import fold
from ..text.tfidf import term_counts
from ..text.tokenizer import Tokenizer, words_of
from .counting import CountingModel, IncrementalModel
from .counts import CountTable
from .priors import check_covers, shares
lazy from ..results.derivation import Derivation, Step
lazy from ..results.table import Estimate, Table

MAX_STEPS = 200
MAX_DIGITS = 1000


class TabledModel(CountingModel):
    def _trials(self, label: Label) -> tuple[float, int]:
        """How many trials the class has seen, and how many outcomes a trial can have."""
        raise NotImplementedError

    def _seen(self) -> Sequence[Collection[str]]:
        """The estimate reads no other class's counts, so a class's unseen words are all alike."""
        return [self._counts.words[label] for label in self._classes]

    def table(self) -> Table:
        """Counts, priors, P(w|c), P(w) and P(c|w), as they are now."""
        self._check_fitted()
        counts = {label: dict(self._counts.words[label]) for label in self._classes}
        documents = {label: self._counts.documents[label] for label in self._classes}
        spell = fold if isinstance(self.tokenizer, Tokenizer) else str
        return Table(counts, documents, self._exact_priors(), self._estimates(), spell)

    def _estimates(self) -> dict[Label, Estimate]:
        return {label: Estimate(exact(self.alpha), *self._trials(label)) for label in self._classes}

    def _exact_priors(self) -> dict[Label, Fraction]:
        share = shares(self.priors, self._counts.documents)
        total = sum(map(exact, share.values()))
        return {label: exact(share[label]) / total for label in self._classes}


class _OnClassOrInstance:
    """Lets `Model.from_counts(…)` take settings, and `Model(alpha=0).from_counts(…)` keep them."""

    def __init__(self, method: Callable[..., Any]) -> None:
        self.method = method

    def __get__[M](self, model: M | None, kind: type[M]) -> Callable[..., M]:
        def from_counts(word_counts: Any, class_counts: Any, **settings: Any) -> Any:
            start: Any = kind() if model is None else model
            return self.method(start._blank().set_params(**settings), word_counts, class_counts)

        from_counts.__doc__ = self.method.__doc__
        return from_counts


class WorkedModel(TabledModel, IncrementalModel):
    _folds_tokens = False  # a count table's words are folded, so lists of tokens must be too

    @_OnClassOrInstance
    def from_counts(  # type: ignore[override]
        self, word_counts: Mapping[Label, Mapping[str, float]], class_counts: Mapping[Label, int]
    ) -> Self:
        """A model from `word_counts[label][word]` and each class's number of documents.

        Settings follow as keywords, such as `alpha=0`.
        """
        classes = list(_checked_classes(word_counts, class_counts))
        if isinstance(self.tokenizer, Tokenizer):
            classes = [(label, size, _folded(counts)) for label, size, counts in classes]
            self.tokenizer = _keeping(self.tokenizer, {w for *_, row in classes for w in row})
            self._folds_tokens = True
        table = CountTable()
        for label, documents, counts in classes:
            if self._counts_documents() and any(count % 1 for count in counts.values()):
                raise InvalidValueError(f"{label!r} must have whole counts: they count documents")
            table.add(label, documents, counts)
        check_covers(self.priors, table.documents, exactly=True)
        self._adopt(table)
        return self

    def derive(self, doc: Document) -> Derivation:
        """The whole calculation in exact fractions, as one would write it on a board."""
        self._check_fitted()
        words = self._words(checked_document(doc))
        self._scores(words)  # refuses a document that every class rules out
        values = self._counted(words)
        powers = term_counts(list(dict.fromkeys(words)) if isinstance(values, set) else values)
        present = {word: n for word, n in powers.items() if word in self._counts.vocabulary}
        absent = self._absent(present)
        estimates = self._estimates()
        self._check_derivable(present, len(absent), estimates)
        steps = [Step(word, self._row(word), int(power), True) for word, power in present.items()]
        steps += [Step(word, self._row(word), 1, False) for word in sorted(absent)]
        ignored = tuple(word for word in powers if word not in present)
        documents = self._counts.documents if self.priors is None else None
        return Derivation(self._exact_priors(), documents, estimates, steps, ignored)

    def _absent(self, words: Collection[str]) -> Collection[str]:
        """The words that are factors although the document lacks them."""
        return ()

    def _row(self, word: str) -> dict[Label, int]:
        return {label: self._counts.words[label][word] for label in self._classes}

    def _check_derivable(
        self, present: dict[str, float], absent: int, estimates: dict[Label, Estimate]
    ) -> None:
        if any(n % 1 for n in present.values()) or not all(e.whole for e in estimates.values()):
            raise UnsupportedError("fractional weights have no exact derivation: use explain")
        # A posterior's denominator is the product of every class's.
        digits = sum(log10(estimate.size or 1) for estimate in estimates.values())
        digits *= sum(present.values()) + absent
        if len(present) + absent > MAX_STEPS or digits > MAX_DIGITS:
            raise UnsupportedError(
                f"this derivation is too large to read, with {len(present) + absent:,} words and "
                f"fractions of about {digits:,.0f} digits (the limits are {MAX_STEPS} and "
                f"{MAX_DIGITS:,}): use explain"
            )

    def _words(self, doc: Checked) -> Words:
        if not self._folds_tokens or isinstance(doc, str):
            return words_of(doc, self.tokenizer)
        return _folded(doc) if isinstance(doc, dict) else list(map(fold, doc))

    def _fit(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> None:
        super()._fit(pairs, workers)
        self._folds_tokens = False

    def merge(self, other: Self) -> Self:
        merged = super().merge(other)
        merged._folds_tokens = self._folds_tokens or other._folds_tokens
        return merged

    def _state(self) -> dict[str, Any]:
        return {"folds_tokens": self._folds_tokens} | super()._state()

    def _restore(self, state: dict[str, Any]) -> None:
        super()._restore(state)
        self._folds_tokens = state["folds_tokens"] is True


def _checked_classes(word_counts: Any, class_counts: Any) -> Iterator[tuple[Label, int, Any]]:
    if not isinstance(word_counts, Mapping) or not isinstance(class_counts, Mapping):
        raise InvalidTypeError("from_counts takes {label: {word: count}} and {label: documents}")
    if not class_counts or word_counts.keys() != class_counts.keys():
        raise InvalidValueError(
            f"word_counts has the labels {list(word_counts)!r:.200} and class_counts has "
            f"{list(class_counts)!r:.200}: they must be the same, and not empty"
        )
    labels = list(map(checked_label, class_counts))
    for label in labels:
        check_same_type(label, labels[0])
        check_whole(f"class_counts[{label!r}]", class_counts[label])
        name, counts = f"word_counts[{label!r}]", word_counts[label]
        if not isinstance(counts, Mapping):
            raise InvalidTypeError(f"{name} must map each word to its count")
        yield label, int(class_counts[label]), checked_weights(counts, name)


def _folded(counts: dict[str, float]) -> dict[str, float]:
    folded: Any = Counter()
    for word, count in counts.items():
        folded[fold(word)] += count
    return dict(folded)


def _keeping(tokenizer: Tokenizer, words: set[str]) -> Tokenizer:
    """`tokenizer`, made to keep whole each of `words` that it would cut up, such as "e-mail"."""
    split = {word for word in words if word not in tokenizer(word)}
    settings = tokenizer.settings()
    settings["user_words"] += split
    return Tokenizer(**settings)
