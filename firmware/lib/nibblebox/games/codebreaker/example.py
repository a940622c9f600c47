"""The picture that explains the marks: a code over a guess, and a line for each peg that earns one."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import EMPTY, MARKS
from nibblebox.games.codebreaker.pegs import BALL, KEY_MARK, Pegs
from nibblebox.hal import panel
from nibblebox.ui import draw, font
from nibblebox.ui.layout import MIDDLE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, EXACT, GAP, INK, QUIET, TRAY, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Size

_BIG_MARK, _MARK_GAP, _THICK, _BETWEEN = (7, 1, 2, 10) if SMALL else (13, 2, 3, 20)
_WHITE = pixel(EXACT + 0xFFFFFF)
_PITCH = BALL + PAD // 2
CARD_WIDTH = min(20 * TEXT, WIDTH - 2 * PAD)
HEIGHT = 2 * (BALL + PAD) + _BETWEEN


def pairs(code: str, guess: str) -> list[tuple[int, int]]:
    """For each mark, the place in the code and the place in the guess that earn it."""
    found = [(place, place) for place in range(len(code)) if code[place] == guess[place]]
    for place, peg in enumerate(guess):
        for match, hidden in enumerate(code):
            if hidden == peg and all(match != above and place != below for above, below in found):
                found.append((match, place))
    return found


class Example:
    def __init__(self, size: Size, colours: str, top: int, extra_art: str = "") -> None:
        """`colours` are those that it may be given."""
        self._size, self._top = size, top
        # Five pegs leave no room for big marks.
        self._marks, self._mark_width = ("big", _BIG_MARK) if size.pegs < 5 else ("", KEY_MARK)
        wanted = ["big" + peg for peg in set(colours + EMPTY)] + [self._marks + mark for mark in MARKS]
        self.art = Pegs(wanted + ["ball", "shades"] + list(extra_art))
        words = font.measure("Guess") + PAD
        self._left = MIDDLE - (words + size.pegs * (_PITCH + self._mark_width + _MARK_GAP) + PAD) // 2
        self._pegs_left, self._guess_top = self._left + words, top + HEIGHT - PAD - BALL

    def clear(self, below: int = 0) -> None:
        """With so many rows more under the guess."""
        draw.card(MIDDLE - CARD_WIDTH // 2, self._top, CARD_WIDTH, HEIGHT + below, TRAY)
        for words, y in ("Code", self._top + PAD), ("Guess", self._guess_top):
            draw.text(self._left, y + (BALL + 1 - TEXT) // 2, words, INK, TRAY)

    def draw_code(self, code: str) -> None:
        """A peg that is hidden is EMPTY."""
        for place, peg in enumerate(code):
            x, y = self._pegs_left + _PITCH * place, self._top + PAD
            self.art.draw_ball("ball", peg, peg, x, y, TRAY)
            if peg == EMPTY:
                x, y = x + (BALL + 2 - font.measure("?")) // 2, y + (BALL + 2 - TEXT) // 2
                draw.text(x, y, "?", QUIET, GAP)

    def draw_guess(self, place: int, peg: str) -> None:
        self.art.draw_ball("ball", peg, peg, self._pegs_left + _PITCH * place, self._guess_top, TRAY)

    def draw_cursor(self, cursor: int) -> None:
        """Under the guess, or nowhere at -1."""
        for place in range(self._size.pegs):
            x, y = self._pegs_left + _PITCH * place, self._guess_top + BALL + 1
            draw.text(x, y, "^~" * (place == cursor), ACCENT, TRAY, _PITCH, draw.CENTRED)

    def draw_marks(self, result: int) -> None:
        left, width = self._pegs_left + _PITCH * self._size.pegs + PAD, self._mark_width
        for place, mark in enumerate(self._size.marks(result)):
            x, y = left + (width + _MARK_GAP) * place, self._guess_top + (BALL - width) // 2
            self.art.draw(self._marks + mark, x, y, TRAY)

    def draw_lines(self, lines: list[tuple[int, int]]) -> None:
        """From pairs(). Each is in its mark's colour."""
        left, top = self._pegs_left + (BALL - _THICK) // 2, self._top + PAD + BALL
        draw.box(self._pegs_left, top, _PITCH * self._size.pegs, _BETWEEN, TRAY)
        for above, below in lines:
            x, across = left + _PITCH * above, _PITCH * (below - above)
            if not across:
                draw.box(x, top, _THICK, _BETWEEN, EXACT)
            for row in range(_BETWEEN if across else 0):
                start, end = across * row // _BETWEEN, across * (row + 1) // _BETWEEN
                panel.fill(x + min(start, end), top + row, abs(end - start) + _THICK, 1, _WHITE)
