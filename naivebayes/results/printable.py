"""What every result can do: print, show in a notebook, and export."""

import os

from ..files import PathLike, checked_path, write_private
from ..settings import check_choice
lazy from . import formats
lazy from .headings import translator
lazy from .sheet import Say, Sheet
lazy from .webpage import fragment, page

WRITERS = {
    ".html": "_to_page",
    ".htm": "_to_page",
    ".md": "to_markdown",
    ".tex": "to_latex",
    ".csv": "to_csv",
    ".txt": "_to_whole_text",
}


def check_suffix(path: PathLike) -> str:
    suffix = os.path.splitext(checked_path(path))[1].lower()
    check_choice("the file's suffix", suffix, WRITERS)
    return suffix


class Printable:
    """A result lays itself out as sheets, and each format is written once, over sheets.

    `language` is "en" or "zh". A long result shows its most telling rows, and exports them all.
    """

    __slots__ = ()

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        raise NotImplementedError

    def to_text(self, language: str = "en") -> str:
        return formats.text(self._sheets(translator(language), whole=False))

    def to_html(self, language: str = "en") -> str:
        return fragment(self._sheets(translator(language), whole=True))

    def to_markdown(self, language: str = "en") -> str:
        return formats.markdown(self._sheets(translator(language), whole=True))

    def to_latex(self, language: str = "en") -> str:
        return formats.latex(self._sheets(translator(language), whole=True))

    def to_csv(self, language: str = "en") -> str:
        return formats.csv(self._sheets(translator(language), whole=True))

    def _to_whole_text(self, language: str) -> str:
        return formats.text(self._sheets(translator(language), whole=True)) + "\n"

    def _to_page(self, language: str) -> str:
        return page(self._sheets(translator(language), whole=True), language)

    def save(self, path: PathLike, language: str = "en") -> None:
        """Write the format that the suffix names: .html, .md, .tex, .csv or .txt."""
        suffix = check_suffix(path)
        # Without a byte order mark, Excel garbles Chinese.
        encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
        write_private(path, getattr(self, WRITERS[suffix])(language).encode(encoding))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return fragment(self._sheets(translator("en"), whole=False))
