"""A model as one versioned JSON file. `docs/file-format.md` describes it."""

import json
from collections.abc import Callable, Iterator, Mapping
from math import inf
from numbers import Integral, Rational, Real
from typing import Any
lazy from fractions import Fraction

from ..documents import Tokenize, check_same_type, checked_label
from ..errors import InvalidValueError, ModelFileError
from ..files import MAX_BYTES, PathLike, checked_path, read_bytes, write_private
from ..text.tokenizer import Tokenizer, check_tokenizer
from .base import Model
from .threshold import Threshold
lazy from .bernoulli import BernoulliNB
lazy from .complement import ComplementNB
lazy from .multinomial import MultinomialNB
lazy from .nbsvm import NBSVM
lazy from .tfidf import TfidfNB

FORMAT = "naivebayes"
VERSION = 1
# What reading the wrong shape of JSON can raise.
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)

BUILT_IN: dict[str, Callable[[], type[Model]]] = {
    "MultinomialNB": lambda: MultinomialNB,
    "BernoulliNB": lambda: BernoulliNB,
    "ComplementNB": lambda: ComplementNB,
    "TfidfNB": lambda: TfidfNB,
    "NBSVM": lambda: NBSVM,
}


def save(model: Model, path: PathLike) -> None:
    settings = model.get_params()
    tokenizer, cut = settings.pop("tokenizer", model.tokenizer), model._threshold
    content = {
        "format": FORMAT,
        "version": VERSION,
        "model": _name(type(model)),
        "settings": {name: _to_json(value) for name, value in settings.items()},
        "tokenizer": (
            tokenizer.settings()
            if type(tokenizer) is Tokenizer
            else {"function": getattr(tokenizer, "__qualname__", type(tokenizer).__qualname__)}
        ),
        "threshold": cut and {"positive": model._classes[cut.positive], "log_odds": cut.log_odds},
    } | model._state()
    text = json.dumps(content, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    data = f"{text}\n".encode(errors="backslashreplace")  # a lone surrogate becomes a JSON escape
    if len(data) > MAX_BYTES:
        raise InvalidValueError(f"a saved model may take {MAX_BYTES:,} bytes, not {len(data):,}")
    write_private(path, data)


def load(path: PathLike, tokenizer: Tokenize | None = None) -> Model:
    """Open a saved model. One trained with a tokenizer function needs that `tokenizer` again."""
    name = checked_path(path)
    if tokenizer is not None:
        check_tokenizer("tokenizer", tokenizer)
    content = _parsed(name)
    try:
        return _model(content, tokenizer)
    except ModelFileError as error:
        raise ModelFileError(f"{name}: {error}") from None
    except MALFORMED as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ModelFileError(f"{name} is a damaged model: {reason!s:.200}") from error


def _parsed(name: str) -> dict[str, Any]:
    data = read_bytes(name)
    try:
        content = json.loads(data, parse_constant=int)  # so NaN and Infinity are errors
    except (ValueError, RecursionError) as error:
        ours = f'"{FORMAT}"'.encode() in data[:100]
        problem = "is cut short or damaged" if ours else "is not a naivebayes model"
        raise ModelFileError(f"{name} {problem} ({error!s:.100})") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise ModelFileError(f"{name} is not a naivebayes model")
    version = content.get("version")
    if type(version) is not int or version < 1:
        raise ModelFileError(f"{name} is a damaged model: its version is {version!r:.60}")
    if version > VERSION:
        raise ModelFileError(
            f"{name} has format version {version}, newer than {VERSION}: upgrade naivebayes"
        )
    return content


def _model(content: dict[str, Any], tokenizer: Tokenize | None) -> Model:
    settings = {name: _from_json(value) for name, value in content["settings"].items()}
    model: Model = _kind(content["model"])(
        **settings, tokenizer=_tokenizer(content["tokenizer"], tokenizer)
    )
    if missing := model.get_params().keys() - {"tokenizer", *settings}:
        raise KeyError(min(missing))
    labels = [checked_label(entry["label"]) for entry in content["classes"]]
    for label in labels:
        check_same_type(label, labels[0])
    if not labels or labels != sorted(set(labels)):
        raise ValueError("its classes are missing, repeated or out of order")
    model._restore(content)
    if (cut := content["threshold"]) is not None:
        if len(labels) != 2 or not 0 <= cut["log_odds"] < inf:
            raise ValueError("its threshold is out of range")
        model._threshold = Threshold(labels.index(cut["positive"]), float(cut["log_odds"]))
    return model


def _tokenizer(saved: dict[str, Any], given: Tokenize | None) -> Tokenize:
    if "function" in saved:
        if given is None:
            raise ModelFileError(
                f"it was trained with the tokenizer function {saved['function']!s:.100}, which a "
                "file cannot hold: pass it again, as nb.load(path, tokenizer=...)"
            )
        return given
    tokenizer = Tokenizer(**saved)
    if missing := tokenizer.settings().keys() - saved.keys():
        raise KeyError(min(missing))
    if given is not None and given != tokenizer:
        raise ModelFileError("it holds the tokenizer that it was trained with: pass no other")
    return tokenizer


def _name(kind: type[Model]) -> str:
    built_in = kind.__name__ in BUILT_IN and BUILT_IN[kind.__name__]() is kind
    return kind.__name__ if built_in else f"custom:{kind.__name__}"


def _kind(name: str) -> Any:
    """Only a class that is already defined: a file never causes an import of its choosing."""
    if name in BUILT_IN:
        return BUILT_IN[name]()
    if kinds := [kind for kind in _descendants(Model) if _name(kind) == name]:
        return kinds[-1]
    raise ModelFileError(f"its model {name!r:.60} is unknown: import that class before loading")


def _descendants(kind: type[Model]) -> Iterator[type[Model]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _to_json(value: Any) -> Any:
    match value:
        case Mapping():  # JSON's keys are strings, and labels may not be
            return {"pairs": [[checked_label(key), _to_json(item)] for key, item in value.items()]}
        case bool():
            return value
        case Integral():
            return int(value)
        case Rational():
            return {"fraction": [value.numerator, value.denominator]}
        case Real():
            return float(value)
    return value.item() if hasattr(value, "item") else value  # a NumPy bool


def _from_json(value: Any) -> Any:
    match value:
        case {"pairs": pairs}:
            return {key: _from_json(item) for key, item in pairs}
        case {"fraction": [numerator, denominator]}:
            return Fraction(int(numerator), int(denominator))
    return value
