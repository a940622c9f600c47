"""A saved game of Mice Men, as `saves show` tells of it."""

from host_sim.micemen.notation import BOARDS, format_position, format_side
from nibblebox.core.micemen.options import CLASSIC, unpack
from nibblebox.core.micemen.rules import Game
from nibblebox.games.micemen import labels, words
from nibblebox.shell.storage.contents import Kept


def describe(kept: Kept) -> list[str]:
    """A heading, then the position reached and the side to move."""
    options, game = unpack(kept.options), Game(kept.start)
    for move in kept.moves:
        game.play(move)
    board = "" if options.board == CLASSIC else f"{list(BOARDS)[options.board].title()} "
    scores = ", ".join(
        f"{name} {options.team - game.running(side)}/{options.team}" for side, name in enumerate(words.SIDES)
    )
    return [
        f"{labels.level_name(options.level)}, {board}deal {options.deal}; {scores}",
        f"{format_position(game)} {format_side(game.side)}",
    ]
