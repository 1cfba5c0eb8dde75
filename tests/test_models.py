"""What all models share."""

import math
import pickle
from pathlib import Path

import pytest
from conftest import MODELS, python, topics
from hypothesis import given
from hypothesis import strategies as st

import naivebayes as nb

docs = st.lists(st.sampled_from("abcdefg"), max_size=8)
corpora = st.lists(st.tuples(docs, st.sampled_from("xyz")), max_size=10).map(
    lambda pairs: [*pairs, (["a"], "x"), (["b"], "y")]
)


@given(st.sampled_from(MODELS[:2]), st.sampled_from([0, 0.1, 1, 2.5]), corpora, docs)
def test_the_exact_posterior_equals_the_floating_point_one(kind, alpha, pairs, doc):
    model = kind(alpha=alpha).fit(pairs)
    try:
        exact = model.derive(doc).posterior
    except nb.ZeroProbabilityError:
        assert alpha == 0
    else:
        expected = {label: float(value) for label, value in exact.items()}
        assert dict(model.classify(doc).probabilities) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("kind", MODELS)
@given(corpora, docs)
def test_baseline_plus_contributions_is_the_log_odds(kind, pairs, doc):
    model = kind().fit(pairs)
    why, chances = model.explain(doc), model.classify(doc).probabilities
    total = why.baseline + sum(why.contributions.values())
    assert total == pytest.approx(why.log_odds, abs=1e-9)
    assert total == pytest.approx(math.log(chances[why.label] / chances[why.against]), abs=1e-9)
    sizes = list(map(abs, why.contributions.values()))
    assert sizes == sorted(sizes, reverse=True)


@pytest.mark.parametrize("kind", MODELS)
@given(corpora, docs, st.randoms())
def test_the_order_of_training_documents_does_not_matter(kind, pairs, doc, draw):
    first, second = kind().fit(pairs), kind().fit(draw.sample(pairs, len(pairs)))
    assert first.predict_proba([doc])[0] == pytest.approx(second.predict_proba([doc])[0], abs=1e-12)


@pytest.mark.parametrize("classes", [2, 7])
def test_every_way_of_asking_agrees(kind, classes):
    texts, labels = topics(200, classes)
    model = kind().fit(texts, labels)
    one_by_one = [pickle.loads(pickle.dumps(model)).classify(text) for text in texts[:20]]
    assert model.predict(iter(texts))[:20] == [verdict.label for verdict in one_by_one]
    assert model.predict_proba(texts)[:20] == [[*v.probabilities.values()] for v in one_by_one]
    assert list(model.classify_each(texts))[:20] == one_by_one


def test_text_tokens_and_weights_are_the_same_document():
    model = nb.MultinomialNB().fit(["a a b", ["b", "c"], {"c": 2, "a": 0}], [1, 2, 2])
    assert dict(model.table().counts[2]) == {"a": 0, "b": 1, "c": 3}
    first, *others = model.predict_proba(["A a c", ["a", "a", "c"], {"a": 2.0, "c": 1}])
    assert others == [pytest.approx(first)] * 2


def test_an_empty_or_unknown_document_gets_the_baseline(kind, mails):
    model = kind().fit(mails[:-1])
    why = model.explain("")
    assert (dict(why.contributions), why.log_odds) == ({}, pytest.approx(why.baseline))
    assert model.classify("zzz") == model.classify("")
    assert model.classify("zzz").known_words == 0


def test_ties_go_to_the_first_class():
    model = nb.MultinomialNB().fit(["a", "b"], ["y", "x"])
    assert model.predict(["", "a b"]) == ["x", "x"]


