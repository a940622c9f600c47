"""Collects the frame that a game's draw() describes: a grid of tiles, and the things that lie over it."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import memory
from nibblebox.kit import stamps
from nibblebox.kit.stamps import BLOCK, FLIPS, LEFT, SIZED, TOP, WORD
from nibblebox.kit.strips import HEIGHT as HEIGHT
from nibblebox.kit.strips import WIDTH as WIDTH
from nibblebox.ui import font, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.kit.strips import Thing

    Word = tuple[int, int, str]  # its left, its right and its letters
    Line = tuple[int, int, list[Word]]  # with its size and width

_MOST_THINGS = const(150)
_SPARE_THINGS = const(4)
_MOST_LINES = const(6)
_MOST_FAILURES = const(3)
_LONGEST_WORD = const(5)  # A longer one is cut in pieces, so that its bitmaps are small.
_LARGEST_TILE = const(64)  # A strip is as high as a tile, so larger ones are drawn as sprites are.
_BARE_TILE = 16, 16  # behind a game that lays none
_ALIGNMENTS = "left", "centre", "right"
_NO_PICTURES: dict[Any, str] = {}

# Those that wait for A, first to last. Each is a heading, or None for the title; words; and a picture.
cards: list[tuple[str | None, str, str]] = []

_background = 0
_lines: dict[str, Line] = {}  # the latest texts

# The frame being described. Its things are written over those of the last but one, which saves making them.
_things: list[Thing] = []
_last_things: list[Thing] = []
_used = allowed = 0  # how many things. Outside draw(), none are allowed.
_rows: Sequence[Sequence[Any]] | None = None
_x = _y = 0

_painter: Any = None  # a strips.Painter
_held: list[object] = []  # by make_way()
_pictures: dict[Any, str] = {}  # for the kinds of cell
_tile, _size = _BARE_TILE, 1
_new_pictures = False


def make_room() -> None:
    """Let go of all that the next frame can make again. It will be painted whole."""
    _close_painter()
    for holder in _held, _lines, _things, _last_things:
        holder.clear()


def make_way() -> None:
    """The game is about to load something. The tiles' holes are held, so that a new painter will fit."""
    if _painter:
        _held.extend(_painter.tiles.values())
        _close_painter()


def has_painter() -> bool:
    return _painter is not None


def _close_painter() -> None:
    global _painter
    if _painter:
        _painter.close()
    _painter = None
    stamps.made.clear()


def exact(colour: int) -> int:
    if not (isinstance(colour, int) and 0 <= colour <= 0xFFFFFF):
        raise ValueError(f"{colour!r} is not a colour: write 0xRRGGBB, as in 0x30C040")
    return theme.EXACT + colour


def begin() -> None:
    global _used, allowed, _rows
    _used, allowed, _rows = 0, _MOST_THINGS, None


def lay(rows: Sequence[Sequence[Any]], pictures: dict[Any, str], x: int, y: int, size: int) -> None:
    global _rows, _x, _y, _pictures, _tile, _size, _new_pictures
    if not allowed or _rows is not None:
        raise RuntimeError("call kit.tiles() once, inside draw()")
    if isinstance(rows, str):
        raise ValueError("the rows must be a list, with a string or a list for each")
    _rows, _x, _y = rows, x, y
    if size != _size or pictures != _pictures:
        sizes = {each[:2] for each in map(stamps.picture, pictures.values()) if each is not stamps.MISSING}
        if len(sizes) > 1:
            raise ValueError("the tiles' pictures must all be of one size")
        tile = sizes.pop() if sizes else _BARE_TILE
        if tile != _tile or size != _size:
            _tile, _size = tile, _checked(size)
            _close_painter()
        _pictures, _new_pictures = pictures.copy(), True  # On a board no OrderedDict equals a dict.


