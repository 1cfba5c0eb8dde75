"""Folders, tables and splitting."""

import csv
from collections import Counter

import pytest
from conftest import mail, mbox, write

import naivebayes as nb

ROWS = [("win, now", "spam"), ("明天开会", "ham"), ("see you", "ham"), ("free cash", "spam")]
CSV = 'label,text\nspam,"win, now"\nham,明天开会\nham,see you\nspam,free cash\n'
TSV = "".join(f"{label}\t{text}\n" for text, label in ROWS)


def test_trec(tmp_path):
    files = {"full/index": "spam ../data/1\r\nham ../data/0\r\n", "data/0": "To: x\n\na"}
    corpus = nb.read_corpus(write(tmp_path, files | {"data/1": "Subject: s\n\nb"}))
    assert list(corpus) == [("s\nb", "spam"), ("a", "ham")]
    assert (len(corpus), corpus[1], corpus[1:].labels) == (2, ("a", "ham"), ["ham"])


def test_folders(tmp_path):
    files = {"easy/deep/1": "Note: a", "hard/2": mail("s", "b"), "junk.mbox": mbox(mail("t", "c"))}
    write(tmp_path, files | {"easy/.DS_Store": b"\xff", "README.txt": "about"})
    expected = [("Note: a", "ham"), ("s\nb", "ham"), ("t\nc", "junk")]
    assert list(nb.read_corpus(tmp_path, labels={"easy": "ham", "hard": "ham"})) == expected
    classes = {"ham": [tmp_path / "easy", tmp_path / "hard"], "junk": tmp_path / "junk.mbox"}
    assert list(nb.read_corpus(classes)) == expected
    assert nb.read_corpus(tmp_path, kind="text")[1][0] == mail("s", "b")


def test_folders_are_read_lazily(tmp_path):
    corpus = nb.read_corpus(write(tmp_path, {"a/1": "old", "b/2": "x"}))
    write(tmp_path, {"a/1": "new"})
    assert corpus.texts == ["new", "x"]


def test_a_single_class_names_the_level_to_pass(tmp_path):
    write(tmp_path, {"all/ham/1": "a", "all/spam/2": "b"})
    for wrong in tmp_path, tmp_path / "all" / "ham":
        with pytest.raises(ValueError, match=f"pass {tmp_path / 'all'}$"):
            nb.read_corpus(wrong)


def test_the_wrong_encoding_shows_the_right_one(tmp_path):
    write(tmp_path, {"a/1": "ok\n财经新闻".encode("gb18030"), "b/2": "padded" + "\0" * 99})
    with pytest.raises(ValueError, match=r"line 2.*as gb18030 '财经新闻'.*encoding="):
        list(nb.read_corpus(tmp_path))
    assert nb.read_corpus(tmp_path, encoding="gb18030").texts[0] == "ok\n财经新闻"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("clean.csv", CSV),
        ("excel.csv", "\ufeff" + CSV.replace("\n", "\r\n")),
        ("mac.csv", CSV.replace("\n", "\r")),
        ("semicolons.csv", TSV.replace("\t", ";")),
        ("title.csv", "My mail, exported\n\n" + CSV),
        ("empty-rows.csv", CSV.replace("\n", "\n,\n\n")),
        ("upper.CSV", CSV.replace("label,text", "LABEL, Text")),
        ("trailing.csv", CSV.replace("\n", ",,,\n")),
        ("no-header.tsv", TSV),
        ("no-suffix", TSV),
        ("swapped.tsv", "".join(f"{text}\t{label}\n" for text, label in ROWS)),
        ("lines.jsonl", "".join(f'{{"Text": "{t}", "label": "{c}"}}\n\n' for t, c in ROWS)),
    ],
)
def test_tables_as_people_save_them(tmp_path, name, content):
    assert list(nb.read_corpus(write(tmp_path, {name: content}) / name)) == ROWS


def test_one_class_typed_in_several_ways(tmp_path):
    typed = ["spam", "Spam.", "ｓｐａｍ", "1", "1.0", "1.00E+00", "１", "1.5"]
    write(tmp_path, {"t.csv": "label,text\n" + "".join(f"{label},a\n" for label in typed)})
    assert nb.read_corpus(tmp_path / "t.csv").labels == ["spam"] * 3 + ["1"] * 4 + ["1.5"]


def test_awkward_cells(tmp_path):
    limit, long = csv.field_size_limit(), "word " * 100_000 + "end"
    files = {
        "a.csv": f'label,text\nham,"two\nlines"\nspam,{long}\nham,a\u2028b\n',
        "b.tsv": 'ham\t"opens a quote\nspam\tmiddle\nham\tcloses one"\nspam\tlast\n',
    }
    write(tmp_path, files)
    assert nb.read_corpus(tmp_path / "a.csv").texts == ["two\nlines", long, "a\u2028b"]
    assert nb.read_corpus(tmp_path / "b.tsv").texts[:3] == [
        '"opens a quote',
        "middle",
        'closes one"',
    ]
    assert csv.field_size_limit() == limit


def test_ambiguous_columns_are_listed(tmp_path):
    path = write(tmp_path, {"t.csv": "label,subject,body\nx,a b,c d\ny,e f,g h\n"}) / "t.csv"
    with pytest.raises(ValueError, match=r"1 'subject', 2 'body'.*text_column="):
        nb.read_corpus(path)
    assert nb.read_corpus(path, text_column="Body").texts == ["c d", "g h"]
    assert nb.read_corpus(path, text_column=1).texts == ["a b", "e f"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('label,text\nham,"never closed\nspam,b\nham,c\n', "line 2, opens a quote"),
        ("label,text\nham,a\n,b\n", "line 3, has no label"),
    ],
)
def test_a_broken_row_is_named(tmp_path, content, message):
    with pytest.raises(nb.InvalidValueError, match=message):
        nb.read_corpus(write(tmp_path, {"t.csv": content}) / "t.csv")


def test_split_is_stratified_and_keeps_copies_together():
    pairs = [(f"text {n}", "a" if n < 80 else "b") for n in range(100)]
    train, test = nb.split(pairs, test=0.25)
    assert Counter(test.labels) == {"a": 20, "b": 5}
    assert sorted([*train, *test]) == sorted(pairs)
    assert list(nb.split(pairs, 0.25)[1]) == list(test) != list(nb.split(pairs, 0.25, seed=1)[1])
    train, test = nb.split(pairs + [(text.upper(), label) for text, label in pairs])
    assert set(map(str.lower, train.texts)).isdisjoint(map(str.lower, test.texts))
