"""Texts that are still on disk: finding them in files and folders, and reading one."""

import mmap
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import FileError, TooLargeError, UnreadableMailError
from ..files import check_encoding, check_size, decode, file_error, opened, read_bytes
from ..settings import check_choice
from .headers import is_mail, with_plain_newlines
from .mail import MAX_MAIL_BYTES, mail_text
from .mbox import Span, is_mbox, mail_spans

# What file managers, editors and mail clients leave beside the documents.
STRAY = re.compile(
    r"(?is)\..*|~\$.*|.*~|.*\.msf|__macosx|thumbs\.db|desktop\.ini|icon\r|table_of_contents|cmds"
)
MAILDIR = ("cur", "new")
MBOX_SUFFIXES = (".mbox", ".mbx")
SNIFFED_BYTES = 1000
# One mail's faults, which a run over many goes on without.
SKIPPABLE = (UnreadableMailError, TooLargeError, FileError)


@dataclass(frozen=True, slots=True)
class Reading:
    """How to turn a file's bytes into text."""

    encoding: str = "utf-8"
    errors: str = "strict"
    kind: str | None = None

    def __post_init__(self) -> None:
        check_encoding(self.encoding, self.errors)
        check_choice("kind", self.kind, (None, "mail", "text"))

    def text(self, data: bytes, source: str, known_mail: bool = False) -> str:
        if self.kind == "mail" or (
            not self.kind and (known_mail or is_mail(with_plain_newlines(data)))
        ):
            return mail_text(data, source, self.encoding)
        text = decode(data, source, self.encoding, self.errors)
        return text.replace("\r\n", "\n").replace("\r", "\n")


class Stored(NamedTuple):
    source: str  # the path, and for one mail of an mbox its number
    path: str
    reading: Reading
    known_mail: bool
    span: Span | None = None

    def read(self) -> str:
        if self.span is None:
            data = read_bytes(self.path, MAX_MAIL_BYTES)
        else:
            start, end = self.span
            check_size(self.source, end - start, MAX_MAIL_BYTES)
            with opened(self.path) as file:
                file.seek(start)
                data = file.read(end - start)
        return self.reading.text(data, self.source, self.known_mail)


def stored_under(path: str, reading: Reading) -> Iterator[Stored]:
    """Every text in a file, mbox, Maildir or tree of folders, in order of name."""
    waiting, seen = [path], set()
    while waiting:
        path = waiting.pop()
        if not os.path.isdir(path):
            yield from _in_file(path, reading)
        elif (real := os.path.realpath(path)) not in seen:  # links can form a loop
            seen.add(real)
            if is_maildir(path):
                yield from _in_maildir(path, reading)
            else:
                waiting += reversed(children(path))


def children(folder: str) -> list[str]:
    """A folder's files and folders, without strays, and without pipes, which would block."""
    try:
        with os.scandir(folder) as entries:
            kept = (entry for entry in entries if not STRAY.fullmatch(entry.name))
            return sorted(e.path for e in kept if e.is_file() or e.is_dir() or e.is_symlink())
    except OSError as error:
        raise file_error(folder, error) from error


def is_maildir(folder: str) -> bool:
    """Archives and version control drop empty folders, so `cur` alone is enough."""
    return os.path.isdir(os.path.join(folder, "cur")) or all(
        os.path.isdir(os.path.join(folder, name)) for name in ("new", "tmp")
    )


def holds_mbox(path: str) -> bool:
    if path.lower().endswith(".eml") or not os.path.isfile(path):
        return False
    try:
        with open(path, "rb", buffering=0) as file:
            return is_mbox(file.read(SNIFFED_BYTES))
    except OSError:
        return False  # reading it will say why


def _in_maildir(folder: str, reading: Reading) -> Iterator[Stored]:
    for path in children(folder):
        if os.path.basename(path) in MAILDIR:
            yield from (Stored(mail, mail, reading, True) for mail in children(path))
        elif os.path.isdir(path) and is_maildir(path):
            yield from _in_maildir(path, reading)


def _in_file(path: str, reading: Reading) -> Iterator[Stored]:
    name = path.lower()
    if reading.kind == "text" or not holds_mbox(path):
        empty_mbox = (
            name.endswith(MBOX_SUFFIXES) and os.path.isfile(path) and not os.stat(path).st_size
        )
        if not empty_mbox:
            yield Stored(path, path, reading, name.endswith((".eml", *MBOX_SUFFIXES)))
        return
    with opened(path) as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        spans = mail_spans(data)
    if len(spans) == 1:
        yield Stored(path, path, reading, True)
    else:
        for number, span in enumerate(spans, 1):
            yield Stored(f"{path}#{number}", path, reading, True, span)
