"""Reading a file's bytes and text, and replacing a file safely."""

import codecs
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO
lazy import tempfile

from .errors import FileError, InvalidTypeError, InvalidValueError, MissingFileError, TooLargeError

type PathLike = str | os.PathLike[str]

MAX_BYTES = 1 << 30


def checked_path(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise InvalidTypeError(f"expected a path, got {type(path).__name__}")
    name = os.path.expanduser(os.fsdecode(path))
    if not name or "\0" in name:
        raise InvalidValueError(f"{name!r:.80} is not a path")
    return name


def existing_path(path: object) -> str:
    name = checked_path(path)
    try:
        os.stat(name)
    except OSError as error:
        raise file_error(name, error) from error
    return name


def file_error(path: str, error: OSError) -> FileError:
    kind = MissingFileError if isinstance(error, FileNotFoundError) else FileError
    return kind(f"{path:.300}: {error.strerror or error}")


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    try:
        with open(path, "rb") as file:
            yield file
    except OSError as error:
        raise file_error(path, error) from error


def read_bytes(path: str, limit: int = MAX_BYTES) -> bytes:
    """A whole file. One that is larger than `limit` is refused unread."""
    try:
        with open(path, "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            check_size(path, status.st_size, limit)
            return file.readall() if stat.S_ISREG(status.st_mode) else read_all(file, path, limit)
    except OSError as error:
        raise file_error(path, error) from error


def read_all(stream: BinaryIO, source: str, limit: int) -> bytes:
    """All that a pipe holds, whose size is not known beforehand."""
    data = bytearray()
    while block := stream.read(1 << 20):
        data += block
        check_size(source, len(data), limit)
    return bytes(data)


def check_size(source: str, size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"{source} is larger than the limit of {limit >> 20:,} MB")


def check_encoding(encoding: str, errors: str = "strict") -> None:
    try:
        "a".encode(encoding)
        codecs.lookup_error(errors)
    except (LookupError, TypeError, ValueError) as error:
        raise InvalidValueError(f"cannot decode with {encoding!r}, {errors!r}: {error}") from None


def decode(data: bytes, source: str, encoding: str = "utf-8", errors: str = "strict") -> str:
    """The text in `data`, or an error that lets the user pick the right encoding."""
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        raise misfit(data, error.start, source, encoding) from None
    # UTF-16 without a BOM passes for valid UTF-8. Its NULs come singly, unlike a file's padding.
    if "\0" in text and text.count("\0") - 2 * text.count("\0\0") > len(text) / 5:
        raise misfit(data, max(data.find(0), 0), source, encoding)
    return text.removeprefix("\ufeff")


def misfit(
    data: bytes, position: int, source: str, encoding: str, lines_before: int = 0
) -> InvalidValueError:
    line = data[:position].decode(encoding, "replace").count("\n")
    readings = []
    for other in "gb18030", "cp1252", "utf-16":
        lines = data[: position + 60].decode(other, "ignore").split("\n")
        readings.append(f"as {other} {lines[min(line, len(lines) - 1)].strip()[-70:]!r}")
    return InvalidValueError(
        f"{source}, line {lines_before + line + 1}, is not {encoding} text. It reads "
        f"{', '.join(readings)}. Pass the right one as encoding= (--encoding), or save the file "
        "as UTF-8"
    )


def check_writable(path: PathLike) -> None:
    """So that long work can fail before it starts."""
    name = checked_path(path)
    target = os.path.realpath(name)
    if os.path.exists(target) and not (os.path.isfile(target) and os.access(target, os.W_OK)):
        raise FileError(f"{name}: not a file that can be written")
    if not os.access(folder := existing_path(os.path.dirname(target)), os.W_OK):
        raise FileError(f"{folder}: not a folder that can be written")


def write_private(path: PathLike, data: bytes) -> None:
    """Replace `path` in one step. A new file is its owner's alone; an old one keeps its mode."""
    check_writable(name := checked_path(path))
    target = os.path.realpath(name)  # a link keeps pointing at the file
    old = os.stat(target) if os.path.exists(target) else None
    try:
        handle, draft = tempfile.mkstemp(".tmp", ".naivebayes-", os.path.dirname(target))
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            if old:
                with suppress(PermissionError, AttributeError):  # Windows has no chown
                    os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            os.replace(draft, target)
        except BaseException:
            os.unlink(draft)
            raise
    except OSError as error:
        raise file_error(name, error) from error


@contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Wait until no other process is changing `path`. The lock ends with the process."""
    name = checked_path(path)
    try:
        while (handle := _lock(name)) is None:
            time.sleep(0.01)
    except OSError as error:
        raise file_error(name, error) from error
    try:
        yield
    finally:
        os.close(handle)


def _lock(path: str) -> int | None:
    if sys.platform == "win32":  # an open file cannot be replaced there, so lock a neighbour
        with suppress(FileExistsError):
            return os.open(f"{path}.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        return None
    import fcntl

    handle = os.open(path, os.O_RDWR)
    fcntl.flock(handle, fcntl.LOCK_EX)
    if os.path.samestat(os.fstat(handle), os.stat(path)):
        return handle
    os.close(handle)  # the file was replaced while we waited
    return None
