"""Arranges the board for a size, and draws what never changes on it. It is in memory only meanwhile."""

from __future__ import annotations

from nibblebox.games.codebreaker.layout import (
    BALLS_MIDDLE,
    CODE_HEIGHT,
    CODE_TOP,
    KEY_HEIGHT,
    KEY_PITCH,
    KEY_TOP,
    MARGIN,
    NOTE_TOP,
    NUMBER_WIDTH,
    PROMPT_TOP,
    Layout,
)
from nibblebox.games.codebreaker.pegs import BALL, KEY_MARK, PEG, TINY_BALL, TINY_MARK
from nibblebox.ui import draw
from nibblebox.ui.layout import FOOTER_TOP, PAD, SMALL, WIDTH
from nibblebox.ui.theme import BAR, INK, QUIET, TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Size

_FEWEST_COLUMNS = 4  # of marks and of balls, since the words above and below them need that much
_LONGEST_LINE = 6  # of colours
_MEANINGS = "Right place", "Wrong place", "No match"


def arrange(size: Size) -> Layout:
    at = Layout()
    pegs, columns = size.pegs, max(size.pegs, _FEWEST_COLUMNS)
    for choice in ("", KEY_MARK, BALL, 2), ("tiny", TINY_MARK, TINY_BALL, MARGIN):
        at.tiny, at.mark, at.ball, gap = choice
        snug = NUMBER_WIDTH + pegs * (PEG + 1) + columns * (at.mark + 1) + 2 * PAD
        at.side_width = columns * (at.ball + gap)
        spare = WIDTH - snug - at.side_width
        if spare >= 0:
            break
    slack = max(0, spare - 2 * PAD - 1) // (2 * columns + 12)  # added to each gap on a wider panel

    at.board_left = min(2, spare // 2) + 2 * slack
    at.board_width = snug + (pegs + columns + 3) * slack - len(at.tiny[:1])
    at.number_left = at.board_left + 1 + MARGIN + slack
    at.pegs_left, at.peg_pitch = at.number_left + NUMBER_WIDTH + MARGIN + slack, PEG + 1 + slack
    at.marks_left = at.pegs_left + pegs * at.peg_pitch + (1 if SMALL else gap + 1)
    at.mark_pitch = at.mark + 1 + slack
    at.side_left = (at.board_left + at.board_width + WIDTH - at.side_width + 1) // 2

    middle, pitch = at.side_left + at.side_width // 2, at.ball + gap
    left = middle - (pegs * pitch - gap) // 2
    at.balls = [(left + pitch * place, BALLS_MIDDLE - at.ball // 2) for place in range(pegs)]

    at.across = size.colours if size.colours <= _LONGEST_LINE else _FEWEST_COLUMNS
    pitch = min(PEG + PAD + 2, at.side_width // at.across)
    left, down = middle - ((at.across - 1) * pitch + PEG) // 2, PEG + 3 + MARGIN
    top = (KEY_TOP + KEY_HEIGHT + PROMPT_TOP - PEG - down * (at.across < size.colours)) // 2 - 1
    at.colours = [
        (left + pitch * (peg % at.across), top + down * (peg // at.across)) for peg in range(size.colours)
    ]
    return at


def paint(at: Layout, number: int) -> int:
    """All but the marks in the key, whose x it returns. A game's number stands beside the code."""
    draw.box(0, 0, WIDTH, FOOTER_TOP)
    draw.card(at.board_left, MARGIN, at.board_width, CODE_TOP - 2 * MARGIN, TRAY)
    draw.card(at.board_left, CODE_TOP, at.board_width, CODE_HEIGHT, BAR)
    x = at.pegs_left + at.peg_pitch * len(at.balls)
    label = "#" * (number < 10_000) + str(number) if number else "Code"  # Five digits leave no room for a #.
    draw.text(x, NOTE_TOP, label, QUIET, BAR, at.board_left + at.board_width - x, draw.CENTRED)
    left = max(at.side_left, MARGIN * (at.board_left + at.board_width + PAD - 1))
    draw.card(left, KEY_TOP, min(at.side_width, WIDTH - MARGIN - left), KEY_HEIGHT, TRAY)
    x = left + PAD + 1
    for place, meaning in enumerate(_MEANINGS):
        draw.text(x + KEY_MARK + PAD + 1, KEY_TOP + PAD + KEY_PITCH * place, meaning, INK, TRAY)
    return x
