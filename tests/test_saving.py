import json
import os
import stat
import subprocess
import sys
import time

import pytest
from conftest import ROOT, python

import naivebayes as nb

FIXTURES = ROOT / "tests" / "models" / "version-1"


@pytest.mark.parametrize("labels", [["a", "b"], [2, 10], [False, True]])
def test_a_model_comes_back_whole(kind, labels, tmp_path):
    (tmp_path / "stop.txt").write_text("the\n")
    tokenizer = nb.Tokenizer(stopwords=tmp_path / "stop.txt", user_words=["代开"], ngrams=2)
    model = kind(tokenizer=tokenizer).fit(["the 代开发票", "the meeting"], labels)
    model.save(tmp_path / "m.json")
    (tmp_path / "stop.txt").unlink()
    loaded = nb.load(tmp_path / "m.json")
    assert (type(loaded), loaded.get_params()) == (kind, model.get_params())
    assert repr(loaded.classes_) == repr(labels)
    assert loaded.classify("代开 the meeting") == model.classify("代开 the meeting")


def test_version_1_files_open(kind):
    """Each was fitted on the four e-mails with default settings. Never regenerate them."""
    model = nb.load(FIXTURES / f"{kind.__name__}.json")
    expected = json.loads((FIXTURES / "posteriors.json").read_text("utf-8"))
    assert type(model) is kind
    chance = model.classify("创新 预算 广告").probabilities["非垃圾邮件"]
    assert chance == pytest.approx(expected[kind.__name__], abs=1e-9)


def test_a_tokenizer_function_must_be_passed_again(tmp_path):
    nb.MultinomialNB(tokenizer=str.split).fit(["A", "a"], [0, 1]).save(tmp_path / "m")
    with pytest.raises(nb.ModelFileError, match=r"str\.split.*tokenizer="):
        nb.load(tmp_path / "m")
    assert nb.load(tmp_path / "m", tokenizer=str.split).predict(["A", "a"]) == [0, 1]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: '{"hello": 1}', "not a naivebayes model"),
        (lambda text: "\x80\x04pickle", "not a naivebayes model"),
        (lambda text: text.replace('"version":1', '"version":2'), "upgrade naivebayes"),
        (lambda text: text.replace('"total":7', '"total":8'), "do not add up"),
        (lambda text: text.replace("MultinomialNB", "os.system"), "unknown"),
        (lambda text: text.replace('"alpha":1', '"alpha":NaN'), "damaged"),
    ],
)
def test_a_bad_file_gets_a_clear_error(damage, message, tmp_path):
    (tmp_path / "m").write_text(damage((FIXTURES / "MultinomialNB.json").read_text("utf-8")))
    with pytest.raises(nb.ModelFileError, match=message):
        nb.load(tmp_path / "m")


def test_a_missing_path_is_named(tmp_path):
    for read in nb.load, nb.read_corpus, nb.read_mail, nb.read_mails:
        with pytest.raises(FileNotFoundError, match="nowhere") as caught:
            read(tmp_path / "nowhere")
        assert isinstance(caught.value, nb.NaiveBayesError)
    assert not list(tmp_path.iterdir())


def test_new_files_are_private_and_old_ones_keep_their_mode(tmp_path, mails):
    model = nb.MultinomialNB().fit(mails)
    for thing, path in (model, tmp_path / "m"), (nb.evaluate(model, mails), tmp_path / "r.html"):
        thing.save(path)
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        path.chmod(0o640)
        thing.save(path)
        assert stat.S_IMODE(path.stat().st_mode) == 0o640


KEEP_SAVING = """
import itertools, sys, naivebayes as nb
models = [nb.MultinomialNB().fit([[f"w{i}" for i in range(n)], []], [0, 1]) for n in (9000, 7000)]
for model in itertools.cycle(models):
    model.save(sys.argv[1])
    print(flush=True)
"""


def test_a_killed_save_leaves_a_whole_model(tmp_path):
    for attempt in range(12):
        command = [sys.executable, "-c", KEEP_SAVING, tmp_path / "m"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as saving:
            saving.stdout.readline()
            time.sleep(attempt * 0.0013)
            saving.kill()
        assert len(nb.load(tmp_path / "m").table().words) in (9000, 7000)


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    nb.MultinomialNB().fit(["a"], ["old"]).save(tmp_path / "m")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(nb.FileError, match="No space"):
        nb.MultinomialNB().fit(["a"], ["new"]).save(tmp_path / "m")
    assert (nb.load(tmp_path / "m").classes_, os.listdir(tmp_path)) == (["old"], ["m"])


def test_learn_commands_at_once_lose_nothing(tmp_path):
    from concurrent.futures import ThreadPoolExecutor

    def learn(number):
        python("-m", "naivebayes", "learn", tmp_path / "m", "0", input=f"new{number}")

    nb.MultinomialNB().fit([[f"w{i}" for i in range(30_000)], "b"], [0, 1]).save(tmp_path / "m")
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(learn, range(8)))
    table = nb.load(tmp_path / "m").table()
    assert [table.counts[0][f"new{number}"] for number in range(8)] == [1] * 8
