"""Finding the mails in an mbox. `mailbox` opens it for writing, and splits at any "From " line."""

import re
from collections.abc import Buffer
from itertools import pairwise

from .headers import NAME

# "From ", then a time or at most a sender, then a header field on the next line.
SENDER = rb"(?:[^\r\n]{0,300}\d:\d\d[^\r\n]{0,100}|[^\s:]{0,300} ?)"
FROM_LINE = rb"From %b\r{0,2}([\r\n])(?=%b)" % (SENDER, NAME)
FIRST = re.compile(rb"(?:\xef\xbb\xbf)?\s*+" + FROM_LINE)
QUOTED_FROM = re.compile(rb"\n>(>*+From )")

type Span = tuple[int, int]


def is_mbox(opening: bytes) -> bool:
    return bool(FIRST.prefixmatch(opening))


def mail_spans(data: Buffer) -> list[Span]:
    """Where each mail of an mbox starts and ends."""
    with memoryview(data) as view:
        first = FIRST.prefixmatch(view)
        newline, start = (bytes(first[1]), first.end()) if first else (b"\n", 0)
        starts = [
            line.start() + 1 for line in re.compile(newline + FROM_LINE).finditer(view, start)
        ]
        return list(pairwise([0, *starts, len(view)]))


def unquoted(mail: bytes) -> bytes:
    """A mail without the ">" that an mbox puts before a "From " in its text."""
    return QUOTED_FROM.sub(rb"\n\1", mail) if b">From " in mail else mail