def test_a_million_words_do_not_underflow():
    model = nb.MultinomialNB().fit(["a a b", "a b b"], ["x", "y"])
    verdict = model.classify("a b " * 500_000 + "a")
    assert verdict.probabilities["x"] == pytest.approx((3 / 5) / (3 / 5 + 2 / 5))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (([], []), ValueError, "empty training set"),
        (("text", ["x"]), TypeError, "wrap a single one"),
        ((["a", "b"], ["x"]), ValueError, "2 documents and 1 labels"),
        ((["a", None], ["x", "y"]), ValueError, "document 1 is missing"),
        ((["a", "b"], ["x", math.nan]), ValueError, "label 1 is missing"),
        ((["a", "b"], ["x", 1]), TypeError, "one type"),
        ((["a", Path("b")], ["x", "y"]), TypeError, "read_mail"),
        ((["a", b"b"], ["x", "y"]), TypeError, "read_mail"),
        (([("a", "b"), "c"], ["x", "y"]), TypeError, "as a list"),
        (([{"a": math.nan}, "b"], ["x", "y"]), ValueError, "finite"),
        (([{"a": -1}, "b"], ["x", "y"]), ValueError, "non-negative"),
        ((["ab", "cd"],), TypeError, "not a .document, label. pair"),
    ],
)
def test_bad_training_data_is_named_and_changes_nothing(kind, arguments, error, message):
    model = kind().fit(["old", "new"], ["o", "n"])
    before = model.classify("old")
    with pytest.raises(error, match=message) as caught:
        model.fit(*arguments)
    assert isinstance(caught.value, nb.NaiveBayesError)
    assert model.classify("old") == before


def test_an_unfitted_model_says_so(kind, tmp_path):
    for method, argument in ("predict", ["a"]), ("classify", "a"), ("save", tmp_path / "m"):
        with pytest.raises(nb.NotFittedError, match="call fit"):
            getattr(kind(), method)(argument)


@pytest.mark.parametrize("alpha", [-1, math.nan, math.inf, "1"])
def test_a_bad_alpha_is_refused(alpha):
    with pytest.raises(nb.NaiveBayesError, match="alpha"):
        nb.MultinomialNB(alpha=alpha)


def test_threshold_holds_the_false_positive_rate(kind, tmp_path):
    model = kind().fit(*topics(60, 2, length=5))
    held_out = list(zip(*topics(400, 2, seed=1, length=5), strict=True))
    negatives = [doc for doc, label in held_out if label == 0]
    leaning = sum(model.predict(negatives))
    model.tune_threshold(held_out, positive=1, max_false_positives=0.02).save(tmp_path / "m")
    verdicts = list(nb.load(tmp_path / "m").classify_each(negatives))
    false_positives = sum(verdict.label for verdict in verdicts)
    assert false_positives <= 0.02 * 200 < leaning
    assert sum(verdict.unsure for verdict in verdicts) == leaning - false_positives


def test_threshold_says_how_many_mails_it_needs(mails):
    with pytest.raises(ValueError, match="at least 1,000 held-out documents labelled 'ham'"):
        nb.MultinomialNB().fit(mails).tune_threshold(mails)


WORKERS = """
import multiprocessing, sys
import naivebayes as nb

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    mails = [(f"{text} {n}", label) for n in range(25) for text, label in nb.datasets.demo_mails()]
    texts = [text for text, _ in mails]
    for kind in nb.MultinomialNB, nb.BernoulliNB, nb.ComplementNB, nb.TfidfNB, nb.NBSVM:
        tokenizer = nb.Tokenizer("bigrams")
        one, two = (kind(tokenizer=tokenizer).fit(mails, workers=n) for n in (1, 2))
        print(one.predict_proba(texts) == two.predict_proba(texts, workers=2))
"""


@pytest.mark.parametrize("method", ["forkserver", "spawn"])
def test_workers_give_the_same_result(tmp_path, method):
    (tmp_path / "script.py").write_text(WORKERS)
    assert python(tmp_path / "script.py", method).stdout.split() == ["True"] * 5


def test_workers_name_the_missing_guard(tmp_path):
    script = "import naivebayes as nb\nnb.MultinomialNB().fit(['a', 'b'], [0, 1], workers=2)"
    (tmp_path / "script.py").write_text(script)
    last_line = python(tmp_path / "script.py", check=False).stderr.split("WorkerError")[-1]
    assert '`if __name__ == "__main__":`' in last_line
