"""What dresses the menus: pictures, and notes beside their items."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, DRAW, RED
from nibblebox.hal import panel
from nibblebox.ui import draw, font, menu
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, MIDDLE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, GAP, PAGE, QUIET

TILE, SCALE = 12, TEXT // 4  # of the tiles that they are made from
MOUSE = TILE * SCALE

_NOTES_RIGHT = BODY_LEFT + BODY_WIDTH - 3 * TEXT + PAD // 2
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
    sheet = Sheet(__file__, _FILE, _WALL + _MICE)
    for side, x in (BLUE, MIDDLE - apart - MOUSE), (RED, MIDDLE + apart):
        if who in (side, DRAW):
            sheet.draw(_MICE[side], x, top - MOUSE, GAP, SCALE)
    _draw_wall(sheet, top, scale)


def _draw_wall(sheet: Sheet, top: int, scale: int) -> None:
    """Its pattern repeats, so each row of that is painted once: three times as quick as block by block."""
    block = TILE * scale
    palette = {letter: sheet.palette[GAP if letter == PAGE else letter] * scale for letter in sheet.palette}
    with panel.window(0, top, WIDTH, block) as spi:
        for row in range(TILE):
            # An edited block may be too small, and zeros show as magenta.
            rows = [bytes(sheet.letters(name, row * TILE, TILE)) for name in _WALL]
            letters = b"".join([each + bytes(TILE - len(each)) for each in rows])
            pattern = panel.expand(letters, palette)
            for _ in range(scale):
                for x in range(2 * (WIDTH % block // 2 - block), 2 * WIDTH, len(pattern)):
                    spi.write(pattern, start=max(0, -x), end=min(len(pattern), 2 * WIDTH - x))


class NotedMenu(menu.Menu):
    """A menu with a few quiet words beside its items."""

    def note(self, place: int) -> str:
        raise NotImplementedError

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if note := self.note(place):
            ink, back = (PAGE, ACCENT) if place == self.chosen else (QUIET, PAGE)
            y += (self.scroll.heights[place] - TEXT) // 2
            draw.text(_NOTES_RIGHT - font.measure(note), y, note, ink, back)
