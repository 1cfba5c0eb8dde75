"""What `NBSVM` sees in a document: its words, and five kinds of phrase made from them.

>>> [readable(feature) for feature in features(["call", "0800", "发", "票", "quickly"])[5:]]
... # doctest: +NORMALIZE_WHITESPACE
['call 0800', '0800 发', '发票', '票 quickly', 'call…', '(####)', 'quic…',
 '(start) call', 'quickly (end)']

Pairs of Han characters stand in for words, so Chinese needs no dictionary.
"""

import re
from collections.abc import Container
from itertools import pairwise

from ..documents import Words
from ..memo import Memo
from ..text.folding import is_han

STEM = 4  # letters; "price", "prices" and "pricing" then share their evidence
# Words. Phrases from the middle of a long text double the time and add no accuracy.
OPENING, CLOSING = 200, 100
DIGIT = re.compile(r"\d")


def _family(word: str) -> str | None:
    """The shape of a word with digits, or the stem of a long one."""
    if word.isalpha():
        return word[:STEM] + "…" if len(word) >= STEM else None
    shape, digits = DIGIT.subn("#", word)
    return f"({shape})" if digits else None


FAMILIES = Memo(_family, limit=200_000)


def features(words: Words, known: Container[str] | None = None) -> list[str]:
    """With repeats. A word that is not `known` does not count as a document's first or last."""
    if isinstance(words, dict):  # a bag of weights has no order
        return [*words, *filter(None, map(FAMILIES.__getitem__, words))]
    found = words.copy()
    for part in [words[:OPENING], words[-CLOSING:]] if len(words) > OPENING + CLOSING else [words]:
        found += map(" ".join, pairwise(part))
        found += filter(None, map(FAMILIES.__getitem__, part))
    counts = None if known is None else known.__contains__
    if first := next(filter(counts, words), None):
        found += f"(start) {first}", f"{next(filter(counts, reversed(words)))} (end)"
    return found


def readable(feature: str) -> str:
    is_han_pair = len(feature) == 3 and feature[1] == " " and all(map(is_han, feature[::2]))
    return feature[::2] if is_han_pair else feature
