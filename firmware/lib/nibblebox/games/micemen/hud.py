"""Above and below a full board: a chip in each corner, a line of news and the keys."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.rules import RED
from nibblebox.games.micemen import layout
from nibblebox.games.micemen.layout import CHIP_HEIGHT, CHIP_MARGIN, CHIP_WIDTH, NEWS_LEFT, NEWS_TOP, SLIM
from nibblebox.ui import draw
from nibblebox.ui.layout import LINE, MIDDLE, PAD, TEXT, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import BAR, INK, PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_DOT = TEXT // 4
_DOTS_LEFT, _DOTS_TOP = MIDDLE + 5 * TEXT + 2 * PAD, NEWS_TOP + TEXT - _DOT - 2
_SLICE = const(12)  # positions between looks at the buttons, with room for a garbage collection
_SLICES_A_BEAT = const(14)
_BEAT_MS = const(100)


class Hud(Shown):
    def chip(self, side: int, first: str, second: str, ink: int, back: int = BAR) -> None:
        """In that side's corner. Where there is room for one line only, the first is left out."""
        x = WIDTH - CHIP_MARGIN - CHIP_WIDTH if side == RED else CHIP_MARGIN
        if not SLIM and self.is_new(-x, back):
            draw.card(x, CHIP_MARGIN, CHIP_WIDTH, CHIP_HEIGHT, back)
        if self.is_new(x, (first, second, back)):
            y = (CHIP_HEIGHT - TEXT) // 2
            if CHIP_HEIGHT > LINE:
                y = CHIP_MARGIN + (CHIP_HEIGHT + LINE - TEXT + 1) // 2
                draw.text(x + 1, y - LINE, first, ink, back, CHIP_WIDTH - 2, draw.CENTRED)
            draw.text(x + 1, y, second, ink, back, CHIP_WIDTH - 2, draw.CENTRED)

    def show_keys(self, hints: str) -> None:
        if self.is_new("keys", hints):
            draw.footer(hints, layout.KEYS_HEIGHT)

    def say(self, news: str, ink: int = INK) -> None:
        if self.is_new("news", news):
            draw.text(NEWS_LEFT, NEWS_TOP, news, ink, PAGE, WIDTH - 2 * NEWS_LEFT, draw.CENTRED)


def ponder(think: Callable[[int], bool], fewest_beats: int) -> Iterator[int]:
    """Think until done, while three dots take turns after the news. Whatever is said next covers them."""
    beat, done = 0, False
    while not done or beat < fewest_beats:
        yield 0
        for dot in range(3):
            draw.box(_DOTS_LEFT + 2 * _DOT * dot, _DOTS_TOP, _DOT, _DOT, INK if dot == beat % 3 else BAR)
        beat += 1
        for _ in range(_SLICES_A_BEAT):
            if done := done or think(_SLICE):
                yield _BEAT_MS if beat <= fewest_beats else 0
                break
            yield 0
