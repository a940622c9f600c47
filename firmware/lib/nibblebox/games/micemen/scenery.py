"""The pictures on the menus."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, DRAW, RED
from nibblebox.games.micemen.layout import SCENERY_MOUSE, SCENERY_SCALE, SCENERY_TILE
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import BODY_WIDTH, MIDDLE, PAD, WIDTH
from nibblebox.ui.theme import GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_FILE = f"tiles{SCENERY_TILE}.txt"
_MICE = ("blue_run", "red_run")
_WALL = ("holed", "rind", "holed", "wedge", "veined")


def title(wall_top: int, wall_scale: int) -> None:
    """Between two mice, on a wall of cheese."""
    sheet = Sheet(__file__, "title.txt")
    width, height = [SCENERY_SCALE * size for size in sheet.size("title")]
    sheet.draw("title", MIDDLE - width // 2, (wall_top - height) // 2 - 1, GAP, SCENERY_SCALE)
    del sheet
    _on_a_wall(DRAW, width // 2 + 2 * PAD - 1, wall_top, wall_scale)


def winner(side: int, wall_top: int) -> None:
    _on_a_wall(side, BODY_WIDTH // 2 - SCENERY_MOUSE, wall_top, 1)


def _on_a_wall(who: int, apart: int, top: int, scale: int) -> None:
    """A side's mouse, or for DRAW both, that far from the middle."""
    sheet, block = Sheet(__file__, _FILE, _WALL + _MICE), SCENERY_TILE * scale
    for side, x in (BLUE, MIDDLE - apart - SCENERY_MOUSE), (RED, MIDDLE + apart):
        if who in (side, DRAW):
            sheet.draw(_MICE[side], x, top - SCENERY_MOUSE, GAP, SCENERY_SCALE)
    for place, x in enumerate(range(WIDTH % block // 2 - block, WIDTH, block)):
        sheet.draw(_WALL[place % len(_WALL)], x, top, GAP, scale)


def blocks(places: Iterable[tuple[int, int]], tile: int) -> None:
    """Of cheese, at each x and y."""
    sheet = Sheet(__file__, f"tiles{tile}.txt", _WALL)
    for count, (x, y) in enumerate(places):
        sheet.draw(_WALL[count % len(_WALL)], x, y)
