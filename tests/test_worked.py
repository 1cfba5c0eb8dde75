"""Hand calculations, with each expected value written factor by factor."""

from fractions import Fraction as F

import pytest

import naivebayes as nb

HAM, SPAM = "非垃圾邮件", "垃圾邮件"
NEW = "创新 预算 广告"
HAM_ONLY = ["厚积薄发", "预算", "财务", "利润", "减少"]
BOOK = [
    ("Chinese Beijing Chinese", "China"),
    ("Chinese Chinese Shanghai", "China"),
    ("Chinese Macao", "China"),
    ("Tokyo Japan Chinese", "other"),
]
BOOK_TEST = "Chinese Chinese Chinese Tokyo Japan"


def fitted(kind, alpha):
    return kind(alpha=alpha).fit(nb.datasets.four_emails())


def test_table_without_smoothing():
    table = fitted(nb.BernoulliNB, 0).table()
    assert table.prior == {HAM: F(3, 4), SPAM: F(1, 4)}
    assert table.counts[HAM]["创新"] == 2
    assert table.likelihood[HAM]["创新"] == F(2, 3)
    assert table.likelihood[SPAM]["创新"] == F(1, 1)
    assert table.marginal["创新"] == F(3, 4) * F(2, 3) + F(1, 4) * 1 == F(3, 4)
    assert table.posterior["创新"][HAM] == F(3, 4) * F(2, 3) / F(3, 4) == F(2, 3)
    assert table.posterior["创新"][SPAM] == F(1, 4) * 1 / F(3, 4) == F(1, 3)
    for word in HAM_ONLY:
        assert table.likelihood[HAM][word] == F(1, 3)
        assert table.marginal[word] == F(3, 4) * F(1, 3) == F(1, 4)
        assert table.posterior[word] == {HAM: 1, SPAM: 0}
    for word in "广告", "发票":
        assert table.likelihood[SPAM][word] == 1
        assert table.marginal[word] == F(1, 4) * 1
        assert table.posterior[word] == {HAM: 0, SPAM: 1}


def test_the_shortcut_from_the_table():
    posterior = fitted(nb.BernoulliNB, 0).table().posterior
    assert posterior["创新"][HAM] * posterior["预算"][HAM] == F(2, 3) * 1
    assert posterior["创新"][SPAM] * posterior["广告"][SPAM] == F(1, 3) * 1


@pytest.mark.parametrize("kind", [nb.BernoulliNB, nb.MultinomialNB])
def test_zero_probabilities(kind):
    model = fitted(kind, 0)
    for ask in model.classify, model.derive, model.explain:
        with pytest.raises(nb.ZeroProbabilityError, match=r"预算.*广告.*smoothing"):
            ask(NEW)
    assert model.classify("创新 广告 发票").probabilities == {SPAM: 1, HAM: 0}
    assert set(model.explain("创新 广告 发票").ruled_out[HAM]) == {"广告", "发票"}


def check(model, text, joint):
    derivation, total = model.derive(text), sum(joint.values())
    assert derivation.joint == joint
    assert derivation.posterior == {label: value / total for label, value in joint.items()}
    expected = [float(joint[label] / total) for label in model.classes_]
    assert model.predict_proba([text]) == [pytest.approx(expected, abs=1e-12)]
    return derivation


def test_four_emails_bernoulli():
    ham = F(3, 4) * F(3, 5) * F(2, 5) * F(1, 5) * (1 - F(2, 5)) ** 4 * (1 - F(1, 5))
    spam = F(1, 4) * F(2, 3) * F(1, 3) * F(2, 3) * (1 - F(1, 3)) ** 4 * (1 - F(2, 3))
    assert (ham, spam) == (F(1458, 390625), F(16, 6561))
    derivation = check(fitted(nb.BernoulliNB, 1), NEW, {HAM: ham, SPAM: spam})
    assert derivation.posterior[HAM] == F(4782969, 7907969)
    assert set(derivation.absent) == {"厚积薄发", "财务", "利润", "减少", "发票"}


def test_four_emails_multinomial():
    ham = F(3, 4) * F(2 + 1, 7 + 8) * F(1 + 1, 7 + 8) * F(0 + 1, 7 + 8)
    spam = F(1, 4) * F(1 + 1, 3 + 8) * F(0 + 1, 3 + 8) * F(1 + 1, 3 + 8)
    assert (ham, spam) == (F(1, 750), F(1, 1331))
    derivation = check(fitted(nb.MultinomialNB, 1), NEW, {HAM: ham, SPAM: spam})
    assert derivation.posterior[HAM] == F(1331, 2081)
    assert "(2+1)/(7+8)" in str(derivation)


def test_textbook_multinomial():
    china = F(3, 4) * F(5 + 1, 8 + 6) ** 3 * F(0 + 1, 8 + 6) * F(0 + 1, 8 + 6)
    other = F(1, 4) * F(1 + 1, 3 + 6) ** 3 * F(1 + 1, 3 + 6) * F(1 + 1, 3 + 6)
    assert (china, other) == (F(81, 268912), F(8, 59049))
    check(nb.MultinomialNB().fit(BOOK), BOOK_TEST, {"China": china, "other": other})


def test_textbook_bernoulli():
    china = F(3, 4) * F(4, 5) * F(1, 5) * F(1, 5) * (1 - F(2, 5)) ** 3
    other = F(1, 4) * F(2, 3) * F(2, 3) * F(2, 3) * (1 - F(1, 3)) ** 3
    assert (china, other) == (F(81, 15625), F(16, 729))
    check(nb.BernoulliNB().fit(BOOK), BOOK_TEST, {"China": china, "other": other})


def test_from_counts_keeps_the_exercises_words():
    counts = {"spam": {"Free": 3, "e-mail": 1}, "ham": {"free": 1, "lunch": 4}}
    model = nb.MultinomialNB.from_counts(counts, {"spam": 2, "ham": 3}, alpha=0.1)
    a = F(1, 10)
    spam = F(2, 5) * (3 + a) / (4 + 3 * a) * (1 + a) / (4 + 3 * a)
    ham = F(3, 5) * (1 + a) / (5 + 3 * a) * (0 + a) / (5 + 3 * a)
    check(model, "FREE e-mail", {"spam": spam, "ham": ham})
    assert model.table().counts["spam"]["FREE"] == 3


def test_from_counts_refuses_impossible_tables():
    with pytest.raises(nb.InvalidValueError, match="more documents"):
        nb.BernoulliNB.from_counts({"a": {"x": 3}, "b": {}}, {"a": 2, "b": 1})
    with pytest.raises(nb.InvalidValueError, match="labels"):
        nb.MultinomialNB.from_counts({"a": {"x": 3}}, {"b": 1})
    with pytest.raises(nb.UnsupportedError, match="MultinomialNB"):
        nb.ComplementNB.from_counts({"a": {"x": 3}}, {"a": 1})


def test_priors_replace_the_class_shares():
    model = nb.MultinomialNB(priors={"China": 0.1, "other": 0.9}).fit(BOOK)
    check(model, "Tokyo", {"China": F(1, 10) * F(1, 14), "other": F(9, 10) * F(2, 9)})
    model.set_params(priors="uniform")
    check(model, "Tokyo", {"China": F(1, 2) * F(1, 14), "other": F(1, 2) * F(2, 9)})


def test_a_huge_derivation_points_to_explain(mails):
    with pytest.raises(nb.UnsupportedError, match="explain"):
        nb.BernoulliNB().fit(mails).derive("free")
    with pytest.raises(nb.UnsupportedError, match="explain"):
        nb.MultinomialNB().fit(BOOK).derive({"tokyo": 10**9})
