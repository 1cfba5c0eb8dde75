import pytest
from scipy.stats import binomtest

import naivebayes as nb

TRAIN = [("a", "x"), ("b", "y")]
TEST = [("A", "x"), ("a a", "x"), ("b", "x"), ("b b b", "x"), ("b b", "y")]


@pytest.fixture
def report():
    return nb.evaluate(nb.MultinomialNB().fit(TRAIN), TEST, train=TRAIN)


def test_figures_by_hand(report):
    assert (report.accuracy, report.error_rate, report.copies) == (3 / 5, 2 / 5, 2)
    assert report.confusion == {"x": {"x": 2, "y": 2}, "y": {"x": 0, "y": 1}}
    assert (report.precision["y"], report.recall["y"], report.f1["y"]) == (1 / 3, 1, 1 / 2)
    assert report.roc_area == 3 / 4  # the one y outranks three of the four x
    assert report.interval == pytest.approx(tuple(binomtest(3, 5).proportion_ci(method="wilson")))


def test_calibration_error_by_hand():
    """Two verdicts of 2/3, of which one is right, and one of 8/9, which is right."""
    report = nb.evaluate(nb.MultinomialNB().fit(TRAIN), [("a", "x"), ("b", "x"), ("a a a", "x")])
    assert report.calibration_error == pytest.approx((2 * (2 / 3 - 1 / 2) + (1 - 8 / 9)) / 3)


def test_mistakes_come_most_confident_first(report):
    found = [(each.source, each.probability, each.words) for each in report.mistakes]
    assert found == [
        ("document 3", pytest.approx(8 / 9), ("b",)),
        ("document 2", pytest.approx(2 / 3), ("b",)),
    ]


def test_labels_of_another_type_are_an_error():
    with pytest.raises(ValueError, match="share none"):
        nb.evaluate(nb.MultinomialNB().fit(["a", "b"], [0, 1]), [("a", "0")])


def test_one_test_class_has_no_roc_area(tmp_path):
    report = nb.evaluate(nb.MultinomialNB().fit(TRAIN), [("a", "x")])
    report.save(tmp_path / "report.html", language="zh")
    assert (report.roc_area, report.accuracy, report.copies) == (None, 1, None)


def test_cross_validation_never_tests_on_a_copy():
    """Each text is one word of its own, so only a leak could beat the prior."""
    pairs = [(f"w{n}", n % 3 == 0) for n in range(30)] * 4
    report = nb.cross_validate(nb.MultinomialNB(), pairs)
    assert (report.size, report.recall[True]) == (120, 0)


def test_cross_validation_tokenizes_once_and_leaves_the_model(kind, mails):
    calls = []
    model = kind(tokenizer=lambda text: calls.append(text) or list(text))
    report = nb.cross_validate(model, [*mails, ("lonely", "rare")], folds=3)
    assert (len(calls), report.size, report.recall["rare"]) == (201, 201, 0)
    assert not hasattr(model, "classes_")


def test_compare_tests_every_model_on_one_split(mails):
    train, test = nb.split(mails)
    comparison = nb.compare(mails)
    assert len(comparison.reports) == 5
    for name, report in comparison.reports.items():
        assert report.accuracy == getattr(nb, name)().fit(train).score(test)
        assert name in str(comparison)
