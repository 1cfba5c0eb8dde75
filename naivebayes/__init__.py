"""Naive Bayes text and spam classification for Chinese and English, in pure Python.

>>> import naivebayes as nb
>>> model = nb.MultinomialNB().fit(["cheap pills", "明天开会"], ["spam", "ham"])
>>> model.classify("Cheap!").label
'spam'
"""

from .errors import (
    FileError,
    InvalidTypeError,
    InvalidValueError,
    MissingFileError,
    ModelFileError,
    NaiveBayesError,
    NotFittedError,
    SkippedMailWarning,
    TooLargeError,
    UnknownWordError,
    UnreadableMailError,
    UnsupportedError,
    WorkerError,
    ZeroProbabilityError,
)

# Lazy, so that a script pays only for the parts that it uses.
lazy from . import datasets
lazy from .corpus.corpus import Corpus
lazy from .corpus.mail import read_mail
lazy from .corpus.reading import read_corpus, read_mails
lazy from .corpus.splitting import split
lazy from .evaluation.comparison import Comparison, compare
lazy from .evaluation.report import Report
lazy from .evaluation.testing import cross_validate, evaluate
lazy from .files import locked
lazy from .models.base import Model
lazy from .models.bernoulli import BernoulliNB
lazy from .models.complement import ComplementNB
lazy from .models.multinomial import MultinomialNB
lazy from .models.nbsvm import NBSVM
lazy from .models.storage import load
lazy from .models.tfidf import TfidfNB
lazy from .results.derivation import Derivation
lazy from .results.explanation import Explanation
lazy from .results.table import Table
lazy from .results.verdict import Verdict
lazy from .text.textrank import textrank
lazy from .text.tfidf import TfidfVectorizer
lazy from .text.tokenizer import Tokenizer

__all__ = [
    "NBSVM",
    "BernoulliNB",
    "Comparison",
    "ComplementNB",
    "Corpus",
    "Derivation",
    "Explanation",
    "FileError",
    "InvalidTypeError",
    "InvalidValueError",
    "MissingFileError",
    "Model",
    "ModelFileError",
    "MultinomialNB",
    "NaiveBayesError",
    "NotFittedError",
    "Report",
    "SkippedMailWarning",
    "Table",
    "TfidfNB",
    "TfidfVectorizer",
    "Tokenizer",
    "TooLargeError",
    "UnknownWordError",
    "UnreadableMailError",
    "UnsupportedError",
    "Verdict",
    "WorkerError",
    "ZeroProbabilityError",
    "compare",
    "cross_validate",
    "datasets",
    "evaluate",
    "load",
    "locked",
    "read_corpus",
    "read_mail",
    "read_mails",
    "split",
    "textrank",
]
