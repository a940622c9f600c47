"""The review's thinking, with its bar of progress.

It knows nothing of its screen. The chip can mistake what a running task leaves on the stack for a
reference, and all that the task can reach would then stay in memory while the next screen opens.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen import review
from nibblebox.ui import draw, screen, tunes
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, PAD
from nibblebox.ui.theme import ACCENT, BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_SHOWN = const(3)
_SLICE = const(12)
_SLICES_A_LOOK = const(14)  # at the progress


def begin(
    session: Session[Game], sides: Sequence[int], y: int, found: list[list[tuple[int, int, str]]]
) -> tuple[Sequence[int], Iterator[int]]:
    """Blue's lead after each push, and a task that adds the costliest pushes to `found` and redraws."""
    thinker = review.Review(session.start, session.moves, sides)

    def think() -> Iterator[int]:
        slices = 0
        while not thinker.think(_SLICE):
            if slices % _SLICES_A_LOOK == 0:
                done = BODY_WIDTH * thinker.progress // 100
                draw.box(BODY_LEFT, y, done, 2 * PAD, ACCENT)
                draw.box(BODY_LEFT + done, y, BODY_WIDTH - done, 2 * PAD, BAR)
            slices += 1
            yield 0
        worst = sorted([(-mistake[2],) + mistake for side in sides for mistake in thinker.mistakes[side]])
        found.append([(push, better, _in_words(cost)) for _, push, better, cost in worst[:_SHOWN]])
        tunes.play(tunes.ACCEPT)
        screen.redraw()
        yield 0

    return [thinker.lead(push + 1) for push in range(session.played())], think()


def _in_words(cost: int) -> str:
    if cost in (review.MISSED_WIN, review.ALLOWED_LOSS):
        return "missed a win" if cost == review.MISSED_WIN else "lost the game"
    return f"cost {cost} column" + "s" * (cost > 1)
