"""One mail → its subject and the text that a reader would see."""

from ..errors import InvalidTypeError, UnreadableMailError
from ..files import PathLike, check_encoding, check_size, checked_path, read_bytes
from .headers import with_plain_newlines
from .mbox import is_mbox, mail_spans, unquoted
from .mime import MailText

MAX_MAIL_BYTES = 64 << 20
MAX_DAMAGE = 0.2
NOT_MIME = {
    (b"\xff\xfe", b"\xfe\xff"): "it was saved as UTF-16, which mail never is: export it as .eml",
    (b"\xd0\xcf\x11\xe0",): "it is in Outlook's own .msg format: export it as .eml",
}


def read_mail(mail: PathLike | bytes, encoding: str = "utf-8", subject: bool = True) -> str:
    """The subject, a line break, and the body. `encoding` is for a mail that names no charset.

    >>> read_mail(b"Subject: =?gb2312?B?t6LGsQ==?=\\nContent-Type: text/html\\n\\n<b>5%</b> off")
    '发票\\n5% off'
    """
    check_encoding(encoding)
    if isinstance(mail, bytes | bytearray | memoryview):
        source, data = "the mail", bytes(mail)
        check_size(source, len(data), MAX_MAIL_BYTES)
    elif isinstance(mail, str) and "\n" in mail:
        raise InvalidTypeError("read_mail takes a path or a mail's bytes, not its text")
    else:
        source = checked_path(mail)
        data = read_bytes(source, MAX_MAIL_BYTES)
    if is_mbox(data) and not source.lower().endswith(".eml") and len(spans := mail_spans(data)) > 1:
        raise UnreadableMailError(f"{source} is an mbox of {len(spans):,} mails: use read_mails")
    return mail_text(data, source, encoding, subject)


def mail_text(data: bytes, source: str, encoding: str, subject: bool = True) -> str:
    try:
        for signatures, reason in NOT_MIME.items():
            if data.startswith(signatures):
                raise UnreadableMailError(reason)
        data = with_plain_newlines(data)
        data = unquoted(data) if is_mbox(data) else data
        text = MailText(encoding).message(data, subject)
        _check_damage(text)
    except UnreadableMailError as error:
        raise UnreadableMailError(f"{source}: {error}") from None
    return text


def _check_damage(text: str) -> None:
    if lost := text.count("\ufffd"):
        share = lost / (len(text) - sum(map(text.count, " \n\t\r\xa0\u3000")))
        if share > MAX_DAMAGE:
            raise UnreadableMailError(
                f"{share:.0%} of its text does not fit its charset. If it names none, pass one as "
                'encoding= (--encoding), such as "gb18030"'
            )
