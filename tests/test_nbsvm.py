import math
from operator import ne
from statistics import fmean

import pytest
from conftest import python, topics

import naivebayes as nb


def test_four_documents_are_enough():
    mails = nb.datasets.four_emails()
    model = nb.NBSVM().fit(mails)
    assert model.predict(mails) == mails.labels
    assert model.predict(["广告 发票", "预算"]) == ["垃圾邮件", "非垃圾邮件"]


def test_word_order_counts():
    pairs = [("dog bites man", 0), ("man bites dog", 1)] * 5
    assert nb.NBSVM().fit(pairs).predict(["a dog bites", "a man bites"]) == [0, 1]


def test_words_that_come_together_share_the_credit():
    """Naive Bayes hears five witnesses in "a b c d e", and lets them outvote a better one."""
    pairs = [("a b c d e sure", 1)] * 30 + [("a b c d e never", 0)] * 3
    pairs += [("v w x y z sure", 1)] * 3 + [("v w x y z never", 0)] * 30
    texts, labels = zip(*pairs, strict=True)
    assert sum(map(ne, nb.MultinomialNB().fit(pairs).predict(texts), labels)) > 0
    assert nb.NBSVM().fit(pairs).predict(texts) == list(labels)


@pytest.mark.parametrize("classes", [2, 5])
def test_confidence_matches_accuracy(classes):
    """On texts that are mostly noise, where the margins alone would say nothing about it."""
    model = nb.NBSVM().fit(*topics(2500, classes, length=8))
    tests, truths = topics(2500, classes, seed=1, length=8)
    accuracy = model.score(tests, truths)
    assert 0.4 < accuracy < 0.9
    assert fmean(map(max, model.predict_proba(tests))) == pytest.approx(accuracy, abs=0.07)


def test_two_classes_are_calibrated_over_the_whole_range():
    model = nb.NBSVM().fit(*topics(2500, 2, length=8))
    report = nb.evaluate(model, zip(*topics(2500, 2, seed=1, length=8), strict=True))
    assert report.calibration_error < 0.06


def test_explanations_are_phrases(mails):
    phrases = nb.NBSVM().fit(mails).explain("代开发票 click here $777").contributions
    assert {"发票", "click here", "(###)"} <= set(phrases)


def test_training_does_not_depend_on_the_hash_seed(tmp_path, monkeypatch):
    script = (
        "import sys, naivebayes as nb; nb.NBSVM().fit(nb.datasets.demo_mails()).save(sys.argv[1])"
    )
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        python("-c", script, tmp_path / seed)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_learn_corrects_one_mail_and_spares_the_rest(mails, tmp_path):
    model, text = nb.NBSVM().fit(mails), "Click here now for the free zebra newsletter"
    texts, labels = zip(*mails, strict=True)
    assert model.classify(text).label == "spam"
    model.learn(text, "ham").save(tmp_path / "m.json")
    verdict = nb.load(tmp_path / "m.json").classify(text)
    assert verdict.label == "ham"
    assert verdict.log_odds == pytest.approx(math.log(20), abs=0.1)
    assert sum(map(ne, model.predict(texts), labels)) <= 2


def test_it_refuses_what_it_cannot_do(mails):
    model = nb.NBSVM().fit(mails)
    with pytest.raises(nb.UnsupportedError, match="cannot unlearn"):
        model.unlearn("a", "ham")
    with pytest.raises(nb.UnsupportedError, match="cannot merge"):
        model.merge(model)
    with pytest.raises(ValueError, match="new class"):
        model.learn("a", "eggs")
    with pytest.raises(ValueError, match="two classes"):
        nb.NBSVM().fit(["a", "b"], ["x", "x"])
