"""Who is ahead: each side's mice home and columns to go, and the lead."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import words
from nibblebox.games.micemen.layout import CHIP_HEIGHT, CHIP_MARGIN, CHIP_WIDTH, SLIM
from nibblebox.games.micemen.view import INKS, MOUSE
from nibblebox.ui import draw, font
from nibblebox.ui.layout import LINE, MIDDLE, PAD, ROW, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import BAR, GAP, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.hud import Hud
    from nibblebox.games.micemen.view import View

# Between the chips: the lead in words, over a bar that the leader's colour takes more of.
_LEFT = CHIP_MARGIN + CHIP_WIDTH + PAD
_WIDTH = WIDTH - 2 * _LEFT
_WORDS_TOP = CHIP_MARGIN + (CHIP_HEIGHT - LINE - TEXT + 1) // 2
_BAR_HEIGHT = 2 * PAD
_BAR_TOP = (CHIP_HEIGHT - _BAR_HEIGHT) // 2 if SMALL else _WORDS_TOP + LINE + PAD // 2
_TELLING_LEAD = 24  # columns; it takes three quarters of the bar
_TALLY_WIDTH = font.measure("12") if SMALL else PAD - 1


def lead_in_words(game: Game, verb: str = " leads") -> tuple[str, int]:
    """With their ink."""
    lead = game.to_go(RED) - game.to_go(BLUE)
    side = BLUE if lead > 0 else RED
    return (f"{words.SIDES[side]}{verb} by {abs(lead)}", INKS[side]) if lead else ("Level", INK)


def show_race(hud: Hud, view: View, game: Game, team: int) -> None:
    lead = game.to_go(RED) - game.to_go(BLUE)
    for side in BLUE, RED:
        ink, back = (GAP, INKS[side]) if game.to_go(side) < game.to_go(1 - side) else (INKS[side], BAR)
        to_go = (words.SIDES[side] + " ") * SMALL + f"{game.to_go(side)} to go"
        hud.chip(side, words.score(game, side, team), to_go, ink, back)
    if (SLIM or SMALL) and hud.is_new("home", (game.running(BLUE), game.running(RED))):
        _draw_tally(view, game, team)
    if not SLIM and hud.is_new("lead", lead):
        if not SMALL:
            news, ink = lead_in_words(game, "")
            draw.text(_LEFT, _WORDS_TOP, news, ink, PAGE, _WIDTH, draw.CENTRED)
        blue = _WIDTH // 2 + _WIDTH * lead // (2 * (abs(lead) + _TELLING_LEAD))
        draw.box(_LEFT, _BAR_TOP, blue, _BAR_HEIGHT, INKS[BLUE])
        draw.box(_LEFT + blue, _BAR_TOP, _WIDTH - blue, _BAR_HEIGHT, INKS[RED])
        draw.box(MIDDLE - 1, _BAR_TOP, 2, _BAR_HEIGHT, PAGE)


def _draw_tally(view: View, game: Game, team: int) -> None:
    """The mice that are home, beside each home, where the chips have no line for that."""
    for side, x in (BLUE, WIDTH - _TALLY_WIDTH), (RED, 0):
        (_draw_fraction if SMALL else _draw_notches)(view, side, x, game.running(side), team)


def _draw_notches(view: View, side: int, x: int, running: int, team: int) -> None:
    pitch = view.rows * view.cell // team
    for mouse in range(team):
        draw.box(
            x,
            view.top + pitch * mouse + PAD,
            _TALLY_WIDTH,
            pitch - PAD,
            BAR if mouse < running else INKS[side],
        )


def _draw_fraction(view: View, side: int, x: int, running: int, team: int) -> None:
    middle = view.top + view.rows * view.cell // 2
    view.draw_tile(MOUSE + side, x + 1, middle - LINE - ROW)
    draw.text(x, middle - TEXT - 1, str(team - running), INKS[side], PAGE, _TALLY_WIDTH, draw.CENTRED)
    draw.box(x, middle, _TALLY_WIDTH - 1, 1, QUIET)
    draw.text(x, middle + 2, str(team), QUIET, PAGE, _TALLY_WIDTH, draw.CENTRED)
