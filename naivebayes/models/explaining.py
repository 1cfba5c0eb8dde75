"""Taking a score apart again, into its baseline and one term for each word."""

from math import inf

from ..documents import Label
from ..results.explanation import Explanation
from ..results.verdict import Verdict
from ..text.tfidf import term_counts
from .base import Model
from .logs import as_float, impossible
from .scorer import Scaled, Shared, Values

NAMED_WORDS = 5


def explanation(model: Model, values: Values, verdict: Verdict) -> Explanation:
    amounts = _known_amounts(model, values)
    words = list(amounts)
    contributions: dict[str, float] = {}
    baseline = inf
    if verdict.against is not None:
        columns = dict(zip(model._classes, model._statistics(words), strict=True))
        ours, theirs = (model._terms(c, columns[c]) for c in (verdict.label, verdict.against))
        baseline = as_float(ours[0] - theirs[0])
        for word, a, b in zip(words, ours[1], theirs[1], strict=True):
            phrase = model._phrase(word)
            contributions[phrase] = contributions.get(phrase, 0) + amounts[word] * as_float(a - b)
    strongest_first = sorted(contributions.items(), key=lambda item: (-abs(item[1]), item[0]))
    present, absent = _ruled_out(model, words)
    return Explanation(verdict, baseline, frozendict(strongest_first), present, absent)


def zero_probability_message(model: Model, values: Values) -> str:
    words = list(_known_amounts(model, values))
    present, absent = _ruled_out(model, words)
    reasons = []
    for label in model._classes:
        causes = [repr(word) for word in present.get(label, ())]
        causes += [f"the absence of {word!r}" for word in absent.get(label, ())]
        more = f" and {len(causes) - NAMED_WORDS} more" if len(causes) > NAMED_WORDS else ""
        named = ", ".join(causes[:NAMED_WORDS]) or "its prior"
        reasons.append(f"{label!r} is ruled out by {named}{more}")
    return f"every class has probability 0: {'; '.join(reasons)}. Use smoothing, such as alpha=1"


def _known_amounts(model: Model, values: Values) -> dict[str, float]:
    vocabulary = model._vocabulary()
    match values:
        case Shared(words, value):
            known = sorted(filter(vocabulary.__contains__, words))
            return dict.fromkeys(known, value(len(known)))
        case Scaled(words, amounts, factor):
            counted = {word: x * factor for word, x in zip(words, amounts, strict=True)}
        case _:
            counted = term_counts(sorted(values) if isinstance(values, set) else values)
    return {word: amount for word, amount in counted.items() if word in vocabulary}


type Culprits = frozendict[Label, tuple[str, ...]]


def _ruled_out(model: Model, words: list[str]) -> tuple[Culprits, Culprits]:
    """By label, the words that give it probability 0: those present, and those absent."""
    present, absent = {}, {}
    if model._has_zeros():
        weights = [row for _, row in map(model._terms, model._classes, model._statistics(words))]
        rules = [impossible([weight.imag for weight in row]) for row in zip(*weights, strict=True)]
        for index, label in enumerate(model._classes):
            if found := [word for word, out in zip(words, rules, strict=True) if out[index]]:
                present[label] = tuple(found)
            if found := model._absent_zeros(set(words), label):
                absent[label] = tuple(found)
    return frozendict(present), frozendict(absent)
