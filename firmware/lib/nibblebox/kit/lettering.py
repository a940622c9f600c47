"""The font as runs of pixels, to draw over anything. Here < > ^ ~ { } are plain, not arrows and key caps."""

from __future__ import annotations

import gc
from array import array

from micropython import const

from nibblebox.hal import memory
from nibblebox.ui.font import GLYPHS, WIDTHS
from nibblebox.ui.font import HEIGHT as HEIGHT

_PLAIN = "<>^{}~"  # Their shapes follow the font's last.
_DIGITS_A_COLUMN = HEIGHT // 4
_REMEMBERED = const(32)

known: dict[int, array[int]] = {}


def places(words: str) -> bytes:
    """Each letter's place in the font."""
    if len(words.encode()) > len(words):
        words = memory.call("nibblebox.hal.textfile.plain", words)
    return bytes(map(_place, words))


def width(letters: bytes) -> int:
    """With the blank column that follows the last."""
    total = 0
    for place in letters:
        total += WIDTHS[place]
    return total


def _place(letter: str) -> int:
    return (
        95 + _PLAIN.index(letter) if letter in _PLAIN else ord(letter if " " <= letter <= "~" else "?") - 32
    )


def runs(place: int, size: int) -> array[int]:
    """In the form that canvas.py stamps."""
    key = place << 3 | size
    if key not in known:
        if len(known) >= _REMEMBERED:
            known.clear()
        found = _traced(place, size)
        gc.collect()
        known[key] = array("H", found)
    return known[key]


def _traced(place: int, size: int) -> array[int]:
    start = _DIGITS_A_COLUMN * sum(WIDTHS[:place])
    digits = GLYPHS[start : start + _DIGITS_A_COLUMN * WIDTHS[place]]
    found = array("H")
    for row in range(HEIGHT):
        began, bit = -1, 8 >> row % 4
        for column in range(WIDTHS[place]):  # The last is blank, so it ends any run.
            if digits[_DIGITS_A_COLUMN * column + row // 4] - 97 & bit:
                began = column if began < 0 else began
            elif began >= 0:
                for line in range(row * size, row * size + size):
                    found.extend(array("H", (line, 2 * began * size, 2 * column * size)))
                began = -1
    return found
