import os
import random
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from hypothesis import settings

import naivebayes as nb

ROOT = Path(__file__).parent.parent
TEXTBOOK = [nb.MultinomialNB, nb.BernoulliNB, nb.ComplementNB, nb.TfidfNB]
MODELS = [*TEXTBOOK, nb.NBSVM]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(params=MODELS, ids=lambda kind: kind.__name__)
def kind(request):
    return request.param


@pytest.fixture(scope="session")
def mails():
    return list(nb.datasets.demo_mails())


@pytest.fixture(scope="session")
def data():
    if "NAIVEBAYES_DATA" not in os.environ:
        pytest.skip("NAIVEBAYES_DATA is not set")
    return Path(os.environ["NAIVEBAYES_DATA"])


@pytest.fixture(scope="session")
def raw(data, tmp_path_factory):
    """`raw(name)` is the folder of one unpacked public corpus."""
    folder = tmp_path_factory.mktemp("raw")

    def unpacked(name):
        if not (folder / name).exists():
            with tarfile.open(data / "raw" / f"{name}.tar.xz") as archive:
                archive.extractall(folder)
        return folder / name

    return unpacked


def python(*arguments, check=True, **options):
    """Run Python in a new process that imports this checkout."""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment, **options
    )
    assert not (check and result.returncode), result.stderr
    return result


def topics(documents, classes, seed=0, length=30):
    """Token lists and labels. Each class has a few favourite words among 300."""
    draw = random.Random(seed)
    labels = [position % classes for position in range(documents)]
    docs = [
        [
            f"w{(label * 7 + draw.randrange(12)) % 300 if draw.random() < 0.3 else other}"
            for other in draw.choices(range(300), k=draw.randint(1, length))
        ]
        for label in labels
    ]
    return docs, labels


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def mail(subject, body):
    return f"From: a@example.com\nDate: 1 Jan 2027 10:00\nSubject: {subject}\n\n{body}\n"


def mbox(*messages):
    return "".join(f"From a@example.com Fri Jan  1 10:00:00 2027\n{each}\n" for each in messages)
