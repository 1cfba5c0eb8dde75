"""How a model did on labelled documents, and how that prints."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from ..documents import Checked, Label
from ..results.printable import Printable
from ..results.sheet import Cell, Formula, Say, Sheet, percent
from . import metrics
lazy from ..results.headings import translator
lazy from ..results.webpage import page
lazy from .plots import calibration_plot, roc_plot

PRINTED_MISTAKES = 5
EXPLAINED_MISTAKES = 50
NAMED_COLUMNS = 5  # a wider confusion matrix numbers its classes
PRINTED_COLUMNS = 30
OPENING = 80  # characters of a mistake's text


class Outcome(NamedTuple):
    """One test document's true label, and what the model made of it."""

    label: Label
    predicted: Label
    probability: float  # of the predicted label
    unsure: bool
    classes: Sequence[Label]  # in cross-validation, a fold's model may lack a rare class
    scores: list[float]


class Mistake(NamedTuple):
    source: str
    label: Label
    predicted: Label
    probability: float
    log_odds: float
    document: Checked
    words: tuple[str, ...] = ()  # those that misled most; the most confident mistakes have them


class Report(Printable):
    """`confusion[true][predicted]` counts documents. `mistakes` has the most confident first."""

    def __init__(
        self,
        model: str,
        outcomes: Sequence[Outcome],
        mistakes: Sequence[Mistake],
        skipped: Mapping[str, str],
        copies: int | None,
        folds: int | None = None,
    ) -> None:
        self.model, self.folds, self.copies, self._outcomes = model, folds, copies, outcomes
        self.mistakes, self.skipped = list(mistakes), frozendict(skipped)
        self.size, self.errors = len(outcomes), len(mistakes)
        self.accuracy = (self.size - self.errors) / self.size
        self.error_rate = self.errors / self.size
        self.interval = metrics.wilson_interval(self.size - self.errors, self.size)
        self.unsure = sum(outcome.unsure for outcome in outcomes)

        pairs = Counter(outcome[:2] for outcome in outcomes)
        true, called = Counter(o.label for o in outcomes), Counter(o.predicted for o in outcomes)
        self.classes = classes = sorted({*true, *called, *outcomes[0].classes})
        self.confusion = frozendict(
            {c: frozendict({other: pairs[c, other] for other in classes}) for c in classes}
        )
        self.support = frozendict({c: true[c] for c in classes})
        self.precision = frozendict({c: metrics.share(pairs[c, c], called[c]) for c in classes})
        self.recall = frozendict({c: metrics.share(pairs[c, c], true[c]) for c in classes})
        self.f1 = frozendict(
            {c: metrics.share(2 * pairs[c, c], true[c] + called[c]) for c in classes}
        )

    @cached_property
    def roc_area(self) -> float | None:
        """With many classes, the mean of each against the rest. None if only one was tested."""
        areas = list(map(metrics.area_under, self._curves.values()))
        return sum(areas) / len(areas) if areas else None

    @cached_property
    def calibration_error(self) -> float:
        """The expected gap between a verdict's probability and its chance of being right."""
        return metrics.calibration_error(self._bins)

    @cached_property
    def _bins(self) -> list[metrics.Bin]:
        return metrics.reliability((o.probability, o.label == o.predicted) for o in self._outcomes)

    @cached_property
    def _curves(self) -> dict[Label, list[metrics.Point]]:
        tested = [c for c in self.classes if 0 < self.support[c] < self.size]
        odds = [
            dict(zip(outcome.classes, metrics.odds_against_rest(outcome.scores), strict=True))
            for outcome in self._outcomes
        ]
        return {
            c: metrics.roc_curve(
                [row.get(c, -inf) for row in odds], [o.label == c for o in self._outcomes]
            )
            for c in (tested[1:] if len(self.classes) == 2 else tested)  # the two mirror each other
        }

    def to_dict(self) -> dict[str, Any]:
        """The figures and mistakes as plain values, without the documents."""
        plain = "model folds size errors accuracy error_rate interval roc_area calibration_error "
        plain += "unsure copies classes"
        by_key = "support", "precision", "recall", "f1", "skipped"
        kept = "source", "label", "predicted", "probability", "words"
        return {
            **{name: getattr(self, name) for name in plain.split()},
            **{name: dict(getattr(self, name)) for name in by_key},
            "confusion": {label: dict(row) for label, row in self.confusion.items()},
            "mistakes": [{name: getattr(each, name) for name in kept} for each in self.mistakes],
        }

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        sheets = [self._summary(say), self._by_class(say)]
        if whole or len(self.classes) <= PRINTED_COLUMNS:
            sheets.append(self._confusion(say))
        if self.mistakes:
            sheets.append(self._mistakes(say, whole))
        if whole and self.skipped:
            reasons = [[reason] for reason in self.skipped.values()]
            sheets.append(Sheet(say("Unreadable, so left out"), [say("reason")], reasons))
        return sheets

    def _to_page(self, language: str) -> str:
        say = translator(language)
        figures = [roc_plot(self._curves, say)] if self._curves else []
        figures.append(calibration_plot(self._bins, say))
        return page(self._sheets(say, whole=True), language, figures)

    def _title(self, subject: str, say: Say) -> str:
        title = say("{} on {} test documents", subject, f"{self.size:,}")
        return say("{}, in {} folds", title, self.folds) if self.folds else title

    def _range(self) -> str:
        return " – ".join(percent(end).text for end in self.interval)

    def _summary(self, say: Say) -> Sheet:
        rows = [[say(name), value] for name, value in self._figures() if value is not None]
        return Sheet(self._title(self.model, say), [say("measure"), say("value")], rows)

    def _figures(self) -> Iterator[tuple[str, Any]]:
        yield "accuracy", percent(self.accuracy)
        yield "95% interval", self._range()
        yield "errors", self.errors
        yield "error rate", percent(self.error_rate)
        area = self.roc_area
        yield "ROC area", area and Formula(f"{area:.5f}", f"{area:.5f}", area)
        yield "calibration error", percent(self.calibration_error)
        yield "unsure", self.unsure or None
        yield "copies of a training text", self.copies
        yield "unreadable, so left out", len(self.skipped) or None

    def _by_class(self, say: Say) -> Sheet:
        columns = [*map(say, ("class", "documents", "precision", "recall")), "F1"]
        rows: list[list[Cell]] = [
            [
                str(c),
                self.support[c],
                *map(percent, (self.precision[c], self.recall[c], self.f1[c])),
            ]
            for c in self.classes
        ]
        return Sheet(say("By class"), columns, rows)

    def _confusion(self, say: Say) -> Sheet:
        names = heads = list(map(str, self.classes))
        if len(names) > NAMED_COLUMNS:
            heads = [f"[{number}]" for number in range(1, len(names) + 1)]
            names = [f"{head} {name}" for head, name in zip(heads, names, strict=True)]
        counts = zip(names, self.confusion.values(), strict=True)
        rows: list[list[Cell]] = [[name, *row.values()] for name, row in counts]
        return Sheet(say("Confusion matrix"), [say("true \\ predicted"), *heads], rows)

    def _mistakes(self, say: Say, whole: bool) -> Sheet:
        shown = self.mistakes[: EXPLAINED_MISTAKES if whole else PRINTED_MISTAKES]
        columns = ["source", "true", "predicted", "probability", "misleading words", "text"]
        rows: list[list[Cell]] = [
            [
                mistake.source,
                str(mistake.label),
                str(mistake.predicted),
                mistake.probability,
                " · ".join(mistake.words),
                _opening(mistake.document),
            ]
            for mistake in shown
        ]
        width = len(columns) if whole else -1  # a terminal has no room for the text
        title = say("The most confident mistakes: {} of {}", len(shown), f"{self.errors:,}")
        return Sheet(title, list(map(say, columns[:width])), [row[:width] for row in rows])


def _opening(doc: Checked) -> str:
    text = " ".join(doc[: 10 * OPENING].split() if isinstance(doc, str) else doc)
    return text[:OPENING] + "…" * (len(text) > OPENING)
