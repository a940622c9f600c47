"""Reads settings.toml. CircuitPython's own reader loses the first key after a byte order mark."""

from __future__ import annotations

from nibblebox.hal import drive, textfile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BOARD = "NIBBLEBOX_BOARD"
CELLS = "2 nimh, 3 nimh, 2 alkaline, 3 alkaline, 1 li-ion"

_RANGES = {
    "NIBBLEBOX_SEED": (0, (1 << 30) - 1),
    "NIBBLEBOX_X_OFFSET": (0, 80),
    "NIBBLEBOX_Y_OFFSET": (0, 80),
    "NIBBLEBOX_SPI_HZ": (100_000, 125_000_000),
    "NIBBLEBOX_SPI_MODE": (0, 3),
}
_CHOICES = {
    "NIBBLEBOX_ROTATION": "0, 90, 180, 270",
    "NIBBLEBOX_COLOR_ORDER": "rgb, bgr",
    "NIBBLEBOX_INVERT": "off, on, false, true, 0, 1",
    "NIBBLEBOX_BATTERY_CELLS": CELLS,
}


def read(path: str) -> tuple[str, int, dict[str, int]]:
    """The board's name, its line, and the sound settings: each a number, or a place among its choices."""
    board, board_line, values = "", 0, {}
    for number, key, text in entries(path, None) if drive.exists(path) else ():
        if not key.startswith("NIBBLEBOX_"):
            continue
        if key == BOARD:
            board, board_line = text, number
            continue
        text = text.lower().replace("_", "")
        if key in _RANGES:
            low, high = _RANGES[key]
            if text.isdigit() and len(text) < 12 and low <= int(text) <= high:
                values[key] = int(text)
            else:
                drive.report(path, number, f"{key} must be a whole number from {low} to {high}")
        elif key not in _CHOICES:
            drive.report(path, number, f"{key} is not a setting")
        elif text in _CHOICES[key].split(", "):
            values[key] = _CHOICES[key].split(", ").index(text)
        else:
            drive.report(path, number, f"{key} must be one of {_CHOICES[key]}")
    return board, board_line, values


def entries(path: str, data: bytes | None) -> Iterator[tuple[int, str, str]]:
    """Each key, in upper case, between its line and its unquoted value. With no `=` that is empty."""
    for number, line in textfile.lines(path, b"#", data=data, shown=False):
        key, _equals, value = [part.strip(b" \t\"'").decode() for part in line.partition(b"=")]
        if key.startswith("["):
            break  # The keys below belong to a table.
        yield number, key.upper(), value
