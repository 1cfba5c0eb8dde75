"""Undoing base64 and quoted-printable, in bodies (RFC 2045) and in subjects (RFC 2047)."""

import re
from binascii import a2b_base64, a2b_qp
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from .charsets import codec

BASE64_LINES = re.compile(rb"(?:[ \t]*+[A-Za-z0-9+/=]*+[ \t]*+(?:\n|\Z))*+")
NOT_BASE64 = bytes(
    code for code in range(256) if not re.fullmatch(rb"[A-Za-z0-9+/=]", bytes([code]))
)
SHORTEST_FULL_LINE = 40
PADDED = re.compile(rb"(?:[A-Za-z0-9+/]{4}\n?)++[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=(?=\s)")
ENCODED_WORD = re.compile(rb"=\?([^?\s*]*+)[^?\s]*+\?([BbQq])\?([^?]*+)(?:\?=|\??\Z)")

type Piece = tuple[str | None, bytes]  # a codec, if one is declared, and bytes in it


def decoded_body(body: bytes, transfer: bytes) -> bytes:
    if transfer == b"quoted-printable":
        return a2b_qp(re.sub(rb"=[ \t]++\n", b"", body))
    if transfer != b"base64":
        return body
    end = next(BASE64_LINES.finditer(body)).end()
    if end == len(body):
        return _from_base64(body)
    # A gateway may decode a body and leave its header, and a mailing list may add a plain footer.
    lines = body[:end].split(maxsplit=1)
    if padded := PADDED.prefixmatch(body):
        end = max(end, padded.end())
    elif not lines or len(lines[0]) < SHORTEST_FULL_LINE:
        return body
    return _from_base64(body[:end]) + b"\n" + body[end:]


def _from_base64(data: bytes) -> bytes:
    """Forgives padding that is missing, or that ends every line."""
    runs = filter(None, data.translate(None, NOT_BASE64).split(b"="))
    return b"".join(a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==") for run in runs)


def header_pieces(value: bytes) -> list[Piece]:
    """
    >>> header_pieces(b"Re: =?gb2312?B?xA==?= =?gb2312?Q?=E3?=")
    [(None, b'Re: '), ('gb18030', b'\\xc4\\xe3')]
    """
    # Neighbours are joined before decoding, since mailers cut characters in half.
    runs = groupby(_pieces(value), itemgetter(0))
    return [(charset, b"".join(data for _, data in run)) for charset, run in runs]


def _pieces(value: bytes) -> Iterator[Piece]:
    done = 0
    for word in ENCODED_WORD.finditer(value):
        if (between := value[done : word.start()]).strip():
            yield None, between
        label, method, data = word.groups()
        yield codec(label), _from_base64(data) if method in b"Bb" else a2b_qp(data, header=True)
        done = word.end()
    if done < len(value):
        yield None, value[done:]
