"""A mail's header block. `email` takes ten times as long, and gives up at a broken line."""

import re

NAME = rb"[!-9;-~]++[ \t]*+:"
FIELD = re.compile(NAME)
# A line that opens no field continues the one above, whether or not it is indented.
WANTED = re.compile(
    rb"(?i)\n(subject|content-type|content-transfer-encoding)[ \t]*+:(.*+(?:\n(?!%b).*+)*+)" % NAME
)
USUAL = re.compile(
    rb"(?im)^(?:from|to|subject|date|received|message-id|return-path|mime-version|content-[a-z-]+)"
    rb"[ \t]*:"
)
SENDER = re.compile(rb"(?im)^from[ \t]*:")
STAMP = re.compile(rb"(?im)^(?:date|received|message-id)[ \t]*:")
PARAMETER = re.compile(
    rb"""(?i)\b(boundary|charset|delsp)(\*\d*\*?)?\s*+=\s*+(?:"([^"]*+)"|([^\s;]*+))"""
)
# What may stand before the first field: a byte order mark, blank lines, and an mbox's own line.
OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:>?From (?![ \t]*:).*\n(?=%b))?" % NAME)

type Fields = dict[bytes, bytes]


def with_plain_newlines(data: bytes) -> bytes:
    if b"\r" not in data:
        return data
    if b"\n" not in data:
        return data.replace(b"\r", b"\n")
    return data.replace(b"\r\n", b"\n").replace(b"\r\n", b"\n")  # some were converted twice


def first_field(data: bytes, start: int = 0) -> int:
    opening = OPENING.prefixmatch(data, start)
    return opening.end() if opening else start


def is_mail(data: bytes) -> bool:
    """Whether `data` opens with a header block that has a sender, and a date or a route."""
    start = first_field(data)
    end = header_end(data, start, len(data))
    return bool(SENDER.search(data[start:end]) and STAMP.search(data[start:end]))


def header_end(data: bytes, start: int, end: int) -> int:
    """Where the header block that opens at `start` ends. Text such as "Note: …" is none."""
    if not FIELD.prefixmatch(data, start, end):
        return start
    blank = data.find(b"\n\n", start, end)
    stop = end - data.endswith(b"\n", start, end) if blank < 0 else blank
    if not USUAL.search(data[start:stop]):
        return stop if data[start : start + 2].upper() == b"X-" else start
    # Lines after the last field are a body that lacks its blank line.
    while (line := data.rfind(b"\n", start, stop) + 1) and not _in_header(data, line, stop):
        stop = line - 1
    return stop


def _in_header(data: bytes, line: int, stop: int) -> bool:
    continues = data[line] in b" \t" or data[line - 2] in b";," or data.endswith(b"?=", line, stop)
    return continues or bool(FIELD.prefixmatch(data, line, stop))


def fields(block: bytes) -> Fields:
    """The first of each field that says what a reader sees, by its lower-case name."""
    found = reversed(WANTED.findall(b"\n" + block))
    return {name.lower(): value.replace(b"\n", b"").strip() for name, value in found}


def first_word(value: bytes) -> bytes:
    """
    >>> first_word(b"Text/HTML; charset=gbk")
    b'text/html'
    """
    words = value[:100].partition(b";")[0].split()
    return words[0].strip(b'"').lower() if words else b""


def parameters(value: bytes) -> Fields:
    pieces: dict[bytes, list[bytes]] = {}
    for name, star, quoted, bare in PARAMETER.findall(value):
        piece = quoted or bare
        if star or name.lower() not in pieces:  # RFC 2231 cuts values up, and may add a language
            piece = piece.rpartition(b"'")[2] if star.endswith(b"*") else piece
            pieces.setdefault(name.lower(), []).append(piece)
    return {name: b"".join(parts) for name, parts in pieces.items()}
