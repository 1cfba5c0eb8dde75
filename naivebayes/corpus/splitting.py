"""Dividing a corpus into a part to train on and a part to test on."""

from collections.abc import Iterable
from typing import Any

from ..documents import Label
from ..errors import InvalidValueError
from ..folds import assign_parts, fingerprint
from ..settings import check_rate
from .corpus import Corpus, as_corpus


def split(
    corpus: Iterable[tuple[Any, Label]], test: float = 0.3, seed: int = 0
) -> tuple[Corpus, Corpus]:
    """`(train, test)`, each with its share of every class. Copies of a text stay on one side."""
    check_rate("test", test)
    whole = as_corpus(corpus)
    keyed = [(entry, fingerprint(doc)) for entry, doc in whole._read()]
    parts = assign_parts(((key, entry.label) for entry, key in keyed), [1 - test, test], seed)
    if len(set(parts)) < 2:
        raise InvalidValueError(
            f"{len({key for _, key in keyed})} different texts are too few to split with "
            f"test={test}: one side would be empty"
        )
    dealt = list(zip(keyed, parts, strict=True))
    train, held_out = ([entry for (entry, _), part in dealt if part == side] for side in (0, 1))
    return Corpus._of(train, whole), Corpus._of(held_out, whole)
