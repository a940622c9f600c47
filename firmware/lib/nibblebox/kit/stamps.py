"""A game's pictures and words as bitmaps, which CircuitPython can copy with no Python for each pixel.

A stamp is a picture's name or a word, and its look, which is one number. Its bitmap is made when it is first
painted, and kept while there is room. A bitmap lies on its side: each of its lines is a column of the screen,
as strips.py sends them.
"""

from __future__ import annotations

from array import array

from bitmaptools import arrayblit, blit
from displayio import Bitmap
from micropython import const

from nibblebox.hal import drive, memory, panel
from nibblebox.ui import font, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.kit.art import Picture, Sheet

CONVERTED = "art.pixels"  # what the build makes of art/*.png
MISSING = 8, 8, 0, b""
MAGENTA = const(0x1FF8)

# A look is a size times this, plus a picture's place in FLIPS or a word's colour.
SIZED = const(1 << 26)
FLIPS = "", "x", "y", "xy"

_COLOURS = const(65536)
_OVERHEAD_BYTES = const(128)  # of a bitmap that is kept

folder = ""  # the game's
pictures: dict[str, Picture] = {}
_sheets: list[Sheet] = []  # Only the frames that are asked for join the pictures.
_palette: dict[int, bytes] = {}

made: dict[str, dict[int, tuple[Bitmap, int]]] = {}  # with the value of its clear pixels
room = 0  # the bytes that may yet be kept


def read_art(game_folder: str) -> None:
    global folder, pictures, _sheets, _palette
    folder = game_folder
    pictures, _sheets, _palette = memory.call("nibblebox.kit.art.read", folder, CONVERTED)


def picture(name: str) -> Picture:
    if name not in pictures:
        pictures[name] = _frame(str(name))
    return pictures[name]


def _frame(name: str) -> Picture:
    for stem, frames, (width, height, clear, place) in _sheets:
        number = name[len(stem) :]
        if name.startswith(stem) and number.isdigit() and int(number) < frames:
            return width, height, clear, place + 2 * width * height * int(number)  # type: ignore[operator]
    drive.report(folder + "art", 0, "it has no picture called " + name)
    return MISSING


def value(colour: int) -> int:
    """As a bitmap holds it, so that its bytes are in the panel's order."""
    return int.from_bytes(theme.pixel(colour), "little")


def make(what: str, look: int, in_view: list[list[Any]]) -> tuple[Bitmap, int]:
    global room
    if room < 0:
        # Words go even if they are in view, since a page of them would fill any heap.
        wanted = [thing[4] for thing in in_view if thing[4] in pictures]
        for old in [old for old in made if old not in wanted]:
            _drop(old)
    size, colour = look // SIZED, look % SIZED
    if colour < len(FLIPS):
        clear = pictures[what][2]
        bitmap = of_picture(what, FLIPS[colour], size, clear)
    else:
        clear = value(colour) ^ 1
        bitmap = _transformed(_of_word(what, theme.pixel(colour), clear), "", size)
    room -= _cost(bitmap)
    made.setdefault(what, {})[look] = bitmap, clear
    return bitmap, clear


def _drop(what: str) -> None:
    global room
    for bitmap, _ in made.pop(what).values():
        room += _cost(bitmap)


def _cost(bitmap: Bitmap) -> int:
    return 2 * bitmap.width * bitmap.height + _OVERHEAD_BYTES


def blank(width: int, height: int, filling: int = 0) -> Bitmap:
    """Those that are kept give way to it, if the heap has no hole that is large enough."""
    while True:
        try:
            bitmap = Bitmap(height, width, _COLOURS)
            bitmap.fill(filling)
            return bitmap
        except MemoryError:
            if not made:
                raise
            _drop(next(iter(made)))


def of_picture(name: str, flip: str, size: int, behind: int) -> Bitmap:
    width, height, clear, source = pictures[name]
    bitmap = blank(width, height, behind if source else MAGENTA)
    if isinstance(source, int):
        with open(folder + CONVERTED, "rb") as file:
            file.seek(source)
            for y in range(height):
                arrayblit(bitmap, array("H", file.read(2 * width)), y, 0, y + 1, width, clear)
    elif source:
        for y in range(height):
            row = panel.expand(source[y * width : (y + 1) * width], _palette)
            arrayblit(bitmap, array("H", row), y, 0, y + 1, width, clear)
    return _transformed(bitmap, flip, size)


def _of_word(word: str, ink: bytes, clear: int) -> Bitmap:
    bitmap, x = blank(font.measure(word), font.HEIGHT), 0
    for letter in font.columns(word, ink, clear.to_bytes(2, "little")):
        left, x = x, x + len(letter) // 2 // font.HEIGHT
        arrayblit(bitmap, array("H", letter), 0, left, font.HEIGHT, x)
    return bitmap


def _transformed(plain: Bitmap, flip: str, size: int) -> Bitmap:
    """Flipped and magnified: row by row, and then column by column."""
    width, height = plain.height, plain.width
    tall = wide = plain
    if size > 1 or "y" in flip:
        tall = wide = blank(width, height * size)
        for y in range(height * size):
            row = height - 1 - y // size if "y" in flip else y // size
            blit(tall, plain, y, 0, x1=row, x2=row + 1)
    if size > 1 or "x" in flip:
        wide = blank(width * size, height * size)
        for x in range(width * size):
            column = width - 1 - x // size if "x" in flip else x // size
            blit(wide, tall, 0, x, y1=column, y2=column + 1)
    return wide
