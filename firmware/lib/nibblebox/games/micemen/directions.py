"""Help, with small boards drawn in the game's own tiles."""

from __future__ import annotations

from nibblebox.ui import draw
from nibblebox.ui.art import Sheet
from nibblebox.ui.help import Help
from nibblebox.ui.layout import SMALL, TEXT
from nibblebox.ui.theme import ACCENT, GAP, PAGE

_TILES = {
    "#": "holed",
    ".": "gap",
    ":": "track",
    "b": "blue",
    "r": "red",
    "^": "up",
    "~": "down",
    "*": "home",
}
_POLES = {"i": "pole", "I": "chosen", "X": "locked"}


class Directions(Help):
    picture_size = 7 if SMALL else 16

    def __init__(self) -> None:
        super().__init__("micemen.help", __file__)
        self._sheet = Sheet(
            __file__, f"tiles{self.picture_size}.txt", list(_TILES.values()) + list(_POLES.values())
        )

    def draw_picture(self, letter: str, x: int, y: int) -> None:
        if letter in _TILES:
            self._sheet.draw(_TILES[letter], x, y, GAP)
        elif letter in _POLES:
            self._sheet.draw(_POLES[letter], x, y)
        else:
            draw.text(
                x, y + (self.picture_size - TEXT) // 2, letter, ACCENT, PAGE, self.picture_size, draw.CENTRED
            )
