"""Text → tokens, for any mixture of Chinese and languages that space their words."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from ..documents import Checked, Tokenize, Words, checked_tokens
from ..errors import InvalidTypeError, InvalidValueError
from ..files import PathLike, checked_path, decode, read_bytes
from ..memo import Memo
from ..settings import check_choice, check_whole
from .chinese import CUTS
from .folding import HAN, fold, is_han
from .splitting import splitter
from .stopwords import STOP_LISTS

DROPS = ("numbers", "urls", "non-han")
URL = r"(?ai)(?:https?://|ftp://|\bwww\.)[!#-;=?-~]+"
MAX_NGRAMS = 10


class Tokenizer:
    """Call it on a string to get its tokens. Its settings cannot change.

    >>> Tokenizer()("Ｆｒｅｅ发票代开, isn't it?")
    ['free', '发票', '代', '开', "isn't", 'it']
    """

    def __init__(
        self,
        chinese: str = "words",
        stopwords: PathLike | Iterable[str] = (),
        user_words: PathLike | Iterable[str] = (),
        ngrams: int = 1,
        min_length: int = 1,
        punctuation: bool = False,
        drop: str | Iterable[str] = (),
    ) -> None:
        check_choice("chinese", chinese, CUTS)
        check_whole("ngrams", ngrams)
        check_choice("ngrams", ngrams, range(1, MAX_NGRAMS + 1))
        check_whole("min_length", min_length)
        check_choice("punctuation", punctuation)
        drop = _strings("drop", [drop] if isinstance(drop, str) else drop)
        for kind in drop:
            check_choice("drop", kind, DROPS)
        if isinstance(stopwords, str):
            check_choice("stopwords (or pass a Path, or a list of words)", stopwords, STOP_LISTS)
            stopwords = STOP_LISTS[stopwords].split()
        self.chinese = chinese
        self.stopwords = _word_set("stopwords", stopwords)
        self.user_words = _word_set("user_words", user_words)
        self.ngrams = int(ngrams)
        self.min_length = int(min_length)
        self.punctuation = bool(punctuation)
        self.drop = frozenset(drop)
        self._tokenize = self._pipeline()

    def __call__(self, text: str) -> list[str]:
        if not isinstance(text, str):
            raise InvalidTypeError(f"a tokenizer takes a str, not {type(text).__name__}")
        return self._tokenize(text)

    def _pipeline(self) -> Callable[[str], list[str]]:
        """Only the steps that the settings ask for, so that the defaults pay for no others."""
        split = splitter(self.chinese, self.punctuation)
        if self.user_words:
            split = _keeping_whole(self.user_words, split)
        url = re.compile(URL) if "urls" in self.drop else None
        filters = self.drop - {"urls"} or self.stopwords or self.min_length > 1
        if not (url or filters or self.ngrams > 1):
            return split
        keeps = Memo(self._keeps, limit=200_000).__getitem__

        def tokenize(text: str) -> list[str]:
            tokens = split(url.sub(" ", fold(text)) if url else text)
            tokens = list(filter(keeps, tokens)) if filters else tokens
            return list(_with_ngrams(tokens, self.ngrams)) if self.ngrams > 1 else tokens

        return tokenize

    def _keeps(self, token: str) -> bool:
        return not (
            len(token) < self.min_length
            or token in self.stopwords
            or ("numbers" in self.drop and token.isdecimal())
            or ("non-han" in self.drop and (token.isascii() or not any(map(is_han, token))))
        )

    def settings(self) -> dict[str, Any]:
        """The arguments that make an equal tokenizer, as plain JSON values."""
        public = {name: value for name, value in vars(self).items() if name[0] != "_"}
        return {k: sorted(v) if isinstance(v, frozenset) else v for k, v in public.items()}

    def __setattr__(self, name: str, value: object) -> None:
        if "_tokenize" in vars(self):
            raise InvalidTypeError("a Tokenizer cannot be changed: make a new one")
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(self.settings().values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tokenizer) and self.settings() == other.settings()

    def __hash__(self) -> int:
        return hash((self.chinese, self.stopwords, self.user_words))

    def __repr__(self) -> str:
        defaults = Tokenizer().settings()
        changed = [f"{k}={v!r}" for k, v in self.settings().items() if v != defaults[k]]
        return f"Tokenizer({', '.join(changed)})"


def check_tokenizer(name: str, value: object) -> None:
    if not callable(value) or isinstance(value, type):
        raise InvalidTypeError(f"{name} must be a Tokenizer() or a function, not {value!r:.60}")


def words_of(doc: Checked, tokenizer: Tokenize) -> Words:
    """A text's tokens. A list of tokens or a dict of weights passes through."""
    if not isinstance(doc, str):
        return doc
    if type(tokenizer) is Tokenizer:
        return tokenizer._tokenize(doc)
    tokens = tokenizer(doc)
    if isinstance(tokens, str) or not isinstance(tokens, Iterable):
        raise InvalidTypeError(f"the tokenizer must return tokens, not {type(tokens).__name__}")
    return checked_tokens(list(tokens), "the tokenizer's result")


def _keeping_whole(
    words: Collection[str], split: Callable[[str], list[str]]
) -> Callable[[str], list[str]]:
    """`split`, except that the leftmost, longest of `words` is always one token."""
    lengths: dict[str, list[int]] = {}
    for first, length in sorted({(word[0], len(word)) for word in words}, reverse=True):
        lengths.setdefault(first, []).append(length)
    first_letters = re.compile(f"[{re.escape(''.join(lengths))}]")
    inside_word = re.compile(f"(?<=[^\\W_{HAN}])[^\\W_{HAN}]").prefixmatch

    def split_around(text: str) -> list[str]:
        text, tokens, done = fold(text), [], 0
        for match in first_letters.finditer(text):
            start = match.start()
            if start < done or inside_word(text, start):
                continue
            for length in lengths[match[0]]:
                word = text[start : start + length]
                if word in words and not inside_word(text, start + len(word)):
                    tokens += [*split(text[done:start]), word]
                    done = start + len(word)
                    break
        return tokens + split(text[done:])

    return split_around


def _with_ngrams(tokens: list[str], longest: int) -> Iterator[str]:
    yield from tokens
    for size in range(2, longest + 1):
        yield from map(" ".join, zip(*(tokens[skip:] for skip in range(size)), strict=False))


def _word_set(name: str, words: PathLike | Iterable[str]) -> frozenset[str]:
    if isinstance(words, os.PathLike):
        path = checked_path(words)
        words = re.split(r"[\r\n]+", decode(read_bytes(path), path))
    elif isinstance(words, str):
        raise InvalidValueError(f"{name} takes a list of words or a Path, not one string")
    return frozenset(" ".join(fold(word).split()) for word in _strings(name, words)) - {""}


def _strings(name: str, values: object) -> list[str]:
    if not isinstance(values, Iterable):
        raise InvalidTypeError(f"{name} must be a collection of strings, not {values!r:.60}")
    return checked_tokens(list(values), name)
