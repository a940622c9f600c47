"""Draws a whole picture each frame with no frame buffer.

A frame is a grid of tiles and a list of things over it. Where it differs from the last, a few rows at a time
are put together in one small buffer and sent, so that nothing flickers.

Garbage is collected before anything small is made to last, or those would break up the little free memory.
"""

from __future__ import annotations

import gc

from micropython import const

from nibblebox.hal import memory, panel
from nibblebox.kit import lettering
from nibblebox.ui import layout, theme
from nibblebox.ui.font import WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Mapping, Sequence
    from typing import Any

    from nibblebox.kit.pictures import Picture

    # Left, top, right and bottom; a sprite's name or a text's letters; a colour; and a text's size.
    Thing = tuple[int, int, int, int, Any, int, int]
    # The picture for each kind of cell, and where the grid begins.
    Laying = tuple[dict[Any, str], int, int]

WIDTH, HEIGHT = layout.WIDTH, layout.FOOTER_TOP

_BAND_BYTES = const(1920)  # 20 rows of three 16-pixel tiles: a sprite, and where it has just been
_MOST_THINGS = const(150)
_MOST_SPELT = const(16)
_BARE_TILE = const(16)  # the size of the blank tiles behind a game that lays none
_ALIGNMENTS = "left", "centre", "right"
_NO_TILES: Laying = {}, 0, 0

_band = bytearray(_BAND_BYTES)  # Emptying it keeps its room.
_BANDS = (_band,)
_pictures: dict[str, Picture] = {}
_art_path, _background = "", b""
_spelt: dict[str, tuple[bytes, int]] = {}  # recent texts' places in the font, and widths

# The frame being described, if one is.
_things: list[Thing] | None = None
_rows: Sequence[Sequence[Any]] = ()
_laying = _NO_TILES

# The frame on the glass.
_shown: list[Thing] = []
_shown_rows: list[Sequence[Any]] = []
_shown_laying: Laying | None = None
_lines: dict[Any, list[memoryview]] = {}  # each kind of cell's rows of pixels
_blank: list[memoryview] = []
_tile_width = _tile_height = _BARE_TILE


def prepare(art_path: str, background: int) -> None:
    global _art_path, _background
    _art_path, _background = art_path, theme.pixel(exact(background))
    take_up_art()


def take_up_art() -> None:
    if not _pictures:
        _pictures.update(memory.call("nibblebox.kit.pictures.read", _art_path, _background))


def make_room(of_art_too: bool) -> None:
    """If memory is short, let go of what the next frame can make again; and of what take_up_art() can."""
    if memory.is_cramped():
        for holder in _lines, _spelt, _shown, lettering.known:
            holder.clear()
        for picture in _pictures.values():
            picture[4].clear()
        if of_art_too:
            _pictures.clear()


def exact(colour: int) -> int:
    if not (isinstance(colour, int) and 0 <= colour <= 0xFFFFFF):
        raise ValueError(f"{colour!r} is not a colour: write 0xRRGGBB, as in 0x30C040")
    return theme.EXACT + colour


# Describing a frame


def begin() -> None:
    global _things, _rows, _laying
    _things, _rows, _laying = [], (), _NO_TILES


def lay(rows: Sequence[Sequence[Any]], pictures: Mapping[Any, str], x: int, y: int) -> None:
    global _rows, _laying
    if _things is None or _laying is not _NO_TILES:
        raise RuntimeError("call kit.tiles() once, inside draw()")
    _rows, _laying = rows, (dict(pictures), x, y)
    if _laying != _shown_laying:
        if isinstance(rows, str):
            raise ValueError("the rows must be a list, with a string or a list for each")
        if len({_picture(name)[:2] for name in pictures.values()}) > 1:
            raise ValueError("the tiles' pictures must all be of one size")


def add_sprite(name: str, x: int, y: int) -> None:
    picture = _picture(name)
    _add((x, y, x + picture[0], y + picture[1], name, 0, 0))


