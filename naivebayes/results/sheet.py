"""The one table structure that every result prints through."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import isinf
from typing import NamedTuple, Protocol

SHOWN_ROWS = 20


class Say(Protocol):
    """Translates a heading, and fills in its `{}`."""

    def __call__(self, heading: str, /, *values: object) -> str: ...


class Formula(NamedTuple):
    """Arithmetic that the library wrote, never a user's text."""

    text: str
    latex: str
    value: Fraction | float


class Bar(NamedTuple):
    """A signed number, drawn at `share` of the longest bar's length."""

    value: float
    share: float


type Cell = str | int | float | Fraction | Formula | Bar


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""

    def numeric(self) -> list[bool]:
        """For each column, whether it holds numbers, which align to the right."""
        cells = zip(self.columns, *self.rows, strict=True)
        return [any(not isinstance(cell, str) for cell in column) for column in cells]


def listed(words: Sequence[str]) -> str:
    return ", ".join(words[:SHOWN_ROWS]) + (", …" if len(words) > SHOWN_ROWS else "")


def decimal(number: Fraction | float) -> str:
    """Four decimals, or four significant digits where those would show too little."""
    if isinstance(number, float) and isinf(number):
        return "∞" if number > 0 else "-∞"
    if not number or not -0.01 < number < 0.01:
        return f"{number:z.4f}"
    if isinstance(number, Fraction) and not float(number):  # too small for a float
        return f"{Decimal(number.numerator) / number.denominator:.3e}"
    return f"{float(number):#.4g}"


def fraction(value: Fraction) -> Formula:
    top, bottom = value.as_integer_ratio()
    return Formula(str(value), rf"\frac{{{top}}}{{{bottom}}}" if bottom > 1 else str(top), value)


def with_decimal(value: Fraction) -> Formula:
    """`1331/2081 ≈ 0.6396`"""
    exact, rounded = fraction(value), decimal(value)
    if value.is_integer():
        return exact
    sign, command = ("=", "=") if Fraction(rounded) == value else ("≈", r"\approx")
    return Formula(
        f"{exact.text} {sign} {rounded}", f"{exact.latex} {command} {tex(rounded)}", value
    )


def percent(share: float) -> Formula:
    return Formula(f"{share:.2%}", rf"{100 * share:.2f}\%", share)


def tex(number: str) -> str:
    """What `decimal` wrote, for LaTeX's maths mode."""
    digits, _, power = number.partition("e")
    return rf"{digits} \times 10^{{{int(power)}}}" if power else digits.replace("∞", r"\infty")


def plain(cell: Cell) -> str:
    """A cell as text, not yet escaped."""
    match cell:
        case float():
            return decimal(cell)
        case Formula():
            return cell.text
        case Bar():
            return ("+" if cell.value > 0 else "") + decimal(cell.value)
    return str(cell)
