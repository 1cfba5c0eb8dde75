"""Cutting a run of Han characters into its most probable sequence of dictionary words.

A word's probability is its share of all the counts in jieba's dictionary. Working from the
right, the best cut from position i is

    best[i] = max over the words run[i:j] of  log P(run[i:j]) + best[j]

which is what `jieba.lcut(run, HMM=False)` computes, with ties going to the longer word.
"""

import os
import re
from bisect import bisect_left
from functools import cache
from math import inf, log
from operator import itemgetter
lazy from importlib.util import find_spec

from ..errors import MissingFileError
from ..files import read_bytes

NOT_A_COUNT = bytes(set(range(256)) - set(b"0123456789 \n"))


class Dictionary(dict[str, tuple[float, str, str]]):
    """Prefix → its log probability as a word, the characters that can follow it, and itself.

    A trie that grows on demand from the sorted lines: one mail pays for its own words only.
    """

    def __init__(self, data: bytes) -> None:
        self.lines = sorted(data.decode().split("\n"))  # each is "word count tag"
        self.families: dict[str, list[str]] = {}  # the lines, by their first character
        counts = re.sub(rb"\n\d+", b"\n", b"\n" + data.translate(None, NOT_A_COUNT))
        self.log_total = log(sum(map(int, counts.split())))

    def __missing__(self, prefix: str) -> tuple[float, str, str]:
        lines = self.families.get(prefix[0], self.lines)
        start = bisect_left(lines, prefix)
        lines = lines[start : bisect_left(lines, prefix + "\uffff", start)]
        if len(prefix) == 1:
            self.families[prefix] = lines
        followers = set(map(itemgetter(len(prefix)), lines))
        weight = log(int(lines[0].split()[1])) - self.log_total if " " in followers else -inf
        entry = self[prefix] = weight, "".join(followers - {" "}), prefix
        return entry


def dictionary_path() -> str:
    """Found without importing jieba, which is slow and warns."""
    spec = find_spec("jieba")
    if spec is None or spec.origin is None:
        raise MissingFileError("Chinese words need jieba's dictionary: pip install jieba")
    return os.path.join(os.path.dirname(spec.origin), "dict.txt")


@cache
def dictionary() -> Dictionary:
    return Dictionary(read_bytes(dictionary_path()))


def segment(run: str) -> list[str]:
    """
    >>> segment("研究生命起源")
    ['研究', '生命', '起源']
    """
    if len(run) == 1:  # often a garbled quotation mark, for which English need not load anything
        return [run]
    prefixes, impossible = dictionary(), -inf
    # Both grow leftwards through the run, so best[-n] is the score n characters to the right.
    best, first_words = [0.0], []
    score, second, third = 0.0, " ", " "
    for char in reversed(run):
        weight, followers, word = prefixes[char]
        score += weight
        if second in followers:
            weight, followers, prefix = prefixes[char + second]
            if (weight := weight + best[-2]) >= score:
                score, word = weight, prefix
            following = third
            while following in followers:
                weight, followers, prefix = prefixes[prefix + following]
                if (weight := weight + best[-len(prefix)]) >= score:
                    score, word = weight, prefix
                following = run[len(prefix) - len(best)] if len(prefix) < len(best) else " "
        if score == impossible:  # no word starts here: the character counts as seen once
            score, word = best[-1] - prefixes.log_total, char
        best.append(score)
        first_words.append(word)
        second, third = char, second

    words, position = [], len(run) - 1
    while position >= 0:
        words.append(word := first_words[position])
        position -= len(word)
    return words