def add_box(x: int, y: int, width: int, height: int, colour: int) -> None:
    _add((x, y, x + width, y + height, None, colour, 0))


def add_text(words: str, x: int, y: int, colour: int, align: str, size: int) -> None:
    if align not in _ALIGNMENTS or size not in (1, 2, 3, 4):
        raise ValueError('align is "left", "centre" or "right", and size is 1, 2, 3 or 4')
    if words not in _spelt:
        if len(_spelt) >= _MOST_SPELT:
            _spelt.clear()
        places = lettering.places(words)
        _spelt[words] = places, lettering.width(places)
    (places, width), size = _spelt[words], int(size)
    width *= size
    x -= (width - size) * _ALIGNMENTS.index(align) // 2
    _add((x, y, x + width, y + size * lettering.HEIGHT, places, colour, size))


def _picture(name: str) -> Picture:
    if name not in _pictures:
        raise ValueError(f"art.txt has no picture called {name!r}")
    return _pictures[name]


def _add(thing: Thing) -> None:
    if _things is None:
        raise RuntimeError("draw only inside draw()")
    if thing[2] > 0 and thing[3] > 0 and thing[0] < WIDTH and thing[1] < HEIGHT:
        if len(_things) >= _MOST_THINGS:
            raise ValueError(f"over {_MOST_THINGS} things are on the screen: make some of them tiles")
        _things.append(thing)


# Bringing the glass up to date


def forget() -> None:
    """The glass shows something else, so the next frame is painted whole."""
    global _shown_laying
    _shown_laying = None


def finish() -> None:
    global _things, _shown
    before, _shown, _things = _shown, _things or [], None
    if _laying != _shown_laying or len(_rows) != len(_shown_rows):
        _take_up_tiles()
        _paint(0, 0, WIDTH, HEIGHT)
    else:
        if _rows != _shown_rows:
            _paint_changed_tiles()
        _paint_changed_things(before)


def _take_up_tiles() -> None:
    global _shown_laying, _shown_rows, _blank, _tile_width, _tile_height
    _shown_laying, _shown_rows = _laying, [row[:] for row in _rows]
    _tile_width = _tile_height = _BARE_TILE
    _lines.clear()
    gc.collect()
    for kind, name in _laying[0].items():
        _tile_width, _tile_height, pixels, _, _ = _pictures[name]
        stride = 2 * _tile_width
        _lines[kind] = [pixels[at : at + stride] for at in range(0, len(pixels), stride)]
    _blank = [memoryview(_background * _tile_width)] * _tile_height


def _paint_changed_tiles() -> None:
    _, x, y = _laying
    for number, row in enumerate(_rows):
        old = _shown_rows[number]
        if row != old:
            _shown_rows[number], top = row[:], y + number * _tile_height
            for column in range(max(len(row), len(old))):
                if column >= len(row) or column >= len(old) or row[column] != old[column]:
                    left = x + column * _tile_width
                    _paint(left, top, left + _tile_width, top + _tile_height)


def _paint_changed_things(before: list[Thing]) -> None:
    """Those that are in both frames, in the same order, need no painting."""
    gone: list[Thing] = []
    come, at = [], 0
    for thing in _shown:
        if thing in before:
            while at < len(before) and before[at] != thing:
                gone.append(before[at])
                at += 1
            at += 1
            if at <= len(before):
                continue
        come.append(thing)
    gone += before[at:]
    # Something that has moved a little is painted once, with where it was.
    for left, top, right, bottom, _, _, _ in come:
        for old in gone:
            if old[0] <= right and left <= old[2] and old[1] <= bottom and top <= old[3]:
                gone.remove(old)
                left, top = min(left, old[0]), min(top, old[1])
                right, bottom = max(right, old[2]), max(bottom, old[3])
                break
        _paint(left, top, right, bottom)
    for old in gone:
        _paint(old[0], old[1], old[2], old[3])


