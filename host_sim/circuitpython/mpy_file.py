"""The inside of an .mpy file: a header, a table of names, a table of constants, and then the code."""

import bisect
import io
import math
import re
from collections.abc import Callable, Iterator

_HEADER_BYTES = 4

# Kinds of constant. Those before these, such as None, have no contents.
_STR, _BYTES, _FLOAT, _TUPLE = 5, 6, 8, 10
_HAS_CHILDREN = 4
_NUMBER = re.compile(rb"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def _read_number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, the highest first. The top bit says that more follow."""
    number = 0
    while True:
        (byte,) = stream.read(1)
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number


def _number(value: int) -> bytes:
    high = _number(value >> 7) if value >> 7 else b""
    return bytes(byte | 0x80 for byte in high) + bytes([value & 0x7F])


def with_names(module: bytes, respell: Callable[[int, str], str | None]) -> bytes:
    """All the code refers to names by their places in the table. The first is the file's, for tracebacks."""
    stream = io.BytesIO(module)
    names, _ = _read_counts(stream)
    parts = [module[: stream.tell()]]
    for place in range(names):
        start = stream.tell()
        if name := respell(place, _read_name(stream)):
            parts.append(_number(2 * len(name.encode())) + name.encode() + b"\0")
        else:
            parts.append(module[start : stream.tell()])
    return b"".join(parts) + stream.read()


def with_floats_as_typed(module: bytes, source: bytes) -> bytes:
    """Floats are kept as text, and the compiler writes 9.8 as 9.800000000000001 on some computers."""
    stream = io.BytesIO(module)
    typed = sorted(map(float, _NUMBER.findall(source.replace(b"_", b""))))
    parts, copied = [], 0
    for kind, start, text in _constants(stream):
        if kind == _FLOAT:
            text = repr(_nearest(float(text), typed)).encode()
            parts += [module[copied:start], bytes([len(text)]), text]
            copied = stream.tell()
    return b"".join(parts) + module[copied:]


def with_one_line_a_function(module: bytes) -> bytes:
    """A traceback then gives the line at which a function's work starts. The module's own lines stay."""
    stream = io.BytesIO(module)
    for _ in _constants(stream):
        pass
    return module[: stream.tell()] + _code(stream, bytes)


def _read_counts(stream: io.BytesIO) -> tuple[int, int]:
    stream.seek(_HEADER_BYTES)
    return _read_number(stream), _read_number(stream)


def _read_name(stream: io.BytesIO) -> str:
    """An odd entry is one of the interpreter's own names. Else it is twice a length; then text, and a 0."""
    entry = _read_number(stream)
    return "" if entry % 2 else stream.read(entry // 2 + 1)[:-1].decode()


def _constants(stream: io.BytesIO) -> Iterator[tuple[int, int, bytes]]:
    """Each one's kind, where its length starts, and its contents. The stream is left at the code."""
    names, constants = _read_counts(stream)
    for _ in range(names):
        _read_name(stream)
    while constants:
        constants -= 1
        (kind,), start = stream.read(1), stream.tell()
        size = _read_number(stream) if kind >= _STR else 0
        if kind == _TUPLE:
            constants += size
        else:
            yield kind, start, stream.read(size + (kind in (_STR, _BYTES)))


def _code(stream: io.BytesIO, edit: Callable[[bytes], bytes]) -> bytes:
    """Its length and three flags, its bytecode, and then that of the functions inside it."""
    head = _read_number(stream)
    bytecode = edit(stream.read(head >> 3))
    parts = [_number(len(bytecode) << 3 | head & 7), bytecode]
    if head & _HAS_CHILDREN:
        count = _read_number(stream)
        parts += [_number(count), *(_code(stream, _with_one_line) for _ in range(count))]
    return b"".join(parts)


def _with_one_line(bytecode: bytes) -> bytes:
    """It starts with a signature, two sizes, its own and its parameters' names, and its lines: py/bc.h."""
    stream = io.BytesIO(bytecode)
    signature, sizes = _read_run(stream), _read_run(stream)
    parameters = signature[0] & 3
    for place, byte in enumerate(signature[1:]):
        parameters += ((byte & 4) << place) + ((byte >> 3 & 1) << place)
    cells = sum((byte & 1) << place for place, byte in enumerate(sizes))
    end = stream.tell() + sum((byte >> 1 & 0x3F) << 6 * place for place, byte in enumerate(sizes))
    info = b"".join(_read_run(stream) for _ in range(1 + parameters))
    # Each entry moves on by some bytes of code and some lines. The first move on by lines alone.
    while stream.tell() < end:
        entry = stream.read(1)
        is_long = entry[0] >= 0x80
        if entry[0] & (0x0F if is_long else 0x1F):
            break
        info += entry + stream.read(is_long)
    return signature + _sizes(len(info), cells) + info + bytecode[end:]


def _read_run(stream: io.BytesIO) -> bytes:
    """Up to the first byte whose top bit is clear."""
    byte = stream.read(1)
    return byte + _read_run(stream) if byte[0] & 0x80 else byte


def _sizes(info: int, cells: int) -> bytes:
    byte = (info & 0x3F) << 1 | cells & 1
    return bytes([0x80 | byte]) + _sizes(info >> 6, cells >> 1) if info >> 6 or cells >> 1 else bytes([byte])


def _nearest(written: float, typed: list[float]) -> float:
    """`typed` is in order. A compiler that works out 1.1 + 2.2 writes a number that was never typed."""
    place = bisect.bisect(typed, written)
    nearest = min(typed[max(place - 1, 0) : place + 1], key=lambda it: abs(it - written), default=written)
    return nearest if math.isclose(nearest, written, rel_tol=1e-14) else written
