"""Escaping, so that a user's text stays text in every output format."""

import re
import unicodedata
from string.templatelib import Template

LATEX = str.maketrans(
    {mark: "\\" + mark for mark in "#$%&_{}"}
    | {mark: "{" + mark + "}" for mark in "[]*-"}  # special after \\, or as ligatures
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "α": r"$\alpha$",
        "×": r"$\times$",
    }
)
HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


class Html(str):
    """Finished markup, which `html` passes through."""


def html(template: Template) -> Html:
    """Fill in a template string, escaping every value that is not already `Html`.

    >>> html(t"<b>{'a<b'}</b>")
    '<b>a&lt;b</b>'
    """
    parts = (p if isinstance(p, str) else _in_html(p.value, p.format_spec) for p in template)
    return Html("".join(parts))


def _in_html(value: object, spec: str) -> str:
    if isinstance(value, list):
        return "".join(_in_html(item, spec) for item in value)
    return value if isinstance(value, Html) else printable(format(value, spec)).translate(HTML)


def printable(text: str) -> str:
    """`text` with terminal escapes, line breaks and other invisible characters spelled out."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def markdown(text: str) -> str:
    text = printable(text).replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"[\\`*_\[\]|~$#>@]|:(?=//)|(?<=www)\.", r"\\\g<0>", text)


def latex(text: str) -> str:
    return printable(text).translate(LATEX)


def spreadsheet(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = printable(text)
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def width(text: str) -> int:
    """The columns that `text` takes in a terminal: two for a Chinese character."""
    if text.isascii():
        return len(text)
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