# From here on there are no comprehensions or passing tuples: on a full heap, allocating is what takes time.


def _paint(left: int, top: int, right: int, bottom: int) -> None:
    top, bottom, x = max(top, 0), min(bottom, HEIGHT), _laying[1]
    # Out to whole tiles, whose rows then need no cutting.
    first, last = (max(left, 0) - x) // _tile_width, (min(right, WIDTH) - x - 1) // _tile_width + 1
    left, width = x + first * _tile_width, (last - first) * _tile_width
    right = left + width
    while top < bottom and width > 0:
        end = min(bottom, top + (_BAND_BYTES // 2 // width or 1))
        _fill_with_tiles(first, last, top, end)
        for thing in _shown:
            if thing[1] < end and top < thing[3] and thing[0] < right and left < thing[2]:
                _overlay(thing, left, top, width, end - top)
        panel.send(left, top, width, end - top, _BANDS)
        top = end


def _fill_with_tiles(first: int, last: int, top: int, bottom: int) -> None:
    band, height = _band, _tile_height
    band[:] = b""
    top, bottom = top - _laying[2], bottom - _laying[2]
    while top < bottom:
        number = top // height
        row = _shown_rows[number] if 0 <= number < len(_shown_rows) else ""
        cells = []
        for column in range(first, last):
            cells.append(_lines.get(row[column], _blank) if 0 <= column < len(row) else _blank)
        lines = range(top % height, min(height, bottom - number * height))
        if len(cells) == 2:  # as for most sprites, so it is worth a loop of its own
            one, other = cells
            for line in lines:
                band += one[line]
                band += other[line]
        else:
            for line in lines:
                for cell in cells:
                    band += cell[line]
        top = (number + 1) * height


def _overlay(thing: Thing, left: int, top: int, width: int, height: int) -> None:
    """The band holds this rectangle."""
    x, y, right, bottom, what, colour, size = thing
    x, y = x - left, y - top
    if not colour:
        own_width, own_height, pixels, runs, pieces = _pictures[what]
        if x < 0 or y < 0 or x + own_width > width or y + own_height > height:
            _stamp(runs, pixels, 2 * own_width, x, y, width, height)
            return
        if not pieces:
            gc.collect()
            for at in range(0, len(runs), 3):
                start = 2 * own_width * runs[at]
                pieces.append(pixels[start + runs[at + 1] : start + runs[at + 2]])
        # Most of a frame's time goes here: the sprite is whole, so each run is copied as it is.
        band, stride, origin, at = _band, 2 * width, 2 * (y * width + x), 0
        for piece in pieces:
            to = origin + runs[at] * stride + runs[at + 1]
            band[to : to + len(piece)] = piece
            at += 3
    elif size:
        ink = memoryview(theme.pixel(colour) * (size * lettering.HEIGHT))
        for place in what:
            after = x + size * WIDTHS[place]
            if after > 0 and x < width:
                _stamp(lettering.runs(place, size), ink, 0, x, y, width, height)
            x = after
    else:
        run = theme.pixel(colour) * (min(right - left, width) - max(x, 0))
        for row in range(max(y, 0), min(bottom - top, height)):
            at = 2 * (row * width + max(x, 0))
            _band[at : at + len(run)] = run


def _stamp(runs: array[int], pixels: memoryview, pitch: int, x: int, y: int, width: int, height: int) -> None:
    """A run is a row, and its first and last bytes in that row. `pitch` bytes part the rows of `pixels`."""
    band, stride = _band, 2 * width
    origin, least = y * stride + 2 * x, -2 * x
    most, highest, lowest = least + stride, -y, height - y
    for at in range(0, len(runs), 3):
        row = runs[at]
        if highest <= row < lowest:
            start, end = runs[at + 1], runs[at + 2]
            if start < least:
                start = least
            if end > most:
                end = most
            if start < end:
                to, source = origin + row * stride, row * pitch
                band[to + start : to + end] = pixels[source + start : source + end]
