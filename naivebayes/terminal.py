"""What the command line writes: results, one-line messages, and a line of progress."""

import json
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .errors import SkippedMailWarning
from .markup import printable
from .progress import listener

PATIENCE = 0.25  # seconds between updates, and before the first


class Terminal:
    def __init__(self) -> None:
        self.complaints = 0
        self._stages: dict[str, str] = {}
        self._shown = 0  # the width of the progress line
        self._due = time.monotonic() + PATIENCE

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Show the library's progress on a terminal, and name each mail that it skips."""
        tell = self._progress if sys.stderr.isatty() else None
        with listener.set(tell), warnings.catch_warnings():
            warnings.simplefilter("always", SkippedMailWarning)
            warnings.showwarning = self._warning
            try:
                yield
            finally:
                self._erase()

    def show(self, text: object) -> None:
        """Text that is already safe to print."""
        self._erase()
        print(text, flush=True)

    def show_json(self, value: Any) -> None:
        self.show(json.dumps(value, allow_nan=False))  # in ASCII, so safe in any terminal

    def complain(self, message: str) -> None:
        self._erase()
        self.complaints += 1
        print(f"naivebayes: {printable(message)}", file=sys.stderr)

    def _warning(self, message: Any, *details: Any, **more: Any) -> None:
        for reason in getattr(message, "skipped", {}).values():
            self.complain(f"skipped {reason}")
        if not isinstance(message, SkippedMailWarning):
            self.complain(str(message))

    def _progress(self, stage: str, done: int, total: int) -> None:
        if done == total:
            self._stages.pop(stage, None)
        elif (due := time.monotonic() >= self._due) or total < 100:
            self._stages[stage] = f"{stage} {done + 1:,}/{total:,}"
            if due:
                line = ", ".join(self._stages.values())
                print(f"\r{line:{self._shown}}", end="", file=sys.stderr, flush=True)
                self._shown, self._due = len(line), time.monotonic() + PATIENCE

    def _erase(self) -> None:
        if self._shown:
            print(f"\r{'':{self._shown}}\r", end="", file=sys.stderr, flush=True)
            self._shown = 0
