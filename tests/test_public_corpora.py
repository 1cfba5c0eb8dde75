"""Other people's data, from the folder that NAIVEBAYES_DATA names. About three minutes."""

import json
import lzma
import re
import warnings
from collections import Counter

import pytest
from conftest import ROOT, python

import naivebayes as nb

pytestmark = pytest.mark.filterwarnings("ignore::naivebayes.SkippedMailWarning")
HAN = re.compile("[\u4e00-\u9fd5]+")


def test_segmentation_equals_jiebas_on_every_run_of_sogou(data):
    with warnings.catch_warnings(action="ignore"):
        import jieba
    with lzma.open(data / "tasks" / "sogou.jsonl.xz", "rt", encoding="utf-8") as file:
        runs = {run for line in file for run in HAN.findall(json.loads(line)["text"])}
    tokenize = nb.Tokenizer()
    assert [run for run in runs if tokenize(run) != jieba.lcut(run, HMM=False)] == []


def test_trec06c_keeps_its_chinese_and_loses_its_headers(raw):
    corpus, kept, written, leaks = nb.read_corpus(raw("trec06c")), 0, 0, []
    texts = dict(zip(corpus.sources, corpus.texts, strict=True))
    assert len(texts) + len(corpus.skipped) == 64_620
    for path in raw("trec06c").glob("data/*/*"):
        head, _, body = path.read_text("gb18030", "ignore").partition("\n\n")
        text, wanted = texts.get(str(path), ""), Counter("".join(HAN.findall(body)))
        written += wanted.total()
        kept += (wanted & Counter(text)).total()
        routes = re.findall(r"(?im)^(?:received|message-id): .{12,}", head)
        leaks += [route for route in routes if route in text and route not in body]
    assert (kept / written >= 0.999, leaks) == (True, [])


def test_every_spamassassin_mail_is_read_or_reported(raw):
    corpus = nb.read_corpus(raw("spamassassin"))
    assert len(corpus.texts) + len(corpus.skipped) == 6046
    assert len(corpus.skipped) < 20


def test_mime_messages_give_their_expected_text(raw):
    def squeezed(text):
        return "".join(text.split())

    for path in raw("mime").rglob("*.eml"):
        text, expected = squeezed(nb.read_mail(path)), path.with_suffix(".json")
        if expected.exists():
            message = json.loads(expected.read_bytes())
            for number in set(message["text_body"]) & set(message["html_body"]):
                body = message["parts"][number]["body"]
                plain = body.get("Text", "") if isinstance(body, dict) else ""
                assert squeezed(plain.partition("\ufffd")[0]) in text, path


@pytest.mark.parametrize(
    ("name", "encoding", "rows"),
    [
        ("sms/SMSSpamCollection", "utf-8", 5574),
        ("sms/spam.csv", "latin-1", 5572),
        ("waimai_10k.csv", "utf-8", 11_987),
        ("sogou_gb18030", "gb18030", 160),
    ],
)
def test_samples(raw, name, encoding, rows):
    assert len(nb.read_corpus(raw("samples") / name, encoding).texts) == rows


def test_gb18030_files_show_the_fix(raw):
    with pytest.raises(ValueError, match=r"as gb18030 '.*[\u4e00-\u9fd5].*encoding="):
        list(nb.read_corpus(raw("samples") / "sogou_gb18030"))


def test_email_and_sogou_example(raw):
    lines = python(ROOT / "examples/email_and_sogou.py", raw("samples")).stdout.splitlines()
    assert [line.split()[-3:] for line in lines[1:]] == [
        ["10/10", "7/9", "71/90"],
        ["9/10", "4/9", "60/90"],
        ["9/10", "6/9", "67/90"],
        ["9/10", "5/9", "62/90"],
        ["9/10", "7/9", "68/90"],
    ]


def test_trec06c_example(raw, tmp_path):
    """The expected counts are scikit-learn's. Ties at the 7,000th word may move them by a few."""
    output = python(ROOT / "examples/trec06c_tfidf.py", raw("trec06c"), cwd=tmp_path).stdout
    counts = list(map(int, re.findall(r"(?:called spam|missed|underflow on) (\d+)", output)))
    assert counts == pytest.approx([251, 783, 256, 662, 957, 271, 4070], abs=10)
    assert len((tmp_path / "vocabulary.csv").read_text("utf-8").splitlines()) == 1 + 7000
    assert len((tmp_path / "probabilities.csv").read_text("utf-8").splitlines()) == 2 + 7000
