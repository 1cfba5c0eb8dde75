"""TextRank (Mihalcea and Tarau, 2004): a word matters if it occurs near words that matter.

Words within `WINDOW` tokens of each other are linked, once for each time. Then, until it settles,

    rank(w) = (1 − d) + d · Σ over neighbours v of  rank(v) · links(v, w) / links(v)
"""

from collections import Counter
from math import sumprod

from ..documents import checked_tokens
from ..errors import InvalidTypeError
from .tfidf import strongest

WINDOW = 5
DAMPING = 0.85
TOLERANCE = 1e-6
MAX_ROUNDS = 200


def textrank(tokens: list[str], top: int = 30) -> dict[str, float]:
    """The `top` words by rank. Ranks average 1, and the result works as a document.

    >>> list(textrank("spam ham spam eggs spam beans spam".split(), top=1))
    ['spam']
    """
    if not isinstance(tokens, list):
        raise InvalidTypeError("textrank takes a list of tokens: pass Tokenizer()(text)")
    ids = {word: i for i, word in enumerate(dict.fromkeys(checked_tokens(tokens, "the list")))}
    links = _links(list(map(ids.__getitem__, tokens)), len(ids))
    totals = [neighbours.total() or 1 for neighbours in links]
    shares = [[DAMPING * n / totals[v] for v, n in neighbours.items()] for neighbours in links]

    ranks = [1.0] * len(ids)
    for _ in range(MAX_ROUNDS):
        previous, rank_of = ranks.copy(), ranks.__getitem__
        for word, neighbours in enumerate(links):  # in place, which settles in half the rounds
            ranks[word] = 1 - DAMPING + sumprod(map(rank_of, neighbours), shares[word])
        if len(ranks) > 1:  # the fixed point averages 1; holding to that speeds the approach
            scale = len(ranks) / sum(ranks)
            ranks = [rank * scale for rank in ranks]
        if all(abs(new - old) < TOLERANCE * new for new, old in zip(ranks, previous, strict=True)):
            break
    return strongest(dict(zip(ids, ranks, strict=True)), top)


def _links(words: list[int], size: int) -> list[Counter[int]]:
    near: list[list[int]] = [[] for _ in range(size)]
    for position, word in enumerate(words):
        near[word] += words[max(position - WINDOW + 1, 0) : position + WINDOW]
    links = list(map(Counter, near))
    for word, neighbours in enumerate(links):
        del neighbours[word]
    return links
