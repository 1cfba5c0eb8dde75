"""Sheets as terminal text, Markdown, LaTeX and CSV."""

import io
from collections.abc import Iterator, Sequence
from csv import writer
from fractions import Fraction

from .. import markup
from .sheet import Bar, Cell, Formula, Sheet, decimal, fraction, plain, tex

BAR_WIDTH = 20
MAX_PADDED = 100  # one enormous word must not widen every row
ROWS_A_TABULAR = 35  # a tabular cannot break across pages
SHRINK_TO_FIT = (  # where graphicx is loaded, as it is in beamer
    r"\ifdefined\resizebox\ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi"
)


def text(sheets: Sequence[Sheet]) -> str:
    return "\n\n".join("\n".join(_text_lines(sheet)) for sheet in sheets)


def _text_lines(sheet: Sheet) -> Iterator[str]:
    rows = [[markup.printable(plain(cell)) for cell in row] for row in (sheet.columns, *sheet.rows)]
    widths = [min(max(map(markup.width, column)), MAX_PADDED) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    numeric = sheet.numeric()
    if sheet.title:
        yield markup.printable(sheet.title)
    for row, bar in zip(rows, ["", "", *map(_text_bar, sheet.rows)], strict=True):
        yield "  ".join([*map(_padded, row, widths, numeric), bar]).rstrip()
    if sheet.note:
        yield markup.printable(sheet.note)


def _padded(cell: str, width: int, right: bool) -> str:
    gap = " " * (width - markup.width(cell))
    return gap + cell if right else cell + gap


def _text_bar(row: Sequence[Cell]) -> str:
    if not isinstance(bar := row[-1], Bar):
        return ""
    return ("█" if bar.value > 0 else "░") * round(bar.share * BAR_WIDTH)


def markdown(sheets: Sequence[Sheet]) -> str:
    blocks = []
    for sheet in sheets:
        rows = [[markup.markdown(plain(cell)) for cell in r] for r in (sheet.columns, *sheet.rows)]
        rows.insert(1, ["---:" if right else ":---" for right in sheet.numeric()])
        blocks += [
            sheet.title and f"**{markup.markdown(sheet.title.strip())}**",
            "\n".join(f"| {' | '.join(row)} |" for row in rows),
            markup.markdown(sheet.note),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def latex(sheets: Sequence[Sheet]) -> str:
    """Plain `tabular`s, which need no package beyond one for Chinese, such as ctex."""
    blocks = []
    for sheet in sheets:
        blocks.append(sheet.title and rf"\noindent\textbf{{{markup.latex(sheet.title)}}}")
        align = "".join("r" if right else "l" for right in sheet.numeric())
        for start in range(0, len(sheet.rows) or 1, ROWS_A_TABULAR):
            lines = [
                rf"\sbox0{{\renewcommand{{\arraystretch}}{{1.3}}\begin{{tabular}}{{{align}}}",
                rf"\hline {_latex_row(sheet.columns)} \hline",
                *map(_latex_row, sheet.rows[start : start + ROWS_A_TABULAR]),
                r"\hline\end{tabular}}",
                SHRINK_TO_FIT,
                r"\noindent\usebox0",
            ]
            blocks.append("\n".join(lines))
        blocks += [sheet.note and rf"\noindent {markup.latex(sheet.note)}", r"\medskip"]
    return "\n\n".join(filter(None, blocks[:-1])) + "\n"


def _latex_row(row: Sequence[Cell]) -> str:
    return " & ".join(map(_latex_cell, row)) + r" \\"


def _latex_cell(cell: Cell) -> str:
    match cell:
        case str():
            return markup.latex(cell)
        case Formula():
            return f"${cell.latex}$"
        case Fraction():
            return f"${fraction(cell).latex}$"
    return f"${tex(plain(cell))}$"


def csv(sheets: Sequence[Sheet]) -> str:
    """Headings and rows alone, with an empty row between sheets."""
    output = io.StringIO()
    write = writer(output).writerows
    for position, sheet in enumerate(sheets):
        write([[]] if position else [])
        write(map(_csv_cell, row) for row in (sheet.columns, *sheet.rows))
    return output.getvalue()


def _csv_cell(cell: Cell) -> str | float:
    """Numbers are decimals, since a spreadsheet reads 3/4 as a date."""
    match cell:
        case float() | int():
            return cell
        case str():
            return markup.spreadsheet(cell)
        case Formula() | Bar():
            return _csv_cell(cell.value)
    return float(cell) or (decimal(cell) if cell else 0.0)
