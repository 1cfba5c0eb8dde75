"""Text → words: runs of Han characters are cut, and what lies between them splits at spaces."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import chain
from typing import Any

from .chinese import CUTS, JIEBA_WORDS, WORDS, Cut, Remembered
from .folding import HAN, is_mostly_ascii, spacer
from .segmenter import dictionary


class DisguisedError(Exception):
    """A gap between runs is invisible, or holds a look-alike of a Han character."""


@cache
def _around_han() -> Callable[[str], list[Any]]:
    return re.compile(f"([{HAN}]+)").split  # slow to compile, and English never needs it


def _gap_words(punctuation: bool, gap: str) -> list[str]:
    spaced = spacer(punctuation, False)(gap)
    if (gap and not spaced) or (not spaced.isascii() and len(_around_han()(spaced)) > 1):
        raise DisguisedError
    return spaced.split()


# Han needs no folding and most gaps are one mark, so look the gaps up and fold nothing else.
GAPS = {marks: Remembered(partial(_gap_words, marks)) for marks in (False, True)}


def forget_cuts() -> None:
    """Be as slow as in a new process, for fair timing."""
    for remembered in WORDS, JIEBA_WORDS, *GAPS.values():
        remembered.clear()
    dictionary.cache_clear()


def splitter(chinese: str, punctuation: bool) -> Callable[[str], list[str]]:
    space, cut = spacer(punctuation, chinese == "chars"), CUTS[chinese]
    if cut is None:
        return lambda text: space(text).split()
    between = GAPS[punctuation].__getitem__

    def split(text: str) -> list[str]:
        if not text.isascii() and not is_mostly_ascii(text, text.encode(errors="ignore")):
            try:
                return _in_pieces(text, between, cut)
            except DisguisedError:
                pass
        text = space(text)
        return text.split() if text.isascii() else _in_pieces(text, str.split, cut)

    return split


def _in_pieces(text: str, between: Cut, cut: Cut) -> list[str]:
    pieces = _around_han()(text)
    pieces[::2] = map(between, pieces[::2])
    pieces[1::2] = map(cut, pieces[1::2])
    return list(chain.from_iterable(pieces))
