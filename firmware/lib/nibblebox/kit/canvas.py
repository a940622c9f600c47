"""Collects the frame that a game's draw() describes: a grid of tiles, and the things that lie over it."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import drive
from nibblebox.kit import stamps, strips
from nibblebox.kit.stamps import FLIPS, SIZED
from nibblebox.kit.strips import HEIGHT as HEIGHT
from nibblebox.kit.strips import WIDTH as WIDTH
from nibblebox.ui import font, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    Line = tuple[int, list[tuple[int, int, str]]]  # its width; and each word's left, right and letters

_MOST_THINGS = const(150)
_MOST_LINES = const(8)
_LONGEST_WORD = const(8)  # A longer one is cut in pieces, so that its bitmaps are small.
_LARGEST_TILE = const(64)  # A strip is as high as a tile, so larger ones are drawn as sprites are.
_BARE_TILE = 16, 16  # behind a game that lays none
_ALIGNMENTS = "left", "centre", "right"
_NO_PICTURES: dict[Any, str] = {}

_background = 0
_lines: dict[tuple[str, int], Line] = {}  # the latest texts, by their words and size

# The frame being described. Its things are written over those of the last but one, which saves making them.
_things: list[strips.Thing] = []
_last_things: list[strips.Thing] = []
_used = _most = 0  # of the things. Outside draw() there may be none.
_rows: Sequence[Sequence[Any]] | None = None
_x = _y = 0

_painter: strips.Painter | None = None
_pictures: dict[Any, str] = {}  # for the kinds of cell
_tile, _size = _BARE_TILE, 1
_new_pictures = False


def prepare(art_path: str, background: int) -> None:
    global _background
    _background = stamps.value(exact(background))
    stamps.read_art(drive.beside(art_path, ""))


def take_up_art() -> None:
    pass


def make_room(of_art_too: bool) -> None:
    """Let go of all that the next frame can make again."""
    global _painter
    _painter = None
    for holder in _lines, stamps.made, _things, _last_things:
        holder.clear()


def forget() -> None:
    """The glass shows something else, so the next frame is painted whole."""
    if _painter:
        _painter.origin = None


def exact(colour: int) -> int:
    if not (isinstance(colour, int) and 0 <= colour <= 0xFFFFFF):
        raise ValueError(f"{colour!r} is not a colour: write 0xRRGGBB, as in 0x30C040")
    return theme.EXACT + colour


def begin() -> None:
    global _used, _most, _rows
    _used, _most, _rows = 0, _MOST_THINGS, None


def lay(rows: Sequence[Sequence[Any]], pictures: Mapping[Any, str], x: int, y: int, size: int) -> None:
    global _rows, _x, _y, _pictures, _tile, _size, _painter, _new_pictures
    if not _most or _rows is not None:
        raise RuntimeError("call kit.tiles() once, inside draw()")
    if isinstance(rows, str):
        raise ValueError("the rows must be a list, with a string or a list for each")
    _rows, _x, _y = rows, x, y
    # On a board an OrderedDict equals no dict.
    if size != _size or (pictures != _pictures and dict(pictures) != _pictures):
        sizes = {each[:2] for each in map(stamps.picture, pictures.values()) if each is not stamps.MISSING}
        if len(sizes) > 1:
            raise ValueError("the tiles' pictures must all be of one size")
        tile = sizes.pop() if sizes else _BARE_TILE
        if tile != _tile or size != _size:
            _painter, _tile, _size = None, tile, _checked(size)
        _pictures, _new_pictures = dict(pictures), True


def add_sprite(name: str, x: int, y: int, flip: str, size: int) -> None:
    width, height, _, _ = stamps.pictures.get(name) or stamps.picture(name)
    if size == 1 and not flip:
        _add(x, x + width, y, y + height, name, SIZED)
    elif flip in FLIPS:
        size = _checked(size)
        _add(x, x + size * width, y, y + size * height, name, size * SIZED + FLIPS.index(flip))
    else:
        raise ValueError('flip is "", "x", "y" or "xy"')


def add_box(x: int, y: int, width: int, height: int, colour: int) -> None:
    if width > 0 and height > 0:
        _add(x, x + width, y, y + height, None, stamps.value(colour))


def add_text(words: str, x: int, y: int, colour: int, align: str, size: int) -> None:
    global _most
    if align not in _ALIGNMENTS:
        raise ValueError('align is "left", "centre" or "right"')
    size, before, most = _checked(size), _used, _most
    width, parts = _lines.get((words, size)) or _spelt(words, size)
    x -= (width - size) * _ALIGNMENTS.index(align) // 2
    for left, right, part in parts:
        _most = most + _used - before  # A text counts as one thing, however many words it has.
        _add(x + left, x + right, y, y + size * font.HEIGHT, part, size * SIZED + colour)
    _most = most + max(0, _used - before - 1)


def _spelt(words: str, size: int) -> Line:
    """A stamp for each word, so that only one that changes is made again. If magnified, for each letter."""
    parts, x, step = [], 0, _LONGEST_WORD if size == 1 else 1
    for word in font.literal(words).split(" "):
        for at in range(0, len(word), step):
            part = word[at : at + step] if len(word) > step else word
            left, x = x, x + size * font.measure(part)
            parts.append((left, x, part))
        x += size * font.WIDTHS[0]
    if len(_lines) >= _MOST_LINES:
        _lines.clear()
    line = _lines[words, size] = x - size * font.WIDTHS[0], parts
    return line


def _checked(size: int) -> int:
    if size not in (1, 2, 3, 4):
        raise ValueError("size is 1, 2, 3 or 4")
    return int(size)


def _add(left: int, right: int, top: int, bottom: int, what: str | None, look: int) -> None:
    global _used
    if not _most:
        raise RuntimeError("draw only inside draw()")
    if right > 0 and bottom > 0 and left < WIDTH and top < HEIGHT:
        at, _used = _used, _used + 1
        if at >= _most:
            raise ValueError(f"over {_MOST_THINGS} things are on the screen: make some of them tiles")
        try:
            thing = _things[at]
        except IndexError:
            _things.append(thing := [0] * 6)
        thing[0], thing[1], thing[2] = left, right, top
        thing[3], thing[4], thing[5] = bottom, what, look


def finish() -> None:
    """Bring the glass up to date."""
    global _things, _last_things, _most, _painter, _new_pictures
    if _rows is None:
        lay((), _NO_PICTURES, 0, 0, 1)
    width, height, pictures = _size * _tile[0], _size * _tile[1], _pictures
    if width > _LARGEST_TILE or height > _LARGEST_TILE:
        _add_tiles_as_sprites(width, height)
        (width, height), pictures = _BARE_TILE, _NO_PICTURES
    if not _painter:
        _painter, _new_pictures = strips.Painter(width, height, _size, _background), True
    if _new_pictures:
        _painter.use(pictures)
    _painter.paint(_rows or (), _x, _y, _things, _used)
    _things, _last_things = _last_things, _things
    _most, _new_pictures = 0, False


def _add_tiles_as_sprites(width: int, height: int) -> None:
    over = _used
    for number, row in enumerate(_rows or ()):
        for column, cell in enumerate(row):
            if cell in _pictures:
                add_sprite(_pictures[cell], _x + column * width, _y + number * height, "", _size)
    _things[:_used] = _things[over:_used] + _things[:over]
