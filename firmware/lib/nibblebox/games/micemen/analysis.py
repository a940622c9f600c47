"""The review's thinking, with its bar of progress.

It knows nothing of its screen. The chip can mistake what a running task leaves on the stack for a
reference, and all that the task can reach would then stay in memory while the next screen opens.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen import review
from nibblebox.games.micemen.words import SIDES
from nibblebox.ui import draw, screen, tunes
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, PAD
from nibblebox.ui.theme import ACCENT, BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History

_SHOWN = const(3)
_SLICE = const(12)
_SLICES_A_LOOK = const(14)  # at the progress


def begin(
    history: History[Game], sides: Sequence[int], y: int, found: list[list[tuple[int, int, str]]]
) -> tuple[Sequence[int], Iterator[int]]:
    """Blue's lead after each push, and a task that adds the costliest pushes to `found` and redraws."""
    thinker = review.Review(history.start, history.moves, sides)

    def think() -> Iterator[int]:
        slices = 0
        while not thinker.think(_SLICE):
            if slices % _SLICES_A_LOOK == 0:
                done = BODY_WIDTH * thinker.progress // 100
                draw.box(BODY_LEFT, y, done, 2 * PAD, ACCENT)
                draw.box(BODY_LEFT + done, y, BODY_WIDTH - done, 2 * PAD, BAR)
            slices += 1
            yield 0
        worst = sorted([(-each[2], side) + each for side in sides for each in thinker.mistakes[side]])
        found.append(
            [(push, better, _in_words(cost, side)) for _, side, push, better, cost in worst[:_SHOWN]]
        )
        tunes.play(tunes.ACCEPT)
        screen.redraw()
        yield 0

    return [thinker.lead(push + 1) for push in range(history.played())], think()


def _in_words(cost: int, side: int) -> str:
    if cost in (review.MISSED_WIN, review.ALLOWED_LOSS):
        return "missed a win" if cost == review.MISSED_WIN else f"let {SIDES[1 - side]} force a win"
    return f"cost {cost} column" + "s" * (cost > 1)
