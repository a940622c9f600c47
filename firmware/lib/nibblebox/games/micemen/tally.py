"""The mice that are home, beside each home, on the panels whose chips have no line for that."""

from __future__ import annotations

from nibblebox.games.micemen.view import INKS, MOUSE
from nibblebox.ui import draw, font
from nibblebox.ui.layout import LINE, PAD, ROW, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import BAR, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.games.micemen.view import View

_WIDTH = font.measure("12") if SMALL else PAD - 1


def draw_tally(view: View, side: int, running: int, team: int) -> None:
    """As a fraction, or where there is no width for that, as notches."""
    x, height = 0 if side else WIDTH - _WIDTH, view.rows * view.cell
    if SMALL:
        middle = view.top + height // 2
        view.draw_tile(MOUSE + side, x + 1, middle - LINE - ROW)
        draw.text(x, middle - TEXT - 1, str(team - running), INKS[side], PAGE, _WIDTH, draw.CENTRED)
        draw.box(x, middle, _WIDTH - 1, 1, QUIET)
        draw.text(x, middle + 2, str(team), QUIET, PAGE, _WIDTH, draw.CENTRED)
    else:
        pitch = height // team
        for mouse in range(team):
            ink = BAR if mouse < running else INKS[side]
            draw.box(x, view.top + pitch * mouse + PAD, _WIDTH, pitch - PAD, ink)
