"""Paints a frame with no frame buffer, a strip at a time.

A strip is a row of tiles, and the things that lie over it. It goes to the panel column by column, so each
tile is one run of bytes in it, and a sideways scroll only changes which of its bytes are sent. Of each strip,
only the part from its first change to its last is painted.

The loops here run many times a frame, so they avoid min(), max() and the like, each of which costs as much as
copying a tile. Nor do they allocate, as assigning four names at once would: a board may search its whole heap
for the room, and collecting garbage takes half a frame.
"""

from __future__ import annotations

from struct import pack_into

from bitmaptools import blit, fill_region
from micropython import const

from nibblebox.hal import panel
from nibblebox.kit import stamps
from nibblebox.ui import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from displayio import Bitmap

    Thing = list[Any]  # left, right, top and bottom; then a stamp's what and look, or None and a box's pixel

WIDTH, HEIGHT = layout.WIDTH, layout.FOOTER_TOP
_FEW = const(40)  # things. A board can't keep the stamps of more, so then it tries for a strip's.


class _Strip:
    def __init__(self, tiles: list[Bitmap]) -> None:
        self.row: Sequence[Any] | None = None  # a copy of the game's
        self.tiles = tiles  # those of it that are in view
        self.things: list[Thing] = []
        self.left, self.right = WIDTH, 0  # of what has to be painted again


