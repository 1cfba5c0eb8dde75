"""Walking a mail's parts (RFC 2046) for the text that a reader would see."""

import re
from itertools import starmap

from ..errors import UnreadableMailError
from .charsets import chosen, codec
from .headers import (
    Fields,
    fields,
    first_field,
    first_word,
    header_end,
    parameters,
    with_plain_newlines,
)
from .transfer import decoded_body, header_pieces
lazy from .webtext import visible_text

MAX_DEPTH = 50
MAX_PARTS = 10_000
MESSAGES = (b"message/rfc822", b"message/global", b"message/news")
SELDOM_SHOWN = (b"text/enriched", b"text/richtext", b"text/markdown")
TEXTS = (b"text/plain", b"text/html", *SELDOM_SHOWN)
AFTER_BOUNDARY = re.compile(rb"(--)?[ \t]*+(?:\n|\Z)")


class MailText:
    """One mail's text, by `message`. Parts are spans of the same bytes: nesting copies nothing."""

    def __init__(self, encoding: str) -> None:
        self.encoding = encoding
        self.parts = 0
        self.in_subject: str | None = None  # the charset of the subject's encoded words
        self.in_body: str | None = None  # the first charset that a part declares

    def message(self, data: bytes, subject: bool = True) -> str:
        return self._message(data, 0, len(data), 0, subject)

    def _message(self, data: bytes, start: int, end: int, depth: int, subject: bool = True) -> str:
        start = min(first_field(data, start), end)
        body = header_end(data, start, end)
        header = fields(data[start:body])
        pieces = header_pieces(header.get(b"subject", b""))
        outer = self.in_subject, self.in_body
        self.in_subject = next((charset for charset, _ in pieces if charset), self.in_subject)
        self.in_body = None
        text = self._content(header, data, body, end, depth, b"text/plain")
        if subject:
            title = "".join(self._decoded(raw, charset or self.in_body) for charset, raw in pieces)
            text = f"{' '.join(title.split())}\n{text}".strip()
        self.in_subject, self.in_body = outer  # a forwarded mail's charsets are its own
        return text

    def _content(
        self, header: Fields, data: bytes, start: int, end: int, depth: int, default: bytes
    ) -> str:
        if depth > MAX_DEPTH:
            raise UnreadableMailError(f"its parts nest deeper than the limit of {MAX_DEPTH}")
        content_type = header.get(b"content-type", b"")
        kind, options = first_word(content_type), parameters(content_type)
        kind = kind if b"/" in kind else default
        if kind.startswith(b"multipart/"):
            spans, end = self._spans(data, start, end, options.get(b"boundary", b"").rstrip())
            if spans:
                return self._multipart(kind, data, spans, depth + 1)
            kind = b"text/plain"  # the boundary never appears, so this is all one text
        if kind not in MESSAGES and kind not in TEXTS:
            return ""
        transfer = first_word(header.get(b"content-transfer-encoding", b""))
        if kind not in MESSAGES:
            body = data[
                start + data.startswith(b"\n", start) + data.startswith(b"\n\n", start) : end
            ]
            return self._text(kind, options, decoded_body(body, transfer))
        if transfer in (b"base64", b"quoted-printable"):
            data = with_plain_newlines(decoded_body(data[start:end], transfer))
            start, end, depth = 0, len(data), depth + 9  # a copy costs what ten levels do
        return self._message(data, start, end, depth + 1)

    def _multipart(self, kind: bytes, data: bytes, spans: list[tuple[int, int]], depth: int) -> str:
        default = b"message/rfc822" if kind == b"multipart/digest" else b"text/plain"

        def text(header: Fields, body: int, end: int) -> str:
            return self._content(header, data, body, end, depth, default)

        parts = []
        for start, end in spans:
            body = header_end(data, start, end)
            parts.append((fields(data[start:body]), body, end))
        if kind != b"multipart/alternative":
            return "\n".join(filter(None, starmap(text, parts)))
        # A mail client shows the last format that it can. Parts in one format are no alternatives.
        formats: dict[bytes, list[tuple[Fields, int, int]]] = {}
        for part in parts:
            formats.setdefault(first_word(part[0].get(b"content-type", default)), []).append(part)
        for name in reversed(sorted(formats, key=lambda name: name not in SELDOM_SHOWN)):  # noqa: C413
            if shown := "\n".join(filter(None, dict.fromkeys(starmap(text, formats[name])))):
                return shown
        return ""

    def _spans(
        self, data: bytes, start: int, end: int, boundary: bytes
    ) -> tuple[list[tuple[int, int]], int]:
        """Where each part lies, and where the last one ends."""
        delimiter, spans, opened = b"\n--" + boundary, [], None
        while boundary and (found := data.find(delimiter, start, end)) >= 0:
            self.parts += 1
            if self.parts > MAX_PARTS:
                raise UnreadableMailError(f"it has more parts than the limit of {MAX_PARTS:,}")
            start = found + len(delimiter)
            if line := AFTER_BOUNDARY.prefixmatch(data, start, end):  # else a longer boundary
                if line[1]:
                    end = found
                    break
                if opened is not None:
                    spans.append((min(opened, found), found))
                opened = line.end()
        return spans if opened is None else [*spans, (min(opened, end), end)], end

    def _text(self, kind: bytes, options: Fields, body: bytes) -> str:
        declared = codec(options.get(b"charset", b""))
        # Neither of these can be the charset of a subject in raw 8-bit bytes.
        if declared and not declared.startswith(("ascii", "utf-16", "utf-7")):
            self.in_body = self.in_body or declared
        text = self._decoded(body, declared).removeprefix("\ufeff")
        if kind == b"text/html":
            return visible_text(text)
        text = text.replace("\r\n", "\n")
        if options.get(b"delsp", b"").lower() == b"yes":  # RFC 3676: wrapped inside a word
            text = text.replace(" \n", "")
        return text.strip()

    def _decoded(self, data: bytes, declared: str | None) -> str:
        return data.decode(chosen(declared, self.in_subject, self.encoding), "replace")
