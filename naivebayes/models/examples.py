"""Training documents as rows of feature numbers, which take a tenth of the memory of strings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count
from operator import itemgetter
from typing import Any, NamedTuple

MAX_FEATURES = 500_000  # the commonest; more add little but size
FEW_FEATURES = 20_000  # with no more than these, even a feature seen once is needed


class Example(NamedTuple):
    features: tuple[int, ...]  # each once, numbered from 1
    pick: Callable[[Sequence[int]], Any]  # its features' entries in a list, at C speed


def numbered(docs: Iterable[list[str]]) -> tuple[list[Example], dict[str, int]]:
    """The examples, and for each feature in order of number, how many documents have it."""
    numbers = defaultdict[str, int](count().__next__)
    rows: list[Any] = [tuple(set(map(numbers.__getitem__, doc))) for doc in docs]
    frequency = Counter(chain.from_iterable(rows))
    least = 1 if len(numbers) <= FEW_FEATURES else 2
    kept = [number for number, documents in frequency.items() if documents >= least]
    kept.sort(key=frequency.__getitem__, reverse=True)  # common ones share the CPU's cache
    del kept[MAX_FEATURES:]

    renumbered = [0] * len(numbers)
    for new, old in enumerate(kept, 1):
        renumbered[old] = new
    for position, row in enumerate(rows):  # in place, so that memory holds one copy
        row = tuple(filter(None, map(renumbered.__getitem__, row)))
        rows[position] = Example(row, itemgetter(0, 0, *row))  # entry 0 is 0, and makes a tuple
    names = list(numbers)
    return rows, {names[number]: frequency[number] for number in kept}
