"""What Share offers for a game."""

from __future__ import annotations

from nibblebox.core.micemen import link
from nibblebox.core.micemen.options import TWO_PLAYERS, unpack
from nibblebox.games.micemen import labels, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History


def link_and_words(history: History[Game]) -> tuple[str, str]:
    """The words are for the friend. A game against the computer is shared as its deal until it is over."""
    options, game = unpack(history.options), history.game
    if game.winner is not None:
        about = labels.verdict(game.winner, options.level)
        if options.level != TWO_PLAYERS:
            about = f"my game against {labels.against(options.level)}. {about}"
    elif options.level == TWO_PLAYERS:
        about = "your turn, as " + words.SIDES[game.side]
    else:
        return f"deal-{link.BOARDS[options.board]}-{options.deal}", ""
    return link.write(options, history.start, history.moves), f"Mice Men, {labels.dealt(options)}: {about}"
