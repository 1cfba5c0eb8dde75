"""One document's calculation, factor by factor, in exact fractions."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf, log, prod
from typing import NamedTuple

from ..documents import Label
from .printable import Printable
from .sheet import Cell, Formula, Say, Sheet, fraction, listed, with_decimal
from .table import Estimate


class Step(NamedTuple):
    """One word's factor: P(w | c) to a power, or 1 − P(w | c) for a word that is absent."""

    word: str
    counts: dict[Label, int]
    power: int
    present: bool


class Derivation(Printable):
    """`prior[label]` times each of `factors[label][word]` is `joint[label]`; then `posterior`."""

    def __init__(
        self,
        prior: dict[Label, Fraction],
        documents: Mapping[Label, int] | None,
        estimates: dict[Label, Estimate],
        steps: Sequence[Step],
        ignored: tuple[str, ...],
    ) -> None:
        self._steps, self._estimates = steps, estimates
        self._documents = documents and dict(documents)
        self.prior = frozendict(prior)
        self.factors = frozendict(
            {c: frozendict({step.word: self._factor(step, c) for step in steps}) for c in prior}
        )
        self.joint = frozendict({c: prod(self.factors[c].values(), start=prior[c]) for c in prior})
        self.evidence = sum(self.joint.values(), Fraction())
        self.posterior = frozendict({c: joint / self.evidence for c, joint in self.joint.items()})
        self.label = max(prior, key=self.joint.__getitem__)
        self.absent = tuple(step.word for step in steps if not step.present)
        self.ignored = ignored

    def _factor(self, step: Step, label: Label) -> Fraction:
        chance: Fraction = self._estimates[label].of(int(step.counts[label]))
        return chance**step.power if step.present else 1 - chance

    def _sheets(self, say: Say, whole: bool) -> list[Sheet]:
        labels = list(self.prior)
        lines = [("P(c)", list(map(self._written_prior, labels)))]
        for step in self._steps:
            name = f"P({step.word}|c)" + (f"^{step.power}" if step.power > 1 else "")
            name = name if step.present else say("1 - {} (absent)", name)
            lines.append((name, [self._written(step, label) for label in labels]))
        lines.append((say("product, sum of logs"), list(map(with_decimal, self.joint.values()))))
        rows: list[list[Cell]] = [
            [name, *cells, *(_ln(Fraction(cell.value)) for cell in cells)] for name, cells in lines
        ]
        columns = [say("factor"), *map(str, labels), *(f"ln ({label})" for label in labels)]
        unknown = self.ignored and say(
            "Never seen in training, so ignored: {}", listed(self.ignored)
        )
        results: list[list[Cell]] = [
            [str(c), self._normalised(c), with_decimal(self.posterior[c])] for c in labels
        ]
        return [
            Sheet(say("Multiply the factors"), columns, rows, unknown or ""),
            Sheet(
                say("Divide by the sum of the products"),
                [say("class"), say("product / sum"), say("posterior")],
                results,
                say("Verdict: {}", self.label),
            ),
        ]

    def _written_prior(self, label: Label) -> Formula:
        if not self._documents:
            return fraction(self.prior[label])
        top, bottom = self._documents[label], sum(self._documents.values())
        return Formula(f"{top}/{bottom}", rf"\frac{{{top}}}{{{bottom}}}", self.prior[label])

    def _written(self, step: Step, label: Label) -> Formula:
        """The factor unreduced, then reduced: `(2+1)/(7+8) = 1/5`."""
        alpha, trials, outcomes = self._estimates[label]
        top, bottom = str(step.counts[label]), str(trials)
        text = f"{top}/{bottom}"
        if alpha:
            shown = f"{float(alpha):g}" if Fraction(f"{float(alpha):g}") == alpha else str(alpha)
            top += f"+{shown}"
            bottom += f"+{outcomes}" if alpha == 1 else f"+{outcomes}×{shown}"
            text = f"({top})/({bottom})"
        latex = rf"\frac{{{top}}}{{{bottom}}}".replace("×", r"\times ")
        if not step.present:
            text, latex = f"1 - {text}", f"1 - {latex}"
        elif step.power > 1:
            text, latex = f"({text})^{step.power}", rf"\left({latex}\right)^{{{step.power}}}"
        reduced = fraction(self.factors[label][step.word])
        if text == reduced.text:
            return reduced
        return Formula(f"{text} = {reduced.text}", f"{latex} = {reduced.latex}", reduced.value)

    def _normalised(self, label: Label) -> Formula:
        joint, evidence = fraction(self.joint[label]), fraction(self.evidence)
        text, latex = f"({joint.text}) / ({evidence.text})", rf"{joint.latex} \div {evidence.latex}"
        return Formula(text, latex, self.posterior[label])


def _ln(value: Fraction) -> float:
    """Integers have logarithms however large they are; the quotient might underflow."""
    return log(value.numerator) - log(value.denominator) if value else -inf
