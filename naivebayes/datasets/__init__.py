"""Small corpora that come with the package."""

import os

from ..corpus.corpus import Corpus
lazy from ..corpus.reading import read_corpus


def four_emails() -> Corpus:
    """The classroom example: three real mails (非垃圾邮件) and one spam (垃圾邮件).

    Only its word counts are fixed. Other ways to share the words among the three real mails give
    the same results.
    """
    return Corpus(
        [
            ("创新 厚积薄发", "非垃圾邮件"),
            ("预算 财务", "非垃圾邮件"),
            ("创新 利润 减少", "非垃圾邮件"),
            ("创新 广告 发票", "垃圾邮件"),
        ]
    )


def demo_mails() -> Corpus:
    """200 short mails, half Chinese and half English, half "spam" and half "ham".

    They are synthetic and model-labelled: good for trying things out, and no measure of accuracy.
    """
    table = read_corpus(os.path.join(os.path.dirname(__file__), "mails.tsv"))
    return Corpus._of(e._replace(source=os.path.basename(e.source)) for e in table._entries)
