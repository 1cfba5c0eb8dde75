"""Multinomial naive Bayes on 50 English mails and 90 Chinese news articles.

    python examples/email_and_sogou.py SAMPLES_FOLDER

The folder holds email/, SogouC/ and stopwords_cn.txt.
"""

import sys
from collections import defaultdict
from pathlib import Path

import naivebayes as nb

if len(sys.argv) < 2:
    sys.exit(__doc__)
folder = Path(sys.argv[1])
mails = nb.read_corpus(folder / "email", encoding="cp1252")
class_list = (folder / "SogouC" / "ClassList.txt").read_text("utf-8-sig").split()
names = dict(zip(class_list[::2], class_list[1::2], strict=True))
news = nb.read_corpus(folder / "SogouC" / "Sample", labels=names)


def right(corpus, tokenizer, tested):
    """How many are right when each class's files at the positions `tested` are held out."""
    by_class, train, test = defaultdict(list), [], []
    for text, label in corpus:  # in order of file name
        by_class[label].append((text, label))
    for pairs in by_class.values():
        for position, pair in enumerate(pairs):
            (test if position in tested else train).append(pair)
    report = nb.evaluate(nb.MultinomialNB(tokenizer=tokenizer).fit(train), test)
    return report.size - report.errors


def letters(text):
    return [char for word in words(text) for char in word]


def words(text):
    return nb.Tokenizer(drop="urls")("".join(" " if char.isdigit() else char for char in text))


stop_list = folder / "stopwords_cn.txt"
variants = {"characters": (letters, nb.Tokenizer("chars", drop=["urls", "non-han"]))}
for mode in "jieba", "words":
    for name, stopwords in (mode, ()), (f"{mode}, stop list", stop_list):
        variants[name] = words, nb.Tokenizer(mode, stopwords, drop=["urls", "non-han"])

print(f"{'':18}{'email':>7}{'SogouC':>8}{'10-fold':>9}")
for name, (english, chinese) in variants.items():
    folds = [right(news, chinese, [k]) for k in range(10)]
    print(f"{name:18}{right(mails, english, range(20, 25)):4}/10{folds[-1]:6}/9{sum(folds):6}/90")
