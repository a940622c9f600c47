"""A board and its poles on the glass. It remembers what it has drawn, and sends only what differs."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import COLUMNS, ROWS
from nibblebox.core.micemen.moves import column_of, parts_of_step, way_of
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.hal import memory, panel
from nibblebox.ui import draw
from nibblebox.ui.layout import HEIGHT, LINE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BLUE_INK, GAP, PAGE, RED_INK, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.core.micemen.rules import Game

    Mark = tuple[int, int, int]  # a stencil, its ink and its background

POLE_HEIGHTS = {7: 7, 12: 10, 16: 7}  # by the size of the tiles, each of which has a file
# Where big cells fit, one line above the board and one below it must hold everything else.
SLIM = COLUMNS * 16 + 2 * PAD <= WIDTH and ROWS * 16 + 2 * TEXT + POLE_HEIGHTS[16] < HEIGHT
CELL = 7 if SMALL else 16 if SLIM else 12
BOARD_TOP = TEXT if SLIM else LINE + 1 if SMALL else 2 * (LINE + PAD)

INKS = (BLUE_INK, RED_INK)
_HOME_WIDTH = LINE // 5  # of the stripe at the edge that a side runs to

# The stencils, as tileset.py lists them.
RAIL = const(0)
_ARROW = const(1)  # + the way
_TRACK = const(3)
_POLE = const(4)
_CHOSEN_POLE = const(5)
_LOCKED_POLE = const(6)  # which has colours of its own

# The tiles, likewise; and then three that are painted from stencils.
EMPTY = const(0)
_HOLED = const(1)
_RIND = const(2)
_WEDGE = const(3)
_VEINED = const(4)
MOUSE = const(5)  # + the side
STRIDING = const(7)  # + the side
HOME = const(9)
_TRACKS = const(10)  # + the side
_MARKED = const(12)  # a gap in the column that is being drawn

# Pixels. A larger tile is kept as several strips, since a used heap has only small holes.
_STRIP = const(144)

# A prime number of them, so that the whole of a column's pattern has a say in which a block gets.
_CHEESES = (_HOLED, _RIND, _WEDGE, _HOLED, _VEINED, _RIND, _HOLED, _WEDGE, _RIND, _HOLED, _VEINED)


def arrows(move: int, ink: int, back: int = GAP) -> dict[int, Mark]:
    return {column_of(move): (_ARROW + way_of(move), ink, back)}


def tracks_of(trace: list[int]) -> dict[int, int]:
    """For some columns, a mask of the cells that blue mice passed through, and above it the red ones'."""
    tracks: dict[int, int] = {}
    for step in trace:
        column, row, side, _ = parts_of_step(step)
        tracks[column] = tracks.get(column, 0) | 1 << row + ROWS * side
    return tracks


