"""Starting a game."""

from __future__ import annotations

from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import LAST_DEAL, Options
from nibblebox.games.micemen import main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session


def begin(session: Session[Game], level: int, board: int, number: int) -> None:
    """Opened like a screen, so that the last one has gone: the saves may need its room to erase."""
    options = Options(level, number or 1 + session.dice.below(LAST_DEAL), session.dice.below(256), board)
    session.begin(options.pack(), deal(options.deal, board))
    main.to_game(session)
