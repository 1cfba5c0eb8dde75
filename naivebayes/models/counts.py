"""The count table: how many documents each class has, and how often each word occurs in it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain, repeat
from math import isclose
from typing import Any, Self

from ..documents import Checked, Label
from ..errors import InvalidValueError
from .scorer import Counted

type Counts = Any  # a Counter whose counts may be fractional

MAX_COUNT = 1e200


class CountTable:
    def __init__(self) -> None:
        self.documents: dict[Label, int] = {}
        self.words: dict[Label, Counts] = {}
        self.totals: dict[Label, float] = {}
        self.vocabulary: set[str] = set()
        self._histograms: dict[Label, Counter[float]] = {}

    @classmethod
    def of(
        cls, values: Callable[[Checked], Counted], batches: Iterable[list[tuple[Checked, Label]]]
    ) -> Self:
        """Count each batch one class at a time, which keeps that counter in the CPU's cache."""
        table, documents = cls(), Counter[Label]()
        words = defaultdict[Label, Counts](Counter)
        for batch in batches:
            by_label = defaultdict(list)
            for doc, label in batch:
                by_label[label].append(doc)
            for label, docs in by_label.items():
                documents[label] += len(docs)
                weighted: list[dict[str, float]] = []
                words[label].update(chain.from_iterable(_unweighted(map(values, docs), weighted)))
                for weights in weighted:
                    words[label].update(weights)
        table.documents, table.words = dict(documents), dict(words)
        table.totals = {label: counts.total() for label, counts in words.items()}
        table.vocabulary.update(*words.values())
        return table

    def add(self, label: Label, documents: int, words: Counted) -> None:
        if label not in self.documents:
            self.documents[label], self.words[label], self.totals[label] = 0, Counter(), 0
        if tracked := label in self._histograms:
            self._track(label, words, -1)
        self.documents[label] += documents
        self.words[label].update(words)
        self.totals[label] += sum(words.values()) if isinstance(words, dict) else len(words)
        self.vocabulary.update(words)
        if tracked:
            self._track(label, words, +1)

    def add_table(self, other: CountTable) -> None:
        for label, documents in other.documents.items():
            self.add(label, documents, other.words[label])

    def remove(self, label: Label, words: dict[str, float], once_a_document: bool) -> None:
        """Take out one document, or refuse if it cannot be among those counted."""
        counts, left = self.words[label], self.documents[label] - 1
        for word, count in words.items():
            if counts[word] < count:
                raise _never_learned(label, f"{word!r} is counted {counts[word]} times there")
        if not left and self.totals[label] != sum(words.values()):
            raise _never_learned(label, "the only document there has other words")
        if once_a_document:
            in_all = self._histogram(label)[left + 1]
            if in_all > sum(counts[word] > left for word in words):
                raise _never_learned(label, "it lacks a word that every document there has")

        self.add(label, -1, {word: -count for word, count in words.items()})
        for word in words:
            if not counts[word]:
                del counts[word]
                if not any(word in others for others in self.words.values()):
                    self.vocabulary.remove(word)
        if not left:
            del self.documents[label], self.words[label], self.totals[label]
            self._histograms.pop(label, None)
            self.vocabulary.intersection_update(chain.from_iterable(self.words.values()))

    def columns(self, labels: Iterable[Label], words: Collection[str]) -> list[Iterable[float]]:
        """For each label, the count of each of `words`."""
        return [map(self.words[label].get, words, repeat(0)) for label in labels]

    def histogram(self, label: Label) -> list[tuple[float, int]]:
        """Each count, and how many words of the vocabulary have it in this class."""
        seen = sorted(item for item in self._histogram(label).items() if all(item))
        return [(0, len(self.vocabulary) - sum(words for _, words in seen)), *seen]

    def _histogram(self, label: Label) -> Counter[float]:
        if label not in self._histograms:
            self._histograms[label] = Counter(self.words[label].values())
        return self._histograms[label]

    def _track(self, label: Label, words: Counted, change: int) -> None:
        """Keep a histogram current, so that `remove` costs only the document's length."""
        histogram = self._histograms[label]
        for count in map(self.words[label].get, set(words), repeat(0)):
            histogram[count] += change

    def to_json(self) -> list[dict[str, Any]]:
        return [
            {
                "label": label,
                "documents": self.documents[label],
                "total": self.totals[label],
                "counts": {word: counts[word] for word in sorted(counts)},
            }
            for label, counts in sorted(self.words.items())
        ]

    @classmethod
    def from_json(cls, classes: list[dict[str, Any]]) -> Self:
        table = cls()
        for entry in classes:
            label, documents, total = entry["label"], entry["documents"], entry["total"]
            if type(documents) is not int or not 0 < documents < MAX_COUNT:
                raise ValueError(f"{label!r} has {documents!r} documents")
            if not 0 <= min(entry["counts"].values(), default=0) <= total < MAX_COUNT:
                raise ValueError(f"{label!r} has a count out of range")
            table.add(label, documents, entry["counts"])
            summed = table.totals[label]
            if not (total == summed if type(summed) is int else isclose(total, summed)):
                raise ValueError(f"the counts of {label!r} do not add up to its total")
            table.totals[label] = total
        return table


def _unweighted(docs: Iterable[Counted], weighted: list[dict[str, float]]) -> Iterable[Counted]:
    for doc in docs:
        if isinstance(doc, dict):
            weighted.append(doc)
        else:
            yield doc


def _never_learned(label: Label, reason: str) -> InvalidValueError:
    return InvalidValueError(f"cannot unlearn a document never learned as {label!r}: {reason}")
