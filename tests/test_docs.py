"""The docs, the examples and the notebook say what the code does."""

import ast
import re
import runpy

import nbformat
import pytest
from conftest import ROOT, python
from nbclient import NotebookClient
from pages import furnish, run_blocks

import naivebayes as nb
from naivebayes import arguments

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MAY_IMPORT = {
    "corpus": set(),
    "text": set(),
    "results": set(),
    "models": {"text", "results"},
    "evaluation": {"corpus", "models", "results"},
    "datasets": {"corpus"},
}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_page_prints_what_it_shows_and_links_to_what_exists(path, tmp_path, monkeypatch):
    page = path.read_text("utf-8")
    furnish(tmp_path)
    monkeypatch.chdir(tmp_path)
    for block, printed in run_blocks(page):
        assert block[3] in (None, printed)
    for target in re.findall(r"\]\((?!http)([^)#]+)", page):
        assert (path.parent / target).exists()


def test_every_public_name_and_option_is_documented():
    api, commands = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "commands.md")
    )
    assert [name for name in nb.__all__ if not re.search(rf"[`.]{name}\b", api)] == []
    assert all(getattr(nb, name) for name in nb.__all__)
    options = re.findall(r'"(--[a-z-]+)"', (ROOT / "naivebayes/arguments.py").read_text("utf-8"))
    assert [name for name in [*options, *arguments.COMMANDS] if f"`{name}" not in commands] == []


def test_imports_follow_the_layout():
    for path in (ROOT / "naivebayes").rglob("*.py"):
        if path.name != "cli.py" and path != ROOT / "naivebayes" / "__init__.py":
            nodes = ast.walk(ast.parse(path.read_bytes()))
            relative = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.level)
            parts = {n.module.split(".")[0] for n in relative if n.module and "." in n.module}
            assert parts <= MAY_IMPORT.get(path.parent.name, set()), path


def test_four_emails_example():
    output = python(ROOT / "examples/four_emails.py").stdout
    expected = ["P(ham) = 2/3", "0.7035", "68%", "probability 0", "1458/390625", "16/6561"]
    expected += ["4782969/7907969 ≈ 0.6048", "1/750", "1/1331", "1331/2081 ≈ 0.6396"]
    assert [text for text in expected if text not in output] == []


def test_keywords_example(mails):
    output = python(ROOT / "examples/keywords.py").stdout
    train, test = nb.split(mails)
    # No demo mail has more than 30 words, so its 30 best are its whole TF-IDF vector.
    errors = nb.evaluate(nb.TfidfNB().fit(train), test).errors
    assert re.findall(r"(\d+) errors in 60", output)[0] == str(errors)
    assert "TextRank" in output


def test_dask_gives_the_same_model_as_one_fit(mails, tmp_path):
    import dask.bag
    from dask.distributed import Client

    train = runpy.run_path(ROOT / "examples/dask_training.py", run_name="example")["train"]
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None):
        bag = dask.bag.from_sequence(mails, npartitions=12)
        train(dask.bag.concat([bag, bag.filter(lambda pair: False)])).save(tmp_path / "merged")
    nb.MultinomialNB().fit(mails).save(tmp_path / "whole")
    assert (tmp_path / "merged").read_bytes() == (tmp_path / "whole").read_bytes()


def test_the_notebook_prints_what_it_shows(monkeypatch):
    def outputs(notebook):
        cells = (cell for cell in notebook.cells if cell.cell_type == "code")
        return [[each.get("text") or each["data"] for each in cell.outputs] for cell in cells]

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "examples/tutorial.ipynb", as_version=4)
    shown = outputs(notebook)
    assert outputs(NotebookClient(notebook, timeout=60).execute()) == shown
    assert "4782969/7907969" in str(shown)
