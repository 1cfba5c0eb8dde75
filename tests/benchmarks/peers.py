"""The same work, as a user of scikit-learn and jieba would write it."""

import re

from harness import CHINESE, TRAINING_MAILS, load_jieba, segmented, task


def pipeline(model):
    from sklearn import naive_bayes
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    if model == "LinearSVC":
        return make_pipeline(
            TfidfVectorizer(token_pattern=r"(?u)\w+", sublinear_tf=True), LinearSVC()
        )
    if model == "TfidfNB":
        return make_pipeline(TfidfVectorizer(), naive_bayes.MultinomialNB())
    return make_pipeline(CountVectorizer(), getattr(naive_bayes, model)())


def fit_and_predict(name, model):
    texts, labels, tests, _ = task(name)
    peer, prepare = pipeline(model), segmented if name in CHINESE else list
    if name in CHINESE:
        load_jieba()
    return lambda: peer.fit(prepare(texts), labels).predict(prepare(tests)).tolist()


def one_at_a_time(name):
    texts, labels, tests, _ = task(name)
    if name in CHINESE:
        load_jieba()
    prepare = segmented if name in CHINESE else list
    peer = pipeline("MultinomialNB").fit(prepare(texts), labels)
    return lambda: len([peer.predict_proba(prepare([text])) for text in tests])


def stream(name, size):
    from river import feature_extraction, naive_bayes

    texts, labels, _, _ = task(name)
    bag, model = feature_extraction.BagOfWords(), naive_bayes.MultinomialNB()

    def work():
        for text, label in zip(texts[:size], labels, strict=False):
            words = bag.transform_one(text)
            model.predict_proba_one(words)
            model.learn_one(words, label)

    return work


def trec06c_recipe(folder):
    """The classic recipe: Han characters of the body, jieba, 7,000 TF-IDF features."""
    import jieba
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics import classification_report
    from sklearn.naive_bayes import MultinomialNB

    jieba.setLogLevel("ERROR")

    def words(path):
        body = (folder / "full" / path).read_text("gb18030", "ignore").partition("\n\n")[2]
        cut = jieba.lcut(re.sub("[^\u4e00-\u9fa5]", "", body))
        return " ".join(word for word in cut if len(word) > 1)

    def work():
        index = (folder / "full" / "index").read_text().split()
        labels, docs = index[::2], list(map(words, index[1::2]))
        vectorizer = TfidfVectorizer(max_features=7000, max_df=0.6, min_df=5)
        model = MultinomialNB().fit(
            vectorizer.fit_transform(docs[:TRAINING_MAILS]), labels[:TRAINING_MAILS]
        )
        predicted = model.predict(vectorizer.transform(docs[TRAINING_MAILS:]))
        return classification_report(labels[TRAINING_MAILS:], predicted)

    return work


COLD_START = """
import email, email.policy, pickle, sys
model = pickle.load(open(sys.argv[1], "rb"))
mail = email.message_from_bytes(open(sys.argv[2], "rb").read(), policy=email.policy.default)
text = mail["subject"] + " " + mail.get_body().get_content()
if not text.isascii():
    import jieba
    text = " ".join(jieba.lcut(text))
print(model.predict([text]))
"""
