"""Cutting a stream into chunks, and working through them in one process or several."""

from collections.abc import Callable, Iterable, Iterator, Sized
from functools import partial
from itertools import chain
from typing import Any
lazy import pickle
lazy from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

from .errors import InvalidTypeError, WorkerError
from .settings import check_whole

CHUNK = 500_000

_job: Callable[[Any], Any]  # set once in each worker process


def chunks[T](items: Iterable[T], length: Callable[[T], int], size: int) -> Iterator[list[T]]:
    """Lists of about `size` characters or tokens: memory stays flat however long documents are."""
    chunk, room = [], size
    for item in items:
        chunk.append(item)
        room -= length(item) + 100
        if room <= 0:
            yield chunk
            chunk, room = [], size
    if chunk:
        yield chunk


def map_in_order[T, R](job: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """`map(job, items)`, reading only a few items ahead."""
    check_whole("workers", workers)
    return map(job, items) if workers == 1 else _map_in_pool(job, items, int(workers))


def map_chunked[D: Sized, R](job: Callable[[D], R], docs: Iterable[D], workers: int) -> Iterator[R]:
    """`map(job, docs)`, with workers getting enough documents at a time to be worth the trip."""
    check_whole("workers", workers)
    if workers == 1:
        return map(job, docs)
    batches = map_in_order(partial(_map_list, job), chunks(docs, len, CHUNK), workers)
    return chain.from_iterable(batches)


def _map_list[T, R](job: Callable[[T], R], items: list[T]) -> list[R]:
    return list(map(job, items))


def _map_in_pool[T, R](job: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    try:
        pickled = pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InvalidTypeError(
            f"workers need a tokenizer defined at the top level of a module ({error})"
        ) from error
    try:
        with ProcessPoolExecutor(workers, initializer=_start, initargs=(pickled,)) as pool:
            yield from pool.map(_work, items, buffersize=2 * workers)
    except (BrokenProcessPool, BrokenPipeError) as error:
        raise WorkerError(
            "a worker process died: a script that uses workers must run under "
            '`if __name__ == "__main__":`, with any tokenizer function in an importable file'
        ) from error


def _start(pickled: bytes) -> None:
    global _job
    _job = pickle.loads(pickled)


def _work(item: Any) -> Any:
    return _job(item)
