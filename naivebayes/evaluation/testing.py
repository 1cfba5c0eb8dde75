"""Testing a model on documents that it was not trained on."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from operator import attrgetter

from ..corpus.corpus import Corpus, Entry, entries
from ..documents import Checked, Words, in_step
from ..errors import InvalidTypeError, InvalidValueError
from ..folds import assign_parts, fingerprint
from ..models.base import Model, Pairs
from ..parallel import map_chunked
from ..progress import tracked
from ..results.verdict import Verdict, softmax
from ..settings import check_whole
from .report import EXPLAINED_MISTAKES, Mistake, Outcome, Report

MISLEADING_WORDS = 5


def evaluate(model: Model, corpus: Pairs, train: Pairs | None = None, workers: int = 1) -> Report:
    """How a fitted model does on `corpus`. With `train`, also how many texts it had seen."""
    _check_model(model)
    model._check_fitted()
    seen = None if train is None else {fingerprint(entry.content) for entry in entries(train)}
    copies = 0

    def tests() -> Iterator[tuple[Checked, Entry]]:
        nonlocal copies
        for entry in entries(corpus):
            copies += seen is not None and fingerprint(entry.content) in seen
            yield entry.content, entry

    outcomes, mistakes = _tested(model, tests(), workers)
    model._check_test_labels({outcome.label for outcome in outcomes})
    name = type(model).__name__
    return Report(name, outcomes, mistakes, _skipped(corpus), None if seen is None else copies)


def cross_validate(
    model: Model, corpus: Pairs, folds: int = 5, seed: int = 0, workers: int = 1
) -> Report:
    """Test each document once, on a copy of `model` that was fitted on the other folds.

    Folds are stratified, and copies of a text share a fold. `model` itself is left as it is.
    """
    _check_model(model)
    check_whole("folds", folds, least=2)
    listed, model = list(entries(corpus)), model._blank()
    keyed = [(fingerprint(entry.content), entry.label) for entry in listed]
    if (texts := len({key for key, _ in keyed})) < folds:
        raise InvalidValueError(
            f"{folds} folds need as many different texts, and there are {texts}"
        )
    parts = assign_parts(keyed, [1 / folds] * folds, seed)
    docs = (entry.content for entry in tracked("tokenizing", listed))
    tokenized = map(_shared, map_chunked(model._words, docs, workers))
    rows = list(zip(tokenized, listed, parts, strict=True))

    outcomes, mistakes = [], []
    for fold in tracked("fold", range(folds)):
        model.fit((words, entry.label) for words, entry, part in rows if part != fold)
        found = _tested(model, ((words, entry) for words, entry, part in rows if part == fold), 1)
        outcomes += found[0]
        mistakes += found[1]
    mistakes.sort(key=attrgetter("log_odds"), reverse=True)
    return Report(type(model).__name__, outcomes, mistakes, _skipped(corpus), 0, int(folds))


def _tested(
    model: Model, tests: Iterable[tuple[Checked, Entry]], workers: int
) -> tuple[list[Outcome], list[Mistake]]:
    outcomes, wrong, classes = [], [], model._classes
    pairs = ((doc, (doc, entry)) for doc, entry in tests)
    for scores, (doc, entry) in in_step(
        partial(model._each, model._scores, workers=workers), pairs
    ):
        chosen = model._choose(scores)
        verdict, chance = Verdict(classes, scores, chosen, 0), softmax(scores)[chosen]
        judged = entry.label, verdict.label, chance
        outcomes.append(Outcome(*judged, verdict.unsure, classes, scores))
        if verdict.label != entry.label:
            wrong.append((Mistake(entry.source, *judged, verdict.log_odds, entry.content), doc))
    wrong.sort(key=lambda pair: pair[0].log_odds, reverse=True)
    mistakes = [m._replace(words=_misleading(model, doc)) for m, doc in wrong[:EXPLAINED_MISTAKES]]
    return outcomes, mistakes + [mistake for mistake, _ in wrong[EXPLAINED_MISTAKES:]]


def _misleading(model: Model, doc: Checked) -> tuple[str, ...]:
    contributions = model.explain(doc).contributions
    return tuple(islice((word for word, x in contributions.items() if x > 0), MISLEADING_WORDS))


def _shared(words: Words) -> Words:
    """The same words, with one string for all occurrences of each: a seventh of the memory."""
    return list(map(sys.intern, map(str, words))) if isinstance(words, list) else words


def _skipped(corpus: Pairs) -> dict[str, str]:
    return corpus.skipped if isinstance(corpus, Corpus) else {}


def _check_model(model: object) -> None:
    if not isinstance(model, Model):
        raise InvalidTypeError(f"expected a model, such as nb.NBSVM(), not {model!r:.60}")
