"""Where the board, and all that is round it, lie on this panel."""

from nibblebox.core.micemen.board import COLUMNS, ROWS
from nibblebox.ui.layout import FOOTER, HEIGHT, LINE, PAD, SMALL, TEXT, WIDTH

_SCORES_HEIGHT = LINE if SMALL else 2 * LINE + PAD // 2

# By cell. There is a file of tiles for each but the largest, which is a smaller one's, doubled.
POLE_HEIGHTS = {7: 7, 12: 10, 16: 7, 24: 20}


def _fits(cell: int) -> bool:
    return COLUMNS * cell + 2 * PAD <= WIDTH and ROWS * cell + 2 * TEXT + POLE_HEIGHTS[cell] < HEIGHT


CELL = 7 if SMALL else 16 if _fits(16) else 12
# With big cells, one line above the board and one below it must hold everything else.
SLIM = CELL == 16

BOARD_TOP = TEXT if SLIM else _SCORES_HEIGHT + (1 if SMALL else PAD + PAD // 2)
KEYS_HEIGHT = TEXT + 1 if SLIM else FOOTER

CHIP_WIDTH = (8 if SMALL else 6) * TEXT  # of a side's score
CHIP_MARGIN = 0 if SLIM or SMALL else PAD // 2
CHIP_HEIGHT = TEXT if SLIM else _SCORES_HEIGHT
NEWS_LEFT, NEWS_TOP = (CHIP_WIDTH, 0) if SLIM else (0, BOARD_TOP + (ROWS + 1) * CELL)

# The tiles that the menus' pictures are made from.
SCENERY_TILE, SCENERY_SCALE = 12, TEXT // 4
SCENERY_MOUSE = SCENERY_TILE * SCENERY_SCALE
