"""Where things lie on this panel: the board on the left; on the right the key, the colours and the guess."""

from __future__ import annotations

from nibblebox.ui import font
from nibblebox.ui.layout import FOOTER_TOP, LINE, PAD, SMALL, TEXT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Size

# The file of pictures, and their widths.
ART = "small_pegs.txt" if SMALL else "pegs.txt"
PEG, KEY_MARK, LOCK, BALL, TINY_MARK, TINY_BALL = (9, 6, 5, 15, 5, 13) if SMALL else (15, 8, 9, 25, 6, 19)
STAR, STARS = 9 if SMALL else 13, 5  # a star's width, and the most that a game earns

NUMBER_WIDTH = font.measure("12") + 1
# Twelve rows, and the strip at the foot that shows the code, fill a small panel: it can spare no margins.
MARGIN, ROWS_TOP = (0, 0) if SMALL else (1, PAD)
CODE_HEIGHT = PEG + ROWS_TOP
CODE_TOP = FOOTER_TOP - CODE_HEIGHT - 2 * MARGIN
ROWS_HEIGHT = CODE_TOP - 2 * ROWS_TOP + MARGIN

HEADING_TOP = ROWS_TOP + 1
KEY_TOP, KEY_PITCH = HEADING_TOP + LINE + MARGIN, LINE - 1
KEY_HEIGHT = 3 * KEY_PITCH + PAD + 1 + MARGIN
NOTE_TOP = CODE_TOP + ROWS_TOP
BALLS_MIDDLE = NOTE_TOP - PAD - TEXT - 1 - (BALL + 1) // 2
PROMPT_TOP = BALLS_MIDDLE - BALL // 2 - TEXT - LINE

_FEWEST_COLUMNS = 4  # of marks and of balls, since the words above and below them need that much
_LONGEST_LINE = 6  # of colours


class Layout:
    """What depends on the size."""

    def __init__(self, size: Size) -> None:
        pegs, columns = size.pegs, max(size.pegs, _FEWEST_COLUMNS)
        for choice in ("", KEY_MARK, BALL, 2), ("tiny", TINY_MARK, TINY_BALL, MARGIN):
            # `tiny` goes before the name of a mark's picture, or the ball's.
            self.tiny, self.mark, self.ball, gap = choice
            snug = NUMBER_WIDTH + pegs * (PEG + 1) + columns * (self.mark + 1) + 2 * PAD
            self.side_width = columns * (self.ball + gap)
            spare = WIDTH - snug - self.side_width
            if spare >= 0:
                break
        slack = max(0, spare - 2 * PAD - 1) // (2 * columns + 12)  # added to each gap on a wider panel

        self.board_left = min(2, spare // 2) + 2 * slack
        self.board_width = snug + (pegs + columns + 3) * slack - len(self.tiny[:1])
        self.number_left = self.board_left + 1 + MARGIN + slack
        self.pegs_left, self.peg_pitch = self.number_left + NUMBER_WIDTH + MARGIN + slack, PEG + 1 + slack
        self.marks_left = self.pegs_left + pegs * self.peg_pitch + (1 if SMALL else gap + 1)
        self.mark_pitch = self.mark + 1 + slack
        self.side_left = (self.board_left + self.board_width + WIDTH - self.side_width + 1) // 2

        middle, pitch = self.side_left + self.side_width // 2, self.ball + gap
        left = middle - (pegs * pitch - gap) // 2
        self.balls = [(left + pitch * place, BALLS_MIDDLE - self.ball // 2) for place in range(pegs)]

        self.across = size.colours if size.colours <= _LONGEST_LINE else _FEWEST_COLUMNS  # colours in a line
        pitch = min(PEG + PAD + 2, self.side_width // self.across)
        left, down = middle - ((self.across - 1) * pitch + PEG) // 2, PEG + 3 + MARGIN
        top = (KEY_TOP + KEY_HEIGHT + PROMPT_TOP - PEG - down * (self.across < size.colours)) // 2 - 1
        self.colours = [
            (left + pitch * (peg % self.across), top + down * (peg // self.across))
            for peg in range(size.colours)
        ]
