"""A game's values as bytes. JSON would lose tuples, and take thrice the room on a board.

Nothing here recurses: a board's stack has room for only a few more calls, however the values nest.
"""

from __future__ import annotations

import struct
from collections import OrderedDict

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A value starts with one of these bytes. A lower one is a small whole number, as itself.
_SINGLE = const(240)  # and the next two
_SHORT = const(243)
_LONG = const(244)
_FLOAT = const(245)
_SIZED = const(246)  # and on, by _KINDS; a count follows

_SINGLES = None, False, True
_FORMATS = "<h", "<i", "<f"
_KINDS = str, bytes, bytearray, list, tuple, set, dict, int, OrderedDict  # a big int is its digits
_CONTAINERS = list, tuple, set, dict, OrderedDict
_DEEPEST = const(50)
_LEAST_LONG, _MOST_LONG = -0x3FFFFFFF - 1, 0x3FFFFFFF
_ENDLESS = float("inf")


def pack(value: Any) -> bytes:
    """A real-time game is packed between two frames, so the commonest values take no call."""
    data = bytearray()
    add = data.append
    unwritten: list[Any] = [iter((value,))]  # what is left of each open container
    while unwritten:
        for value in unwritten[-1]:
            kind = type(value)
            if kind is int and 0 <= value < _SINGLE:
                add(value)
            elif kind is float:
                # Too large a one is endless, as it is on a board.
                data += struct.pack("<Bf", _FLOAT, value * _ENDLESS if abs(value) > 3.4e38 else value)
            elif kind in _CONTAINERS:
                if len(unwritten) > _DEEPEST:
                    raise ValueError(f"STATE or PROGRESS holds itself, or nests over {_DEEPEST} deep")
                add(_SIZED + _KINDS.index(kind))
                _write_simple(data, len(value))
                unwritten.append(iter(value if kind is list or kind is tuple else _in_order(value)))
                break
            else:
                _write_simple(data, value)
        else:
            unwritten.pop()
    return bytes(data)


def _in_order(parts: Any) -> Any:
    """So that every runtime saves the same bytes."""
    keys = parts if isinstance(parts, OrderedDict) else sorted(parts, key=str)
    return [(key, parts[key]) for key in keys] if isinstance(parts, dict) else keys


def unpack(data: bytes) -> Any:
    """Raises ValueError for bytes that pack() did not make."""
    whole: list[Any] = []
    unfinished: list[Any] = [(list, 1, whole)]  # each open container's kind, count and parts so far
    at = 0
    try:
        while not whole:
            kind, count, parts = unfinished[-1]
            if len(parts) == count:
                unfinished.pop()
                value = kind(parts)
            elif data[at] < _SIZED:
                value, at = _read_simple(data, at)
            else:
                kind = _KINDS[data[at] - _SIZED]
                count, at = _read_simple(data, at + 1)
                if count < 0:
                    raise IndexError
                if kind in _CONTAINERS:
                    unfinished.append((kind, count, []))
                    continue
                text: Any = data[at : at + count]
                value, at = kind(text.decode() if kind in (str, int) else text), at + count
            unfinished[-1][2].append(value)
    except (IndexError, TypeError):
        at = -1
    if at != len(data):
        raise ValueError("not the kit's")
    return whole[0]


def _write_simple(data: bytearray, value: Any) -> None:
    kind = type(value)
    if kind is int and 0 <= value < _SINGLE:
        data.append(value)
    elif value is None or kind is bool:
        data.append(_SINGLE + _SINGLES.index(value))
    elif kind is int and _LEAST_LONG <= value <= _MOST_LONG:
        tag = _SHORT if -32768 <= value < 32768 else _LONG
        data.append(tag)
        data.extend(struct.pack(_FORMATS[tag - _SHORT], value))
    elif kind in _KINDS:
        text = str(value).encode() if kind in (str, int) else value
        data.append(_SIZED + _KINDS.index(kind))
        _write_simple(data, len(text))
        data.extend(text)
    else:
        raise ValueError(
            f"STATE and PROGRESS can't hold a {kind.__name__}: use numbers, text, lists and dicts"
        )


def _read_simple(data: bytes, at: int) -> tuple[Any, int]:
    """The value that starts here, and where the next does."""
    tag, at = data[at], at + 1
    if tag < _SHORT:
        return tag if tag < _SINGLE else _SINGLES[tag - _SINGLE], at
    end = at + (2 if tag == _SHORT else 4)
    if end > len(data):
        raise IndexError
    return struct.unpack_from(_FORMATS[tag - _SHORT], data, at)[0], end
