"""A game's values as bytes. JSON would lose tuples, and take thrice the room on a board.

Nothing here recurses: a board's stack has room for only a few more calls, however the values nest.
"""

from __future__ import annotations

import struct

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
_STRINGS = str, bytes, bytearray
_KINDS = _STRINGS + (list, tuple, set, dict)
_DEEPEST = const(50)


def pack(value: Any) -> bytes:
    data = bytearray()
    unwritten = [[value]]  # of each open container, last first
    while unwritten:
        if not unwritten[-1]:
            unwritten.pop()
            continue
        value = unwritten[-1].pop()
        kind = type(value)
        if kind not in _KINDS:
            _write_simple(data, value)
            continue
        parts = value.encode() if kind is str else value
        if kind in (set, dict):  # In order, so that every runtime saves the same bytes.
            parts = [(key, value[key]) if kind is dict else key for key in sorted(value, key=str)]
        data.append(_SIZED + _KINDS.index(kind))
        _write_simple(data, len(parts))
        if kind in _STRINGS:
            data.extend(parts)
        elif len(unwritten) > _DEEPEST:
            raise ValueError(f"STATE or PROGRESS holds itself, or nests over {_DEEPEST} deep")
        else:
            unwritten.append(list(reversed(parts)))
    return bytes(data)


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
                if kind not in _STRINGS:
                    unfinished.append((kind, count, []))
                    continue
                value, at = data[at : at + count], at + count
                value = value.decode() if kind is str else kind(value)
            unfinished[-1][2].append(value)
    except (IndexError, TypeError):
        at = -1
    if at != len(data):
        raise ValueError("not the kit's")
    return whole[0]


def _write_simple(data: bytearray, value: Any) -> None:
    kind = type(value)
    if value is None or kind is bool:
        data.append(_SINGLE + _SINGLES.index(value))
    elif kind is int and 0 <= value < _SINGLE:
        data.append(value)
    elif kind is float or (kind is int and -(2**30) <= value < 2**30):
        tag = _FLOAT if kind is float else _SHORT if -32768 <= value < 32768 else _LONG
        data.append(tag)
        data.extend(struct.pack(_FORMATS[tag - _SHORT], value))
    else:
        what = "a number past a thousand million" if kind is int else "a " + kind.__name__
        raise ValueError(f"STATE and PROGRESS can't hold {what}: use numbers, text, lists, tuples and dicts")


def _read_simple(data: bytes, at: int) -> tuple[Any, int]:
    """The value that starts here, and where the next does."""
    tag, at = data[at], at + 1
    if tag < _SHORT:
        return tag if tag < _SINGLE else _SINGLES[tag - _SINGLE], at
    end = at + (2 if tag == _SHORT else 4)
    if end > len(data):
        raise IndexError
    return struct.unpack_from(_FORMATS[tag - _SHORT], data, at)[0], end
