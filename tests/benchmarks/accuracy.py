"""NBSVM against its peers: python tests/benchmarks/accuracy.py [TASK ...]"""

import os
import sys
import tempfile
import warnings
from operator import ne
from statistics import geometric_mean

import harness
import peers
from harness import CHINESE, ENGLISH, TRAINING_MAILS, duration, row, task

import naivebayes as nb

# Test errors that come with the tasks: scikit-learn's MultinomialNB, and the best of five peers.
# docs/benchmarks.md describes the peers.
PUBLISHED = {
    "sms": (28, 19),
    "spamassassin": (28, 13),
    "20news": (1711, 995),
    "waimai": (502, 333),
    "sogou": (238, 141),
    "trec06c": (316, 40),
}


def fit_and_predict(name):
    texts, labels, tests, _ = task(name)
    return lambda: nb.NBSVM().fit(texts, labels).predict(tests)


def saved(name, path):
    texts, labels, tests, truths = task(name)
    model = nb.NBSVM().fit(texts, labels)
    model.save(path)
    return lambda: nb.evaluate(model, zip(tests, truths, strict=True)).calibration_error


def loading(path):
    return lambda: nb.load(path).classes_


def raw_trec06c(folder):
    warnings.simplefilter("ignore", nb.SkippedMailWarning)
    corpus = nb.read_corpus(folder, encoding="gb18030")
    train, test = corpus[:TRAINING_MAILS], corpus[TRAINING_MAILS:]
    return lambda: nb.evaluate(nb.NBSVM().fit(train), test).errors


def marked(text, met):
    return text if met else f"{text} **missed**"


def measure(name):
    ours, peer = harness.side_by_side(
        (fit_and_predict, name), (peers.fit_and_predict, name, "LinearSVC")
    )
    errors, their_errors = (sum(map(ne, run.result, task(name)[3])) for run in (ours, peer))
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "model.json")
        calibration = harness.fresh(saved, name, path).result
        size, (load,) = os.path.getsize(path) / 1e6, harness.side_by_side((loading, path))
    share = ours.seconds / peer.seconds
    row(
        name,
        marked(f"{errors:,}", errors <= 1.05 * PUBLISHED[name][1]),
        *(f"{n:,}" for n in (PUBLISHED[name][1], their_errors, PUBLISHED[name][0])),
        marked(f"{calibration:.3f}", calibration <= 0.03),
        duration(ours.seconds),
        marked(f"{share:.2f}", share <= (0.5 if name in CHINESE else 3)),
        marked(f"{ours.megabytes:.0f} MB", ours.megabytes < 1500),
        marked(f"{size:.1f} MB", size <= 20),
        marked(duration(load.seconds), load.seconds < 1),
    )
    return errors


if __name__ == "__main__":
    harness.prepare()
    harness.heading(
        *("Task", "Errors", "Best peer", "LinearSVC", "scikit-learn NB", "Calibration error"),
        *("Fit and predict", "Time ÷ LinearSVC's", "Peak memory", "File", "Load"),
    )
    errors = {name: measure(name) for name in sys.argv[1:] or ENGLISH + CHINESE}
    harness.heading("Over all tasks", "NBSVM", "Target")
    for column, (peer, target) in enumerate([("scikit-learn NB", 0.35), ("the best peer", 0.78)]):
        share = geometric_mean(n / PUBLISHED[name][column] for name, n in errors.items())
        row(f"Errors ÷ {peer}'s, geometric mean", f"{share:.3f}", marked(target, share <= target))
    if not sys.argv[1:]:
        with harness.unpacked("trec06c") as folder:
            run = harness.fresh(raw_trec06c, folder)
        row("Raw trec06c, errors on the last 30%", run.result, marked(40, run.result <= 40))
        memory = marked("1,500 MB", run.megabytes < 1500)
        row(f"Its peak memory ({duration(run.seconds)})", f"{run.megabytes:.0f} MB", memory)
