"""The command line's grammar. `cli.py` carries the commands out."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any, NoReturn

from .markup import printable

ALGORITHMS = {
    "nbsvm": "NBSVM",
    "multinomial": "MultinomialNB",
    "bernoulli": "BernoulliNB",
    "complement": "ComplementNB",
    "tfidf": "TfidfNB",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


def parsed(argv: list[str] | None) -> Namespace:
    parser = Parser("naivebayes", description="Classify Chinese and English text and mail.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (summary, *groups) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        for group in groups:
            group(command)
        command.add_argument("--json", action="store_true", help="print JSON, for scripts")
    options, late = parser.parse_known_args(argv)
    if "paths" in options and not any(word.startswith("-") and word != "-" for word in late):
        options.paths += late  # argparse leaves out the paths that follow an option
    elif late:
        parser.error(f"unrecognized arguments: {' '.join(late)}")
    if "classes" in options and (options.corpus is None) == (options.classes is None):
        parser.error("pass either CORPUS or --class LABEL=PATH")
    if options.command == "evaluate" and options.model and options.folds is not None:
        parser.error("--folds trains new models, so it cannot test --model")
    return options


def _model(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a model that train saved")


def _label(parser: ArgumentParser) -> None:
    parser.add_argument("label", metavar="LABEL", help="the class, such as spam")


def _corpus(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "corpus",
        metavar="CORPUS",
        nargs="?",
        help="a TREC corpus, a folder with a folder or mbox for each class, or a CSV, TSV or "
        "JSON Lines file",
    )
    add(
        "--class",
        dest="classes",
        metavar="LABEL=PATH",
        action="append",
        type=_labelled_path,
        help="in place of CORPUS: a folder, mbox or file of one class; repeat it",
    )
    for role in "text", "label":
        add(f"--{role}-column", metavar="COLUMN", type=_column, help="a name, or a number from 0")
    _reading(parser)


def _texts(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", help="files, folders or mboxes (default: stdin)")
    add("--lines", action="store_true", help="each line is a text of its own")
    _reading(parser)


def _reading(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--encoding", default="utf-8", help="of text files, and of mail that names no charset")
    add("--kind", choices=["mail", "text"], help="read every file as this")


def _algorithm(parser: Any) -> None:
    parser.add_argument("--algorithm", choices=ALGORITHMS, help="the model (default: nbsvm)")


def _workers(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes to use")


def _cut(parser: ArgumentParser, default: float | None, meaning: str) -> None:
    add = parser.add_argument
    add("--max-false-positives", type=float, default=default, metavar="RATE", help=meaning)
    add("--positive", default="spam", metavar="LABEL", help="the class to cut (default: spam)")


def _train(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the file to write")
    parser.add_argument("--force", action="store_true", help="overwrite it if it exists")
    _algorithm(parser)
    _cut(parser, None, "hold out 30%% of the corpus, and tune the cut to this rate on it")


def _classify(parser: ArgumentParser) -> None:
    parser.add_argument("--explain", action="store_true", help="show the words behind each label")


def _evaluate(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    _algorithm(which)
    which.add_argument("--compare", action="store_true", help="every model, in one table")
    which.add_argument("--model", metavar="MODEL", help="test a saved model on the whole corpus")
    add = parser.add_argument
    add("--folds", type=int, metavar="K", help="cross-validate, in place of testing on 30%%")
    add("--seed", type=int, default=0, help="of the split or the folds")
    add("--report", metavar="FILE", help="also write a .html, .md, .tex, .csv or .txt file")


def _tune(parser: ArgumentParser) -> None:
    _cut(parser, 0.001, "the share of the other class that may clear the cut (default: 0.001)")


def _learn(parser: ArgumentParser) -> None:
    parser.add_argument("--new-class", action="store_true", help="LABEL is new, and no misspelling")


def _labelled_path(argument: str) -> tuple[str, str]:
    label, _, path = argument.partition("=")
    if not label or not path:
        raise ArgumentTypeError(f"expected LABEL=PATH, such as spam=Junk, not {argument!r}")
    return label, path


def _column(argument: str) -> str | int:
    return int(argument) if argument.isdecimal() else argument


COMMANDS: dict[str, Any] = {
    "demo": ["Train and test on a few bundled mails."],
    "train": ["Train a model on a corpus, and save it.", _corpus, _train, _workers],
    "classify": ["Label texts and mails.", _model, _texts, _classify, _workers],
    "evaluate": ["Report how accurate a model is on a corpus.", _corpus, _evaluate, _workers],
    "tune": ["Move a model's cut, on mail that it was not trained on.", _model, _corpus, _tune],
    "learn": ["Teach a saved model more texts.", _model, _label, _texts, _learn],
    "unlearn": ["Take texts back out of a saved model.", _model, _label, _texts],
}
