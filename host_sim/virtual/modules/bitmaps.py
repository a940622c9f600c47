"""Stands in for `displayio.Bitmap` and `bitmaptools`, as far as the kit uses them: 16 bits to a pixel.

They serve a Raspberry Pi too, since Blinka has neither.
"""

import struct
from array import array

from host_sim.virtual.modules import Module

try:
    import framebuf  # type: ignore[import-not-found]
except ImportError:  # CPython has none, and is quick enough without.
    framebuf = None

_COLOURS = 65536


class _Pixels(array):  # type: ignore[type-arg]
    """As on a board, memoryview() gives its pixels, with each line padded to an even number."""

    width: int
    height: int
    stride: int

    def fill(self, value: int) -> None:
        memoryview(self)[:] = _repeated(value, self.stride * self.height)

    def __eq__(self, other: object) -> bool:
        return self is other

    def deinit(self) -> None:
        self.width = self.height = 0


def Bitmap(width: int, height: int, value_count: int) -> _Pixels:  # noqa: N802
    if value_count != _COLOURS:
        raise NotImplementedError(f"only a bitmap of {_COLOURS} values is simulated")
    stride = width + width % 2
    bitmap = _Pixels("H", bytes(2 * stride * height))
    bitmap.width, bitmap.height, bitmap.stride = width, height, stride
    return bitmap


def blit(
    dest_bitmap: _Pixels,
    source_bitmap: _Pixels,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: "int | None" = None,
    y2: "int | None" = None,
    skip_source_index: "int | None" = None,
) -> None:
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check(dest_bitmap, x, y, x, y)
    _check(source_bitmap, x1, y1, x2, y2)
    width, height = min(x2 - x1, dest_bitmap.width - x), min(y2 - y1, dest_bitmap.height - y)
    source = memoryview(source_bitmap)[y1 * source_bitmap.stride + x1 :]
    _copy(dest_bitmap, x, y, width, height, source, source_bitmap.stride, skip_source_index)


def arrayblit(
    bitmap: _Pixels, data: "array[int]", x1: int, y1: int, x2: int, y2: int, skip_index: "int | None" = None
) -> None:
    _check(bitmap, x1, y1, x2, y2)
    _copy(bitmap, x1, y1, x2 - x1, y2 - y1, memoryview(data), x2 - x1, skip_index)


def fill_region(dest_bitmap: _Pixels, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check(dest_bitmap, x1, y1, x2, y2)
    arrayblit(dest_bitmap, _repeated(value, (x2 - x1) * (y2 - y1)), x1, y1, x2, y2)


def _repeated(value: int, count: int) -> "array[int]":
    return array("H", value.to_bytes(2, "little") * count)


def _check(bitmap: _Pixels, x1: int, y1: int, x2: int, y2: int) -> None:
    if not (0 <= x1 <= x2 <= bitmap.width and 0 <= y1 <= y2 <= bitmap.height):
        raise ValueError(f"{x1},{y1} to {x2},{y2} is not within {bitmap.width}x{bitmap.height}")


def _copy(
    bitmap: _Pixels,
    x: int,
    y: int,
    width: int,
    height: int,
    source: memoryview,
    step: int,
    skip: "int | None",
) -> None:
    pixels, stride = memoryview(bitmap), bitmap.stride
    if width <= 0 or height <= 0:
        return
    if framebuf:
        part = framebuf.FrameBuffer(source, width, height, framebuf.RGB565, step)
        whole = framebuf.FrameBuffer(pixels, bitmap.width, bitmap.height, framebuf.RGB565, stride)
        whole.blit(part, x, y, -1 if skip is None else skip)
        return
    to, start = y * stride + x, 0
    for _ in range(height):
        if skip is None:
            pixels[to : to + width] = source[start : start + width]
        else:
            at = to
            for value in source[start : start + width]:
                if value != skip:
                    pixels[at] = value
                at += 1
        to, start = to + stride, start + step


def _pack_into(layout: str, buffer: bytearray, offset: int, *values: object) -> None:
    """A board takes any buffer for a string of bytes, and CPython only bytes."""
    struct.pack_into(
        layout, buffer, offset, *[bytes(v) if isinstance(v, (_Pixels, memoryview)) else v for v in values]
    )


MODULES: "dict[str, object]" = {
    "bitmaptools": Module(arrayblit=arrayblit, blit=blit, fill_region=fill_region),
    "displayio": Module(Bitmap=Bitmap, release_displays=lambda: None),
}
if not framebuf:
    MODULES["struct"] = Module(struct, pack_into=_pack_into)
