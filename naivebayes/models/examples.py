"""Training documents as tuples of feature numbers: eight bytes where a string takes sixty."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, compress, count, repeat
from operator import ge, itemgetter

MAX_FEATURES = 500_000  # the commonest; more add little but size
# With no more features than these, even one seen once is kept. Among many classes it says more.
FEW_FOR_TWO_CLASSES, FEW_FOR_MORE = 20_000, 300_000

type Example = tuple[int, ...]  # each feature once, numbered from 1


def pick(entries: Sequence[int], example: Example) -> Sequence[int]:
    """An example's entries, at C speed. Entry 0 must be 0: asking for it ensures a tuple."""
    return itemgetter(0, 0, *example)(entries)  # type: ignore[no-any-return]


def numbered(docs: Iterable[list[str]], classes: int) -> tuple[list[Example], dict[str, int]]:
    """The examples, and for each feature in order of number, how many documents have it."""
    numbers = defaultdict[str, int](count(1).__next__)
    examples = [tuple(set(map(numbers.__getitem__, doc))) for doc in docs]
    frequency = [0] * (len(numbers) + 1)
    for number in chain.from_iterable(examples):
        frequency[number] += 1

    least = 1 if len(numbers) <= (FEW_FOR_TWO_CLASSES if classes == 2 else FEW_FOR_MORE) else 2
    kept = list(compress(count(), map(ge, frequency, repeat(least))))
    kept.sort(key=frequency.__getitem__, reverse=True)  # common ones share the CPU's cache
    del kept[MAX_FEATURES:]
    renumbered = [0] * len(frequency)
    for new, old in enumerate(kept, 1):
        renumbered[old] = new
    for position, row in enumerate(examples):  # in place, so that memory holds one copy
        examples[position] = tuple(filter(None, pick(renumbered, row)))
    names = ["", *numbers]
    return examples, {names[number]: frequency[number] for number in kept}
