"""All the puzzles at a glance: a wall that gains a block of cheese for each one solved."""

from __future__ import annotations

from nibblebox.core.micemen import puzzles
from nibblebox.games.micemen import main, progress, scenery
from nibblebox.games.micemen.layout import CELL, SCENERY_TILE
from nibblebox.ui import draw, menu, screen, tunes
from nibblebox.ui.draw import BORDER
from nibblebox.ui.layout import BODY_BOTTOM, BODY_TOP, LINE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_ACROSS = 15 if SMALL else 12
_DOWN = -(-puzzles.COUNT // _ACROSS)
_TILE = CELL if SMALL else SCENERY_TILE
_PITCH = TEXT + PAD  # A small cursor takes all of the gap round its puzzle.
_LEFT = (WIDTH - _ACROSS * _PITCH) // 2
_TOP = (BODY_TOP + BODY_BOTTOM - LINE - PAD - _DOWN * _PITCH) // 2
_CAPTION_TOP = _TOP + _DOWN * _PITCH + LINE + PAD - TEXT
_STEPS = {"LEFT": -1, "RIGHT": 1, "UP": -_ACROSS, "DOWN": _ACROSS}


class PuzzleMap(screen.Screen):
    name = "micemen.puzzles"
    shows_charge = True

    def __init__(self, session: Session[Game], number: int) -> None:
        """With a number of 0, the cursor starts on the first that is unsolved."""
        self._session = session
        self._block = session.block()
        self._number = number or progress.next_unsolved(self._block, 0, puzzles.COUNT) or 1

    def draw(self) -> None:
        menu.page(f"Puzzles: {progress.solved(self._block)} of {puzzles.COUNT} solved")
        solved = []
        for number in range(1, puzzles.COUNT + 1):
            if progress.is_solved(self._block, number):
                solved.append(number)
            else:
                x, y = _corner(number)
                draw.text(x, y, str(puzzles.load(number)[1]), QUIET, BAR, _TILE, draw.CENTRED)
        if solved:
            scenery.blocks(map(_corner, solved), _TILE)
        self._draw_cursor(ACCENT)
        draw.footer("<>^~:Move,A:Play,B:Back")

    def _draw_cursor(self, ink: int) -> None:
        x, y = _corner(self._number)
        draw.frame(x - BORDER, y - BORDER, _TILE + 2 * BORDER, TEXT + 2 * BORDER, ink)
        if ink != PAGE:
            caption = f"Puzzle {self._number}: win in {puzzles.load(self._number)[1]}"
            draw.text(0, _CAPTION_TOP, caption, INK, PAGE, WIDTH, draw.CENTRED)

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._draw_cursor(PAGE)
            self._number = 1 + (self._number - 1 + _STEPS[key]) % puzzles.COUNT
            self._draw_cursor(ACCENT)
            tunes.play(tunes.TICK)
        elif key == "A":
            main.to_puzzle(self._session, self._number)
        elif key in menu.LEAVING or key == "q":
            main.to_opening(self._session)


def _corner(number: int) -> tuple[int, int]:
    row, column = divmod(number - 1, _ACROSS)
    return _LEFT + BORDER + _PITCH * column, _TOP + BORDER + _PITCH * row
