"""The probability table that a hand calculation starts from.

P(w) = Σ P(c) · P(w | c)          P(c | w) = P(c) · P(w | c) / P(w)
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from heapq import nlargest
from itertools import repeat
from math import log
from operator import mul
from typing import Any, NamedTuple

from ..documents import Label
from ..errors import UnknownWordError
from ..memo import Memo
from .printable import Printable
from .sheet import SHOWN_ROWS, Cell, Say, Sheet

type Number = Any  # a Fraction where the counts are whole, else a float

SMALL_VOCABULARY = 50  # up to here, every word prints, in fractions


class Estimate(NamedTuple):
    """One class's P(w | c) = (count + α) / (trials + α · outcomes)."""

    alpha: Fraction
    trials: float
    outcomes: int

    @property
    def whole(self) -> bool:
        return isinstance(self.trials, int)

    @property
    def size(self) -> int:
        """The denominator, before any reducing."""
        return int(self.trials * self.alpha.denominator + self.alpha.numerator * self.outcomes)

    def of(self, count: float) -> Number:
        share = (count + self.alpha) / (self.trials + self.alpha * self.outcomes or 1)
        return share if self.whole else float(share)


class Table(Printable):
    """`counts[label][word]`, `prior[label]`, `likelihood[label][word]`, `marginal[word]` and
    `posterior[word][label]`. Each is worked out when it is looked up."""

    def __init__(
        self,
        counts: dict[Label, dict[str, float]],
        documents: dict[Label, int],
        prior: dict[Label, Fraction],
        estimates: dict[Label, Estimate],
        spell: Callable[[str], str],
    ) -> None:
        self._counts, self._estimates, self._spell = counts, estimates, spell
        self._vocabulary = set[str]().union(*counts.values())
        self.documents, self.prior = frozendict(documents), frozendict(prior)
        self.counts = frozendict({c: ByWord(self, partial(self._count, c)) for c in counts})
        self.likelihood = frozendict({c: ByWord(self, partial(self._chance, c)) for c in counts})
        self.marginal = ByWord(self, self._marginal)
        self.posterior = ByWord(self, self._posterior)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The vocabulary, commonest first."""
        words = sorted(self._vocabulary)
        totals = dict(zip(words, map(sum, self._count_rows(words)), strict=True))
        return tuple(sorted(words, key=totals.__getitem__, reverse=True))

    def _count(self, label: Label, word: str) -> float:
        return self._counts[label].get(word, 0)

    def _count_rows(self, words: Sequence[str]) -> Iterator[tuple[float, ...]]:
        return zip(*[map(row.get, words, repeat(0)) for row in self._counts.values()], strict=True)

    def _chance(self, label: Label, word: str) -> Number:
        return self._estimates[label].of(self._count(label, word))

    def _marginal(self, word: str) -> Number:
        return self._bayes([self._chance(label, word) for label in self.prior])[0]

    def _posterior(self, word: str) -> frozendict[Label, Number]:
        posteriors = self._bayes([self._chance(label, word) for label in self.prior])[1:]
        return frozendict(zip(self.prior, posteriors, strict=True))

    def _bayes(self, chances: list[Number], priors: Sequence[Number] = ()) -> list[Number]:
        """P(w), then each P(c | w)."""
        joints = list(map(mul, priors or self.prior.values(), chances))
        marginal = sum(joints)
        return [marginal, *(joint / (marginal or 1) for joint in joints)]

    def _row_maker(self, exact: bool) -> Callable[[tuple[float, ...]], list[Number]]:
        """Counts → likelihoods, marginal and posteriors. Floats are many times quicker."""
        estimates, priors = list(self._estimates.values()), list[Number](self.prior.values())
        if not exact:
            estimates = [Estimate(float(e.alpha), *e[1:]) for e in estimates]  # type: ignore[arg-type]
            priors = list(map(float, priors))
        columns = [Memo[float, Number](estimate.of) for estimate in estimates]

        def row(counts: tuple[float, ...]) -> list[Number]:
            chances = list(map(dict.__getitem__, columns, counts))
            return chances + self._bayes(chances, priors)

        return Memo(row).__getitem__

    def _most_telling(self) -> list[str]:
        """The words that say most about the class: by their share of the mutual information."""
        row_of, size = self._row_maker(exact=False), len(self.prior)
        priors = list(map(float, self.prior.values()))

        def information(counts: tuple[float, ...]) -> float:
            marginal, *posteriors = row_of(counts)[size:]
            pairs = zip(posteriors, priors, strict=True)
            return float(marginal * sum([p * log(p / prior) for p, prior in pairs if p]))

        words = sorted(self._vocabulary)
        scores = list(map(Memo(information).__getitem__, self._count_rows(words)))
        return [words[i] for i in nlargest(SHOWN_ROWS, range(len(words)), key=scores.__getitem__)]

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        small = len(self._vocabulary) <= SMALL_VOCABULARY
        words = self.words if small or whole else self._most_telling()
        row_of = self._row_maker(exact=small)
        labels, blank = list(self.prior), [""] * (len(self.prior) + 1)
        columns = [say("word"), *(say("count in {}", label) for label in labels)]
        columns += [*(f"P(w|{c})" for c in labels), "P(w)", *(f"P({c}|w)" for c in labels)]
        # Before any word is seen, the posterior is the prior.
        rows: list[list[Cell]] = [
            [say("(documents, prior)"), *self.documents.values(), *blank, *self.prior.values()]
        ]
        counted = zip(words, self._count_rows(words), strict=True)
        rows += [[word, *counts, *row_of(counts)] for word, counts in counted]
        alpha = self._estimates[labels[0]].alpha
        title = say("Probability table: {} words, α = {}", f"{len(self._vocabulary):,}", alpha)
        cut = len(words) < len(self._vocabulary)
        note = say("The {} most telling words. Exports hold them all.", len(words)) if cut else ""
        return [Sheet(title, columns, rows, note)]


class ByWord(Mapping[str, Any]):
    """A read-only column of the table. "Free" finds "free", as it would in a document."""

    def __init__(self, table: Table, value: Callable[[str], Any]) -> None:
        self._table, self._value = table, value

    def __getitem__(self, word: str) -> Any:
        vocabulary = self._table._vocabulary
        spelled = (
            word if word in vocabulary or not isinstance(word, str) else self._table._spell(word)
        )
        if spelled not in vocabulary:
            raise UnknownWordError(f"{word!r} is not in the vocabulary")
        return self._value(spelled)

    def __iter__(self) -> Iterator[str]:
        return iter(self._table.words)

    def __len__(self) -> int:
        return len(self._table._vocabulary)

    def __repr__(self) -> str:
        return repr(dict(self)) if len(self) <= SMALL_VOCABULARY else f"<{len(self):,} words>"
