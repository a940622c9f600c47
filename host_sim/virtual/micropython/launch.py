"""`micropython launch.py DRIVE` runs the code.py in a folder, with the simulator's stand-ins by proxy.

Requests go out as a line of JSON, each [object, method, arguments, keywords], and the last one's result
comes back in a line. What JSON lacks travels as {"bytes": hex}, {"words": hex}, {"slice": ends},
{"object": number} or {"raise": [class, message]}.
"""

import builtins
import gc
import json
import sys

from host_sim.virtual.micropython import gaps
from host_sim.virtual.modules import Module, bitmaps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PREDICTABLE = ("sleep", "write", "__enter__", "__exit__")  # only the first result is waited for
_BATCH = 64
_requests: "list[Any]" = []


class Remote:
    """One of the host's objects."""

    def __init__(self, number: int, predictable: bool = False) -> None:
        for name, value in ("_number", number), ("_results", [] if predictable else None):
            object.__setattr__(self, name, value)

    def __getattr__(self, name: str) -> "Any":
        value = _ask(self, "get", (name,))
        if isinstance(value, Remote):  # A part or a method stays the same.
            value = Remote(value._number, name in _PREDICTABLE)
            object.__setattr__(self, name, value)
        return value

    def __setattr__(self, name: str, value: object) -> None:
        _send(self, "__setattr__", (name, value))

    def __call__(self, *arguments: object, **keywords: object) -> "Any":
        if self._results:
            _send(self, "__call__", arguments, keywords)
            return self._results[0]
        result = _ask(self, "__call__", arguments, keywords)
        if self._results is not None:
            self._results.append(result)
        return result

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> "Any":
        return _ask(self, "__len__", ())

    def __getitem__(self, index: object) -> "Any":
        return _ask(self, "__getitem__", (index,))

    def __setitem__(self, index: object, value: object) -> None:
        _ask(self, "__setitem__", (index, value))

    def readinto(self, buffer: bytearray) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _encoded(value: "Any") -> "Any":
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if isinstance(value, Remote):
        return {"object": value._number}
    if isinstance(value, slice):
        return {"slice": [value.start, value.stop]}
    if isinstance(value, (bytes, bytearray, memoryview)):
        data = bytes(value)  # A bitmap's items are of two bytes, and a write's start and end count items.
        return {"bytes" if len(data) == len(value) else "words": data.hex() if data else ""}
    if isinstance(value, (type, BaseException)):  # on its way to __exit__
        return repr(value)
    return [_encoded(part) for part in value]


def _send(target: Remote, method: str, arguments: "Any", keywords: "Any" = None) -> "Any":
    named = [[name, _encoded(value)] for name, value in (keywords or {}).items()]
    _requests.append([_encoded(target), method, _encoded(arguments), named])
    return _flush() if len(_requests) == _BATCH else None


def _ask(target: Remote, method: str, arguments: "Any", keywords: "Any" = None) -> "Any":
    result = _send(target, method, arguments, keywords)
    return _flush() if _requests else result


def _flush() -> "Any":
    sys.stdout.write(json.dumps(_requests) + "\n")
    _requests.clear()
    result = json.loads(sys.stdin.readline())
    if type(result) is not dict:
        return result
    if "raise" in result:
        raise getattr(builtins, result["raise"][0])(result["raise"][1])
    return Remote(result["object"]) if "object" in result else bytearray(bytes.fromhex(result["bytes"]))


def main(drive: str) -> None:
    host = Remote(0)
    sys.modules.update({name: host.load(name) for name in host.stand_ins.split()})
    sys.modules.update(bitmaps.MODULES)  # type: ignore[arg-type]
    sys.modules["gc"] = Module(gc, mem_free=host.load("gc").mem_free)  # type: ignore[assignment]
    builtins.print = lambda *values, sep=" ", end="\n": host.write(sep.join(map(str, values)) + end)  # type: ignore[assignment]
    gaps.fill(drive)
    try:
        __import__("code")
    except Exception as error:
        host.fail(gaps.format_exception(error)[0])
    _flush()


if __name__ == "__main__":
    main(sys.argv[1])
