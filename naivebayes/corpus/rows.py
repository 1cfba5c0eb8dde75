"""A table's text → its rows, however it is delimited and quoted."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from ..errors import InvalidValueError

DELIMITERS = "\t,;|"
SAMPLED_ROWS = 200


class Row(NamedTuple):
    line: int
    cells: list[Any]


def delimited_rows(text: str, path: str) -> tuple[list[Row], str]:
    """The rows that are not empty, without empty cells at their ends, and the delimiter."""
    lines = io.StringIO(text, newline=None).readlines()  # `splitlines` splits on more than these
    with _long_cells(len(text)):
        delimiter = max(DELIMITERS, key=lambda delimiter: _fit(lines, delimiter))
        rows = _tab_rows(lines) if delimiter == "\t" else _quoted_rows(lines, delimiter, path)
        return list(filter(_trimmed, rows)), delimiter


def json_rows(text: str, path: str) -> list[Row]:
    """JSON Lines, or one JSON array. Objects get a header row of their keys."""
    lines = list(enumerate(io.StringIO(text, newline=None), 1))
    if re.prefixmatch(r"\s*\[\s*[{\[]", text):
        records = list(enumerate(_json(text, path, 1), 1))
    else:
        records = [(n, _json(line, path, n)) for n, line in lines if line.strip()]
    if all(isinstance(record, list) for _, record in records):
        return [Row(line, record) for line, record in records if record]
    objects = []
    for line, record in records:
        if not isinstance(record, dict):
            raise InvalidValueError(f"{path}, line {line}, is not a JSON object")
        if record:
            objects.append((line, {key.strip().lower(): cell for key, cell in record.items()}))
    keys = list({key: None for _, record in objects for key in record})
    if len(keys) > SAMPLED_ROWS:
        raise InvalidValueError(f"{path} has {len(keys):,} keys, and the limit is {SAMPLED_ROWS}")
    return [Row(0, keys), *(Row(line, list(map(record.get, keys))) for line, record in objects)]


def _json(text: str, path: str, line: int) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        line += getattr(error, "lineno", 1) - 1 if "\n" in text.rstrip() else 0
        reason = getattr(error, "msg", error)
        raise InvalidValueError(f"{path}, line {line}, is not JSON: {reason}") from None


@contextmanager
def _long_cells(size: int) -> Iterator[None]:
    """The limit belongs to the whole process, so it is put back."""
    before = csv.field_size_limit(max(size, csv.field_size_limit()))
    try:
        yield
    finally:
        csv.field_size_limit(before)


def _trimmed(row: Row) -> bool:
    while row.cells and not row.cells[-1].strip():
        row.cells.pop()
    return bool(row.cells)


def _fit(lines: list[str], delimiter: str) -> tuple[float, float]:
    """How well `delimiter` explains the first rows: even widths, then a column that repeats."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = list(islice((row for row in reader if any(map(str.strip, row))), SAMPLED_ROWS))
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 0, 0
    commonest = max(Counter(map(len, split)).values())
    ends = [row[0] for row in split], [row[-1] for row in split]
    return (len(split) + commonest) / len(rows), -min(len(set(column)) for column in ends)


def _records(lines: list[str], delimiter: str, strict: bool) -> Iterator[tuple[Row, list[str]]]:
    """Each row, and the lines that it came from."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    done = 0
    for cells in reader:
        yield Row(done + 1, cells), lines[done : reader.line_num]
        done = reader.line_num


def _quoted_rows(lines: list[str], delimiter: str, path: str) -> Iterator[Row]:
    """A stray quote within a line is harmless. One that swallows other lines is an error."""
    for row, spanned in _records(lines, delimiter, strict=False):
        if len(spanned) > 1:
            try:
                list(_records(spanned, delimiter, strict=True))
            except csv.Error:
                raise InvalidValueError(
                    f"{path}, line {row.line}, opens a quote that does not close at the end of a "
                    'cell: close it, and write a quote inside a cell as ""'
                ) from None
        yield row


def _tab_rows(lines: list[str]) -> list[Row]:
    """Spreadsheets quote a TSV's cells, and most other programs write quotes as they come."""
    unquoted = [Row(n, line.rstrip("\n").split("\t")) for n, line in enumerate(lines, 1)]
    try:
        records = list(_records(lines, "\t", strict=True))
    except csv.Error:
        return unquoted
    for row, spanned in records:  # two stray quotes can make one cell of several whole rows
        if len(spanned) > 1 and len(row.cells) > 1:
            tabs = {line.count("\t") for line in spanned if line.strip()}
            if len(tabs) == 1 and 0 not in tabs:
                return unquoted
    return [row for row, _ in records]
