"""The one scorer:  score(c) = bias[c] + Σ value(w) · weight[w][c].

It is fast because `sum` and `map` run its loops. Weights are fixed-point integers, and a word's
weights for all classes lie side by side in one long integer, its *row*:

    row(w) = | weight[w][0] | weight[w][1] | … |       128 bits a lane

Adding two rows adds every lane, so one `sum` over a document scores every class. Integers also
add exactly: neither word order nor a million words can change a score by rounding.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import filterfalse, repeat
from math import ceil, frexp, inf, ldexp, sumprod
from operator import attrgetter
from struct import Struct
from typing import Any, Protocol

from ..documents import Label
from ..memo import Memo
from .logs import Log, impossible


class Alike(set[str]):
    """Words that all have one `value`."""

    value: float


# A plain list or set gives each of its words the value 1.
type Values = list[str] | set[str] | dict[str, float]

UNIT = 2.0**-52
MAX_LOG = 2000  # what half a lane can hold, in these units
LANE_BYTES = 16
HALF_LANE = 1 << 127
MAX_CACHED_LANES = 5_000_000
ROUNDING = 1e-13  # scores this close, relative to their size, are a tie


class Linear(Protocol):
    """What the scorer asks of a model. `Model` describes each part."""

    _classes: tuple[Label, ...]

    def _vocabulary(self) -> Collection[str]: ...
    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[Any]]: ...
    def _weight(self, statistic: Any, /) -> Log: ...
    def _offset(self, label: Label) -> Log: ...
    def _bias(self, label: Label) -> Log: ...
    def _has_zeros(self) -> bool: ...


class Scorer:
    def __init__(self, model: Linear) -> None:
        self.logs = Sums(model, attrgetter("real"))
        self.zeros = Sums(model, attrgetter("imag")) if model._has_zeros() else None

    def forget_counts(self) -> None:
        """Call after the model's counts change, if its classes and settings have not."""
        self.logs.rows = None
        if self.zeros:
            self.zeros.rows = None

    def scores(self, values: Values) -> list[float]:
        """One score a class, −∞ for an impossible one."""
        scores = self.logs.of(values)
        if self.zeros:
            ruled_out = impossible(self.zeros.of(values))
            scores = [-inf if out else score for score, out in zip(scores, ruled_out, strict=True)]
        best = max(scores)
        tied = best - ROUNDING * (1 + abs(best))
        return [score if score < tied else best for score in scores]


class Sums:
    """The linear sums of one `part` of a model's logs: the finite one, or the count of zeros."""

    def __init__(self, model: Linear, part: Callable[[Log], float]) -> None:
        self.model, self.part = model, part
        self.vocabulary = model._vocabulary()
        self.weight = Memo[Any, int](lambda x: round(part(model._weight(x)) / UNIT)).__getitem__
        self.rows: dict[str, int] | None = None

        lanes = len(model._classes)
        self.size = lanes * LANE_BYTES
        self.lanes = [slice(start, start + LANE_BYTES) for start in range(0, self.size, LANE_BYTES)]
        self.pack = Struct(">" + "8xq" * lanes).pack
        self.halves = int.from_bytes(HALF_LANE.to_bytes(LANE_BYTES) * lanes)
        self.signs = self.halves >> 64

    def of(self, values: Values) -> list[float]:
        amounts, unit = None, UNIT
        if isinstance(values, dict):
            values, amounts, unit = self._whole_amounts(values)
        elif type(values) is Alike:
            unit *= values.value
        if self.rows is None:
            self._read_model()
            if amounts is None:  # rows would not pay off if the model is about to learn again
                return self._class_by_class(values, unit)
        rows = map(self._rows_for(values).get, values, repeat(0))
        total: Any = sum(rows) if amounts is None else sumprod(rows, amounts)
        data = (total + self.halves).to_bytes(self.size)
        return [
            bias + (int.from_bytes(data[lane]) - HALF_LANE) * unit for bias, lane in self.bias_lanes
        ]

    def _read_model(self) -> None:
        model, part = self.model, self.part
        self.biases = [part(model._bias(label)) for label in model._classes]
        self.offsets = [round(part(model._offset(label)) / UNIT) for label in model._classes]
        self.bias_lanes = list(zip(self.biases, self.lanes, strict=True))
        self.shift = (int.from_bytes(self.pack(*self.offsets)) ^ self.signs) - 2 * self.signs
        self.rows = {}

    def _class_by_class(self, words: Collection[str], unit: float) -> list[float]:
        known = list(filter(self.vocabulary.__contains__, words))
        terms = zip(self.biases, self.offsets, self.model._statistics(known), strict=True)
        return [
            bias + (sum(map(self.weight, column)) + len(known) * offset) * unit
            for bias, offset, column in terms
        ]

    def _rows_for(self, words: Collection[str]) -> dict[str, int]:
        """The cache of rows, holding at least those of `words` that the model knows."""
        rows = self.rows
        if rows is None or len(rows) * len(self.lanes) > MAX_CACHED_LANES:
            rows = self.rows = {}
        if new := set(filter(self.vocabulary.__contains__, filterfalse(rows.__contains__, words))):
            columns = map(map, repeat(self.weight), self.model._statistics(new))
            signs, shift = self.signs, self.shift
            for word, data in zip(new, map(self.pack, *columns), strict=False):
                # Flipping each lane's sign bit, then taking it away, makes the lanes signed.
                rows[word] = (int.from_bytes(data) ^ signs) + shift
        return rows

    def _whole_amounts(self, values: dict[str, float]) -> tuple[list[str], list[int] | None, float]:
        """The known words, their values as integers (None if all are 1), and what 1 is worth."""
        words = list(filter(self.vocabulary.__contains__, values))
        weights = list(map(values.__getitem__, words))
        scale = ldexp(1, max(frexp(sum(weights))[1], -900) - 62)  # the sum must fit half a lane
        return words, [ceil(weight / scale) for weight in weights], scale * UNIT
