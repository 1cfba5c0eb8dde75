"""scikit-learn as an oracle, and as a host."""

import numpy as np
import pandas as pd
import pytest
from conftest import topics
from sklearn import metrics, naive_bayes
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline

import naivebayes as nb

LIMITS = {"min_df": 9, "max_df": 0.06}
PEERS = {
    "multinomial": (nb.MultinomialNB(), CountVectorizer(), naive_bayes.MultinomialNB()),
    "binary": (
        nb.MultinomialNB(binary=True),
        CountVectorizer(binary=True),
        naive_bayes.MultinomialNB(),
    ),
    "uniform": (
        nb.MultinomialNB(priors="uniform"),
        CountVectorizer(),
        naive_bayes.MultinomialNB(fit_prior=False),
    ),
    "bernoulli": (nb.BernoulliNB(), CountVectorizer(), naive_bayes.BernoulliNB()),
    "complement": (nb.ComplementNB(), CountVectorizer(), naive_bayes.ComplementNB()),
    "tfidf": (nb.TfidfNB(), TfidfVectorizer(), naive_bayes.MultinomialNB()),
    "limited": (nb.TfidfNB(**LIMITS), TfidfVectorizer(**LIMITS), naive_bayes.MultinomialNB()),
}


@pytest.mark.parametrize("alpha", [1, 0.01])
@pytest.mark.parametrize("classes", [2, 20])
@pytest.mark.parametrize("name", PEERS)
def test_posteriors_equal_scikit_learns(name, classes, alpha):
    ours, vectorizer, peer = map(clone, PEERS[name])
    docs, labels = topics(333, classes)
    tests = [*topics(60, classes, seed=1, length=200)[0], [], ["unseen"]]
    peer = make_pipeline(vectorizer.set_params(analyzer=list), peer.set_params(alpha=alpha))
    ours.set_params(alpha=alpha).fit(docs, labels)
    peer.fit(docs, labels)
    assert ours.classes_ == list(peer.classes_)
    for method in "predict_proba", "predict_log_proba":
        expected = getattr(peer, method)(tests)
        np.testing.assert_allclose(getattr(ours, method)(tests), expected, rtol=0, atol=1e-9)
    assert ours.predict(tests[:60]) == list(peer.predict(tests[:60]))


@pytest.mark.parametrize("classes", [2, 20])
@pytest.mark.parametrize("settings", [{}, {"sublinear_tf": True}, {"norm": None}, LIMITS])
def test_tfidf_equals_scikit_learns(settings, classes):
    docs, tests = topics(333, classes)[0], topics(30, classes, seed=1)[0]
    ours = nb.TfidfVectorizer(**settings).fit(docs)
    peer = TfidfVectorizer(analyzer=list, **settings).fit(docs)
    words = peer.get_feature_names_out()
    assert ours.idf_ == pytest.approx(dict(zip(words, peer.idf_, strict=True)), abs=1e-9)
    rows = [[weights.get(word, 0) for word in words] for weights in ours.transform(tests)]
    np.testing.assert_allclose(rows, peer.transform(tests).toarray(), rtol=0, atol=1e-9)


@pytest.mark.parametrize("classes", [2, 6])
def test_report_equals_scikit_learns_metrics(classes):
    model = nb.MultinomialNB().fit(*topics(60, classes, length=6))
    tests, truths = topics(300, classes, seed=1, length=6)
    report, predicted = nb.evaluate(model, zip(tests, truths, strict=True)), model.predict(tests)
    assert 0 < report.errors == len(report.mistakes)
    assert report.accuracy == pytest.approx(metrics.accuracy_score(truths, predicted))
    matrix = [list(row.values()) for row in report.confusion.values()]
    assert matrix == metrics.confusion_matrix(truths, predicted).tolist()
    expected = metrics.precision_recall_fscore_support(truths, predicted, average=None)
    ours = report.precision, report.recall, report.f1, report.support
    np.testing.assert_allclose([list(column.values()) for column in ours], expected)
    chances = np.array(model.predict_proba(tests)).round(12)
    area = metrics.roc_auc_score(
        truths, chances if classes > 2 else chances[:, 1], multi_class="ovr"
    )
    assert report.roc_area == pytest.approx(area, abs=1e-3)


def test_cross_val_score_on_pandas_columns(kind, mails):
    frame = pd.DataFrame(mails, columns=["text", "label"]).sample(frac=1, random_state=0)
    texts, labels = frame["text"], frame["label"]
    expected = [
        kind().fit(texts.iloc[train], labels.iloc[train]).score(texts.iloc[test], labels.iloc[test])
        for train, test in StratifiedKFold(3).split(texts, labels)
    ]
    assert list(cross_val_score(kind(), texts, labels, cv=3, error_score="raise")) == expected
    scored = cross_val_score(kind(), texts, labels, cv=3, scoring="accuracy", error_score="raise")
    assert list(scored) == expected


def test_grid_search_over_a_pipeline(mails):
    texts, labels = zip(*mails, strict=True)
    steps = Pipeline([("tfidf", nb.TfidfVectorizer()), ("model", nb.MultinomialNB())])
    grid = {"model__alpha": [0.5, 1e6], "model__priors": [{"ham": 0.6, "spam": 0.4}]}
    search = GridSearchCV(steps, grid, error_score="raise").fit(texts, labels)
    assert search.best_params_["model__alpha"] == 0.5
    expected = nb.TfidfNB(alpha=0.5, priors={"ham": 0.6, "spam": 0.4}).fit(mails)
    np.testing.assert_allclose(search.predict_proba(texts), expected.predict_proba(texts))


def test_scoring_by_probability(kind, mails):
    def area(model, texts, labels):
        return metrics.roc_auc_score(labels, [row[1] for row in model.predict_proba(texts)])

    texts, labels = zip(*mails, strict=True)
    assert min(cross_val_score(kind(), texts, labels, cv=2, scoring=area)) > 0.8


def test_numpy_labels_become_built_ins(kind):
    model = kind().fit(np.array(["a b", "c d"]), np.array([3, 7]))
    assert [type(label) for label in model.predict(np.array(["a", "d"]))] == [int, int]


def test_a_data_frame_is_no_batch():
    with pytest.raises(TypeError, match="one column"):
        nb.MultinomialNB().fit(pd.DataFrame({"text": ["a"]}), ["x"])
    with pytest.raises(ValueError, match="document 1 is missing"):
        nb.MultinomialNB().fit(pd.Series(["a", None]), ["x", "y"])