class Painter:
    """For tiles of one size."""

    def __init__(
        self,
        size: int,
        piece: Any,
        formats: dict[int, str],
        spare: list[Any],
        most: int,
        across: int,
        down: int,
    ) -> None:
        """shares.py has what these are."""
        blank = spare.pop()
        self._width, self._height, self._size, self._background = blank.height, blank.width, size, -1
        self._piece, self._pixels, self._formats = piece, memoryview(piece), formats
        self._depth, self._slots, self._across = piece.width, (piece.height - 2) // blank.height, across
        self._format = f"{2 * self._width * self._depth}s"  # of one tile
        self._spare, self._most_tiles = spare, most
        self.tiles: dict[str | None, Bitmap] = {None: blank}  # by their pictures
        self._strips = [_Strip([blank] * across) for _ in range(down)]
        self._things: list[Thing] = []
        self._count = 0
        self._column = self._number = 0  # of the first tile in view
        self._grid_x: int | None = None  # None if all must be painted
        self._grid_y = 0

    def close(self) -> None:
        """At once: the chip may take a stale word for a reference, and keep all this a while."""
        self._piece.deinit()
        for holder in self._strips, self.tiles, self._spare:
            holder.clear()

    def use(self, pictures: dict[Any, str], background: int) -> None:
        """Take these pictures for the kinds of cell."""
        self._pictures = pictures
        self._by_code = {
            ord(kind): name for kind, name in pictures.items() if isinstance(kind, str) and len(kind) == 1
        }
        for strip in self._strips:
            strip.row = None
        if background != self._background:  # which shows through the tiles
            self._background, self._grid_x, blank = background, None, self.tiles[None]
            blank.fill(background)
            for strip in self._strips:
                for at in range(self._across):
                    strip.tiles[at] = blank
            self._give_up_tiles()

    def _make_tile(self, name: str) -> Bitmap:
        """As it comes into view, so that a game may have more kinds than a board could hold."""
        if not self._spare and len(self.tiles) >= self._most_tiles:
            self._give_up_tiles()
        tile = self._spare.pop() if self._spare else stamps.blank(self._width, self._height)
        part = 0, 0, self._width // self._size, self._height // self._size
        stamps.read(tile, stamps.picture(name), part, "", self._size, self._background)
        self.tiles[name] = tile
        return tile

    def _give_up_tiles(self) -> None:
        """Those that are out of view."""
        for name in list(self.tiles):
            if name is not None and not any(self.tiles[name] in strip.tiles for strip in self._strips):
                self._spare.append(self.tiles.pop(name))

    def paint(self, rows: Sequence[Sequence[Any]], x: int, y: int, things: list[Thing], count: int) -> None:
        """`count` of the things are in use. They must stay as they are until the next frame is painted."""
        moved = x != self._grid_x or y != self._grid_y
        self._grid_x, self._grid_y = x, y
        # From here on, x and y are the corner of the first tile in view.
        column, x = -x // self._width, -(-x % self._width)
        number, y = -y // self._height, -(-y % self._height)
        strips, shift, numbers = self._strips, column - self._column, len(rows)
        _turn(strips, number - self._number)
        self._column, self._number = column, number
        left, right = (0, WIDTH) if moved else (WIDTH, 0)
        for strip in strips:
            strip.things.clear()
            strip.left, strip.right = left, right
            row = rows[number] if 0 <= number < numbers else ()
            if row != strip.row:
                strip.row = row if isinstance(row, str) else row[:]
                self._look_up(strip, 0, self._across, x)
            elif shift:
                first = _turn(strip.tiles, shift)
                self._look_up(strip, first, 1 if shift == -1 else self._across, x)
            number += 1
        self._place(things, count, None if moved else self._things, self._count, y, True)
        if not moved:
            self._place(self._things, self._count, things, count, y, False)
        self._things, self._count = things, count
        with panel.bus as spi:
            self._send(spi, x, y)

    def _look_up(self, strip: _Strip, first: int, last: int, x: int) -> None:
        """Bring these of a strip's tiles up to date."""
        row: Any = strip.row
        names, tiles, length = self._pictures, strip.tiles, len(row)
        # A board looks up each letter that it takes from a string among all its names. Codes are quicker.
        if isinstance(row, str) and len(codes := row.encode()) == length:
            row, names = codes, self._by_code
        for at in range(first, last):
            column = self._column + at
            name = names.get(row[column]) if 0 <= column < length else None
            tile = self.tiles[name] if name in self.tiles else self._make_tile(name)  # type: ignore[arg-type]
            if tile is not tiles[at]:
                tiles[at] = tile
                if strip.right < WIDTH:
                    strip.left, strip.right = (
                        min(strip.left, x + at * self._width),
                        x + (at + 1) * self._width,
                    )

    def _place(
        self, things: list[Thing], count: int, others: list[Thing] | None, shared: int, y: int, new: bool
    ) -> None:
        """Have the strips paint where a thing lies that the other frame lacks; and give them this frame's."""
        height, depth, strips = self._height, self._depth, self._strips
        for at in range(count):
            left, right, top, bottom, _, _ = thing = things[at]
            changed = others is not None and (at >= shared or thing != others[at])
            # The first and last strips are moved onto the glass, so they overlap their neighbours.
            number = (top - y - depth + height) // height if top >= depth else 0
            last = ((bottom if bottom <= HEIGHT - depth else HEIGHT) - 1 - y) // height
            while number <= last:
                strip = strips[number]
                if new:
                    strip.things.append(thing)
                if changed:
                    if left < strip.left:
                        strip.left = left
                    if right > strip.right:
                        strip.right = right
                number += 1

    def _send(self, spi: Any, x: int, y: int) -> None:
        """One method with many locals, since a call or an attribute costs as much as ten of those."""
        width, height, depth = self._width, self._height, self._depth
        piece, pixels, made = self._piece, self._pixels, stamps.made
        formats, slots = self._formats, self._slots
        row_top = y - height
        for strip in self._strips:
            row_top += height
            left, right = strip.left if strip.left > 0 else 0, strip.right if strip.right < WIDTH else WIDTH
            if left >= right or row_top >= HEIGHT:
                continue
            top = 0 if row_top < 0 else row_top if row_top + depth <= HEIGHT else HEIGHT - depth
            panel.address(spi, left, top, right - left, depth, True)
            column, is_one_row = (left - x) // width, top == row_top and depth == height
            while left < right:
                origin = x + column * width - 1  # of the piece's spare column
                end = origin + 1 + slots * width
                if end > right:
                    end = right
                # pack_into() is the quickest copy that a board has, and takes a whole row in one call.
                if is_one_row and column in formats:
                    pack_into(formats[column], piece, 2 * depth - column, *strip.tiles)
                else:
                    self._lay(top - y, column, (end - origin - 2) // width + 1)
                for start, stop, high, bottom, what, look in strip.things:
                    if start >= end or stop <= left:
                        continue
                    # Its corner in the piece, how much of it lies before that, and where it ends.
                    across, down = start - origin, high - top
                    cut = skip = 0
                    if start < left:
                        across, cut = left - origin, left - start
                    if down < 0:
                        down, skip = 0, -down
                    low = bottom if bottom < top + depth else top + depth
                    if what is None:
                        self._fill(across, (stop if stop < end else end) - origin, down, low - top, look)
                        continue
                    try:
                        source, clear = made[what][look]
                    except KeyError:
                        wanted = self._things[: self._count] if self._count <= _FEW else strip.things
                        source, clear = stamps.make(what, look, stop - start, bottom - high, wanted)
                    blit(
                        piece,
                        source,
                        down,
                        across,
                        x1=skip,
                        y1=cut,
                        x2=low - high,
                        y2=stop - start,
                        skip_source_index=clear,
                    )
                spi.write(pixels, start=(left - origin) * depth, end=(end - origin) * depth)
                left, column = end, column + slots

    def _lay(self, top: int, column: int, count: int) -> None:
        """Fill the piece with tiles. `top` is from the top of the first row of them.

        Where it straddles two rows, the nearer is copied whole, but early or late by as many pixels as it
        lies higher or lower. The other row then covers what spills from each column into the next.
        """
        height, depth, piece = self._height, self._depth, self._piece
        number, lost = top // height, top % height
        if 2 * lost <= height:
            near, far, shift = number, number + 1, -lost
            down, skip, end = height - lost, 0, depth - height + lost
        else:
            near, far, shift = number + 1, number, height - lost
            down, skip, end = 0, lost, height
        tiles, width, start = self._strips[near].tiles, self._width, 2 * (depth + shift)
        if 2 * count > self._across == self._slots and column in self._formats:
            pack_into(self._formats[0], piece, start, *tiles)
        else:
            one, step = self._format, 2 * width * depth
            for at in range(column, column + count):
                pack_into(one, piece, start, tiles[at])
                start += step
        if end:
            tiles = self._strips[far].tiles
            for at in range(count):
                blit(piece, tiles[column + at], down, 1 + at * width, x1=skip, x2=end)

    def _fill(self, left: int, right: int, top: int, bottom: int, pixel: int) -> None:
        depth = self._depth
        # Whole columns lie end to end, so one can be filled and then doubled, which is far quicker.
        filled = right if bottom - top < depth or right - left < depth else left + 1
        fill_region(self._piece, top, left, bottom, filled, pixel)
        while filled < right:
            more = min(filled - left, right - filled)
            pack_into(f"{2 * more * depth}s", self._piece, 2 * filled * depth, self._pixels[left * depth :])
            filled += more


def _turn(items: list[Any], steps: int) -> int:
    """After one step of scrolling, all but one still serve. Returns the place of the first that does not."""
    if steps == 1:
        items.append(items.pop(0))
        return len(items) - 1
    if steps == -1:
        items.insert(0, items.pop())
    return 0
