"""The ways to cut a run of Han characters into tokens."""

import warnings
from collections.abc import Callable, Sequence
from functools import cache
from operator import add
from typing import Any

from ..errors import InvalidValueError
from .segmenter import dictionary_path, segment

type Cut = Callable[[str], Sequence[str]]

MAX_CACHED_RUNS = 60_000  # in each of two generations
MAX_CACHED_LENGTH = 40
MAX_JIEBA_RUN = 30_000  # its new-word search is quadratic in the length of a run


class Remembered(dict[str, Sequence[str]]):
    """Run → its words. Mail repeats itself: greetings, quotations, and whole spams."""

    def __init__(self, cut: Cut) -> None:
        self.cut = cut
        self.older: dict[str, Sequence[str]] = {}  # a run lives on if it is asked for again

    def __missing__(self, run: str) -> Sequence[str]:
        words = self.older.get(run) or self.cut(run)
        if len(run) <= MAX_CACHED_LENGTH:
            if len(self) >= MAX_CACHED_RUNS:
                self.older = self.copy()
                super().clear()
            self[run] = tuple(words)
        return words

    def clear(self) -> None:
        self.older = {}
        super().clear()


def bigrams(run: str) -> list[str]:
    return list(map(add, run, run[1:])) or [run]


def jieba_words(run: str) -> list[str]:
    if len(run) > MAX_JIEBA_RUN:
        raise InvalidValueError(
            f'chinese="jieba" takes at most {MAX_JIEBA_RUN:,} Han characters without a break, '
            f'not {len(run):,}: use chinese="words"'
        )
    return list(_jieba().cut(run))


@cache
def _jieba() -> Any:
    """A private jieba tokenizer. `initialize` would log, and trust a shared temporary file."""
    with warnings.catch_warnings(action="ignore"):
        import jieba

    cutter = jieba.Tokenizer()
    with open(dictionary_path(), "rb") as file:
        cutter.FREQ, cutter.total = cutter.gen_pfdict(file)
    cutter.initialized = True
    return cutter


WORDS, JIEBA_WORDS = Remembered(segment), Remembered(jieba_words)

# None: spacing the text has already done the cutting.
CUTS: dict[str, Cut | None] = {
    "words": WORDS.__getitem__,
    "jieba": JIEBA_WORDS.__getitem__,
    "chars": None,
    "bigrams": bigrams,
    "spaces": None,
}
