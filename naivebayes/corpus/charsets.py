"""What a mail's charset label means to a mail client: the WHATWG Encoding Standard's table.

Senders label text with the oldest name for its family, so each label decodes as the superset.
"""

import re
from functools import lru_cache

# Labels, without their punctuation, by the Python codec that decodes them.
LABELS = {
    "utf-8": "utf8 unicode11utf8 unicode20utf8 xunicode20utf8",
    "gb18030": "gb18030 gb2312 gb231280 gbk xgbk cp936 chinese csgb2312 csiso58gb231280 isoir58 "
    "euccn xeuccn",
    "big5hkscs": "big5 big5hkscs cnbig5 csbig5 xxbig5 cp950",
    "hz": "hzgb2312",
    "cp932": "shiftjis sjis xsjis csshiftjis ms932 cp932 mskanji windows31j",
    "euc_jp": "eucjp xeucjp cseucpkdfmtjapanese",
    "iso2022_jp_ext": "iso2022jp csiso2022jp",
    "cp949": "euckr cseuckr ksc5601 ksc56011987 ksc56011989 csksc56011987 korean windows949 cp949",
    "iso2022_kr": "iso2022kr",
    "koi8_r": "koi koi8 koi8r cskoi8r",
    "koi8_u": "koi8u koi8ru",
    "cp866": "866 cp866 ibm866",
    "cp874": "iso885911 tis620 windows874 dos874",
    "cp1254": "iso88599 latin5",
    "iso8859_2": "latin2",
    "iso8859_8": "iso88598i iso88598e",
    "iso8859_15": "latin9",
    "mac_roman": "macintosh mac xmacroman",
    "mac_cyrillic": "xmaccyrillic",
    "utf-7": "utf7 unicode11utf7",
    "utf-16": "utf16 utf16le unicode ucs2",
    "utf-16-be": "utf16be",
    # Both decode as cp1252, but a mailer writes them whatever the text is.
    "ascii": "usascii ascii ansix341968",
    "latin-1": "iso88591 iso885911987 latin1 l1 cp819 ibm819 csisolatin1",
}
CODECS = (
    {f"iso8859{n}": f"iso8859_{n}" for n in (2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16)}
    | {f"{name}{n}": f"cp{n}" for name in ("windows", "cp", "xcp") for n in range(1250, 1259)}
    | {label: codec for codec, labels in LABELS.items() for label in labels.split()}
)
CHINESE = ("gb18030", "big5hkscs", "hz")
DEFAULTS = ("ascii", "latin-1")


@lru_cache(256)
def _codec(label: bytes) -> str | None:
    return CODECS.get(re.sub(rb"charset|[^a-z0-9]", b"", label.lower()).decode())


def codec(label: bytes) -> str | None:
    """The codec for a label, or None for one that no mail client knows.

    >>> codec(b"GB2312"), codec(b"default")
    ('gb18030', None)
    """
    return _codec(label[:40])


def chosen(declared: str | None, in_subject: str | None, encoding: str) -> str:
    """The codec for a part: its own, else the subject's, else the user's."""
    if declared is None or (declared in DEFAULTS and in_subject in CHINESE):
        declared = in_subject
    return "cp1252" if declared in DEFAULTS else declared or encoding
