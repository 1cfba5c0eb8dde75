"""NBSVM: naive Bayes says how telling each feature is, and a margin corrects its double counting.

    score(c)  =  bias[c] + Σ over the known features f of d  weight[f][c] / norm(d)

Naive Bayes hears "click" and "here" as two witnesses, though they come together. A support vector
machine sets the weights jointly, so they share the credit. Read on in `features.py`, `ratios.py`,
`margin.py` and `calibration.py`.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import repeat
from math import sqrt
from typing import Any, Self

from ..documents import Checked, Document, Label, Tokenize, Words, checked_document
from ..errors import InvalidValueError
from ..parallel import map_chunked
from ..progress import tracked
from ..settings import check_choice
from ..text.tokenizer import Tokenizer, words_of
from .base import Model
from .features import features, readable
from .margin import norm
from .scorer import MAX_LOG, Shared
lazy from ..folds import fingerprint
lazy from .examples import numbered
lazy from .training import trained

UNIT = 0.001  # weights are whole numbers of these, so a saved model is small and exact
LARGEST = int(MAX_LOG / UNIT)
MARGIN = 3.0  # the log-odds, about 20 to 1, that `learn` gives a document


class NBSVM(Model):
    """The accurate model. It has nothing to tune.

    >>> mails = {"代开发票": "spam", "win $100": "spam", "明天开会": "ham", "see you": "ham"}
    >>> NBSVM().fit(mails.items()).predict(["发票 $250", "开会"])
    ['spam', 'ham']
    """

    _unit = UNIT
    _frequencies: dict[str, int]  # how many training documents have each feature
    _weights: list[dict[str, int]]  # for each class
    _biases: dict[Label, float]

    def __init__(self, tokenizer: Tokenize | None = None) -> None:
        self.tokenizer = Tokenizer("chars", punctuation=True) if tokenizer is None else tokenizer

    def _fit(self, pairs: Iterator[tuple[Checked, Label]], workers: int) -> None:
        # A shuffle that does not depend on the order given, and that keeps copies together.
        shuffled = sorted(pairs, key=lambda pair: (fingerprint(pair[0]), pair[1]))
        classes = sorted({label for _, label in shuffled})
        if len(classes) < 2:
            raise InvalidValueError(f"NBSVM needs two classes or more, and all are {classes[0]!r}")
        docs = (doc for doc, _ in tracked("counting", shuffled))
        tokenized = map_chunked(partial(words_of, tokenizer=self.tokenizer), docs, workers)
        examples, frequencies = numbered(map(features, tokenized), len(classes))
        index = {label: i for i, label in enumerate(classes)}
        truths = [index[label] for _, label in shuffled]
        lines = trained(examples, truths, [0, *frequencies.values()])

        names = ["", *frequencies]
        self._weights = [
            {names[f]: units for f, weight in zip(*line) if (units := round(weight / UNIT))}
            for _, *line in lines
        ]
        self._biases = {label: lines[i][0] for label, i in index.items()}
        self._frequencies, self._classes = frequencies, tuple(classes)

    def learn(self, doc: Document, label: Label) -> Self:
        """Take one margin step: the least change that gives `doc` this label with confidence.

        Rare features take most of the change, so that other documents keep their labels.
        """
        self._check_fitted()
        words, label = self._words(checked_document(doc)), self._checked_label(label)
        check_choice("the label (a new class needs a new fit)", label, self._classes)
        ours, wanted = self._classes.index(label), MARGIN + self._cut_against(label)
        if self._shortfalls(words, ours, wanted):
            found = dict.fromkeys(features(words))
            for feature in found:
                self._frequencies[feature] = self._frequencies.get(feature, 0) + 1
            shares = {feature: 1 / sqrt(self._frequencies[feature]) for feature in found}
            scale = norm(len(found)) / (sum(shares.values()) or 1) / UNIT
            step = scale * max(self._shortfalls(words, ours, wanted), default=0)
            weights = self._weights[ours]
            for feature, share in shares.items():
                weights[feature] = min(weights.get(feature, 0) + round(step * share), LARGEST)
            self._scorer.forget_counts()
        return self

    def _shortfalls(self, words: Words, ours: int, wanted: float) -> list[float]:
        """For each rival class that is too close, by how much."""
        scores = self._scores(words)
        floor = scores.pop(ours) - wanted
        return [score - floor for score in scores if score > floor]

    def _cut_against(self, label: Label) -> float:
        cut = self._threshold
        return cut.log_odds if cut and self._classes[cut.positive] == label else 0

    def _vocabulary(self) -> Collection[str]:
        return self._frequencies

    def _values(self, words: Words) -> Shared:
        self._check_fitted()
        return Shared(set(features(words, self._frequencies)), lambda known: 1 / norm(known))

    def _statistics(self, words: Collection[str]) -> Sequence[Iterable[int]]:
        return [map(weights.get, words, repeat(0)) for weights in self._weights]

    def _seen(self) -> Sequence[Collection[str]]:
        return self._weights

    def _weight(self, units: int) -> float:
        return units * UNIT

    def _bias(self, label: Label) -> float:
        return self._biases[label]

    def _phrase(self, word: str) -> str:
        return readable(word)

    def _state(self) -> dict[str, Any]:
        positions = {feature: position for position, feature in enumerate(self._frequencies)}
        classes = [
            {
                "label": label,
                "bias": self._biases[label],
                "positions": list(map(positions.__getitem__, weights)),
                "weights": list(weights.values()),
            }
            for label, weights in zip(self._classes, self._weights, strict=True)
        ]
        frequencies = list(self._frequencies.values())
        return {"features": list(positions), "frequencies": frequencies, "classes": classes}

    def _restore(self, state: dict[str, Any]) -> None:
        names, entries = state["features"], state["classes"]
        "".join(names)  # raises unless all are strings
        self._frequencies = _paired(names, _whole(state["frequencies"], 1, 2**63))
        self._weights = [
            _paired(
                map(names.__getitem__, _whole(entry["positions"], 0, len(names))),
                _whole(entry["weights"], -LARGEST, LARGEST),
            )
            for entry in entries
        ]
        self._biases = {entry["label"]: float(entry["bias"]) for entry in entries}
        if len(entries) < 2 or max(map(abs, self._biases.values())) > MAX_LOG:
            raise ValueError("it has one class, or a bias out of range")
        self._classes = tuple(self._biases)


def _whole(numbers: list[int], least: int, most: int) -> list[int]:
    if numbers and not (
        type(sum(numbers)) is int and least <= min(numbers) <= max(numbers) <= most
    ):
        raise ValueError("a number is out of range")
    return numbers


def _paired(names: Iterable[str], numbers: list[int]) -> dict[str, int]:
    paired = dict(zip(names, numbers, strict=True))
    if len(paired) < len(numbers):
        raise ValueError("a feature is repeated")
    return paired
