"""A bounded cache whose hits cost one dictionary look-up, so that `map` can call it from C."""

from collections.abc import Callable


class Memo[K, V](dict[K, V]):
    """`memo[key]` is `function(key)`, worked out when first asked for."""

    def __init__(self, function: Callable[[K], V], limit: int = 50_000) -> None:
        self.function = function
        self.limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self.limit:
            self.clear()
        value = self[key] = self.function(key)
        return value
