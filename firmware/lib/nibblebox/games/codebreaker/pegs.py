"""The board's pictures. An art.Sheet would keep their loader in memory, and a 5x8 hint needs that room."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS
from nibblebox.games.codebreaker.entry import BLACK, EMPTY, NOTHING, WHITE
from nibblebox.games.codebreaker.layout import ART
from nibblebox.hal import drive, memory, panel
from nibblebox.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# One ball, recoloured, saves 5 KB over a picture for each peg. `shades` has a row for each of these.
_SHADED, _SHADES = COLOURS + BLACK + WHITE + NOTHING + EMPTY, b"7890"


class Pegs:
    _pictures: dict[str, tuple[int, bytes]]
    _palette: dict[int, bytes]

    def __init__(self, wanted: list[str]) -> None:
        self._path = drive.beside(__file__, ART)
        self._pictures, self._palette = memory.call("nibblebox.ui.pictures.load", self._path, wanted)

    def _picture(self, name: str) -> tuple[int, bytes]:
        if name not in self._pictures:
            if self._pictures or drive.exists(self._path):
                drive.report(self._path, 0, "it has no picture called " + name)
            self._pictures[name] = 4, bytes(16)
        return self._pictures[name]

    def draw(self, name: str, x: int, y: int, back: int = theme.PAGE) -> None:
        width, letters = self._picture(name)
        self._send(x, y, width, letters, back)

    def draw_ball(self, name: str, peg: str, face: str, x: int, y: int, back: int = theme.PAGE) -> None:
        """An empty hole may have a colour's face, which then shows in that colour's darkest shade."""
        shades = self._picture("shades")[1] + bytes(len(_SHADES) * len(_SHADED))
        for place, letter in enumerate(_SHADES):
            self._palette[letter] = self._palette[shades[len(_SHADES) * _SHADED.index(peg) + place]]
        if face != peg:
            self._palette[_SHADES[-1]] = self._palette[shades[len(_SHADES) * _SHADED.index(face) + 2]]
        width, letters = self._picture(name)
        self._send(x, y, width, letters, back, "big" + face)

    def _send(self, x: int, y: int, width: int, letters: bytes, back: int, face: str = "") -> None:
        self._palette[theme.PAGE] = theme.pixel(back)
        height = len(letters) // width
        if face or len(letters) > 256:
            panel.send(x, y, width, height, self._rows(width, letters, face))
        else:
            panel.send(x, y, width, height, (panel.expand(letters, self._palette),))

    def _rows(self, width: int, letters: bytes, face: str) -> Iterator[bytearray]:
        """With the face laid over the middle, except where it has dots."""
        across, over = self._picture(face) if face else (0, b"")
        inset = (width - across) // 2
        for row in range(len(letters) // width):
            line = bytearray(letters[width * row : width * (row + 1)])
            if row >= inset >= 0:
                for column, letter in enumerate(over[across * (row - inset) : across * (row - inset + 1)]):
                    if letter != theme.PAGE:
                        line[inset + column] = letter
            yield panel.expand(line, self._palette)
