"""A model's answer for one document."""

from collections.abc import Sequence
from math import exp, fsum, inf, isfinite, log1p
from typing import Any

from ..documents import Label
from .printable import Printable
lazy from .sheet import Say, Sheet


def log_softmax(scores: Sequence[float]) -> list[float]:
    """Scores → log posteriors. Taking out the best score first keeps `exp` from underflowing."""
    *rest, best = sorted(scores)
    spread = log1p(fsum([exp(score - best) for score in rest]))
    return [score - best - spread for score in scores]


def softmax(scores: Sequence[float]) -> list[float]:
    return list(map(exp, log_softmax(scores)))


def finite(number: float) -> float | None:
    """JSON has no infinity."""
    return number if isfinite(number) else None


class Verdict(Printable):
    """The chosen `label`, and how the other classes compare."""

    __slots__ = ("_chosen", "_classes", "_scores", "known_words")

    def __init__(
        self, classes: Sequence[Label], scores: list[float], chosen: int, known_words: int
    ) -> None:
        self._classes, self._scores, self._chosen = classes, scores, chosen
        self.known_words = known_words  # distinct words of the document that the model knows

    @property
    def label(self) -> Label:
        return self._classes[self._chosen]

    @property
    def probabilities(self) -> frozendict[Label, float]:
        return frozendict(zip(self._classes, softmax(self._scores), strict=True))

    @property
    def log_scores(self) -> frozendict[Label, float]:
        """The scores before normalising: for naive Bayes, log P(c) + log P(document | c)."""
        return frozendict(zip(self._classes, self._scores, strict=True))

    @property
    def against(self) -> Label | None:
        """The best of the other classes, if there is one."""
        scores = self.log_scores
        others = (label for label in self._classes if label != self.label)
        return max(others, key=scores.__getitem__, default=None)

    @property
    def log_odds(self) -> float:
        """log P(label) / P(against). Negative when `unsure`."""
        others = self._scores[: self._chosen] + self._scores[self._chosen + 1 :]
        return self._scores[self._chosen] - max(others, default=-inf)

    @property
    def unsure(self) -> bool:
        """Whether the document leans to the positive class, but falls short of the tuned cut."""
        return self._scores[self._chosen] < max(self._scores)

    def to_dict(self) -> dict[str, Any]:
        """Plain values, for JSON. Infinite log-odds are None."""
        return {
            "label": self.label,
            "probabilities": dict(self.probabilities),
            "log_odds": finite(self.log_odds),
            "unsure": self.unsure,
            "known_words": self.known_words,
        }

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        title = say("Verdict: {} (unsure)" if self.unsure else "Verdict: {}", self.label)
        rows = zip(map(str, self._classes), softmax(self._scores), self._scores, strict=True)
        note = say("Known words: {}", self.known_words)
        return [Sheet(title, [say("class"), say("probability"), say("log score")], [*rows], note)]

    def _key(self) -> tuple[Any, ...]:
        return self.label, self.log_scores, self.known_words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        unsure = ", unsure" if self.unsure else ""
        return f"<Verdict {self.label!r}, P={self.probabilities[self.label]:.4g}{unsure}>"
