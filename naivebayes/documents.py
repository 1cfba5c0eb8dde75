"""What counts as a document, a label and a batch, checked once where they come in."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import tee, zip_longest
from numbers import Real
from typing import Any

from .errors import InvalidTypeError, InvalidValueError

type Label = str | int | bool
type Words = list[str] | dict[str, float]
type Document = str | list[str] | Mapping[str, float]
type Checked = str | Words
type Tokenize = Callable[[str], Iterable[str]]

# Far above any real count, and far enough below the largest float that no sum overflows.
MAX_WEIGHT = 1e100
ENDED = object()


def checked_document(doc: object, name: str = "the document") -> Checked:
    """`doc` as a string, a list of tokens, or a dict of positive weights."""
    if isinstance(doc, str):
        return doc
    if isinstance(doc, list):
        return checked_tokens(doc, name)
    if isinstance(doc, Mapping):
        weights = checked_weights(doc, name)
        return weights if all(weights.values()) else {w: x for w, x in weights.items() if x}
    _refuse_missing(doc, name)
    if isinstance(doc, os.PathLike | bytes | bytearray):
        fix = "read it first, with nb.read_mail(...) or as text"
    elif isinstance(doc, tuple):
        fix = "pass tokens as a list, and (text, label) pairs to fit or evaluate"
    else:
        fix = "a document is a str, a list of tokens, or a mapping of token to weight"
    raise InvalidTypeError(f"{name} has type {type(doc).__name__}: {fix}")


def checked_tokens(tokens: list[Any], name: str) -> list[str]:
    try:
        "".join(tokens)  # the fastest way to check that all are strings
    except TypeError:
        token = next(token for token in tokens if not isinstance(token, str))
        raise InvalidTypeError(f"{name} holds {token!r:.60}: tokens must be strings") from None
    return tokens


def checked_weights(weights: Mapping[Any, Any], name: str) -> dict[str, float]:
    """A copy of `weights` with built-in numbers, and whole ones as `int`."""
    checked_tokens(list(weights), name)
    values = list(weights.values())
    plain = set(map(type, values)) == {float} and not any(map(float.is_integer, values))
    if plain and min(values) > 0 and sum(values) <= MAX_WEIGHT:  # as a vectorizer's are
        return dict(weights)
    result: dict[str, float] = {}
    for word, weight in weights.items():
        if type(weight) not in (int, float) and not isinstance(weight, Real):
            raise InvalidTypeError(f"{name} gives {word!r} the weight {weight!r:.60}: not a number")
        if not 0 <= weight <= MAX_WEIGHT:
            raise InvalidValueError(
                f"{name} gives {word!r} the weight {weight}: weights must be finite and "
                f"non-negative (at most {MAX_WEIGHT})"
            )
        result[word] = float(weight) if weight % 1 else int(weight)
    return result


def checked_label(label: Any, name: str = "the label") -> Label:
    """`label` as a built-in `str`, `int` or `bool`."""
    if getattr(label, "ndim", None) == 0:  # a NumPy scalar
        label = label.item()
    if type(label) is str or type(label) is int or type(label) is bool:
        return label
    _refuse_missing(label, name)
    raise InvalidTypeError(f"{name} is {label!r:.60}: convert labels to str, int or bool")


def check_same_type(label: Label, other: Label, name: str = "the label") -> None:
    if type(label) is not type(other):
        raise InvalidTypeError(
            f"{name} is {label!r}, but another is {other!r}: labels must be of one type"
        )


def each_document(docs: Any) -> Iterator[Checked]:
    """The checked documents of a batch, or the texts of a corpus."""
    if hasattr(type(docs), "texts"):
        docs = (text for text, _ in docs)
    for position, doc in enumerate(_batch(docs, "documents")):
        yield doc if type(doc) is str else checked_document(doc, f"document {position}")


def each_pair(docs: Any, labels: Any = None) -> Iterator[tuple[Checked, Label]]:
    """Checked `(document, label)` pairs, from two batches or from one batch of pairs."""
    if labels is None:
        pairs = map(_pair, enumerate(_batch(docs, "(document, label) pairs")))
    else:
        pairs = _zipped(_batch(docs, "documents"), _batch(labels, "labels"))
    first = None
    for position, (doc, label) in enumerate(pairs):
        if type(doc) is not str:
            doc = checked_document(doc, f"document {position}")
        if first is None or type(label) is not type(first):
            label = checked_label(label, f"label {position}")
            first = label if first is None else first
            check_same_type(label, first, f"label {position}")
        yield doc, label


def in_step[D, X, R](
    answer: Callable[[Iterator[D]], Iterable[R]], pairs: Iterable[tuple[D, X]]
) -> Iterator[tuple[R, X]]:
    """Stream each pair's document through `answer`, and pair the answer with the other half."""
    docs, others = tee(pairs)
    return zip(answer(doc for doc, _ in docs), (other for _, other in others), strict=True)


def _batch(items: Any, what: str) -> Iterator[Any]:
    if isinstance(items, str | bytes):
        fix = "wrap a single one in a list, or read a path with nb.read_corpus"
    elif hasattr(items, "columns"):
        fix = "pass one column, such as frame['text']"
    elif isinstance(items, os.PathLike):
        fix = "read it with nb.read_corpus"
    elif isinstance(items, Mapping | set | frozenset) or not isinstance(items, Iterable):
        fix = "pass a list"
    else:
        return iter(items)
    raise InvalidTypeError(f"expected a batch of {what}, got {type(items).__name__}: {fix}")


def _pair(numbered: tuple[int, Any]) -> Any:
    position, item = numbered
    if not isinstance(item, tuple | list) or len(item) != 2:
        raise InvalidTypeError(
            f"item {position} is not a (document, label) pair: pass pairs, or documents and labels"
        )
    return item


def _zipped(docs: Iterator[Any], labels: Iterator[Any]) -> Any:
    pairs = zip_longest(docs, labels, fillvalue=ENDED)
    for position, pair in enumerate(pairs):
        if pair[0] is ENDED or pair[1] is ENDED:
            more = position + 1 + sum(1 for _ in pairs)
            sizes = (position, more) if pair[0] is ENDED else (more, position)
            raise InvalidValueError("lengths differ: {} documents and {} labels".format(*sizes))
        yield pair


def _refuse_missing(value: object, name: str) -> None:
    if value is None or repr(value) in ("nan", "np.float64(nan)", "<NA>"):
        raise InvalidValueError(f"{name} is missing ({value}): drop that row or fill it in")
