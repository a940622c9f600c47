"""A game's pictures and words as bitmaps, which CircuitPython can copy with no Python for each pixel.

A stamp is a picture's name or a word, and its look, which is one number. Its bitmap is made when it is first
painted, and kept until a newer one needs it. A bitmap lies on its side: each of its lines is a column of the
screen, as strips.py sends them.
"""

from __future__ import annotations

from array import array

from bitmaptools import arrayblit, blit, fill_region
from displayio import Bitmap
from micropython import const

from nibblebox.hal import drive, panel
from nibblebox.ui import font, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Picture = tuple[int, int, int, Any, int]  # width, height, a clear pixel's value, a file, and its place
    Sheet = tuple[str, int, Picture]  # its name, how many frames it has, and the first
    Part = tuple[int, int, int, int]  # of a picture: left, top, width and height

MISSING = 8, 8, 0, None, 0
MAGENTA = const(0x1FF8)

# A large picture is cut in blocks of at most this many pixels each way, so that none needs a large hole.
BLOCK = const(24)
# A look is a size times SIZED, plus WORD and a colour; or plus a place in FLIPS, and a block's left and top.
SIZED = const(1 << 26)
WORD = const(1 << 25)
TOP = const(1 << 12)
LEFT = const(1 << 2)
FLIPS = "", "x", "y", "xy"

_COLOURS = const(65536)
_OVERHEAD_BYTES = const(128)  # of a bitmap that is kept

pictures: dict[str, Picture] = {}
sheets: list[Sheet] = []  # Only the frames that are drawn as sprites join the pictures.
palette: dict[int, bytes] = {}  # for the pictures that are letters
converted: Any = None  # the file of those that are pixels

made: dict[str, dict[int, tuple[Bitmap, int]]] = {}  # with the value of its clear pixels
room = 0  # the bytes that may yet be kept


def picture(name: str) -> Picture:
    if name in pictures:
        return pictures[name]
    name = str(name)
    for stem, frames, (width, height, clear, source, place) in sheets:
        number = name[len(stem) :]
        if name.startswith(stem) and number.isdigit() and int(number) < frames:
            return width, height, clear, source, place + 2 * width * height * int(number)
    drive.report(drive.game + "art", 0, "it has no picture called " + name)
    return MISSING


def value(colour: int) -> int:
    """As a bitmap holds it, so that its bytes are in the panel's order."""
    return int.from_bytes(theme.pixel(colour), "little")


def make(what: str, look: int, width: int, height: int, in_view: list[list[Any]]) -> tuple[Bitmap, int]:
    bitmap = _bitmap_for(width, height, in_view)
    size, rest = look // SIZED, look % SIZED
    if rest < WORD:
        whole = picture(what)
        part, clear = (rest % TOP // LEFT, rest // TOP, width // size, height // size), whole[2]
        read(bitmap, whole, part, FLIPS[rest % LEFT], size, clear)
    else:
        clear = value(rest - WORD) ^ 1
        _spell(bitmap, what, theme.pixel(rest - WORD), size, clear)
    made.setdefault(what, {})[look] = bitmap, clear
    return bitmap, clear


def _bitmap_for(width: int, height: int, in_view: list[list[Any]]) -> Bitmap:
    """Once there is no room, another stamp's is used again. To free that would let litter into its hole."""
    global room
    while True:
        if room >= 0:
            try:
                bitmap = Bitmap(height, width, _COLOURS)
                room -= 2 * width * height + _OVERHEAD_BYTES
                return bitmap
            except MemoryError:
                room = -1
        if unseen := _give_up_one(width, height, in_view):
            return unseen
        if not (unseen := _give_up_one(0, 0, in_view)):
            return _give_up_one(width, height, ()) or blank(width, height)
        room += 2 * unseen.width * unseen.height + _OVERHEAD_BYTES
        unseen.deinit()


def _give_up_one(width: int, height: int, in_view: Sequence[list[Any]]) -> Bitmap | None:
    """The smallest that is large enough, of those that are out of view."""
    whats, looks = [thing[4] for thing in in_view], [thing[5] for thing in in_view]
    best = None
    for what, its_own in made.items():
        for look, (bitmap, _) in its_own.items():
            if bitmap.height >= width and bitmap.width >= height and not (what in whats and look in looks):
                area = bitmap.width * bitmap.height
                if not best or area < best[0]:
                    best = area, what, look
    if not best:
        return None
    _, what, look = best
    bitmap, _ = made[what].pop(look)
    if not made[what]:
        del made[what]
    return bitmap


def blank(width: int, height: int) -> Bitmap:
    """Stamps give way to it, if the heap has no hole that is large enough."""
    while True:
        try:
            return Bitmap(height, width, _COLOURS)
        except MemoryError:
            if not _give_up_one(0, 0, ()):
                raise


def read(bitmap: Bitmap, whole: Picture, part: Part, flip: str, size: int, behind: int) -> None:
    stride, _, clear, source, place = whole
    left, top, width, height = part
    bitmap.fill(behind)
    if source is None:
        fill_region(bitmap, 0, 0, size * height, size * width, MAGENTA)
        return
    row = array("H", bytes(2 * width))  # One for all: on a full heap, each allocation is a long search.
    for y in range(height):
        at = (top + y) * stride + left
        if source is converted:
            source.seek(place + 2 * at)
            source.readinto(row)
        else:
            source.seek(place + at)
            row = array("H", panel.expand(source.read(width), palette))
        for x in range(width // 2 if "x" in flip else 0):
            row[x], row[-1 - x] = row[-1 - x], row[x]
        down = size * (height - 1 - y if "y" in flip else y)
        for line in range(down, down + size):
            arrayblit(bitmap, row, line, 0, line + 1, width, clear)
    _widen(bitmap, width, size)


def _spell(bitmap: Bitmap, word: str, ink: bytes, size: int, clear: int) -> None:
    x = 0
    for letter in font.columns(word, ink, clear.to_bytes(2, "little")):
        left, x = x, x + len(letter) // 2 // font.HEIGHT
        arrayblit(bitmap, array("H", letter), 0, left, font.HEIGHT, x)
    for y in range(size * font.HEIGHT - 1 if size > 1 else 0, 0, -1):
        blit(bitmap, bitmap, y, 0, x1=y // size, x2=y // size + 1, y2=x)
    _widen(bitmap, x, size)


def _widen(bitmap: Bitmap, width: int, size: int) -> None:
    """Magnify the first columns: from the right, so that none is covered before it is read."""
    for x in range(size * width - 1 if size > 1 else 0, 0, -1):
        blit(bitmap, bitmap, 0, x, y1=x // size, y2=x // size + 1)
