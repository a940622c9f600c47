"""The pictures on the menus."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, DRAW, RED
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import BODY_WIDTH, MIDDLE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import GAP

TILE, SCALE = 12, TEXT // 4  # of the tiles that they are made from
MOUSE = TILE * SCALE

_FILE = f"tiles{TILE}.txt"
_MICE = ("blue_run", "red_run")
_WALL = ("holed", "rind", "holed", "wedge", "veined")


def title(top: int, scale: int) -> None:
    """Between two mice, on a wall of cheese."""
    sheet = Sheet(__file__, "title.txt")
    width, height = [SCALE * size for size in sheet.size("title")]
    sheet.draw("title", MIDDLE - width // 2, (top - height) // 2 - 1, GAP, SCALE)
    del sheet
    _on_a_wall(DRAW, width // 2 + 2 * PAD - 1, top, scale)


def winner(side: int, top: int) -> None:
    _on_a_wall(side, BODY_WIDTH // 2 - MOUSE, top, 1)


def _on_a_wall(who: int, apart: int, top: int, scale: int) -> None:
    """A side's mouse, or for DRAW both, that far from the middle."""
    sheet, block = Sheet(__file__, _FILE, _WALL + _MICE), TILE * scale
    for side, x in (BLUE, MIDDLE - apart - MOUSE), (RED, MIDDLE + apart):
        if who in (side, DRAW):
            sheet.draw(_MICE[side], x, top - MOUSE, GAP, SCALE)
    for place, x in enumerate(range(WIDTH % block // 2 - block, WIDTH, block)):
        sheet.draw(_WALL[place % len(_WALL)], x, top, GAP, scale)
