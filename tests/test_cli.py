import io
import json
import os
import pty
import subprocess
import sys

import pytest
from conftest import ROOT, mail, mbox, python, write

import naivebayes as nb
from naivebayes.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, mails):
    """Runs a command in a folder that holds `corpus/spam` and `corpus/ham`."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {f"corpus/{c}/{n:03}.eml": mail("", t) for n, (t, c) in enumerate(mails)})

    def command(line, stdin=b"", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            code = main(line.split())
        except SystemExit as stop:
            code = stop.code
        output = capsys.readouterr()
        assert code == status, output.err
        return output

    return command


def records(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_the_demo_is_silent_on_standard_error():
    result = python("-W", "error", "-m", "naivebayes", "demo")
    assert (result.stderr, "spam against ham" in result.stdout) == ("", True)


def test_train_and_classify(run, tmp_path):
    assert "NBSVM on 100 ham, 100 spam" in run("train corpus -o m").out
    assert run("classify m", stdin="代开发票".encode()).out.startswith("spam\t0.")
    found = records(run("classify m --json corpus/spam corpus/ham/001.eml"))
    assert [each["label"] for each in found] == ["spam"] * 100 + ["ham"]
    assert found[-1]["source"] == "corpus/ham/001.eml"
    lines = records(run("classify m --lines --json", stdin=b"click now\r\nthe meeting\n \n"))
    assert [(each["source"], each["label"]) for each in lines] == [("-:1", "spam"), ("-:2", "ham")]
    both = mbox(mail("free prize", "click now"), mail("meeting", "see the notes")).encode()
    assert [each["label"] for each in records(run("classify m --json", both))] == ["spam", "ham"]


def test_explain(run):
    run("train --class spam=corpus/spam --class ham=corpus/ham -o m --algorithm multinomial")
    assert "prize" in run("classify m --explain", b"free prize").out
    (why,) = records(run("classify m --explain --json", b"free prize"))
    assert why["baseline"] + sum(why["contributions"].values()) == pytest.approx(why["log_odds"])


def test_train_overwrites_only_with_force(run, tmp_path):
    (tmp_path / "m").write_text("precious")
    assert "--force" in run("train corpus -o m", status=1).err
    assert (tmp_path / "m").read_text() == "precious"
    run("train corpus -o m --force")
    assert nb.load("m").classes_ == ["ham", "spam"]


def test_classify_goes_on_past_a_bad_file(run, tmp_path):
    run("train corpus -o m")
    write(tmp_path, {"new/1.txt": "发票".encode("gbk"), "new/2\x1b.txt": "free prize"})
    output = run("classify m new", status=1)
    assert "1.txt" in output.err
    assert output.out.endswith("new/2\\x1b.txt\n")


def test_evaluate(run, tmp_path):
    train, test = nb.split(nb.read_corpus("corpus"))
    (report,) = records(run("evaluate corpus --json --report r.html"))
    assert report["accuracy"] == nb.NBSVM().fit(train).score(test)
    assert "<svg" in (tmp_path / "r.html").read_text("utf-8")
    assert "200 test documents, in 4 folds" in run("evaluate corpus --folds 4").out
    assert len(records(run("evaluate corpus --compare --json"))[0]) == 5


def test_a_saved_model_with_number_labels(run, tmp_path):
    nb.MultinomialNB().fit(["a", "b"], [0, 1]).save("m")
    (tmp_path / "t.csv").write_text("label,text\n0,a\n1,b\n")
    assert records(run("evaluate t.csv --model m --json"))[0]["accuracy"] == 1
    assert "is the corpus" in run("evaluate t.csv --model m --report ./t.csv", status=1).err
    run("learn m 1", b"c")
    assert nb.load("m").predict(["c"]) == [1]


def test_learn_and_unlearn(run, tmp_path):
    run("train corpus -o m --algorithm bernoulli")
    before = (tmp_path / "m").read_bytes()
    run("learn m ham", b"zebra")
    assert nb.load("m").table().counts["ham"]["zebra"] == 1
    run("unlearn m ham", b"zebra")
    assert "--new-class" in run("learn m hma", b"zebra", status=1).err
    assert "unchanged" in run("unlearn m ham corpus/ham/001.eml corpus/spam", status=1).err
    assert (tmp_path / "m").read_bytes() == before


def test_tuning(run, tmp_path):
    assert "1,000" in run("train corpus -o m --max-false-positives 0.001", status=1).err
    run("train corpus -o m --max-false-positives 0.05")
    assert json.loads((tmp_path / "m").read_bytes())["threshold"]["positive"] == "spam"
    write(tmp_path, {"held/ham/1": "free prize", "held/ham/2": "the notes", "held/spam/1": "win"})
    run("tune m held --max-false-positives 0.5")
    assert run("classify m", b"free prize").out.split()[::3] == ["ham", "unsure"]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("", 2, "COMMAND"),
        ("train -o m", 2, "CORPUS"),
        ("train corpus -o m --oops", 2, "--oops"),
        ("train --class spam -o m", 2, "LABEL=PATH"),
        ("train nowhere -o m", 1, "nowhere"),
        ("train corpus -o nowhere/m", 1, "nowhere"),
        ("train corpus/ham -o m", 1, "one class"),
        ("classify corpus/ham/001.eml", 1, "not a naivebayes model"),
        ("evaluate corpus --report r.pdf", 1, ".html"),
        ("evaluate corpus --workers 0", 1, "--workers"),
        ("evaluate corpus --encoding nope", 1, "nope"),
    ],
)
def test_an_error_is_one_line(run, line, status, message):
    output = run(line, status=status)
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert message in output.err


def test_classify_answers_each_line_as_it_arrives(run, tmp_path):
    run("train corpus -o m")
    command = [sys.executable, "-m", "naivebayes", "classify", tmp_path / "m", "--lines"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, bufsize=0, cwd=ROOT) as process:
        process.stdin.write(b"free prize\n")
        assert process.stdout.readline().startswith(b"spam")


def test_progress_shows_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr("naivebayes.terminal.PATIENCE", 0)
    reader, writer = pty.openpty()
    with open(writer, "w") as terminal, open(reader, "rb"), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal)
        run("train --class a=corpus/ham/001.eml --class b=corpus/spam/000.eml -o m")
        assert b"reading 1/2" in os.read(reader, 1000)
