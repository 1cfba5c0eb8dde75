"""Classify each mail by its 30 best words: python examples/keywords.py [CORPUS]"""

import sys

import naivebayes as nb

corpus = nb.read_corpus(sys.argv[1]) if len(sys.argv) > 1 else nb.datasets.demo_mails()
train, test = nb.split(corpus, test=0.3, seed=0)

tokenizer = nb.Tokenizer()
vectorizer = nb.TfidfVectorizer(tokenizer).fit(train.texts)  # IDF must not see the test mails
features = {
    "TF-IDF": lambda text: vectorizer.keywords(text, top=30),
    "TextRank": lambda text: nb.textrank(tokenizer(text), top=30),
}

print(train[0][0])
for name, best_words in features.items():
    model = nb.MultinomialNB().fit((best_words(text), label) for text, label in train)
    report = nb.evaluate(model, [(best_words(text), label) for text, label in test])
    print(f"\n{name}: {' '.join(list(best_words(train[0][0]))[:5])} …")
    print(f"{report.errors} errors in {report.size} mails, accuracy {report.accuracy:.1%}")
