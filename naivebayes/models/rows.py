"""Scoring every class at once. A word's weights lie side by side in one long integer, its *row*:

    row(w) = | weight[w][0] | weight[w][1] | … |       one lane a class

Adding two rows adds every lane, so one `sum` over a document scores every class.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import compress, filterfalse, repeat
from operator import add, is_none, is_not_none
from struct import Struct
from typing import Any, ClassVar, Protocol

from ..documents import Label
from ..memo import Memo
from .logs import Log

MAX_BYTES = 200_000_000  # of rows
UNSEEN: Any = None  # a word that no class has


class Linear(Protocol):
    """What scoring asks of a model. `Model` describes each part."""

    _classes: tuple[Label, ...]
    _unit: ClassVar[float]

    def _vocabulary(self) -> Collection[str]: ...
    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]: ...
    def _seen(self) -> Sequence[Collection[str]] | None: ...
    def _weight(self, statistic: Any, /) -> Log: ...
    def _offset(self, label: Label) -> Log: ...
    def _bias(self, label: Label) -> Log: ...
    def _has_zeros(self) -> bool: ...


class Rows:
    """Rows are made as words turn up, until making them all at once becomes the better deal."""

    def __init__(
        self, model: Linear, weight: Callable[[Any], int], offsets: list[int], width: int
    ) -> None:
        """A lane is `width` bytes wide, and must hold any sum."""
        self.model, self.weight, self.vocabulary = model, weight, model._vocabulary()
        self.width, self.lanes, self.size = width, len(offsets), width * len(offsets)
        self.rows: dict[str, int] = {}
        self.complete = False

        # With half a lane added to each, no lane is negative and borrows from its neighbour.
        self.half = 1 << 8 * width - 1
        self.halves = int.from_bytes(self.half.to_bytes(width) * self.lanes)
        self.split = Struct(f"{width}s" * self.lanes).unpack
        self.lane_for = Memo[Any, bytes](lambda x: self._lane(weight(x))).__getitem__
        self.shift = int.from_bytes(b"".join(map(self._lane, offsets))) - 2 * self.halves
        self.row_for = Memo(self._row, MAX_BYTES // self.size // 8).__getitem__  # rare words share

        self.seen = model._seen() if len(self.vocabulary) * self.size <= MAX_BYTES else None
        self.patience = sum(map(len, self.seen or ())) // 4

    def found(self, words: Collection[str]) -> list[Any]:
        """The rows of those `words` that are known."""
        complete, rows = self.complete, self.rows
        found: Any = map(rows.get, words)
        if not complete:
            missed = list(compress(words, map(is_none, found := list(found))))
            self._make(rows, missed)
            found += map(rows.get, missed)
        return list(filter(is_not_none, found))

    def each(self, words: Collection[str]) -> Iterable[int]:
        """A row for each of `words`, 0 for an unknown one."""
        complete, rows = self.complete, self.rows
        if not complete:
            self._make(rows, filterfalse(rows.__contains__, words))
        return map(rows.get, words, repeat(0))

    def by_class(self, total: Any) -> list[int]:
        half, lanes = self.half, self.split((total + self.halves).to_bytes(self.size))
        return [int.from_bytes(lane) - half for lane in lanes]

    def _make(self, rows: dict[str, int], words: Iterable[str]) -> None:
        if new := set(filter(self.vocabulary.__contains__, words)):
            statistics = zip(*self.model._statistics(new))
            rows.update(zip(new, map(self.row_for, statistics)))
            self.patience -= (len(new) + 5) * (self.lanes + 10)
            if self.seen and self.patience < 0:
                self.rows, self.complete = self._all_rows(self.seen), True
            elif not self.seen and len(rows) * self.size > MAX_BYTES:
                self.rows = {}

    def _lane(self, weight: int) -> bytes:
        return (weight + self.half).to_bytes(self.width)

    def _row(self, statistics: tuple[Any, ...]) -> int:
        return int.from_bytes(b"".join(map(self.lane_for, statistics))) + self.shift

    def _all_rows(self, seen: Sequence[Collection[str]]) -> dict[str, int]:
        """Start each word as one that no class has seen, then correct it class by class."""
        blanks = next(zip(*self.model._statistics([UNSEEN]), strict=True))
        blank, rows = self._row(blanks), dict[str, int]()
        for lane, words in enumerate(seen):
            column = list(self.model._statistics(words)[lane])
            distinct = set(column)
            usual = self.weight(blanks[lane])
            place = 8 * self.width * (self.lanes - 1 - lane)
            changes = [weight - usual << place for weight in map(self.weight, distinct)]
            change = dict(zip(distinct, changes))
            alone = dict(zip(distinct, map(add, changes, repeat(blank))))  # shared by rare words
            for word, statistic in zip(words, column):
                row = rows.get(word)
                rows[word] = alone[statistic] if row is None else row + change[statistic]
        if len(rows) < len(self.vocabulary):
            rows |= dict.fromkeys(filterfalse(rows.__contains__, self.vocabulary), blank)
        return rows
