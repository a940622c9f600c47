"""Help, with pegs in its pictures."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS
from nibblebox.games.codebreaker.pegs import Pegs
from nibblebox.ui import draw
from nibblebox.ui.help import Help
from nibblebox.ui.theme import TRAY

_BARE_TRAY = "_"
_PICTURES = COLOURS + "xo-?.+"


class Directions(Help):
    def __init__(self) -> None:
        super().__init__("codebreaker.help", __file__)
        self._sheet = Pegs(_PICTURES)

    def draw_picture(self, letter: str, x: int, y: int) -> None:
        draw.box(x, y - 1, self.picture_size, self.picture_size + 1, TRAY)
        if letter != _BARE_TRAY:
            inset = (self.picture_size - self._sheet.size(letter)[0]) // 2
            self._sheet.draw(letter, x + inset, y + inset, TRAY)
