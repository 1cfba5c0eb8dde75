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


class Dictionary(dict[str, tuple[float, str]]):
    """Prefix → its log probability as a word, and the characters that can follow it.

    A trie that grows on demand from the sorted lines: one mail pays for its own words only.
    """

    def __init__(self, data: bytes) -> None:
        self.lines = sorted(data.decode().split("\n"))  # each is "word count tag"
        self.families: dict[str, list[str]] = {}  # the lines, by their first character
        counts = re.sub(rb"\n\d+", b"\n", b"\n" + data.translate(None, NOT_A_COUNT))
        self.log_total = log(sum(map(int, counts.split())))

    def __missing__(self, prefix: str) -> tuple[float, str]:
        lines = self.families.get(prefix[0], self.lines)
        start = bisect_left(lines, prefix)
        lines = lines[start : bisect_left(lines, prefix + "\uffff", start)]
        if len(prefix) == 1:
            self.families[prefix] = lines
        followers = set(map(itemgetter(len(prefix)), lines))
        weight = log(int(lines[0].split()[1])) - self.log_total if " " in followers else -inf
        entry = self[prefix] = weight, "".join(followers - {" "})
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
    prefixes = dictionary()
    start = size = len(run)
    best = [0.0] * (size + 1)
    ends = list(range(1, size + 1))
    score, following, impossible = 0.0, " ", -inf
    for char in reversed(run):
        start -= 1
        weight, followers = prefixes[char]
        score += weight
        if following in followers:
            end = start + 2
            weight, followers = prefixes[char + following]
            while True:
                if (weight := weight + best[end]) >= score:
                    score, ends[start] = weight, end
                if not followers or end == size or run[end] not in followers:
                    break
                end += 1
                weight, followers = prefixes[run[start:end]]
        if score == impossible:  # no word starts here: the character counts as seen once
            score, ends[start] = best[start + 1] - prefixes.log_total, start + 1
        best[start], following = score, char

    words = []
    while start < size:
        words.append(run[start : (start := ends[start])])
    return words
