"""What the benchmarks share: the corpora, fresh processes, and Markdown tables."""

import compileall
import json
import lzma
import os
import resource
import statistics
import sys
import tarfile
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

ENGLISH = ["sms", "spamassassin", "20news"]
CHINESE = ["waimai", "sogou", "trec06c"]
RUNS = int(os.environ.get("NAIVEBAYES_RUNS", 3))
TRAINING_MAILS = 45_234  # the first 70% of trec06c


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: Any


def prepare():
    data_folder()
    compileall.compile_dir(Path(find_spec("naivebayes").origin).parent, quiet=1)  # as pip does


def data_folder():
    if "NAIVEBAYES_DATA" not in os.environ:
        print("Skipped: set NAIVEBAYES_DATA to the folder that holds tasks/ and raw/.")
        sys.exit()
    return Path(os.environ["NAIVEBAYES_DATA"])


def task(name):
    """The training texts and labels, then the test texts and labels."""
    with lzma.open(data_folder() / "tasks" / f"{name}.jsonl.xz", "rt", encoding="utf-8") as file:
        rows = list(map(json.loads, file))
    return [
        [row[key] for row in rows if row["split"] == part]
        for part in ("train", "test")
        for key in ("text", "label")
    ]


@contextmanager
def unpacked(name):
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(data_folder() / "raw" / f"{name}.tar.xz") as archive:
            archive.extractall(folder)
        yield Path(folder, name)


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def _measured(job, *arguments):
    seconds, result = timed(job(*arguments))
    return Run(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, result)


def fresh(job, *arguments):
    """In a new process, set up with `job(*arguments)`, then time the function that it returns."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measured, job, *arguments).result()


def side_by_side(*jobs):
    """The median run of each job. They take turns, so that a busy moment slows them all."""
    rounds = [[fresh(*job) for job in jobs] for _ in range(RUNS)]
    return [
        Run(statistics.median(r.seconds for r in runs), max(r.megabytes for r in runs), runs[0][2])
        for runs in zip(*rounds, strict=True)
    ]


def segmented(texts):
    import jieba

    return [" ".join(jieba.lcut(text)) for text in texts]


def load_jieba():
    import jieba

    jieba.setLogLevel("ERROR")
    jieba.initialize()


def duration(seconds):
    for unit, size in ("s", 1), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size or unit == "µs":
            return f"{seconds / size:#.3g}".rstrip(".") + f" {unit}"
    return None


def heading(*columns):
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
