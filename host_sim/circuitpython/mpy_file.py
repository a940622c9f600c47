"""The inside of an .mpy file: a header, a table of names, a table of constants, and then the code."""

import bisect
import io
import math
import re

HEADER_BYTES = 4

# Kinds of constant. Those before these, such as None, have no contents.
_STR, _BYTES, _FLOAT, _TUPLE = 5, 6, 8, 10
_NUMBER = re.compile(rb"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def read_number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, the highest first. The top bit says that more follow."""
    number = 0
    while True:
        (byte,) = stream.read(1)
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number


def with_floats_as_typed(module: bytes, source: bytes) -> bytes:
    """Floats are kept as text, and the compiler writes 9.8 as 9.800000000000001 on some computers."""
    stream = io.BytesIO(module)
    stream.seek(HEADER_BYTES)
    names, constants = read_number(stream), read_number(stream)
    for _ in range(names):
        entry = read_number(stream)
        stream.read(0 if entry % 2 else entry // 2 + 1)
    typed = sorted(map(float, _NUMBER.findall(source.replace(b"_", b""))))
    parts, copied = [], 0
    while constants:
        constants -= 1
        (kind,), start = stream.read(1), stream.tell()
        size = read_number(stream) if kind >= _STR else 0
        if kind == _TUPLE:
            constants += size
            continue
        text = stream.read(size + (kind in (_STR, _BYTES)))
        if kind == _FLOAT:
            text = repr(_nearest(float(text), typed)).encode()
            parts += [module[copied:start], bytes([len(text)]), text]
            copied = stream.tell()
    return b"".join(parts) + module[copied:]


def _nearest(written: float, typed: list[float]) -> float:
    """`typed` is in order. A compiler that works out 1.1 + 2.2 writes a number that was never typed."""
    place = bisect.bisect(typed, written)
    nearest = min(typed[max(place - 1, 0) : place + 1], key=lambda it: abs(it - written), default=written)
    return nearest if math.isclose(nearest, written, rel_tol=1e-14) else written
