"""Starting a game."""

from __future__ import annotations

from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import LAST_DEAL, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.ways import Way
    from nibblebox.kit.session import Session


def begin(session: Session[Game], level: int, board: int, number: int, to_game: Way) -> None:
    """For screen.switch(): the saves may need room to erase. A number of 0 leaves the deal to chance."""
    options = Options(level, number or 1 + session.dice.below(LAST_DEAL), session.dice.below(256), board)
    session.begin(options.pack(), deal(options.deal, board))
    to_game(session)
