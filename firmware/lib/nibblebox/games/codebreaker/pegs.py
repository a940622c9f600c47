"""The board's pictures, and the big pegs that are made from them."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS, EMPTY, MARKS
from nibblebox.hal import panel
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import SMALL
from nibblebox.ui.theme import PAGE, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable

# The file of pictures, and their widths.
_FILE = "small_pegs.txt" if SMALL else "pegs.txt"
PEG, KEY_MARK, LOCK, BALL, TINY_MARK, TINY_BALL = (9, 6, 5, 15, 5, 13) if SMALL else (15, 8, 9, 25, 6, 19)
STAR, STARS = 9 if SMALL else 13, 5  # a star's width, and the most that a game earns

# One ball, recoloured, saves 5 KB over a picture for each peg. `shades` has a row for each of these.
_SHADED, _SHADES = COLOURS + MARKS + EMPTY, b"7890"


class Pegs(Sheet):
    def __init__(self, wanted: Container[str]) -> None:
        super().__init__(__file__, _FILE, wanted)

    def draw_row(self, names: Iterable[str], x: int, pitch: int, y: int, back: int) -> None:
        """Most of a board is the same hole again, whose pixels are then worked out only once a row."""
        self.palette[PAGE], last = pixel(back), ""
        for name in names:
            if name != last:
                (width, height), last = self.size(name), name
                pixels = (panel.expand(self.letters(name, 0, width * height), self.palette),)
            panel.send(x, y, width, height, pixels)
            x += pitch

    def draw_ball(self, name: str, peg: str, face: str, x: int, y: int, back: int = PAGE) -> None:
        """An empty hole may have a colour's face, which then shows in that colour's darkest shade."""
        palette = self.palette
        for letter, shade in zip(_SHADES, self._shades(peg)):
            palette[letter] = palette[shade]
        if face != peg:
            palette[_SHADES[-1]] = palette[self._shades(face)[2]]
        self.draw(name, x, y, back)
        over = "big" + face
        inset = (self.size(name)[0] - self.size(over)[0]) // 2
        self.draw(over, x + inset, y + inset, _SHADES[1])

    def _shades(self, peg: str) -> bytes:
        """Any that an edited file lacks are shown up as wrong."""
        count = len(_SHADES)
        return bytes(self.letters("shades", count * _SHADED.index(peg), count)) + bytes(count)
