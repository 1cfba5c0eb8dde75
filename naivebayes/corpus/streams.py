"""Texts that arrive through a pipe, or one to a line."""

import io
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from ..files import MAX_BYTES, check_size, misfit, read_all
from .mail import MAX_MAIL_BYTES
from .mbox import is_mbox, mail_spans
from .stored import Reading


class Received(NamedTuple):
    """Like `Stored`, for bytes that are already in memory."""

    source: str
    data: bytes
    reading: Reading
    known_mail: bool

    def read(self) -> str:
        check_size(self.source, len(self.data), MAX_MAIL_BYTES)
        return self.reading.text(self.data, self.source, self.known_mail)


def received_from(stream: BinaryIO, source: str, reading: Reading) -> Iterator[Received]:
    """One text or mail, or each mail of an mbox."""
    data = read_all(stream, source, MAX_BYTES)
    mbox = reading.kind != "text" and is_mbox(data)
    spans = mail_spans(data) if mbox else [(0, len(data))]
    for number, (start, end) in enumerate(spans, 1):
        name = f"{source}#{number}" if len(spans) > 1 else source
        yield Received(name, data[start:end], reading, mbox)


def lines_of(stream: BinaryIO, source: str, reading: Reading) -> Iterator[tuple[str, str]]:
    """`(source, text)` for each line that is not blank, as soon as it arrives."""
    number, lines = 0, io.TextIOWrapper(stream, reading.encoding, reading.errors)
    try:
        for number, line in enumerate(iter(lambda: lines.readline(MAX_MAIL_BYTES + 1), ""), 1):
            check_size(f"{source}, line {number},", len(line), MAX_MAIL_BYTES)
            if text := line.removeprefix("\ufeff").strip():
                yield f"{source}:{number}", text
    except UnicodeDecodeError as error:
        raise misfit(error.object, error.start, source, reading.encoding, number) from None
    finally:
        lines.detach()  # or it would close the stream
