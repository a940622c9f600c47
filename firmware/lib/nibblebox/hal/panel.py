"""The panel and its backlight. A pixel is two bytes of big-endian RGB565. Drawing is clipped to the glass."""

from __future__ import annotations

from struct import pack_into

from digitalio import DigitalInOut
from micropython import const

from nibblebox.hal import clock, memory
from nibblebox.hal.wiring import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# Commands that all the controllers share.
_SLEEP = const(b"\x10")
_WAKE = const(b"\x11")
_DISPLAY_ON = const(b"\x29")
_COLUMNS = const(b"\x2a")
_ROWS = const(b"\x2b")
_PIXELS = const(b"\x2c")
_MADCTL = const(b"\x36")
_SWAP_AXES = const(0x20)  # a bit of MADCTL
_TURNS = bytes((fields["MADCTL"],)), bytes((fields["MADCTL"] ^ _SWAP_AXES,))
_SPAN_BITS = const(10)

# The datasheets want 120 ms between any two of a reset, falling asleep and waking.
_SLEEP_CHANGE_MS = const(125)

_TALLEST = const(240)  # A taller panel shows the picture between black bars.
WIDTH: int = fields["WIDTH"]
HEIGHT: int = min(fields["HEIGHT"], _TALLEST)
_left: int = fields["X_OFFSET"]
_top: int = fields["Y_OFFSET"] + (fields["HEIGHT"] - HEIGHT) // 2

# Made once, while the heap is still in one piece.
_RUN_BYTES = const(1024)
_run = memoryview(bytearray(_RUN_BYTES))  # of one pixel, over and over
_piece = bytearray(512)  # Emptying it keeps its room.
_span = bytearray(4)
_run_pixel = b""
_run_ready = 0  # bytes

_sideways = False
_columns = _rows = -1  # the controller's window: the start of each, and its length
percent = 0  # of the backlight
_lamp = _switch = None
if fields.get("BACKLIGHT"):
    try:
        from pwmio import PWMOut

        _lamp = PWMOut(fields["BACKLIGHT"], frequency=8000)
    except (ImportError, RuntimeError, ValueError):  # A Raspberry Pi may only be able to switch it.
        _switch = DigitalInOut(fields["BACKLIGHT"])
        _switch.switch_to_output()
lamp = _lamp or _switch  # whichever holds the backlight's pin
# It stays dark, hiding the noise in its memory, until light().
bus, _data_pin, _settle_ms = memory.call("nibblebox.hal.controller.start")
_changed_at = clock.now()


def _command(command: bytes) -> None:
    with bus as spi:
        _data_pin.value = False
        spi.write(command)
        _data_pin.value = True


def window(x: int, y: int, width: int, height: int, sideways: bool = False) -> Any:
    """Open a rectangle that is wholly on the glass, to be written in a `with` block.

    It fills row by row, or if `sideways` column by column.
    """
    with bus as spi:
        address(spi, x, y, width, height, sideways)
    return bus


def address(spi: Any, x: int, y: int, width: int, height: int, sideways: bool) -> None:
    """As window(), for a caller that is within `with bus as spi`.

    Everything drawn comes through here, so it allocates nothing, and sends only what has changed.
    """
    global _sideways, _columns, _rows
    data_pin = _data_pin
    if sideways != _sideways:
        _sideways, _columns, _rows = sideways, -1, -1
        data_pin.value = False
        spi.write(_MADCTL)
        data_pin.value = True
        spi.write(_TURNS[sideways])
    x += _left
    y += _top
    if sideways:  # Four at once would make a tuple.
        x, y = y, x
        width, height = height, width
    if x << _SPAN_BITS | width != _columns:
        _columns = x << _SPAN_BITS | width
        data_pin.value = False
        spi.write(_COLUMNS)
        data_pin.value = True
        pack_into(">HH", _span, 0, x, x + width - 1)
        spi.write(_span)
    if y << _SPAN_BITS | height != _rows:
        _rows = y << _SPAN_BITS | height
        data_pin.value = False
        spi.write(_ROWS)
        data_pin.value = True
        pack_into(">HH", _span, 0, y, y + height - 1)
        spi.write(_span)
    data_pin.value = False
    spi.write(_PIXELS)
    data_pin.value = True


def expand(codes: Iterable[int], palette: dict[int, bytes]) -> bytearray:
    """Each code's pixels, end to end. The next call overwrites them."""
    piece = _piece
    piece[:] = b""
    for code in codes:
        piece += palette[code]  # In place: twice as quick on the chip as join() or map(), and no garbage.
    return piece


def send(
    x: int, y: int, width: int, height: int, pieces: Iterable[bytes | bytearray], sideways: bool = False
) -> None:
    """Fill a rectangle from pieces that each hold whole rows, or if `sideways` whole columns."""
    if 0 <= x < x + width <= WIDTH and 0 <= y < y + height <= HEIGHT:
        with bus as spi:
            address(spi, x, y, width, height, sideways)
            for piece in pieces:
                spi.write(piece)
        return
    columns = range(max(0, -x), min(width, WIDTH - x))
    rows = range(max(0, -y), min(height, HEIGHT - y))
    if columns and rows:
        lines, within, stride = (columns, rows, 2 * height) if sideways else (rows, columns, 2 * width)
        with window(x + columns[0], y + rows[0], len(columns), len(rows), sideways) as spi:
            line = 0
            for piece in pieces:
                for at in range(0, len(piece), stride):
                    if line in lines:
                        spi.write(piece, start=at + 2 * within[0], end=at + 2 * within[-1] + 2)
                    line += 1


def blit(x: int, y: int, width: int, pixels: bytes) -> None:
    send(x, y, width, len(pixels) // 2 // width, (pixels,))


def fill(x: int, y: int, width: int, height: int, pixel: bytes) -> None:
    if x < 0 or y < 0 or x + width > WIDTH or y + height > HEIGHT:
        width, height = min(x + width, WIDTH) - max(x, 0), min(y + height, HEIGHT) - max(y, 0)
        x, y = max(x, 0), max(y, 0)
    if width > 0 and height > 0:
        _flood(x, y, width, height, pixel)


def _flood(x: int, y: int, width: int, height: int, pixel: bytes) -> None:
    global _run_pixel, _run_ready
    size = 2 * width * height
    if pixel != _run_pixel:
        _run_pixel, _run_ready = pixel, 128
        _run[:128] = pixel * 64
    while _run_ready < size and _run_ready < _RUN_BYTES:
        _run[_run_ready : 2 * _run_ready] = _run[:_run_ready]
        _run_ready *= 2
    with bus as spi:
        address(spi, x, y, width, height, _sideways)
        while size > _RUN_BYTES:
            spi.write(_run)
            size -= _RUN_BYTES
        spi.write(_run, end=size)


def light(wanted: int) -> None:
    """Set the backlight. At 0 the controller sleeps too, keeping its picture."""
    global percent, _changed_at
    if wanted == percent:
        return
    if not (wanted and percent):
        clock.nap(_SLEEP_CHANGE_MS - clock.since(_changed_at))
        _command(_WAKE if wanted else _SLEEP)
        _changed_at = clock.now()
        clock.nap(_settle_ms)
        _command(_DISPLAY_ON)
    percent = wanted
    if _lamp:
        _lamp.duty_cycle = 65535 * wanted // 100
    elif _switch:
        _switch.value = wanted > 0


if fields["HEIGHT"] > HEIGHT:
    _flood(0, fields["Y_OFFSET"] - _top, WIDTH, fields["HEIGHT"], b"\0\0")
