"""Running the code in a page of the docs."""

import contextlib
import io
import re
import shlex

from conftest import mail, write

import naivebayes as nb
from naivebayes.cli import main

BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.M | re.S)


def furnish(folder):
    """The files that the docs speak of."""
    mails = enumerate(nb.datasets.demo_mails())
    write(folder, {f"mail/{label}/{n}.eml": mail("", text) for n, (text, label) in mails})
    write(folder, {"new.eml": mail("Minutes", "明天开会")})


def run_blocks(page):
    """Each block's match, and what it printed. `.ci/run` runs the commands that make a venv."""
    names = {"__name__": "page"}
    for block in BLOCK.finditer(page):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            if block[1] == "python":
                exec(block[2], names)
            elif not block[2].startswith("python3.15 -m venv"):
                for line in block[2].splitlines():
                    program, *arguments = shlex.split(line)
                    assert (program, main(arguments)) == ("naivebayes", 0)
        yield block, output.getvalue()
