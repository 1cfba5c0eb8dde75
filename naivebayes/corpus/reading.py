"""A path → a corpus, or a stream of unlabelled mail."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..documents import Label, check_same_type, checked_label
from ..errors import InvalidTypeError, InvalidValueError
from ..files import PathLike, existing_path
from .corpus import Corpus, Entry, warn_skipped
from .folders import class_entries, trec_entries, trec_index
from .stored import SKIPPABLE, Reading, Stored, holds_mbox, stored_under
lazy from .tables import table_entries

type Classes = Mapping[Any, PathLike | Iterable[PathLike]]


def read_corpus(
    path: PathLike | Classes,
    encoding: str = "utf-8",
    kind: str | None = None,
    errors: str = "strict",
    labels: Mapping[Any, Label] | None = None,
    text_column: str | int | None = None,
    label_column: str | int | None = None,
) -> Corpus:
    """Read a TREC corpus, a folder or mbox for each class, or a CSV, TSV or JSON Lines file.

    `path` may also map each label to its paths. `labels` renames the labels found, so that two
    folders can be one class. Columns go by name, or by number from 0.
    """
    reading = Reading(encoding, errors, kind)
    if isinstance(path, Mapping):
        listed = list(_named_classes(path, reading))
    elif index := trec_index(name := existing_path(path)):
        listed = list(trec_entries(index, reading))
    elif os.path.isdir(name):
        listed = class_entries(name, reading)
    elif holds_mbox(name) or name.lower().endswith(".eml"):
        parent = os.path.dirname(os.path.abspath(name))
        raise InvalidValueError(
            f"{name} is mail of one class: pass the folder of classes, {parent}"
        )
    else:
        listed = table_entries(name, reading, text_column, label_column)
    if not listed:
        raise InvalidValueError(f"{path} holds no texts")
    return Corpus._of(listed if labels is None else _renamed(listed, labels))


def read_mails(
    path: PathLike, encoding: str = "utf-8", kind: str | None = None, errors: str = "strict"
) -> Iterator[tuple[str, str]]:
    """`(source, text)` for each mail of a folder, mbox or Maildir. Warns of each one it skips."""
    return _readable(stored_under(existing_path(path), Reading(encoding, errors, kind)))


def _readable(listed: Iterable[Stored]) -> Iterator[tuple[str, str]]:
    for stored in listed:
        try:
            text = stored.read()
        except SKIPPABLE as error:
            warn_skipped({stored.source: str(error)})
        else:
            yield stored.source, text


def _named_classes(classes: Classes, reading: Reading) -> Iterator[Entry]:
    seen: dict[str, Label] = {}
    for label, paths in zip(_checked_labels(classes), classes.values(), strict=True):
        one = isinstance(paths, str) or not isinstance(paths, Iterable)
        for path in map(existing_path, [paths] if one else paths):  # type: ignore[arg-type]
            found = list(stored_under(path, reading))
            if not found:
                raise InvalidValueError(f"{path} holds no texts")
            for stored in found:
                if (other := seen.setdefault(os.path.abspath(stored.source), label)) != label:
                    raise InvalidValueError(f"{stored.source} is in both {other!r} and {label!r}")
                yield Entry(stored.source, stored, label)


def _renamed(listed: list[Entry], labels: Mapping[Any, Label]) -> list[Entry]:
    if not isinstance(labels, Mapping):
        raise InvalidTypeError('labels must be a mapping, such as {"easy-ham": "ham"}')
    found = sorted({entry.label for entry in listed})
    if unknown := [name for name in labels if name not in found]:
        raise InvalidValueError(f"labels renames {unknown!r:.200}, but there are {found!r:.300}")
    new = dict(zip(found, _checked_labels(labels.get(old, old) for old in found), strict=True))
    return [entry._replace(label=new[entry.label]) for entry in listed]


def _checked_labels(labels: Iterable[Any]) -> list[Label]:
    checked = list(map(checked_label, labels))
    for label in checked:
        check_same_type(label, checked[0])
    return checked
