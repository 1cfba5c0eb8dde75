"""Speed against scikit-learn and river: python tests/benchmarks/speed.py [SECTION ...]"""

import pickle
import subprocess
import sys
import tempfile
import warnings
from email.message import EmailMessage
from pathlib import Path

import harness
import peers
from harness import CHINESE, ENGLISH, TRAINING_MAILS, duration, row, side_by_side, task

import naivebayes as nb

COLD_START = """
import sys, naivebayes as nb
print(nb.load(sys.argv[1]).classify(nb.read_mail(sys.argv[2])).label)
"""


def fit_and_predict(name, model, chinese="words"):
    texts, labels, tests, _ = task(name)
    model = getattr(nb, model)(tokenizer=nb.Tokenizer(chinese))
    if name in CHINESE:
        model.tokenizer("汉字")  # loads the dictionary, as the peer does
    return lambda: model.fit(texts, labels).predict(tests)


def one_at_a_time(name):
    texts, labels, tests, _ = task(name)
    model = nb.MultinomialNB().fit(texts, labels)
    return lambda: len([model.classify(text) for text in tests])


def stream(name, size):
    texts, labels, _, _ = task(name)
    model = nb.MultinomialNB().learn(texts[0], labels[0])

    def work():
        for text, label in zip(texts[:size], labels, strict=False):
            model.classify(text)
            model.learn(text, label)

    return work


def trec06c_recipe(folder, workers):
    warnings.simplefilter("ignore", nb.SkippedMailWarning)

    def work():
        corpus = nb.read_corpus(folder, encoding="gb18030")
        tokenizer = nb.Tokenizer(drop="non-han", min_length=2)
        model = nb.TfidfNB(max_features=7000, max_df=0.6, min_df=5, tokenizer=tokenizer)
        model.fit(corpus[:TRAINING_MAILS], workers=workers)
        return str(nb.evaluate(model, corpus[TRAINING_MAILS:], workers=workers))

    return work


def saved_models(name, folder):
    texts, labels, tests, _ = task(name)
    nb.MultinomialNB().fit(texts, labels).save(folder / "model.json")
    if name in CHINESE:
        harness.load_jieba()
        texts = harness.segmented(texts)
    peer = peers.pipeline("MultinomialNB").fit(texts, labels)
    (folder / "model.pickle").write_bytes(pickle.dumps(peer))
    mail = EmailMessage()
    mail["Subject"] = "Hello"
    mail.set_content(tests[0] if name in CHINESE else tests[0].encode("ascii", "ignore").decode())
    (folder / "new.eml").write_bytes(bytes(mail))
    return lambda: None


def new_process(script, model):
    command = [sys.executable, "-c", script, model, model.with_name("new.eml")]
    return lambda: subprocess.run(command, check=True, capture_output=True)


def report(work, name, ours, peer, target, each=1):
    ratio = peer.seconds / ours.seconds
    times = duration(ours.seconds / each), duration(peer.seconds / each)
    row(work, name, *times, f"{ratio:.1f}x", f"{target}x" + " **missed**" * (ratio < target))


def english():
    targets = {"MultinomialNB": 2, "BernoulliNB": 1.5, "ComplementNB": 1.5, "TfidfNB": 1.2}
    for model, target in targets.items():
        for name in ENGLISH:
            runs = side_by_side(
                (fit_and_predict, name, model), (peers.fit_and_predict, name, model)
            )
            report(f"`{model}`, fit and predict", name, *runs, target)


def chinese():
    for name in CHINESE:
        words, bigrams, peer = side_by_side(
            (fit_and_predict, name, "MultinomialNB", "words"),
            (fit_and_predict, name, "MultinomialNB", "bigrams"),
            (peers.fit_and_predict, name, "MultinomialNB"),
        )
        report('`MultinomialNB`, `"words"`', name, words, peer, 3 if name == "waimai" else 4)
        report('`MultinomialNB`, `"bigrams"`', name, bigrams, peer, 8)


def single():
    for name in "sms", "waimai":
        ours, peer = side_by_side((one_at_a_time, name), (peers.one_at_a_time, name))
        report("`classify`, one message", name, ours, peer, 20, each=ours.result)


def cold():
    for name in ENGLISH + CHINESE:
        with tempfile.TemporaryDirectory() as folder:
            harness.fresh(saved_models, name, Path(folder))
            runs = side_by_side(
                (new_process, COLD_START, Path(folder, "model.json")),
                (new_process, peers.COLD_START, Path(folder, "model.pickle")),
            )
        report("New process: load, classify a mail", name, *runs, 3 if name in CHINESE else 10)


def online():
    for name in ENGLISH:
        size = 1000 if name == "20news" else 3000
        runs = side_by_side((stream, name, size), (peers.stream, name, size))
        report("`classify` then `learn`, against river", name, *runs, 3, each=size)


def raw():
    with harness.unpacked("trec06c") as folder:
        one, two, peer = side_by_side(
            (trec06c_recipe, folder, 1), (trec06c_recipe, folder, 2), (peers.trec06c_recipe, folder)
        )
    report("Raw files to report", "trec06c", one, peer, 5)
    report("The same, with two workers", "trec06c", two, peer, 8)
    ratio = peer.megabytes / one.megabytes
    sizes = f"{one.megabytes:.0f} MB", f"{peer.megabytes:.0f} MB"
    row("Its peak memory", "trec06c", *sizes, f"{ratio:.1f}x", "2x" + " **missed**" * (ratio < 2))


if __name__ == "__main__":
    harness.prepare()
    sections = {
        section.__name__: section for section in (english, chinese, single, cold, online, raw)
    }
    harness.heading("Work", "Corpus", "naivebayes", "Peer", "Ratio", "Target")
    for name in sys.argv[1:] or sections:
        sections[name]()
