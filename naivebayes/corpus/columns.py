"""Which row of a table is its header, and which columns hold the text and the label."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..errors import InvalidValueError
from .rows import Row

NAMES = {
    "text": set(
        "text message msg body content contents review comment sentence document doc sms email "
        "mail tweet subject title headline v2 文本 内容 正文 评论 短信 邮件 标题 主题 句子".split()
    ),
    "label": set(
        "label labels class category target sentiment type tag topic spam isspam y v1 "
        "标签 类别 分类 类型 情感".split()
    ),
}
MAX_TITLE_ROWS = 20
MAX_NAME = 40
NUMBER = re.compile(r"[-+]?[\d.,:/ T-]*\d")  # or a date
LIKE_A_NAME = re.compile(r"[A-Za-z][\w.:-]*(?: [\w.()-]+)?|\w{1,6}|")

type Choice = str | int | None


class Layout(NamedTuple):
    rows: list[Row]  # the data alone
    width: int
    text: int
    label: int


def layout(rows: list[Row], path: str, text: Choice, label: Choice, has_header: bool) -> Layout:
    chosen = {"text": text, "label": label}
    top = 0 if has_header else _named_header(rows, chosen)
    if top is not None:
        names = rows[top].cells
        data = [row for row in rows[top + 1 :] if row.cells != names]  # joined files repeat it
        return Layout(data, len(names), *_columns(data, names, len(names), chosen, path))
    data = _without_title(rows)
    width = min((len(row.cells) for row in data if len(row.cells) > 1), default=1)
    names = data[0].cells if any(isinstance(choice, str) for choice in chosen.values()) else []
    text, label = _columns(data, names, width, chosen, path)
    return Layout(data[1:] if _is_header(data, text, label) else data, width, text, label)


def cell(row: Row, column: int) -> Any:
    return row.cells[column] if column < len(row.cells) and row.cells[column] is not None else ""


def _key(name: Any) -> str:
    return re.sub(r"[\W_]", "", str(name)[: 2 * MAX_NAME].casefold())


def _named_header(rows: list[Row], chosen: dict[str, Choice]) -> int | None:
    """The first row that names both columns, or else one. "spam" is a name and also a label."""
    wanted = [{_key(c)} if isinstance(c, str) else NAMES[role] for role, c in chosen.items()]
    best, best_score = None, 0
    for position, row in enumerate(rows[:MAX_TITLE_ROWS]):
        keys = list(map(_key, row.cells))
        score = sum(not names.isdisjoint(keys) for names in wanted)
        if score == 1 and ("spam" in keys or max(len(str(c)) for c in row.cells) > MAX_NAME):
            continue
        if score > best_score and len(keys) > 1 and not _among_data(rows, position):
            best, best_score = position, score
    return best


def _among_data(rows: list[Row], position: int) -> bool:
    """Whether one of this row's cells comes again in its column, as a label does."""
    row = rows[position]
    others = [other for other in rows[:1000] if other.cells != row.cells]
    return any(
        name != "" and sum(cell(other, column) == name for other in others) > len(others) // 100
        for column, name in enumerate(row.cells[:MAX_NAME])
    )


def _without_title(rows: list[Row]) -> list[Row]:
    """A title fills one cell. So does a row whose text is empty, but its label comes again."""
    for position, row in enumerate(rows[:MAX_TITLE_ROWS]):
        filled = sum(value != "" for value in row.cells)
        if filled > 1 or _among_data(rows, position):
            return rows[position:]
    return rows


def _is_header(rows: list[Row], text: int, label: int) -> bool:
    """A header of unknown names has a "label" of its own, where all true labels repeat."""
    first = str(cell(rows[0], label)).strip().casefold()
    others = Counter(str(cell(row, label)).strip().casefold() for row in rows[1:])
    if first in others or first in ("spam", "ham") or NUMBER.fullmatch(first) or len(others) < 2:
        return False
    if all(map(NUMBER.fullmatch, others)):
        return True
    repeat = (
        min(others.values()) > 1 or len(rows) > 10 * len(others) or {*others} == {"spam", "ham"}
    )
    name = str(cell(rows[0], text)).strip()
    return repeat and len(name) <= MAX_NAME and bool(LIKE_A_NAME.fullmatch(name))


def _columns(
    rows: list[Row], names: Sequence[Any], width: int, chosen: dict[str, Choice], path: str
) -> tuple[int, int]:
    if width < 2 or not rows:
        raise InvalidValueError(f"{path} needs rows with a text and a label, in two columns")
    columns = [[str(cell(row, i)).strip() for row in rows] for i in range(min(width, 1000))]
    keys = list(map(_key, names))
    found = {role: _by_name(role, choice, keys, width) for role, choice in chosen.items()}
    taken = {options[0] for options in found.values() if len(options) == 1}
    free = [i for i, column in enumerate(columns) if i not in taken and any(column)]
    if chosen["label"] is None and not found["label"]:
        found["label"] = _likely_labels(columns, free, both=not found["text"])
    if chosen["text"] is None and not found["text"]:
        rest = [i for i in free if [i] != found["label"]]
        found["text"] = rest if len(rest) == 1 else [i for i in rest if _is_prose(columns[i])]
    for role, options in found.items():
        if len(options) != 1 or found["text"] == found["label"]:
            shown = names or [column[0] for column in columns]
            listed = ", ".join(f"{i} {str(name)[:30]!r}" for i, name in enumerate(shown[:50]))
            problem = f"cannot tell which column is the {role}"
            if chosen[role] is not None and not options:
                problem = f"there is no column {chosen[role]!r}"
            raise InvalidValueError(
                f"{path}: {problem}. The columns are {listed}: pass a name or number as "
                f"{role}_column= (--{role}-column)"
            )
    return found["text"][0], found["label"][0]


def _by_name(role: str, choice: Choice, keys: list[str], width: int) -> list[int]:
    if isinstance(choice, int):
        return [choice] if 0 <= choice < width else []
    wanted = {_key(choice)} if choice is not None else {role} if role in keys else NAMES[role]
    return [i for i, key in enumerate(keys) if key in wanted]


def _likely_labels(columns: list[list[str]], free: list[int], both: bool) -> list[int]:
    if len(free) == 1 and not both:
        return free
    short = [i for i in free if sum(map(len, columns[i])) <= MAX_NAME * len(columns[i])]
    kinds = {i: len(set(columns[i])) for i in short}
    if len(free) == 2 and both:  # then the label is the one that varies less, or says less
        rank = {i: (kinds[i], sum(map(len, columns[i]))) for i in short}
        return [i for i in short if rank[i] == min(rank.values())]
    return [i for i in short if 2 <= kinds[i] <= max(2, len(columns[i]) / 2)]


def _is_prose(column: list[str]) -> bool:
    """Most of its cells have several words, or Chinese, unlike numbers, dates and addresses."""
    wordy = (
        not NUMBER.fullmatch(value) and (" " in value or not value.isascii()) for value in column
    )
    return sum(wordy) > len(column) / 2
