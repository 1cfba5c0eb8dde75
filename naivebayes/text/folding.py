"""One spelling for each word, and spaces between words, so that `str.split` can tokenize.

A translation table followed by `split` is several times as fast as a regular expression.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from ..memo import Memo

HAN = "\u4e00-\u9fd5"  # the range that jieba's dictionary covers

NON_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")  # searches twice as fast as with +
# An apostrophe that is not inside a word of a Latin, Greek or Cyrillic alphabet.
QUOTE = re.compile("'(?:(?<![0-9a-zß-ԯ]')|(?![0-9a-zß-ԯ]))")
ASCII_MARKS = bytes(code for code in range(33, 127) if not chr(code).isalnum() and code != 39)
ASCII_OTHERS = bytes(code for code in range(256) if code not in ASCII_MARKS)


def is_han(char: str) -> bool:
    return _is_common_han(char) or char == "〇" or unicodedata.name(char, "").startswith("CJK UNI")


def _is_common_han(char: str) -> bool:
    return HAN[0] <= char <= HAN[-1]


def _folded(char: str) -> str:
    category = unicodedata.category(char)
    if category in ("Cf", "Cs") or "\ufe00" <= char <= "\ufe0f":
        return ""  # invisible, and a favourite way to disguise a word
    if char in "’ʼ":
        return "'"
    plain = unicodedata.normalize("NFKC", char)
    return plain.casefold() if category[0] in "LN" or len(plain) == 1 else char  # ™ is no word


FOLDED = Memo[int, str](lambda code: _folded(chr(code)))


def fold(text: str) -> str:
    """`text` without case, width or invisible characters.

    >>> fold("Ｉｓｎ’ｔ")
    "isn't"
    """
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.translate(FOLDED))


def is_mostly_ascii(text: str, utf8: bytes) -> bool:
    return len(utf8) <= 1.2 * len(text)


@cache
def spacer(punctuation: bool, apart: bool) -> Callable[[str], str]:
    """A function that folds text and leaves only whitespace between its words.

    Marks are dropped unless `punctuation`. With `apart`, each Han character is a word.
    """

    def spaced(char: str) -> str:
        category = unicodedata.category(char)[0]
        if is_han(char) and (apart or not _is_common_han(char)):
            return f" {char} "
        if category in "LNM" or char == "'":
            return char
        return f" {char} " if punctuation and category in "PS" else " "

    table = Memo[int, str](lambda code: "".join(map(spaced, FOLDED[code])))
    # Bytes translate one to one, so kept marks stay as they are and get their spaces later.
    narrow = bytes(ord(table[code].strip() or " ") for code in range(128)) + bytes(range(128, 256))

    def space(text: str) -> str:
        data = text.encode(errors="ignore")
        if not is_mostly_ascii(text, data):
            text = unicodedata.normalize("NFC", text.translate(table))
        else:
            text = data.translate(narrow).decode()
            if punctuation:
                for mark in set(data.translate(None, ASCII_OTHERS).decode()):
                    text = text.replace(mark, f" {mark} ")
            if not text.isascii():
                text = NON_ASCII.sub(lambda run: run[0].translate(table), text)
                text = unicodedata.normalize("NFC", text)
        return QUOTE.sub(" ' " if punctuation else " ", text) if "'" in text else text

    return space
