"""Damaged and enormous input: the only exception is `NaiveBayesError`."""

import json
import math
import random
import warnings
from collections import Counter

import pytest
from conftest import ROOT, mail, mbox

import naivebayes as nb

MULTIPART = (
    b"From: a\nDate: b\nSubject: =?gb2312?B?t6LGsQ==?= =?utf-8?Q?=E5?=\n"
    b'Content-Type: multipart/alternative; boundary="x"\n\n--x\nContent-Type: text/html; '
    b"charset=utf-16\nContent-Transfer-Encoding: quoted-printable\n\n<a href=3D'u'>&#33;</a>\n--x\n"
    b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
    b"U3ViamVjdDogcwoKYg==\n--x--"
)
SAMPLES = {
    "a.eml": MULTIPART,
    "a.mbox": mbox(mail("s", "a"), mail("t", ">From b")).encode(),
    "a.csv": b'title\nlabel,text,x\nham,"a ""b""\nc",1\nspam,d e,2\nham,f g,3\n',
    "a.tsv": b'ham\t"a\nspam\tb"\nham\tc d\n',
    "a.jsonl": b'{"text": "a", "label": 1}\n{"text": "b", "label": 2.0}\n',
    "index": b"spam a.eml\nham ../a.eml\n",
}
PIECES = [
    b"\n",
    b"\r",
    b"\0",
    b'"',
    b"\xff",
    b"=?",
    b"?=",
    b"--x",
    b"<",
    b",",
    b"\t",
    b"[]",
    b"null",
]
ODD_VALUES = [None, True, -1, 0, 1.5, 1e308, 10**400, "", "x", [], [[]], [1], {}, {"a": None}]


def mutated(data, draw):
    for _ in range(draw.randint(1, 4)):
        start, other = (draw.randrange(len(data) + 1) for _ in range(2))
        piece = draw.choice([b"", draw.choice(PIECES), data[other : other + 30], draw.randbytes(2)])
        data = data[:start] + piece + data[start + draw.choice([0, 1, 10]) :]
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_fuzzed_readers(name, tmp_path):
    draw, path, outcomes = random.Random(0), tmp_path / name, Counter()
    read = {"a.eml": nb.read_mail, "a.mbox": nb.read_mails}.get(name, nb.read_corpus)
    for _ in range(1000):
        path.write_bytes(mutated(SAMPLES[name], draw))
        try:
            with warnings.catch_warnings(action="ignore", category=nb.SkippedMailWarning):
                list(read(path))
        except nb.NaiveBayesError:
            outcomes["refused"] += 1
        else:
            outcomes["read"] += 1
    assert outcomes["read"] > 20


def places(value):
    """Each (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_fuzzed_loader(kind, tmp_path):
    """Any one value replaced: the file is refused, or the model gives real probabilities."""
    content = json.loads((ROOT / f"tests/models/version-1/{kind.__name__}.json").read_bytes())
    for container, key in list(places(content)):
        original = container[key]
        for container[key] in ODD_VALUES:
            (tmp_path / "m").write_text(json.dumps(content))
            try:
                model = nb.load(tmp_path / "m")
                chances = model.explain("创新 预算 广告 发票").verdict.probabilities
            except nb.NaiveBayesError:
                continue
            assert math.isclose(sum(chances.values()), 1), (key, container[key])
        container[key] = original


def test_deep_nesting_is_refused():
    part = "Content-Type: multipart/mixed; boundary=b{0}x\n\n--b{0}x\n"
    with pytest.raises(nb.UnreadableMailError, match="limit of 50"):
        nb.read_mail("".join(map(part.format, range(5000))).encode())


def test_an_oversized_mail_is_refused(tmp_path):
    with open(tmp_path / "big.eml", "wb") as file:
        file.truncate(65 << 20)
    with pytest.raises(nb.TooLargeError, match="64 MB"):
        nb.read_mail(tmp_path / "big.eml")


def test_large_input_is_read():
    assert nb.read_mail(b"Subject: " + b"=?utf-8?Q?a?= " * 75_000 + b"\n\n") == "a" * 75_000
    assert nb.read_mail(b"Content-Type: text/html\n\n" + b"<b>" * 1_000_000 + b"x") == "x"
    assert nb.Tokenizer()("发票" * 500_000) == ["发票"] * 500_000
