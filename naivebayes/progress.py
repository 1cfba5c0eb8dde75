"""Long loops say how far they are to whoever listens. The library itself prints nothing."""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar

type Listener = Callable[[str, int, int], None]

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def tracked[T](stage: str, items: Collection[T]) -> Iterator[T]:
    tell = listener.get()
    return iter(items) if tell is None else _telling(tell, stage, items)


def _telling[T](tell: Listener, stage: str, items: Collection[T]) -> Iterator[T]:
    for done, item in enumerate(items):
        tell(stage, done, len(items))
        yield item
    tell(stage, len(items), len(items))
