"""Work on pixels waits until it is needed, and small results are kept, since each edit builds the book again."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

_LARGEST_KEPT, _ALL_KEPT = 12_000_000, 100_000_000
_kept: dict[bytes, bytes] = {}


class Later:
    """The bytes of `work(*values)`. A value may be another of these."""

    def __init__(self, work: Callable[..., bytes], *values: Any) -> None:
        self._work, self._values = work, values
        self._result: bytes | None = None
        self.key = hashlib.sha256(b"".join(map(_key_of, (work.__name__, *values)))).digest()

    def get(self) -> bytes:
        if self._result is None:
            if (result := _kept.pop(self.key, None)) is None:
                result = self._work(*(one.get() if isinstance(one, Later) else one for one in self._values))
            self._result, self._values = result, ()
            if len(result) <= _LARGEST_KEPT:
                _kept[self.key] = result
                while sum(map(len, _kept.values())) > _ALL_KEPT:
                    del _kept[next(iter(_kept))]
        return self._result


def _key_of(value: Any) -> bytes:
    if isinstance(value, Later):
        return value.key
    return hashlib.sha256(value if isinstance(value, bytes) else repr(value).encode()).digest()


def in_javascript(name: str, *values: Any) -> bytes:
    """Calls a function of ../pixels/, which takes its bytes first."""
    import _pixels

    buffers = [one for one in values if isinstance(one, bytes)]
    result: bytes = _pixels.run(name, json.dumps(values[len(buffers) :]), *buffers).to_bytes()
    return result
