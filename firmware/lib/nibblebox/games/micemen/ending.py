"""The moment that a game or a puzzle ends, on the board."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, DRAW
from nibblebox.games.micemen import main
from nibblebox.games.micemen.view import INKS
from nibblebox.ui import tunes
from nibblebox.ui.theme import INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.view import View
    from nibblebox.kit.session import Session


def celebrate(view: View, tune: str, side: int) -> Iterator[int]:
    """A side's home flashes, for long enough that a hurrying thumb stops."""
    tunes.play(tune)
    for beat in range(8):
        view.draw_home(side, INKS[side] if beat % 2 else INK)
        yield 90


def finish(view: View, session: Session[Game], shared: bool) -> Iterator[int]:
    """And go on to the result. Between two players, every win is good news."""
    winner = session.game.winner or BLUE
    tune = tunes.TIE if winner == DRAW else tunes.WIN if shared or winner == BLUE else tunes.LOSE
    yield from celebrate(view, tune, BLUE if winner == DRAW else winner)
    main.to_game(session)
