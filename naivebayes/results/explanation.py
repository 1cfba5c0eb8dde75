"""Why a document got its label."""

from math import isfinite
from typing import Any

from ..documents import Label
from .printable import Printable
from .sheet import SHOWN_ROWS, Bar, Say, Sheet, listed
from .verdict import Verdict, finite


class Explanation(Printable):
    """`baseline` plus all `contributions` is `log_odds`, of `label` against the runner-up."""

    def __init__(
        self,
        verdict: Verdict,
        baseline: float,
        contributions: frozendict[str, float],
        ruled_out: frozendict[Label, tuple[str, ...]],
        ruled_out_by_absence: frozendict[Label, tuple[str, ...]],
    ) -> None:
        self.verdict = verdict
        self.label, self.against, self.log_odds = verdict.label, verdict.against, verdict.log_odds
        self.baseline = baseline
        self.contributions = contributions
        self.ruled_out = ruled_out
        self.ruled_out_by_absence = ruled_out_by_absence

    def to_dict(self) -> dict[str, Any]:
        """The verdict's plain values, and the terms."""
        return self.verdict.to_dict() | {
            "against": self.against,
            "baseline": finite(self.baseline),
            "contributions": {word: finite(x) for word, x in self.contributions.items()},
        }

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        words = list(self.contributions.items())
        shown, rest = (words, []) if whole else (words[:SHOWN_ROWS], words[SHOWN_ROWS:])
        longest = max((abs(x) for _, x in shown if isfinite(x)), default=0) or 1
        rows = [(say("(baseline)"), Bar(self.baseline, 0))]
        rows += [(word, Bar(x, min(abs(x) / longest, 1))) for word, x in shown]
        if rest:
            rows.append((say("({} more)", len(rest)), Bar(sum(x for _, x in rest), 0)))
        rows.append((say("(total)"), Bar(self.log_odds, 0)))

        probability = f"{self.verdict.probabilities[self.label]:.4f}"
        if self.against is None:
            title = say("{} is the only class", self.label)
        else:
            title = say("{} against {}, P = {}", self.label, self.against, probability)
        notes = [say("Positive numbers favour {}.", self.label)]
        if self.verdict.unsure:
            notes.append(say("Unsure: it leans to {}, but falls short of the cut.", self.against))
        for heading, culprits in (
            ("{} is ruled out by: {}.", self.ruled_out),
            ("{} is ruled out by the absence of: {}.", self.ruled_out_by_absence),
        ):
            notes += [say(heading, label, listed(names)) for label, names in culprits.items()]
        return [Sheet(title, [say("word"), say("log-odds")], rows, " ".join(notes))]
