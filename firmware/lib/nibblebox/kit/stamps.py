"""A game's pictures and words as bitmaps, which CircuitPython can copy with no Python for each pixel.

A stamp is a picture's name or a word, and its look, which is one number. Its bitmap is made when it is first
painted, and kept while there is room. A bitmap lies on its side: each of its lines is a column of the screen,
as strips.py sends them.
"""

from __future__ import annotations

from array import array
from io import BytesIO

from bitmaptools import arrayblit, blit
from displayio import Bitmap
from micropython import const

from nibblebox.hal import drive, memory, panel
from nibblebox.ui import font, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.kit.art import Picture, Sheet

CONVERTED = "art.pixels"  # what the build makes of art/*.png
MISSING = 8, 8, 0, b"", 0
MAGENTA = const(0x1FF8)

# A large picture is cut in blocks of at most this many pixels each way, so that none needs a large hole.
BLOCK = const(32)
# A look is a size times SIZED, plus WORD and a colour; or plus a place in FLIPS, and a block's left and top.
SIZED = const(1 << 26)
WORD = const(1 << 25)
TOP = const(1 << 12)
LEFT = const(1 << 2)
FLIPS = "", "x", "y", "xy"

_COLOURS = const(65536)
_OVERHEAD_BYTES = const(128)  # of a bitmap that is kept

pictures: dict[str, Picture] = {}
_sheets: list[Sheet] = []  # Only the frames that are asked for join the pictures.
_palette: dict[int, bytes] = {}

made: dict[str, dict[int, tuple[Bitmap, int]]] = {}  # with the value of its clear pixels
room = 0  # the bytes that may yet be kept


def read_art() -> None:
    global pictures, _sheets, _palette
    pictures, _sheets, _palette = memory.call("nibblebox.kit.art.read", drive.game, CONVERTED)


def picture(name: str) -> Picture:
    if name not in pictures:
        pictures[name] = _frame(str(name))
    return pictures[name]


def _frame(name: str) -> Picture:
    for stem, frames, (width, height, clear, source, place) in _sheets:
        number = name[len(stem) :]
        if name.startswith(stem) and number.isdigit() and int(number) < frames:
            return width, height, clear, source, place + 2 * width * height * int(number)
    drive.report(drive.game + "art", 0, "it has no picture called " + name)
    return MISSING


def value(colour: int) -> int:
    """As a bitmap holds it, so that its bytes are in the panel's order."""
    return int.from_bytes(theme.pixel(colour), "little")


def make(what: str, look: int, in_view: list[list[Any]]) -> tuple[Bitmap, int]:
    global room
    while room < 0 and made:
        _drop_one(in_view)
    size, rest = look // SIZED, look % SIZED
    if rest < WORD:
        clear = pictures[what][2]
        bitmap = _transformed(
            _of_part(what, rest % TOP // LEFT, rest // TOP, BLOCK // size, clear), FLIPS[rest % LEFT], size
        )
    else:
        clear = value(rest - WORD) ^ 1
        bitmap = _transformed(_of_word(what, theme.pixel(rest - WORD), clear), "", size)
    room -= _cost(bitmap)
    made.setdefault(what, {})[look] = bitmap, clear
    return bitmap, clear


def _drop_one(in_view: Sequence[list[Any]]) -> None:
    """One that is out of view, if there is such a one."""
    global room
    for what, looks in made.items():
        for look in looks:
            for thing in in_view:
                if thing[4] == what and thing[5] == look:
                    break
            else:
                room += _cost(looks.pop(look)[0])
                if not looks:
                    del made[what]
                return
    _drop_one(())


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
            _drop_one(())


def of_picture(name: str, size: int, behind: int) -> Bitmap:
    return _transformed(_of_part(name, 0, 0, SIZED, behind), "", size)


def _of_part(name: str, left: int, top: int, side: int, behind: int) -> Bitmap:
    stride, height, clear, source, place = pictures[name]
    width, height = min(stride - left, side), min(height - top, side)
    bitmap, step = blank(width, height, behind if source else MAGENTA), 2 if source == CONVERTED else 1
    with open(drive.game + source, "rb") if isinstance(source, str) else BytesIO(source) as file:
        for y in range(height if source else 0):
            file.seek(place + step * ((top + y) * stride + left))
            row = file.read(step * width)
            pixels = array("H", row if step == 2 else panel.expand(row, _palette))
            arrayblit(bitmap, pixels, y, 0, y + 1, width, clear)
    return bitmap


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
