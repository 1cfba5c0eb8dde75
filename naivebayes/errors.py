"""Every deliberate error: each is a `NaiveBayesError` and the built-in a caller expects."""


class NaiveBayesError(Exception):
    """The base of every error that this library raises on purpose."""


class InvalidValueError(NaiveBayesError, ValueError):
    """A setting, a document or a file's content cannot be used."""


class InvalidTypeError(NaiveBayesError, TypeError):
    """An argument is the wrong kind of thing."""


class UnsupportedError(InvalidValueError, InvalidTypeError):
    """This model cannot do what was asked."""


class NotFittedError(InvalidValueError, AttributeError):
    """Nothing has been learned yet. Also an `AttributeError`, so that `hasattr` works."""


class ZeroProbabilityError(InvalidValueError):
    """Without smoothing, every class is impossible for this document."""


class UnknownWordError(NaiveBayesError, KeyError):
    """A table has no row for this word."""


class UnreadableMailError(InvalidValueError):
    """One mail cannot be read. A run over many mails goes on without it."""


class TooLargeError(InvalidValueError):
    """An input is past a stated limit."""


class ModelFileError(InvalidValueError):
    """A file is not a whole, consistent model that this release can open."""


class FileError(NaiveBayesError, OSError):
    """The operating system refused to read or write a file."""


class MissingFileError(FileError, FileNotFoundError):
    """A path does not exist."""


class WorkerError(NaiveBayesError, RuntimeError):
    """Worker processes could not start, or died."""


class SkippedMailWarning(UserWarning):
    """A run over many mails left some out."""

    skipped: dict[str, str]  # the reason, by source
