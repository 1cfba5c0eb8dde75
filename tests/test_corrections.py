"""Learning and unlearning equal a fresh fit."""

import tempfile
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import naivebayes as nb

KINDS = [nb.MultinomialNB, nb.BernoulliNB, nb.ComplementNB, lambda: nb.MultinomialNB(binary=True)]
pairs = st.tuples(st.lists(st.sampled_from("abcdef"), max_size=5), st.sampled_from("xyz"))
PROBES = [[], ["a"], ["b", "b", "f"], list("abcdef")]


class Corrections(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(KINDS))
    def start(self, kind):
        self.kind, self.model, self.learned = kind, kind(), []

    @rule(pair=pairs)
    def learn(self, pair):
        self.model.learn(*pair)
        self.learned.append(pair)

    @rule(batch=st.lists(pairs, max_size=3))
    def partial_fit(self, batch):
        self.model.partial_fit(batch)
        self.learned += batch

    @rule(batch=st.lists(pairs, min_size=1, max_size=3))
    def merge(self, batch):
        self.model = self.model.merge(self.kind().fit(batch))
        self.learned += batch

    @precondition(lambda self: self.learned)
    @rule(position=st.integers(0, 100))
    def unlearn(self, position):
        self.model.unlearn(*self.learned.pop(position % len(self.learned)))

    @precondition(lambda self: self.learned)
    @rule(pair=pairs)
    def fail_to_unlearn(self, pair):
        with pytest.raises(nb.InvalidValueError):
            self.model.unlearn([*pair[0], "never seen"], pair[1])

    @precondition(lambda self: self.learned)
    @rule()
    def save_and_load(self):
        with tempfile.TemporaryDirectory() as folder:
            self.model.save(Path(folder, "model.json"))
            self.model = nb.load(Path(folder, "model.json"))

    @precondition(lambda self: self.learned)
    @invariant()
    def equals_a_fresh_fit(self):
        fresh = self.kind().fit(self.learned)
        assert self.model.classes_ == fresh.classes_
        assert list(map(self.model.classify, PROBES)) == list(map(fresh.classify, PROBES))


TestCorrections = Corrections.TestCase
TestCorrections.settings = settings(max_examples=60, stateful_step_count=25)


def test_a_failed_batch_changes_nothing():
    model = nb.MultinomialNB().fit(["a", "b"], ["x", "y"])
    with pytest.raises(nb.NaiveBayesError):
        model.partial_fit(["a c", None], ["z", "x"])
    assert {c: dict(row) for c, row in model.table().counts.items()} == {
        "x": {"a": 1, "b": 0},
        "y": {"a": 0, "b": 1},
    }


def test_refusals():
    model = nb.MultinomialNB().fit([{"a": 1.5}, "b"], ["x", "y"])
    with pytest.raises(ValueError, match="fractional"):
        model.unlearn({"a": 1.5}, "x")
    with pytest.raises(ValueError, match="alpha differs"):
        model.merge(nb.MultinomialNB(alpha=2))
    with pytest.raises(nb.UnsupportedError, match="cannot learn"):
        nb.TfidfNB().fit(["a", "b"], ["x", "y"]).learn("a", "x")


def test_memory_follows_the_vocabulary_and_not_the_corpus():
    def peak(documents):
        tracemalloc.start()
        nb.MultinomialNB().fit((f"{'x' * 50_000} w{n % 9}", n % 2) for n in range(documents))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(3000) < 1.5 * peak(300)
