"""The classic TF-IDF spam filter for Chinese mail, on trec06c.

    python examples/trec06c_tfidf.py TREC06C_FOLDER [STOP_LIST]

It writes vocabulary.csv and probabilities.csv to the current folder.
"""

import csv
import re
import sys
from collections import Counter
from functools import cache
from math import prod
from pathlib import Path

import naivebayes as nb

if len(sys.argv) < 2:
    sys.exit(__doc__)
stopwords = Path(sys.argv[2]) if len(sys.argv) > 2 else ()
tokenizer = nb.Tokenizer(chinese="jieba", min_length=2, stopwords=stopwords)


@cache  # half of the mails are copies
def words(han):
    return list(map(sys.intern, tokenizer(han)))


def show(name, pairs):
    """The five metrics, from (true, predicted) pairs."""
    n = Counter(pairs)
    caught, false_alarms, missed = n["spam", "spam"], n["ham", "spam"], n["spam", "ham"]
    error = (false_alarms + missed) / n.total()
    precision, recall = caught / (caught + false_alarms), caught / (caught + missed)
    print(
        f"{name}: ham called spam {false_alarms}, spam missed {missed}, error rate {error:.4f}, "
        f"accuracy {1 - error:.4f}, precision {precision:.4f}, recall {recall:.4f}, "
        f"F1 {2 * precision * recall / (precision + recall):.4f}"
    )


# The recipe takes the raw body, so the files are read as text and not as mail.
corpus = nb.read_corpus(sys.argv[1], encoding="gb18030", errors="ignore", kind="text")
bodies = ((text.partition("\n\n")[2], label) for text, label in corpus)
mails = [(words(re.sub("[^\u4e00-\u9fa5]+", "", body)), label) for body, label in bodies]
cut = len(mails) * 7 // 10
tests, truths = zip(*mails[cut:], strict=True)

model = nb.TfidfNB(max_features=7000, max_df=0.6, min_df=5).fit(mails[:cut])
for scoring in "presence", "weights":
    show(scoring, zip(truths, model.set_params(scoring=scoring).predict(tests), strict=True))

# Without logarithms, a long mail's product underflows to 0 for both classes.
table = model.table()
chances = {label: dict(column) for label, column in table.likelihood.items()}
products = [
    [prod(chances[c].get(w, 1) for w in sorted(set(doc))) * table.prior[c] for c in ("ham", "spam")]
    for doc in tests
]
guesses = ["ham" if ham > spam else "spam" for ham, spam in products]
show("raw product", zip(truths, guesses, strict=True))
print(f"Both products underflow on {products.count([0, 0])} of {len(tests)} mails.")

table.save("probabilities.csv")
with open("vocabulary.csv", "w", encoding="utf-8-sig", newline="") as file:
    csv.writer(file).writerows([("word", "idf"), *sorted(model.idf_.items())])
