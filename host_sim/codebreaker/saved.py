"""A saved game of Codebreaker, as `saves show` tells of it."""

from host_sim.codebreaker.notation import format_row
from nibblebox.core.codebreaker.rules import EMPTY, Game, move_bytes
from nibblebox.games.codebreaker import notes
from nibblebox.shell.storage.contents import Kept


def replayed(kept: Kept) -> Game:
    game, width = Game(kept.start, kept.options), move_bytes(kept.options)
    for at in range(0, len(kept.moves) - width + 1, width):
        game.play(int.from_bytes(kept.moves[at : at + width], "little"))
    return game


def describe(kept: Kept) -> list[str]:
    """A heading, the scored guesses, and any notes. The console's code stays secret."""
    game = replayed(kept)
    setter = "you" if game.secret is None else "the console"
    heading = [
        *([] if game.size.is_classic else [f"{game.size.words()} ({game.size.name})"]),
        *([f"game {game.number}"] if game.number else []),
        f"{game.rows} rows, code set by {setter}",
    ]
    aided, crossed, holds = notes.unpacked(game.size, kept.notes)
    return [
        ", ".join(heading),
        " ".join(format_row(*row, game.size) for row in game.scored()) or "No guesses yet",
        *([f"Held: {holds}"] if holds.strip(EMPTY) else []),
        *([f"Crossed out: {' '.join(crossed)}"] if crossed else []),
        *(["A hint was taken"] if aided & notes.HINTED else []),
        *(["Played before, so it will not count"] if aided & notes.PLAYED_BEFORE else []),
    ]
