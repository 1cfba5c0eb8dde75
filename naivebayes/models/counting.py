"""Models whose only state is a count table."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Self

from ..documents import Checked, Document, Label, check_same_type, checked_document, each_pair
from ..errors import InvalidTypeError, InvalidValueError
from ..parallel import chunks, map_in_order
from ..settings import Checks, check_choice, check_number
from ..text.tfidf import term_counts
from ..text.tokenizer import words_of
from .base import Batch, Model
from .counts import CountTable
from .logs import Log, log
from .priors import Priors, check_covers, check_priors, shares
from .scorer import Counted

CHUNK = 4_000_000  # characters counted at a time


class CountingModel(Model):
    """A word's statistic is its count in the class, and the bias is the log of the prior."""

    _checks: ClassVar[Checks] = {**Model._checks, "alpha": check_number, "priors": check_priors}
    _counts: CountTable
    alpha: float
    priors: Priors = None

    def _count(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> CountTable:
        batches = chunks(pairs, lambda pair: len(pair[0]), CHUNK)
        if workers == 1:
            return CountTable.of(self._counted, batches)
        table, job = CountTable(), partial(CountTable.of, self._counted)
        for part in map_in_order(job, ([batch] for batch in batches), workers):
            table.add_table(part)
        return table

    def _counted(self, doc: Checked) -> Counted:
        words = words_of(doc, self.tokenizer) if type(doc) is str else self._words(doc)
        return self._values(words)  # type: ignore[return-value]

    def _counts_documents(self) -> bool:
        """Whether a word counts at most once a document."""
        return False

    def _fit(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> None:
        blank = self._blank()  # so that a failure changes nothing
        blank._adopt(blank._count(pairs, workers))
        check_covers(self.priors, blank._classes, exactly=True)
        vars(self).update(vars(blank))

    def _adopt(self, table: CountTable) -> None:
        check_covers(self.priors, table.documents)
        if self._counts_documents():
            for label, counts in table.words.items():
                if max(counts.values(), default=0) > table.documents[label]:
                    raise InvalidValueError(
                        f"{max(counts, key=counts.get)!r} is counted in more documents than the "
                        f"{table.documents[label]} that {label!r} has"
                    )
        self._counts = table
        self._classes = tuple(sorted(table.documents))
        self._start_over()

    def _vocabulary(self) -> Collection[str]:
        return self._counts.vocabulary

    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]:
        return self._counts.columns(self._classes, words)

    def _bias(self, label: Label) -> Log:
        share = shares(self.priors, self._counts.documents)
        return log(share[label] / sum(share.values()))

    def _has_zeros(self) -> bool:
        return not self.alpha or (isinstance(self.priors, Mapping) and 0 in self.priors.values())

    def _state(self) -> dict[str, Any]:
        return {"classes": self._counts.to_json()}

    def _restore(self, state: dict[str, Any]) -> None:
        self._adopt(CountTable.from_json(state["classes"]))

    def _check_setting(self, name: str, value: Any) -> None:
        super()._check_setting(name, value)
        if name == "priors":
            check_covers(value, self._classes)

    def _setting_changed(self, name: str) -> None:
        if name in ("alpha", "priors", "scoring"):  # the counts do not depend on these
            self._start_over()
        else:
            super()._setting_changed(name)


class IncrementalModel(CountingModel):
    """Counts only ever add up, so any order of these calls equals one fresh `fit`."""

    def partial_fit(
        self, docs: Batch, labels: Iterable[Label] | None = None, workers: int = 1
    ) -> Self:
        """Learn more documents. New words and new classes are welcome."""
        more = self._count(each_pair(docs, labels), workers)
        self._check_classes(more.documents)
        if not self._classes:
            self._counts = CountTable()
        self._counts.add_table(more)
        return self._counts_changed()

    def learn(self, doc: Document, label: Label) -> Self:
        """Learn one more document."""
        values, label = self._counted(checked_document(doc)), self._checked_label(label)
        if label not in self._classes:
            self._check_classes([label])
            if not self._classes:
                self._counts = CountTable()
        self._counts.add(label, 1, values)
        return self._counts_changed()

    def unlearn(self, doc: Document, label: Label) -> Self:
        """Take back a document that was learned with this label."""
        self._check_fitted()
        values, label = self._counted(checked_document(doc)), self._checked_label(label)
        check_choice("the label", label, self._classes)
        words = term_counts(list(values) if isinstance(values, set) else values)
        if any(count % 1 for count in words.values()):
            raise InvalidValueError("cannot unlearn fractional weights exactly: fit again")
        if self._counts.documents[label] == 1:
            check_covers(self.priors, set(self._classes) - {label})
        self._counts.remove(label, words, self._counts_documents())
        return self._counts_changed()

    def merge(self, other: Self) -> Self:
        """A new model that has learned the documents of both."""
        if type(other) is not type(self):
            raise InvalidTypeError(f"cannot merge {type(self).__name__} and {type(other).__name__}")
        for name, value in self.get_params().items():
            if value != getattr(other, name):
                raise InvalidValueError(f"cannot merge models whose {name} differs")
        self._check_classes(other._classes)
        merged, table = self._blank(), CountTable()
        for model in self, other:
            if model._classes:  # an empty partition leaves a model that learned nothing
                table.add_table(model._counts)
        merged._adopt(table)
        return merged

    def _check_classes(self, labels: Collection[Label]) -> None:
        if labels and self._classes:
            check_same_type(next(iter(labels)), self._classes[0])
        check_covers(self.priors, {*self._classes, *labels})

    def _counts_changed(self) -> Self:
        if len(self._counts.documents) != len(self._classes):
            self._classes = tuple(sorted(self._counts.documents))
            self._start_over()
        elif "_scorer" in vars(self):
            self._scorer.forget_counts()
        return self
