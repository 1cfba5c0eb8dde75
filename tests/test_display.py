"""Users' text stays text in every format."""

import csv
import io
import shutil
import subprocess
import unicodedata
from html.parser import HTMLParser

import pytest
from playwright.sync_api import sync_playwright

import naivebayes as nb

WORDS = ["<script>alert(1)</script>", "a|b", r"100%_\x", "=SUM(A1)", "\x1b[31m", "$&#{~^", "发票"]
LABELS = ["<img src=x onerror=alert(1)>", "=1|_\x1b"]


def results():
    pairs = [(WORDS[:4], LABELS[0]), (WORDS[3:], LABELS[1])]
    model = nb.BernoulliNB().fit(pairs)
    report = nb.evaluate(model, [*pairs, (WORDS[:4], LABELS[1]), (WORDS[3:], LABELS[0])])
    return [model.table(), model.derive(WORDS), model.explain(WORDS), report, model.classify(WORDS)]


@pytest.fixture(params=results(), ids=lambda result: type(result).__name__)
def result(request):
    return request.param


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("suffix", [".txt", ".md", ".tex", ".csv", ".html"])
def test_no_format_holds_a_terminal_escape(result, suffix, language, tmp_path):
    result.save(path := tmp_path / f"result{suffix}", language)
    assert "\x1b" not in path.read_text("utf-8") + str(result) + repr(result)


def test_html(result):
    page = Page(result._repr_html_())
    assert page.tags.isdisjoint({"script", "img"})
    assert LABELS[0] in page.text


def test_markdown(result):
    for block in result.to_markdown().split("\n\n"):
        bars = {
            line.replace("\\\\", "").replace("\\|", "").count("|")
            for line in block.split("\n")
            if line
        }
        assert len(bars) == 1
    assert "<" not in result.to_markdown()


def test_csv(result):
    cells = [cell for row in csv.reader(io.StringIO(result.to_csv())) for cell in row]
    assert not any(cell.startswith(("=", "@", "+")) for cell in cells)


def test_latex_escapes():
    assert r"100\%\_\textbackslash{}x" in results()[0].to_latex()


@pytest.mark.skipif(not shutil.which("xelatex"), reason="needs XeLaTeX with ctex")
def test_latex_compiles(tmp_path):
    body = "\n".join(result.to_latex("zh") for result in results())
    source = rf"\documentclass{{ctexart}}\begin{{document}}{body}\end{{document}}"
    (tmp_path / "all.tex").write_text(source, "utf-8")
    subprocess.run(["xelatex", "-halt-on-error", "all"], cwd=tmp_path, check=True, input=b"")
    assert "Missing character" not in (tmp_path / "all.log").read_text("utf-8", "replace")


def test_chinese_lines_up_in_a_terminal():
    lines = nb.BernoulliNB().fit(nb.datasets.four_emails()).table().to_text("zh").split("\n")[1:]
    widths = {sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines}
    assert len(widths) == 1


def test_a_large_table_prints_its_best_words_and_exports_all(mails):
    table = nb.MultinomialNB().fit(mails).table()
    assert len(str(table).split("\n")) < 30
    assert "click" in str(table)
    assert len(table.to_csv().splitlines()) == len(table.words) + 2 > 1000


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_report_in_chromium(tmp_path):
    results()[3].save(tmp_path / "report.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        colours = set()
        for scheme in "light", "dark":
            page, events = browser.new_page(color_scheme=scheme), []
            for name in "request", "dialog", "console", "pageerror":
                page.on(name, lambda event, events=events: events.append(event))
            page.goto((tmp_path / "report.html").as_uri())
            assert len(events) == 1  # the request for the page itself
            assert page.locator("svg polyline").first.bounding_box()["width"] > 300
            assert page.locator("svg circle").count() > 0
            assert page.locator("script, img").count() == 0
            assert WORDS[0] in page.inner_text("body")
            colours.add(page.evaluate("getComputedStyle(document.querySelector('text')).fill"))
            colours.add(page.evaluate("getComputedStyle(document.body).color"))
        assert {"rgb(0, 0, 0)", "rgb(255, 255, 255)"} <= colours
