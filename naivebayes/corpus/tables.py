"""A CSV, TSV or JSON Lines file → labelled texts."""

import re
from collections import Counter
from typing import Any
from unicodedata import normalize

from ..documents import Label, check_same_type, checked_label
from ..errors import InvalidValueError
from ..files import decode, read_bytes
from .columns import Choice, Layout, cell, layout
from .corpus import Entry
from .rows import Row, delimited_rows, json_rows
from .stored import Reading

DECIMAL = re.compile(r"-?\d{1,9}(?:\.\d+(?:e[-+]\d\d?)?|e[-+]\d\d?)")
PACKED = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zip", ".zst")
WORKBOOKS = (".numbers", ".ods", ".xls", ".xlsx")


def table_entries(path: str, reading: Reading, text: Choice, label: Choice) -> list[Entry]:
    name = path.lower()
    if name.endswith(PACKED + WORKBOOKS):
        fix = "unpack it first" if name.endswith(PACKED) else "save it as CSV first"
        raise InvalidValueError(f"{path} is not a text file: {fix}")
    content = decode(read_bytes(path), path, reading.encoding, reading.errors)
    if name.endswith((".json", ".jsonl", ".ndjson")) or content[:100].lstrip().startswith('{"'):
        rows, delimiter = json_rows(content, path), ""
    else:
        rows, delimiter = delimited_rows(content, path)
    if not rows:
        return []
    table = layout(rows, path, text, label, has_header=rows[0].line == 0)
    texts = [_text(row, table, delimiter, path) for row in table.rows]
    labels = _one_spelling([_label(row, table, path) for row in table.rows])
    entries = list(map(Entry, (f"{path}:{row.line}" for row in table.rows), texts, labels))
    with_text = {entry.label for entry in entries if entry.content}
    for row, entry in zip(table.rows, entries, strict=True):
        if type(entry.label) is not type(labels[0]):
            check_same_type(entry.label, labels[0], f"{path}, line {row.line}: the label")
        if entry.label not in with_text:  # a footer, or the rest of the text above
            raise InvalidValueError(
                f"{path}, line {row.line}, has {entry.label!r:.60} as its label and no text: "
                "remove the line, or put quotes around a text that has line breaks"
            )
    return entries


def _text(row: Row, table: Layout, delimiter: str, path: str) -> str:
    if delimiter and len(row.cells) > table.width:
        if table.text == table.width - 1:  # the text holds the delimiter, and was not quoted
            return delimiter.join(row.cells[table.text :])
        raise InvalidValueError(
            f"{path}, line {row.line}, has {len(row.cells)} cells, not {table.width}: put quotes "
            f"around a text that holds {delimiter!r}"
        )
    text = cell(row, table.text)
    if isinstance(text, list | dict):
        raise InvalidValueError(f"{path}, line {row.line}: the text is not a string")
    return str(text)


def _label(row: Row, table: Layout, path: str) -> Label:
    label: Any = cell(row, table.label)
    if isinstance(label, str):
        if not (label := label.strip()):
            raise InvalidValueError(
                f"{path}, line {row.line}, has no label: fill it in or remove it"
            )
    elif isinstance(label, float) and label.is_integer():  # pandas writes 1.0 for 1
        label = int(label)
    return (
        label if type(label) is str else checked_label(label, f"{path}, line {row.line}: the label")
    )


def _one_spelling(labels: list[Label]) -> list[Label]:
    """One class for "spam", "Spam." and "ｓｐａｍ", spelled the commonest way."""
    counted = Counter(label for label in labels if isinstance(label, str))
    spellings: dict[str, str] = {}
    chosen: dict[Label, Label] = {}
    for label in sorted(counted, key=lambda label: (-counted[label], not label.islower())):
        key = normalize("NFKC", label).casefold().rstrip(".。") or label
        if DECIMAL.fullmatch(key) and float(key).is_integer():  # a spreadsheet's 1.0 or 1.00E+00
            key = str(int(float(key)))
            spellings[key] = key
        chosen[label] = spellings.setdefault(key, label)
    return list(map(chosen.get, labels, labels))
