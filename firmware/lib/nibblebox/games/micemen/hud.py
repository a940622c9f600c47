"""Above and below a full board: a chip in each corner, who is ahead, a line of news and the keys."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import ROWS
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen.view import BOARD_TOP, CELL, INKS, SLIM
from nibblebox.games.micemen.words import SIDES
from nibblebox.ui import draw
from nibblebox.ui.layout import FOOTER, LINE, MIDDLE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import BAR, GAP, INK, PAGE

if SLIM or SMALL:
    from nibblebox.games.micemen.tally import draw_tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.view import View

_CHIP_WIDTH = (8 if SMALL else 6) * TEXT  # of a side's score
_CHIP_MARGIN = 0 if SLIM or SMALL else PAD // 2
_CHIP_HEIGHT = TEXT if SLIM else LINE if SMALL else 2 * LINE + PAD // 2
_NEWS_LEFT, _NEWS_TOP = (_CHIP_WIDTH, 0) if SLIM else (0, BOARD_TOP + (ROWS + 1) * CELL)

# Between the chips: the lead in words, over a bar that the leader's colour takes more of.
_LEFT = _CHIP_MARGIN + _CHIP_WIDTH + PAD
_WIDTH = WIDTH - 2 * _LEFT
_WORDS_TOP = _CHIP_MARGIN + (_CHIP_HEIGHT - LINE - TEXT + 1) // 2
_BAR_HEIGHT = 2 * PAD
_BAR_TOP = (_CHIP_HEIGHT - _BAR_HEIGHT) // 2 if SMALL else _WORDS_TOP + LINE + PAD // 2
_TELLING_LEAD = const(24)  # columns; it takes three quarters of the bar

_DOT = TEXT // 4
_DOTS_LEFT, _DOTS_TOP = MIDDLE + 5 * TEXT + 2 * PAD, _NEWS_TOP + TEXT - _DOT - 2
SLICE = const(12)  # positions between looks at the buttons, with room for a garbage collection
_SLICES_A_BEAT = const(14)
_BEAT_MS = const(100)


def lead_in_words(game: Game, verb: str = " leads") -> tuple[str, int]:
    """With their ink."""
    lead = game.to_go(RED) - game.to_go(BLUE)
    side = BLUE if lead > 0 else RED
    return (f"{SIDES[side]}{verb} by {abs(lead)}", INKS[side]) if lead else ("Level", INK)


class Hud(Shown):
    def chip(self, side: int, first: str, second: str, ink: int, back: int = BAR) -> None:
        """In that side's corner. Where there is room for one line only, the first is left out."""
        x = WIDTH - _CHIP_MARGIN - _CHIP_WIDTH if side == RED else _CHIP_MARGIN
        if not SLIM and self.is_new(-x, back):
            draw.card(x, _CHIP_MARGIN, _CHIP_WIDTH, _CHIP_HEIGHT, back)
        if self.is_new(x, (first, second, back)):
            y = (_CHIP_HEIGHT - TEXT) // 2
            if _CHIP_HEIGHT > LINE:
                y = _CHIP_MARGIN + (_CHIP_HEIGHT + LINE - TEXT + 1) // 2
                draw.text(x + 1, y - LINE, first, ink, back, _CHIP_WIDTH - 2, draw.CENTRED)
            draw.text(x + 1, y, second, ink, back, _CHIP_WIDTH - 2, draw.CENTRED)

    def show_race(self, view: View, game: Game, team: int) -> None:
        """Each side's mice home and columns to go, and the lead."""
        lead = game.to_go(RED) - game.to_go(BLUE)
        for side in BLUE, RED:
            name, running = SIDES[side] + " ", game.running(side)
            ink, back = (GAP, INKS[side]) if game.to_go(side) < game.to_go(1 - side) else (INKS[side], BAR)
            self.chip(
                side, f"{name}{team - running}/{team}", f"{name * SMALL}{game.to_go(side)} to go", ink, back
            )
            if (SLIM or SMALL) and self.is_new(name, running):
                draw_tally(view, side, running, team)
        if not SLIM and self.is_new("lead", lead):
            if not SMALL:
                news, ink = lead_in_words(game, "")
                draw.text(_LEFT, _WORDS_TOP, news, ink, PAGE, _WIDTH, draw.CENTRED)
            blue = _WIDTH // 2 + _WIDTH * lead // (2 * (abs(lead) + _TELLING_LEAD))
            draw.box(_LEFT, _BAR_TOP, blue, _BAR_HEIGHT, INKS[BLUE])
            draw.box(_LEFT + blue, _BAR_TOP, _WIDTH - blue, _BAR_HEIGHT, INKS[RED])
            draw.box(MIDDLE - 1, _BAR_TOP, 2, _BAR_HEIGHT, PAGE)

    def show_keys(self, hints: str) -> None:
        if self.is_new("keys", hints):
            draw.footer(hints, TEXT + 1 if SLIM else FOOTER)

    def say(self, news: str, ink: int = INK) -> None:
        if self.is_new("news", news):
            draw.text(_NEWS_LEFT, _NEWS_TOP, news, ink, PAGE, WIDTH - 2 * _NEWS_LEFT, draw.CENTRED)


def ponder(think: Callable[[int], bool], fewest_beats: int, positions: int = SLICE) -> Iterator[int]:
    """Think until done, while three dots appear after the news. Whatever is said next covers them."""
    beat, done = 0, False
    while not done or beat < fewest_beats:
        yield 0
        # One box a beat: each change of colour leaves garbage, and a full heap is slow to collect.
        if beat % 4 < 3:
            draw.box(_DOTS_LEFT + 2 * _DOT * (beat % 4), _DOTS_TOP, _DOT, _DOT, INK)
        else:
            draw.box(_DOTS_LEFT, _DOTS_TOP, 5 * _DOT, _DOT)
        beat += 1
        for _ in range(_SLICES_A_BEAT):
            if done := done or think(positions):
                yield _BEAT_MS if beat <= fewest_beats else 0
                break
            yield 0
