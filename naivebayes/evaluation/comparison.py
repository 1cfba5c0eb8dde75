"""Every model on the same documents."""

from time import perf_counter
from typing import Any

from ..corpus.corpus import as_corpus
from ..corpus.splitting import split
from ..models.base import Pairs
from ..models.storage import BUILT_IN
from ..results.printable import Printable
from ..results.sheet import Cell, Formula, Say, Sheet, percent
from .report import Report
from .testing import cross_validate, evaluate


class Comparison(Printable):
    """`reports` and `seconds` by the model's name, with the fewest errors first."""

    def __init__(self, reports: dict[str, Report], seconds: dict[str, float]) -> None:
        ranked = sorted(reports, key=lambda name: reports[name].errors)
        self.reports = frozendict({name: reports[name] for name in ranked})
        self.seconds = frozendict({name: seconds[name] for name in ranked})

    def to_dict(self) -> dict[str, Any]:
        return {
            name: report.to_dict() | {"seconds": self.seconds[name]}
            for name, report in self.reports.items()
        }

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        rows: list[list[Cell]] = []
        for name, report in self.reports.items():
            seconds = f"{self.seconds[name]:.2f}"
            time = Formula(seconds, seconds, self.seconds[name])
            rows.append([name, report.errors, percent(report.accuracy), report._range(), time])
        columns = ["model", "errors", "accuracy", "95% interval", "seconds"]
        note = say("Seconds are for training and testing.")
        return [Sheet(report._title(say("Every model"), say), [*map(say, columns)], rows, note)]


def compare(corpus: Pairs, folds: int | None = None, seed: int = 0, workers: int = 1) -> Comparison:
    """Each model with its defaults, tested on 30% of `corpus`, or cross-validated in `folds`."""
    texts = as_corpus(corpus)._in_memory()  # so that no model's time includes reading
    parts = split(texts, seed=seed) if folds is None else ()
    reports, seconds = {}, {}
    for name, kind in BUILT_IN.items():
        model = kind()()
        model._forget_caches()  # or the first model would segment Chinese for all the others
        start = perf_counter()
        if folds is None:
            train, test = parts  # type: ignore[misc]
            reports[name] = evaluate(model.fit(train, workers=workers), test, workers=workers)
        else:
            reports[name] = cross_validate(model, texts, folds, seed, workers)
        seconds[name] = perf_counter() - start
    return Comparison(reports, seconds)
