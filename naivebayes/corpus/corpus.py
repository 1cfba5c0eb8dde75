"""Labelled texts in a fixed order, read from disk only when they are needed."""

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, overload

from ..documents import Label, each_pair
from ..errors import SkippedMailWarning
from ..markup import printable
from ..progress import tracked
from .stored import SKIPPABLE, Stored

NAMED_MAILS = 20
PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep  # a warning points outside it


class Entry(NamedTuple):
    source: str
    content: Any  # a document, or a `Stored` text
    label: Label

    def document(self) -> Any:
        return self.content.read() if isinstance(self.content, Stored) else self.content


class Corpus:
    """Iterates `(text, label)`. `len` and slices count every mail listed, readable or not.

    A mail that cannot be read is left out of iteration, `texts`, `labels` and `sources` alike.
    A `SkippedMailWarning` says so, and `skipped` has the reason for each, by source.
    """

    def __init__(self, pairs: Iterable[tuple[Any, Label]] = ()) -> None:
        self._entries = list(entries(pairs))
        self._all_tried = False
        self.skipped: dict[str, str] = {}

    @classmethod
    def _of(cls, listed: Iterable[Entry], left_out: Corpus | None = None) -> Corpus:
        """`left_out` is the corpus that `listed` came from, whose skipped mails stay on record."""
        corpus = cls()
        corpus._entries += listed
        corpus.skipped |= left_out.skipped if left_out else {}
        return corpus

    def _in_memory(self) -> Corpus:
        return self._of(entries(self), left_out=self)

    def _read(self) -> Iterator[tuple[Entry, Any]]:
        """Each readable entry, and its document."""
        known, self._all_tried = dict(self.skipped), False
        for entry in tracked("reading", self._entries):
            try:
                document = entry.document()
            except SKIPPABLE as error:
                self.skipped[entry.source] = str(error)
            else:
                self.skipped.pop(entry.source, None)
                yield entry, document
        self._all_tried = True
        warn_skipped({source: why for source, why in self.skipped.items() if source not in known})

    def _readable(self) -> list[Entry]:
        if self._all_tried:
            return [entry for entry in self._entries if entry.source not in self.skipped]
        return [entry for entry, _ in self._read()]

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self]

    @property
    def labels(self) -> list[Label]:
        return [entry.label for entry in self._readable()]

    @property
    def sources(self) -> list[str]:
        """Each text's file, with its line in a table or its number in an mbox."""
        return [entry.source for entry in self._readable()]

    def __iter__(self) -> Iterator[tuple[str, Label]]:
        return ((document, entry.label) for entry, document in self._read())

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, index: int) -> tuple[str, Label]: ...
    @overload
    def __getitem__(self, index: slice) -> Corpus: ...
    def __getitem__(self, index: int | slice) -> tuple[str, Label] | Corpus:
        if isinstance(index, slice):
            return self._of(self._entries[index])
        entry = self._entries[index]
        return entry.document(), entry.label

    def __add__(self, other: Iterable[tuple[Any, Label]]) -> Corpus:
        return self._of([*self._entries, *as_corpus(other)._entries])

    def __repr__(self) -> str:
        labels = sorted({entry.label for entry in self._entries}, key=str)
        return f"<Corpus of {len(self):,} texts, labelled {labels!r:.300}>"


def as_corpus(pairs: Iterable[tuple[Any, Label]]) -> Corpus:
    return pairs if isinstance(pairs, Corpus) else Corpus(pairs)


def entries(pairs: Iterable[tuple[Any, Label]]) -> Iterator[Entry]:
    """A stream of documents that are read, from a corpus or from any other pairs."""
    if isinstance(pairs, Corpus):
        return (Entry(entry.source, document, entry.label) for entry, document in pairs._read())
    return (Entry(f"document {i}", doc, label) for i, (doc, label) in enumerate(each_pair(pairs)))


def warn_skipped(reasons: dict[str, str]) -> None:
    if reasons:
        first, *others = reasons
        message = f"skipped {reasons[first]}"
        if others:
            more = ", … (.skipped has them all)" if len(others) > NAMED_MAILS else ""
            message += f". Also skipped {len(others):,}: {', '.join(others[:NAMED_MAILS])}{more}"
        warning = SkippedMailWarning(printable(message))
        warning.skipped = reasons
        warnings.warn(warning, skip_file_prefixes=(PACKAGE,))
