"""The margin half of `NBSVM`: a support vector machine for each class against the rest.

A document is the vector x[f] = scale[f] / norm(d) over its features, and y = ±1 says whether it
is in the class. Training is dual coordinate descent (Hsieh et al., 2008): each document has a
multiplier a ≥ 0, w = Σ a·y·x, and a step gives one multiplier its best value, given the others:

    a  ←  a + (1 − y·(w·x) − a / 2C) / (x·x + 1 / 2C)

We keep weight[f] = w[f] · scale[f], so that w·x is a plain sum over the norm. As in `rows.py`,
a feature's weights lie side by side in one integer, and one addition serves every class.
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from itertools import batched, compress, count
from math import sqrt
from operator import ne
from random import Random
from struct import Struct

from .examples import Example, pick

# Chosen by cross-validation on the training parts of six corpora; see docs/nbsvm.md.
C = 1
MAX_MULTIPLIER = 1.5  # no one document, which may be mislabelled, pulls harder than this
BIAS = 0.2  # the value of the one feature that every document has
PADDING = 30  # a few words are less evidence than many, so a short text's norm is not tiny
SETTLED = 0.05  # a smaller change in a document's score is not worth a step

SCALE_UNIT, STEP_UNIT = 2.0**-4, 2.0**-14
UNIT = SCALE_UNIT * STEP_UNIT
LANE_BITS = 32


def norm(features: int) -> float:
    return sqrt(features + PADDING)


class Machines:
    """One machine for each class below `lanes`. With two classes, the first one's is enough."""

    def __init__(self, examples: Sequence[Example], classes: list[int], lanes: int, size: int):
        self.examples, self.classes, self.lanes = examples, classes, range(lanes)
        self.norms = list(map(norm, map(len, examples)))
        self.weights, self.squares = [0] * size, [0] * size
        self.biases = [2 / max(lanes, 2) - 1] * lanes  # the mean of y, if classes are equal
        self.multipliers = [[0.0] * lanes for _ in examples]
        self.shuffle = Random(0).shuffle
        self.layout = Struct(f"<{lanes}i")
        self.signs = sum(1 << LANE_BITS * (lane + 1) - 1 for lane in self.lanes)
        self.mask = (1 << LANE_BITS * lanes) - 1

    def _bytes(self, row: int) -> bytes:
        return ((row + self.signs & self.mask) ^ self.signs).to_bytes(self.layout.size, "little")

    def scores(self, position: int) -> list[float]:
        sums = self.layout.unpack(self._bytes(sum(pick(self.weights, self.examples[position]))))
        unit = UNIT / self.norms[position]
        return [total * unit + bias for total, bias in zip(sums, self.biases)]

    def columns(self) -> list[Sequence[int]]:
        """Each machine's weights, in `UNIT`s."""
        if len(self.lanes) == 1:
            return [self.weights]
        table = array("i")
        for rows in batched(self.weights, 1000, strict=False):
            table.frombytes(b"".join(map(self._bytes, rows)))
        if sys.byteorder == "big":
            table.byteswap()
        return [table[lane :: len(self.lanes)] for lane in self.lanes]

    def rescale(self, squared_scales: list[float]) -> None:
        """Take up new scales, and keep the multipliers found so far."""
        old, weights = self.squares, self.weights
        new = [0] + [int(square / SCALE_UNIT) + 1 for square in squared_scales[1:]]
        for feature in compress(count(), map(ne, old, new)):
            if old[feature]:
                weights[feature] = weights[feature] // old[feature] * new[feature]
        self.squares = new

    def train(self, positions: list[int], passes: Iterable[int]) -> None:
        weights, squares, biases, slack = self.weights, self.squares, self.biases, 1 / (2 * C)
        unpack, curvatures = self.layout.unpack, [0.0] * len(self.examples)
        for _ in passes:
            waiting, positions = positions, []
            for i in waiting:
                features, multipliers = self.examples[i], self.multipliers[i]
                length, truth, step, active = self.norms[i], self.classes[i], 0, False
                for lane, total in enumerate(unpack(self._bytes(sum(pick(weights, features))))):
                    y, old = 1 if lane == truth else -1, multipliers[lane]
                    gap = 1 - y * (total * UNIT / length + biases[lane]) - old * slack
                    if gap < 0 and not old:
                        continue
                    active = True
                    if (gap > SETTLED and old < MAX_MULTIPLIER) or (gap < -SETTLED and old):
                        if not curvatures[i]:
                            curvatures[i] = sum(pick(squares, features)) * SCALE_UNIT / length**2
                            curvatures[i] += BIAS**2 + slack
                        new = min(max(old + gap / curvatures[i], 0), MAX_MULTIPLIER)
                        multipliers[lane], change = new, (new - old) * y
                        biases[lane] += change * BIAS**2
                        step += round(change / length / STEP_UNIT) << LANE_BITS * lane
                if step:
                    for feature in features:
                        weights[feature] += step * squares[feature]
                if active:  # a document beyond every margin sits out the passes that follow
                    positions.append(i)
            self.shuffle(positions)
