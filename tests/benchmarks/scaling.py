"""Growth, and extreme input: python tests/benchmarks/scaling.py. It needs no corpus."""

import random
import tempfile
from itertools import accumulate
from pathlib import Path

from harness import duration, fresh, heading, row

import naivebayes as nb

BASE = {"documents": 1000, "length": 40, "vocabulary": 5000, "classes": 3}
MODELS = ["MultinomialNB", "BernoulliNB", "ComplementNB", "TfidfNB", "NBSVM"]
HTML = b"Content-Type: text/html\n\n"
EXTREMES = {
    "A 10 MB mail, English": lambda: b"Subject: s\n\n" + b"free cash, now! " * 650_000,
    "A 10 MB mail, Chinese": lambda: b"Subject: s\n\n" + han(3_400_000, "，").encode(),
    "5,000 nested parts": lambda: b"".join(
        b"Content-Type: multipart/mixed; boundary=b%dx\n\n--b%dx\n" % (n, n) for n in range(5000)
    ),
    "A 1 MB header": lambda: b"Subject: " + b"=?utf-8?Q?a?= " * 75_000 + b"\n\nbody",
    "A million HTML tags": lambda: HTML + b"<p class='x'>a" * 1_000_000,
    "A million unclosed tags": lambda: HTML + b"<a href='" * 1_000_000,
    "A million Han characters in one run": lambda: b"Subject: s\n\n" + han(1_000_000).encode(),
}


def han(size, marks=""):
    text = "".join(nb.datasets.demo_mails().texts)
    chars = [char for char in text if "\u4e00" <= char <= "\u9fd5" or char in marks]
    return "".join(random.Random(0).choices(chars, k=size))


def corpus(documents, length, vocabulary, classes):
    """Words follow Zipf's law, with each class's ranking shifted a little."""
    draw, odds = random.Random(0), list(accumulate(1 / rank for rank in range(1, vocabulary + 1)))
    for number in range(documents):
        ranks = draw.choices(range(vocabulary), cum_weights=odds, k=length)
        yield " ".join(f"w{rank + number % classes}" for rank in ranks), number % classes


def whole_life(model, sizes):
    pairs = list(corpus(**sizes))

    def work():
        with tempfile.TemporaryDirectory() as folder:
            getattr(nb, model)().fit(pairs).save(Path(folder, "model"))
            return str(nb.evaluate(nb.load(Path(folder, "model")), pairs))

    return work


def extreme(name):
    data, mails = EXTREMES[name](), nb.datasets.demo_mails()
    models = [nb.MultinomialNB().fit(mails), nb.NBSVM().fit(mails)]

    def work():
        try:
            text = nb.read_mail(data)
        except nb.NaiveBayesError:
            return "refused"
        return [model.classify(text) for model in models] and "classified"

    return work


if __name__ == "__main__":
    heading("Model", "Base", *(f"10× {name}" for name in BASE))
    for model in MODELS:
        base = fresh(whole_life, model, BASE)
        runs = [fresh(whole_life, model, BASE | {name: 10 * n}) for name, n in BASE.items()]
        cells = (f"{r.seconds / base.seconds:.1f}x, {r.megabytes:.0f} MB" for r in runs)
        row(f"`{model}`", f"{duration(base.seconds)}, {base.megabytes:.0f} MB", *cells)
    heading("Input", "Outcome", "Time", "Peak memory")
    for name in EXTREMES:
        run = fresh(extreme, name)
        row(name, run.result, duration(run.seconds), f"{run.megabytes:.0f} MB")