class View:
    def __init__(
        self,
        tile: int = CELL,
        top: int = BOARD_TOP,
        columns: int = COLUMNS,
        rows: int = ROWS,
        lens: Any = None,
    ):
        """A smaller board than the usual is the bottom right corner of one.

        `lens` stands in for panel.window(), and shows all that is sent through it at twice the size.
        """
        self._tile, self._window, self.cell = tile, lens or panel.window, 2 * tile if lens else tile
        self.rows, self.top, self.first = rows, top, COLUMNS - columns
        self.left = (WIDTH - columns * self.cell) // 2
        self._split = -(-tile * tile // _STRIP)
        self._count = rows * self._split  # of the strips in a column
        self.cover()

    def cover(self) -> None:
        """Let go of all that clear() makes."""
        self.make_room()
        self._stencils: list[bytes] = []
        self.marks: dict[int, Mark] = {}  # by column
        self._cells = bytearray()  # each one's strips, column by column
        self._sources: list[object] = [None] * COLUMNS  # what each column's cells were worked out from
        self._poles = [0] * COLUMNS  # each one's stencil and ink

    def make_room(self) -> None:
        """Let go of the tiles until one is next drawn. The poles do not need them."""
        self._strips: list[bytearray] = []  # each tile's pixels, in turn
        self._marked_as: object = ()  # the mark, or None, that the _MARKED tile now has

    def _tiles(self) -> list[bytearray]:
        """The strips, which are made in the colours of the day if they have gone."""
        if not self._strips:
            self._stencils, tiles, palette = memory.call(
                "nibblebox.games.micemen.tileset.load", self._tile, POLE_HEIGHTS[self._tile]
            )
            while tiles:
                self._add_tile(panel.expand(tiles.pop(0) + tiles.pop(0), palette))
            for ink in INKS:
                self._add_tile(self._paint(_TRACK, ink, GAP))
            self._strips += [bytearray(strip) for strip in self._strips[: self._split]]  # _MARKED
        return self._strips

    def clear(self, top: int, bottom: int) -> None:
        """Begin a full redraw, and clear all round the board."""
        self.cover()
        self._tiles()
        self._cells = bytearray(COLUMNS * self._count)
        height, right = self.rows * self.cell, self.x(COLUMNS)
        draw.box(0, top, WIDTH, self.top - top)
        draw.box(0, self.top, self.left, height)
        draw.box(right, self.top, WIDTH - right, height)
        draw.box(0, self.top + height, WIDTH, bottom - self.top - height)
        for side in BLUE, RED:
            self.draw_home(side, INKS[side])

    def x(self, column: int) -> int:
        return self.left + (column - self.first) * self.cell

    def _paint(self, stencil: int, ink: int, back: int) -> bytearray:
        runs, colours = self._stencils[stencil], (pixel(back), pixel(ink))
        return panel.expand(runs, {run: colours[run & 1] * (run >> 1) for run in set(runs)})

    def _add_tile(self, pixels: bytearray) -> None:
        strips, size = self._strips, len(pixels) // self._split
        for at in range(0, len(pixels), size):
            strip = pixels[at : at + size]
            strips.append(strips[strips.index(strip)] if strip in strips else strip)  # Many are blank.

    def draw_tile(self, tile: int, x: int, y: int) -> None:
        strips = self._tiles()[tile * self._split : (tile + 1) * self._split]
        with self._window(x, y, self.cell, self.cell) as spi:
            for strip in strips:
                spi.write(strip)

    def draw_home(self, side: int, ink: int) -> None:
        x = self.left - 1 - _HOME_WIDTH if side == RED else self.x(COLUMNS) + 1
        draw.box(x, self.top, _HOME_WIDTH, self.rows * self.cell, ink)

    def spoil(self, column: int) -> None:
        """An animation is drawing in this column, and may be cut short."""
        self._sources[column] = None

    def show(self, game: Game, marks: dict[int, Mark], tracks: dict[int, int]) -> None:
        """`marks` fill some columns' gaps, and `tracks` are as tracks_of() gives them."""
        self.marks = marks
        cheese, (blue, red) = game.cheese, game.mice
        for column in range(self.first, COLUMNS):
            source = cheese[column], blue[column], red[column], tracks.get(column, 0), marks.get(column)
            if source != self._sources[column]:
                self._sources[column] = source
                self._choose_tiles(column, *source[:-1])
                self.draw_column(column)

    def _choose_tiles(self, column: int, cheese: int, blue: int, red: int, tracks: int) -> None:
        rows, split = self.rows, self._split
        # A push cannot change the pattern of cheese that starts at a block, so it keeps its look.
        patterns = (cheese >> ROWS - rows) * ((1 << rows) + 1)
        for row in range(rows):
            at, cell = (column * rows + row) * split, 1 << ROWS - rows + row
            if cheese & cell:
                tile = _CHEESES[((patterns >> row) % (1 << rows) + column) % len(_CHEESES)]
            elif (blue | red) & cell:
                tile = MOUSE + (BLUE if blue & cell else RED)
            elif (tracks | tracks >> ROWS) & cell:
                tile = _TRACKS + (BLUE if tracks & cell else RED)
            else:
                tile = _MARKED
            for strip in range(split):
                self._cells[at + strip] = tile * split + strip

    def turn_column(self, column: int, rows: int) -> None:
        """Move its cells up by so many rows, wrapping round, without drawing them."""
        cells, top, end = self._cells, column * self._count, (column + 1) * self._count
        middle = top + rows * self._split
        cells[top:end] = cells[middle:end] + cells[top:middle]
        self.spoil(column)

    def draw_column(self, column: int, lift: int = 0) -> None:
        """`lift` scrolls it up by that many pixels, wrapping round."""
        strips, mark, top = self._tiles(), self.marks.get(column), column * self._count
        if mark != self._marked_as:
            self._marked_as, split, size = mark, self._split, len(strips[0])
            pixels = memoryview(self._paint(*mark)) if mark else None
            for at in range(split):  # In place, as there may be no hole for another tile.
                strips[_MARKED * split + at][:] = (
                    pixels[at * size : (at + 1) * size] if pixels else strips[at]
                )
        cells = self._cells[top : top + self._count]
        with self._window(self.x(column), self.top, self.cell, self.rows * self.cell) as spi:
            write = spi.write
            if lift:
                first, cut = divmod(2 * self._tile * (lift * self._tile // self.cell), len(strips[0]))
                write(strips[cells[first]], start=cut)
                for strip in cells[first + 1 :] + cells[:first]:
                    write(strips[strip])
                write(strips[cells[first]], end=cut)
            else:
                for strip in cells:
                    write(strips[strip])

    def draw_poles(
        self, side: int, held: int, locked: int, cursor: int, theirs: int = -1, other: int = RED
    ) -> None:
        """`held` and `locked` are masks of columns. `theirs` is a cursor in the `other` side's colour."""
        y, height = self.top + self.rows * self.cell, POLE_HEIGHTS[self._tile] * self.cell // self._tile
        for column in range(self.first, COLUMNS):
            tile = _LOCKED_POLE if locked >> column & 1 else _CHOSEN_POLE if column == cursor else _POLE
            ink = ACCENT if tile == _CHOSEN_POLE else INKS[side]
            look = (tile << 8 | ink) * (held >> column & 1)
            if column == theirs != cursor:
                tile, ink, look = _CHOSEN_POLE, INKS[other], _CHOSEN_POLE << 8 | INKS[other]
            if look != self._poles[column]:
                self._poles[column] = look
                if look:
                    pixels = self._stencils[tile] if tile == _LOCKED_POLE else self._paint(tile, ink, PAGE)
                    with self._window(self.x(column), y, self.cell, height) as spi:
                        spi.write(pixels)
                else:
                    draw.box(self.x(column), y, self.cell, height)
