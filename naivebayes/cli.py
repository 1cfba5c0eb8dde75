"""The `naivebayes` command: arguments in, library calls, text out."""

import io
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .arguments import ALGORITHMS, parsed
from .documents import Label, in_step
from .errors import FileError, InvalidValueError, NaiveBayesError
from .files import check_writable, checked_path, existing_path, locked, opened
from .markup import printable
from .settings import check_choice, check_rate, check_whole
from .terminal import Terminal
lazy from . import datasets
lazy from .corpus.corpus import Corpus
lazy from .corpus.reading import read_corpus
lazy from .corpus.splitting import split
lazy from .corpus.stored import SKIPPABLE, Reading, Stored, stored_under
lazy from .corpus.streams import Received, lines_of, received_from
lazy from .evaluation.comparison import Comparison, compare
lazy from .evaluation.report import Report
lazy from .evaluation.testing import cross_validate, evaluate
lazy from .models.base import Model
lazy from .models.storage import BUILT_IN, load
lazy from .progress import tracked
lazy from .results.printable import check_suffix
lazy from .results.verdict import Verdict

STDIN = "-"
DEMO_TEXTS = "本公司可代开各类发票，点数优惠", "Could you send me the slides before the meeting?"


def main(argv: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options, terminal = parsed(argv), Terminal()
    try:
        with terminal.listening():
            check_whole("--workers", getattr(options, "workers", 1))
            COMMANDS[options.command](options, terminal)
    except BrokenPipeError:  # `| head` has seen enough; Python must not try to flush again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (NaiveBayesError, OSError) as error:
        terminal.complain(str(error))
        return 1
    except KeyboardInterrupt:
        terminal.complain("interrupted")
        return 130
    # A script that wants a label for each mail must notice that one is missing.
    return 1 if options.command == "classify" and terminal.complaints else 0


def demo(options: Namespace, terminal: Terminal) -> None:
    mails, model = datasets.demo_mails(), _new_model(None)
    report = cross_validate(model, mails)
    explained = list(zip(DEMO_TEXTS, map(model.fit(mails).explain, DEMO_TEXTS), strict=True))
    if options.json:
        examples = [{"text": text} | explanation.to_dict() for text, explanation in explained]
        return terminal.show_json({"report": report.to_dict(), "examples": examples})
    terminal.show(f"{len(mails)} synthetic, model-labelled mails in Chinese and English.\n")
    terminal.show(report)
    for text, explanation in explained:
        terminal.show(f"\n{text}\n{explanation}")
    return terminal.show("\nNext, your own mail: naivebayes evaluate --class spam=… --class ham=…")


def train(options: Namespace, terminal: Terminal) -> None:
    def check_output() -> None:
        if os.path.lexists(checked_path(options.output)) and not options.force:
            raise FileError(f"{options.output} exists: pass --force to overwrite it")

    check_output()
    check_writable(options.output)
    if tuning := options.max_false_positives is not None:
        check_rate("--max-false-positives", options.max_false_positives)
    corpus, model = _corpus(options), _new_model(options.algorithm)
    corpus, held_out = split(corpus) if tuning else (corpus, None)
    model.fit(corpus, workers=options.workers)
    if held_out:
        _move_cut(model, held_out, options)
    check_output()  # training takes long enough for the file to have appeared
    model.save(options.output)

    name, sizes = type(model).__name__, Counter(corpus.labels)
    classes = ", ".join(f"{sizes[label]:,} {label}" for label in model.classes_)
    facts = {"model": name, "path": options.output, "documents": dict(sizes)}
    _done(options, terminal, f"Trained {name} on {classes}, and saved {options.output}.", facts)


def classify(options: Namespace, terminal: Terminal) -> None:
    model = load(options.model)
    texts = _texts(options, terminal, skippable=(NaiveBayesError,))
    pairs = ((text, source) for source, text in texts)
    answer: Any = model.explain if options.explain else model.classify
    for result, source in in_step(lambda docs: model._each(answer, docs, options.workers), pairs):
        if options.json:
            terminal.show_json({"source": source} | result.to_dict())
        elif options.explain:
            terminal.show(f"{_line(source, result.verdict)}\n{result}\n")
        else:
            terminal.show(_line(source, result))


def evaluate_command(options: Namespace, terminal: Terminal) -> None:
    if options.report:
        check_suffix(options.report)
        check_writable(options.report)
        if options.corpus and os.path.realpath(options.report) == os.path.realpath(options.corpus):
            raise FileError(f"{options.report} is the corpus: name another file for the report")
    corpus, workers = _corpus(options), options.workers
    result: Report | Comparison
    if options.compare:
        result = compare(corpus, options.folds, options.seed, workers)
    elif options.model:
        model = load(options.model)
        result = evaluate(model, _relabelled(corpus, model), workers=workers)
    elif options.folds is not None:
        model = _new_model(options.algorithm)
        result = cross_validate(model, corpus, options.folds, options.seed, workers)
    else:
        training, test = split(corpus._in_memory(), seed=options.seed)
        model = _new_model(options.algorithm).fit(training, workers=workers)
        result = evaluate(model, test, training, workers)
    terminal.show_json(result.to_dict()) if options.json else terminal.show(result)
    if options.report:
        result.save(options.report)


def tune(options: Namespace, terminal: Terminal) -> None:
    corpus = _corpus(options)
    with locked(options.model):
        model = load(options.model)
        label, odds = _move_cut(model, _relabelled(corpus, model), options)
        model.save(options.model)
    message = f"{label} now needs log-odds above {odds:.2f}. Saved {options.model}."
    _done(options, terminal, message, {"positive": label, "log_odds": odds})


def correct(options: Namespace, terminal: Terminal) -> None:
    """`learn` and `unlearn`. The file changes only if every text does."""
    existing_path(options.model)
    texts = list(_texts(options, terminal, SKIPPABLE))  # before locking, since a pipe may stall
    if not any(text.strip() for _, text in texts):
        raise InvalidValueError(f"there is no text to {options.command}")
    with locked(options.model):
        model = load(options.model)
        label = _label(options.label, model)
        if not getattr(options, "new_class", True):
            check_choice("LABEL (or pass --new-class)", label, model.classes_)
        for source, text in tracked(f"{options.command}ing", texts):
            try:
                getattr(model, options.command)(text, label)
            except NaiveBayesError as error:
                raise InvalidValueError(f"{source}: {error}; the model is unchanged") from error
        model.save(options.model)
    count = f"{len(texts):,} text{'s' * (len(texts) != 1)}"
    message = f"{options.command.title()}ed {count} as {label}, and saved {options.model}."
    _done(options, terminal, message, {"label": label, "documents": len(texts)})


COMMANDS: dict[str, Callable[[Namespace, Terminal], None]] = {
    "demo": demo,
    "train": train,
    "classify": classify,
    "evaluate": evaluate_command,
    "tune": tune,
    "learn": correct,
    "unlearn": correct,
}


def _new_model(algorithm: str | None) -> Model:
    return BUILT_IN[ALGORITHMS[algorithm or "nbsvm"]]()()


def _move_cut(model: Model, held_out: Corpus, options: Namespace) -> tuple[Label, float]:
    positive = _label(options.positive, model)
    cut = model.tune_threshold(held_out, positive, options.max_false_positives)._threshold
    return positive, cut.log_odds if cut else 0


def _label(name: str, model: Model) -> Label:
    """A command line has only strings, and a model's labels may be numbers."""
    return {str(label): label for label in model.classes_}.get(name, name)


def _relabelled(corpus: Corpus, model: Model) -> Corpus:
    labels = {name: _label(str(name), model) for name in {e.label for e in corpus._entries}}
    return Corpus._of(entry._replace(label=labels[entry.label]) for entry in corpus._entries)


def _corpus(options: Namespace) -> Corpus:
    classes: dict[str, list[str]] = {}
    for label, path in options.classes or ():
        classes.setdefault(label, []).append(path)
    columns = {"text_column": options.text_column, "label_column": options.label_column}
    return read_corpus(classes or options.corpus, options.encoding, options.kind, **columns)


def _texts(
    options: Namespace, terminal: Terminal, skippable: tuple[type[Exception], ...]
) -> Iterator[tuple[str, str]]:
    """`(source, text)` for all that the paths hold."""
    reading = Reading(options.encoding, kind=options.kind)
    for path in [p if p == STDIN else existing_path(p) for p in options.paths or [STDIN]]:
        if options.lines and path == STDIN:
            yield from lines_of(sys.stdin.buffer, path, reading)
        elif options.lines:
            with opened(path) as file:
                yield from lines_of(file, path, reading)
        else:
            for item in _listed(path, reading):
                try:
                    text = item.read()
                except skippable as error:
                    terminal.complain(f"skipped {error}")
                else:
                    yield item.source, text


def _listed(path: str, reading: Reading) -> Iterable[Stored | Received]:
    if path == STDIN:
        return received_from(sys.stdin.buffer, path, reading)
    return tracked("reading", list(stored_under(path, reading)))


def _done(options: Namespace, terminal: Terminal, message: str, facts: dict[str, Any]) -> None:
    terminal.show_json(facts) if options.json else terminal.show(printable(message))


def _line(source: str, verdict: Verdict) -> str:
    cells = [str(verdict.label), f"{verdict.probabilities[verdict.label]:.4f}", source]
    return "\t".join(map(printable, cells + ["unsure"] * verdict.unsure))
