"""Going through a stream twice without holding it in memory."""

import marshal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import Any

from ..parallel import chunks

IN_MEMORY = 16_000_000  # bytes; the rest goes to an unnamed file that only its owner can read
CHUNK = 20_000

type Stream = Iterator[tuple[Any, Any]]


@contextmanager
def replayable(pairs: Iterable[tuple[Any, Any]]) -> Iterator[tuple[Stream, Stream]]:
    """The same pairs twice. Finish the first stream before starting the second."""
    sizes = []

    def record() -> Stream:
        for chunk in chunks(pairs, lambda pair: len(pair[0]), CHUNK):
            sizes.append(spool.write(marshal.dumps(chunk, 2)))  # version 2 tracks no references
            yield from chunk

    def replay() -> Stream:
        spool.seek(0)
        for size in sizes:
            yield from marshal.loads(spool.read(size))

    with SpooledTemporaryFile(IN_MEMORY) as spool:
        yield record(), replay()
