"""Where a folder's labels come from: a TREC index, or the name of each folder or mbox in it."""

import os
from collections.abc import Iterator

from ..errors import InvalidValueError
from ..files import decode, read_bytes
from .corpus import Entry, warn_skipped
from .stored import MBOX_SUFFIXES, Reading, Stored, children, holds_mbox, is_maildir, stored_under

PARTS = {"train", "training", "test", "testing", "dev", "val", "valid", "validation"}


def trec_index(path: str) -> str | None:
    """The index of the TREC corpus at `path`, which may also be its `full` folder or the index."""
    for index in os.path.join(path, "full", "index"), os.path.join(path, "index"), path:
        if os.path.basename(index) == "index" and os.path.isfile(index):
            return index
    return None


def trec_entries(index: str, reading: Reading) -> Iterator[Entry]:
    """Each line of an index is a label and a path, such as `spam ../data/000/000`."""
    folder = os.path.dirname(index)
    root = os.path.normpath(os.path.join(folder, os.pardir))
    lines = decode(read_bytes(index), index).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, 1):
        match line.split(maxsplit=1):
            case [label, name]:
                name = name.strip().replace("\\", "/")
                inside = name.removeprefix("../")
                if os.path.isabs(inside) or "\0" in name or ".." in inside.split("/"):
                    raise InvalidValueError(f"{index}, line {number}, points outside the corpus")
                path = os.path.join(folder if inside == name else root, inside)
                yield Entry(path, Stored(path, path, reading, True), label.lower())
            case [_]:
                raise InvalidValueError(f"{index}, line {number}, is not a label and a path")


def class_entries(folder: str, reading: Reading) -> list[Entry]:
    """The texts under each folder or mbox of `folder`, labelled with its name."""
    inside = [] if is_maildir(folder) else children(folder)
    classes = [path for path in inside if os.path.isdir(path)]
    classes = sorted(classes + [path for path in inside if _is_class_mbox(path, bool(classes))])
    names = {_label(path).lower() for path in classes}
    if len(names) > 1 and names <= PARTS:
        raise InvalidValueError(f"{folder} holds parts, not classes: pass {classes[-1]}")
    listed = [
        Entry(stored.source, stored, _label(path))
        for path in classes
        for stored in stored_under(path, reading)
    ]
    if len({entry.label for entry in listed}) < 2:
        raise InvalidValueError(_one_class(folder, classes, listed))
    loose = [
        p for p in inside if p not in classes and (p.lower().endswith(".eml") or holds_mbox(p))
    ]
    warn_skipped({path: f"{path}: it lies in no class's folder" for path in loose})
    return listed


def _is_class_mbox(path: str, among_folders: bool) -> bool:
    """A saved mail may open as an mbox does, but has a name such as `00001.7c53.txt` or `42`."""
    name = os.path.basename(path).lower()
    if name.endswith(MBOX_SUFFIXES):
        return os.path.isfile(path)
    return not name[0].isdigit() and not (among_folders and "." in name) and holds_mbox(path)


def _label(path: str) -> str:
    name = os.path.basename(path)
    stem, suffix = os.path.splitext(name)
    return stem if suffix.lower() in MBOX_SUFFIXES or not os.path.isdir(path) else name


def _one_class(folder: str, classes: list[str], listed: list[Entry]) -> str:
    need = "a corpus needs a folder or an mbox for each of two classes or more"
    parent = os.path.dirname(os.path.abspath(folder))
    if not classes:
        return f"{folder} holds one class at most, and {need}: pass {parent}"
    if not listed:
        return f"{folder} holds no texts"
    only = next(path for path in classes if _label(path) == listed[0].label)
    deeper = os.path.isdir(only) and not is_maildir(only) and children(only)
    if deeper and any(os.path.isdir(p) or _is_class_mbox(p, False) for p in deeper):
        return f"{folder} holds a single folder, and {need}: pass {only}"
    return f"{folder} holds the single class {listed[0].label!r}, and {need}: add one beside {only}"
