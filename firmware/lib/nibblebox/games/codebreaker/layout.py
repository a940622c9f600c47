"""Where things lie on this panel: the board on the left; on the right the key, the colours and the guess."""

from __future__ import annotations

from nibblebox.games.codebreaker.pegs import BALL, KEY_MARK, PEG
from nibblebox.ui import font
from nibblebox.ui.layout import FOOTER_TOP, LINE, PAD, SMALL, TEXT

NUMBER_WIDTH = font.measure("12") + 1
# Twelve rows, and the strip at the foot that shows the code, fill a small panel: it can spare no margins.
MARGIN, ROWS_TOP = (0, 0) if SMALL else (1, PAD)
CODE_HEIGHT = PEG + ROWS_TOP
CODE_TOP = FOOTER_TOP - CODE_HEIGHT - 2 * MARGIN
ROWS_HEIGHT = CODE_TOP - 2 * ROWS_TOP + MARGIN

HEADING_TOP = ROWS_TOP + 1
KEY_TOP, KEY_PITCH = HEADING_TOP + LINE + MARGIN, LINE - 1
KEY_MARKS_TOP = KEY_TOP + PAD + (TEXT - KEY_MARK) // 2
KEY_HEIGHT = 3 * KEY_PITCH + PAD + 1 + MARGIN
NOTE_TOP = CODE_TOP + ROWS_TOP
BALLS_MIDDLE = NOTE_TOP - PAD - TEXT - 1 - (BALL + 1) // 2
PROMPT_TOP = BALLS_MIDDLE - BALL // 2 - TEXT - LINE


class Layout:
    """What depends on the size. backdrop.arrange() works it out."""

    tiny: str  # goes before the name of a mark's picture, or the ball's
    mark: int
    ball: int
    board_left: int
    board_width: int
    number_left: int
    pegs_left: int
    peg_pitch: int
    marks_left: int
    mark_pitch: int
    side_left: int
    side_width: int
    across: int  # colours in a line
    colours: list[tuple[int, int]]
    balls: list[tuple[int, int]]
