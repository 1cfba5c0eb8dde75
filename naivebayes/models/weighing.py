"""Filling a count table with TF-IDF weights, in memory that follows the vocabulary.

No weight is known until every document has been seen. So the first pass numbers the words and
spools the documents, and the second adds up  Σ tf / length,  which IDF then scales once a word.
"""

import marshal
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, count, repeat
from math import hypot
from operator import mul
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from ..documents import Label
from ..parallel import chunks
from ..text.tfidf import TfidfVectorizer, add_counts
from .counts import CountTable

IN_MEMORY = 16_000_000  # bytes; the rest goes to an unnamed file that only its owner can read
CHUNK = 20_000
MAX_CELLS = 20_000_000

type Numbered = tuple[list[int], list[float], Label]


def weighed(docs: Iterable[tuple[dict[str, float], Label]], idf: TfidfVectorizer) -> CountTable:
    """Fit `idf` on the documents' term counts, and add up their weights by class."""
    numbers = defaultdict[str, int](count().__next__)
    df, totals, sizes = Counter[int](), defaultdict[int, float](int), []
    documents = Counter[Label]()
    with SpooledTemporaryFile(IN_MEMORY) as spool:
        rows = (([*map(numbers.__getitem__, doc)], [*doc.values()], label) for doc, label in docs)
        for chunk in chunks(rows, lambda row: len(row[0]), CHUNK):
            words, counts, labels = zip(*chunk, strict=True)
            df.update(chain.from_iterable(words))
            documents.update(labels)
            if idf.max_features:
                add_counts(totals, chain.from_iterable(words), chain.from_iterable(counts))
            sizes.append(spool.write(marshal.dumps(chunk, 2)))  # version 2 tracks no references
        names = list(numbers)
        by_name = ({names[n]: x for n, x in column.items()} for column in (df, totals))
        idf._adopt(documents.total(), *by_name)
        weights = list(map(idf.idf_.get, names, repeat(0.0)))
        sums = _sums(_replayed(spool, sizes), weights, len(documents))

    table = CountTable()
    for label, column in sums.items():
        table.add(
            label,
            documents[label],
            {names[n]: x * weights[n] for n, x in column.items() if weights[n]},
        )
    return table


def _replayed(spool: IO[bytes], sizes: list[int]) -> Iterator[Numbered]:
    spool.seek(0)
    return chain.from_iterable(map(marshal.loads, map(spool.read, sizes)))


def _sums(
    docs: Iterable[Numbered], idf: Sequence[float], classes: int
) -> dict[Label, dict[int, float]]:
    # A list is several times as fast as a dict, but has room for every word in every class.
    dense = len(idf) * classes <= MAX_CELLS
    sums = defaultdict[Label, Any](lambda: [0.0] * len(idf) if dense else Counter())
    for words, counts, label in docs:
        length = hypot(*map(mul, counts, map(idf.__getitem__, words))) or 1
        column, once = sums[label], 1 / length
        for word, n in zip(words, counts):
            column[word] += n * once
    if dense:
        return {c: dict(zip(compress(count(), x), filter(None, x))) for c, x in sums.items()}
    return sums
