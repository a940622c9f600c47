"""Turns a game's art.txt into pixels. It is in memory only while the game opens."""

from __future__ import annotations

import gc
from array import array

from nibblebox.hal import drive, panel
from nibblebox.ui import art_file, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Its width and height; its pixels, with the background for its dots; and the runs that are not dots,
    # as places and, once it has been a sprite, as pixels.
    Picture = tuple[int, int, memoryview, array[int], list[memoryview]]

_MAGENTA = theme.EXACT + 0xFF00FF  # shows up a mistyped letter


def read(path: str, background: bytes) -> dict[str, Picture]:
    if not drive.exists(path):
        return {}
    colours: dict[int, int] = {}
    pictures = {}
    for name, width, letters in art_file.read(path, bytes(list(theme.pixels)), colours):
        gc.collect()  # What stays should lie together, and not among the litter of reading it.
        pictures[name] = _coloured(width, letters, colours, background)
    return pictures


def _coloured(width: int, letters: bytes, colours: dict[int, int], background: bytes) -> Picture:
    pixels, height = memoryview(bytearray(2 * len(letters))), len(letters) // width
    palette = dict(theme.pixels)
    for letter, rrggbb in colours.items():
        palette[letter] = theme.pixel(theme.EXACT + rrggbb)
    palette[art_file.WRONG], palette[theme.PAGE] = theme.pixel(_MAGENTA), background
    found: list[int] = []
    for row in range(height):
        line, column = letters[row * width : row * width + width], 0
        pixels[2 * row * width : 2 * (row + 1) * width] = panel.expand(line, palette)
        for run in line.split(b"."):
            if run:
                found += row, 2 * column, 2 * (column + len(run))
            column += len(run) + 1
    return width, height, pixels, array("H", found), []
