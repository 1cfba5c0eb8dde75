"""The one scorer:  score(c) = bias[c] + Σ value(w) · weight[w][c].

It is fast because `sum` and `map` run its loops. Weights are fixed-point integers, which add
exactly: neither word order nor a million words can change a score by rounding.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sized
from itertools import compress, repeat
from math import ceil, frexp, inf, ldexp, log2, sumprod
from operator import attrgetter, mul
from typing import Any, NamedTuple

from ..memo import Memo
from ..text.tfidf import SHORT
from .logs import Log, impossible
from .rows import Linear, Rows

MAX_LOG = 2000  # no weight is larger
WORD_BITS, AMOUNT_BITS = 28, 60  # what a document's length, or its amounts, can add up to
ROUNDING = 1e-13  # scores this close, relative to their size, are a tie


class Shared(NamedTuple):
    """Distinct words that all have one value, which depends on how many of them are known."""

    words: Collection[str]
    value: Callable[[int], float]


class Scaled(NamedTuple):
    """Distinct words, whose values are their `amounts` times `factor`. Unknown ones have 0."""

    words: Collection[str]
    amounts: list[float]
    factor: float


# A plain list or set gives each of its words the value 1.
type Counted = list[str] | set[str] | dict[str, float]
type Values = Counted | Shared | Scaled


class Scorer:
    def __init__(self, model: Linear) -> None:
        self.logs = Sums(model, attrgetter("real"))
        self.zeros = Sums(model, attrgetter("imag")) if model._has_zeros() else None

    def forget_counts(self) -> None:
        """Call after the model's counts change, if its classes and settings have not."""
        for sums in self.logs, self.zeros or self.logs:
            sums.terms, sums.rows = None, {}

    def scores(self, values: Values) -> list[float]:
        """One score a class, −∞ for an impossible one."""
        scores = self.logs.of(values)
        if self.zeros:
            ruled_out = impossible(self.zeros.of(values))
            scores = [-inf if out else score for score, out in zip(scores, ruled_out, strict=True)]
        *others, best = sorted(scores)
        tied = best - ROUNDING * (1 + abs(best))
        if others and others[-1] >= tied:
            return [score if score < tied else best for score in scores]
        return scores


class Sums:
    """The linear sums of one `part` of a model's logs: the finite one, or the count of zeros."""

    def __init__(self, model: Linear, part: Callable[[Log], float]) -> None:
        self.model, self.part, self.unit = model, part, model._unit
        self.knows = model._vocabulary().__contains__
        self.weight = Memo(self._whole_weight).__getitem__
        self.terms: list[tuple[float, int]] | None = None  # each class's bias and offset
        self.rows: dict[int, Rows] = {}  # by the bits that a document can add to a weight

    def of(self, values: Values) -> list[float]:
        words: Any = values
        amounts, unit, kind = None, self.unit, type(values)
        if kind is Shared:
            words = words.words
        elif kind is not list and kind is not set:
            words, amounts, worth = self._whole_amounts(values)
            unit *= worth

        known: Sized = ()
        if (terms := self.terms) is None:  # rows would not pay off if the model learns again
            terms = self.terms = self._read_terms()
            known, totals = self._class_by_class(words, amounts, terms)
        else:
            bits = WORD_BITS if amounts is None else AMOUNT_BITS
            rows = self.rows.get(bits) or self._new_rows(bits, terms)
            if kind is Shared:
                totals = rows.by_class(sum(known := rows.found(words)))
            elif amounts is None:
                totals = rows.by_class(sum(rows.each(words)))
            else:
                totals = rows.by_class(sumprod(rows.each(words), amounts))
        if type(values) is Shared:
            unit *= values.value(len(known))
        return [bias + total * unit for (bias, _), total in zip(terms, totals)]

    def _whole(self, weight: Log) -> int:
        return round(self.part(weight) / self.unit)

    def _whole_weight(self, statistic: Any) -> int:
        return self._whole(self.model._weight(statistic))

    def _whole_amounts(self, values: Any) -> tuple[Collection[str], list[int], float]:
        """The words, their values as integers, and what 1 of those is worth."""
        if type(values) is not Scaled:
            known = list(filter(self.knows, values))
            values = known, list(map(values.__getitem__, known)), 1
        words, amounts, factor = values
        scale = ldexp(1, AMOUNT_BITS - 1 - max(frexp(sum(amounts))[1], -900))
        return words, list(map(ceil, map(mul, amounts, repeat(scale)))), factor / scale

    def _read_terms(self) -> list[tuple[float, int]]:
        model = self.model
        return [(self.part(model._bias(c)), self._whole(model._offset(c))) for c in model._classes]

    def _new_rows(self, bits: int, terms: list[tuple[float, int]]) -> Rows:
        width = ceil((log2(2 * MAX_LOG / self.unit) + bits) / 8)
        rows = self.rows[bits] = Rows(self.model, self._whole_weight, [x for _, x in terms], width)
        return rows

    def _class_by_class(
        self, words: Collection[str], amounts: list[int] | None, terms: list[tuple[float, int]]
    ) -> tuple[list[str], list[int]]:
        if type(words) is list and amounts is None and len(words) > SHORT:
            counts = Counter(words)  # so that each class looks up a word once
            words, amounts = counts, list(counts.values())
        known = list(filter(self.knows, words))
        columns = map(map, repeat(self.weight), self.model._statistics(known))
        totals: Iterable[Any]
        if amounts is None:
            size, totals = len(known), map(sum, columns)
        else:
            amounts = list(compress(amounts, map(self.knows, words)))
            size, totals = sum(amounts), [sumprod(column, amounts) for column in columns]
        return known, [total + size * offset for total, (_, offset) in zip(totals, terms)]