def add_sprite(name: str, x: int, y: int, flip: str, size: int) -> None:
    known = stamps.pictures
    width, height, _, _, _ = known.get(name) or known.setdefault(name, stamps.picture(name))
    look = SIZED
    if flip or size != 1:
        if flip not in FLIPS:
            raise ValueError('flip is "", "x", "y" or "xy"')
        size = _checked(size)
        look, width, height = size * SIZED + FLIPS.index(flip), size * width, size * height
    if width <= BLOCK and height <= BLOCK:
        _add(x, x + width, y, y + height, name, look)
        return
    side, before = BLOCK // size * size, _used
    for top in range(0, height, side):
        high = min(side, height - top)
        down = y + (height - top - high if "y" in flip else top)
        for left in range(0, width, side):
            wide = min(side, width - left)
            across = x + (width - left - wide if "x" in flip else left)
            block = (top * TOP + left * LEFT) // size
            _add(across, across + wide, down, down + high, name, look + block, _used > before)


def add_box(x: int, y: int, width: int, height: int, colour: int) -> None:
    if width > 0 and height > 0:
        _add(x, x + width, y, y + height, None, stamps.value(colour))


def add_text(words: str, x: int, y: int, colour: int, align: str, size: int) -> None:
    if align not in _ALIGNMENTS:
        raise ValueError('align is "left", "centre" or "right"')
    size, before = _checked(size), _used
    line = _lines.get(words)
    _, width, parts = line if line and line[0] == size else _spelt(words, size)
    look = size * SIZED + WORD + colour
    x -= (width - size) * _ALIGNMENTS.index(align) // 2
    for left, right, part in parts:
        _add(x + left, x + right, y, y + size * font.HEIGHT, part, look, _used > before)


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
    line = _lines[words] = size, x - size * font.WIDTHS[0], parts
    return line


def _checked(size: int) -> int:
    if size not in (1, 2, 3, 4):
        raise ValueError("size is 1, 2, 3 or 4")
    return int(size)


def _add(
    left: int, right: int, top: int, bottom: int, what: str | None, look: int, more: bool = False
) -> None:
    """`more` of the same text or picture does not count as another thing."""
    global _used, allowed
    if not allowed:
        raise RuntimeError("draw only inside draw()")
    if right > 0 and bottom > 0 and left < WIDTH and top < HEIGHT:
        at, _used = _used, _used + 1
        if more:
            allowed += 1
        elif at >= allowed:
            raise ValueError(f"over {_MOST_THINGS} things are on the screen: make some of them tiles")
        try:
            thing = _things[at]
        except IndexError:
            _things.append(thing := [0] * 6)
        thing[0], thing[1], thing[2] = left, right, top
        thing[3], thing[4], thing[5] = bottom, what, look


def finish(background: int) -> None:
    """Bring the glass up to date."""
    global _things, _last_things, allowed, _painter, _new_pictures, _background
    if background != _background:
        _background, _new_pictures = background, True
    if _rows is None:
        lay((), _NO_PICTURES, 0, 0, 1)
    width, height, pictures = _size * _tile[0], _size * _tile[1], _pictures
    if width > _LARGEST_TILE or height > _LARGEST_TILE:
        _add_tiles_as_sprites(width, height)
        (width, height), pictures = _BARE_TILE, _NO_PICTURES
    # If memory runs out, a new painter shares out what is free now, and the next ones take less.
    for failures in range(-1 if _painter else 0, _MOST_FAILURES + 1):
        try:
            if not _painter:
                _new_pictures = True
                _held.clear()
                needs = width, height, _size, len(pictures), _things[:_used], failures
                _painter = memory.call("nibblebox.kit.shares.painter", *needs)
            if _new_pictures:
                _painter.use(pictures, stamps.value(exact(background)))
            _painter.paint(_rows or (), _x, _y, _things, _used)
            break
        except MemoryError:
            if failures == _MOST_FAILURES:
                raise
            _close_painter()
    while len(_things) > _used + _SPARE_THINGS:  # as after a card
        _things.pop()
    _things, _last_things = _last_things, _things
    allowed, _new_pictures = 0, False


def _add_tiles_as_sprites(width: int, height: int) -> None:
    over = _used
    for number, row in enumerate(_rows or ()):
        for column, cell in enumerate(row):
            if cell in _pictures:
                add_sprite(_pictures[cell], _x + column * width, _y + number * height, "", _size)
    _things[:_used] = _things[over:_used] + _things[:over]
