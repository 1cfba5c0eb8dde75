"""Dealing documents into stratified parts, with all copies of a text in the same part."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
lazy from hashlib import blake2b
lazy from random import Random

from .documents import Checked, Label
from .settings import check_whole


def fingerprint(doc: Checked) -> bytes:
    """Equal for texts that differ only in spacing or letter case."""
    if isinstance(doc, str):
        text = "".join(doc.split())
    else:
        text = repr(sorted(doc.items())) if isinstance(doc, dict) else "\0".join(doc)
    return blake2b(text.lower().encode(errors="surrogatepass"), digest_size=12).digest()


def assign_parts(
    keyed: Iterable[tuple[Hashable, Label]], shares: Sequence[float], seed: int
) -> list[int]:
    """The part that each `(fingerprint, label)` goes to. Each part gets its share of each class."""
    check_whole("seed", seed, least=0)
    copies: defaultdict[Hashable, list[int]] = defaultdict(list)
    labels = []
    for position, (key, label) in enumerate(keyed):
        copies[key].append(position)
        labels.append(label)
    groups = list(copies.values())
    Random(int(seed)).shuffle(groups)
    groups.sort(key=len, reverse=True)  # big groups first, so that small ones can even things out

    room = {label: [size * share for share in shares] for label, size in Counter(labels).items()}
    sizes = [0] * len(shares)
    parts = [0] * len(labels)
    for group in groups:
        left = room[labels[group[0]]]
        need = [
            ((free - 0.5) / share, -n) for free, share, n in zip(left, shares, sizes, strict=True)
        ]
        part = need.index(max(need))
        sizes[part] += len(group)
        for position in group:
            parts[position] = part
            room[labels[position]][part] -= 1
    return parts
