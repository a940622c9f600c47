"""What the screens call things."""

from __future__ import annotations

from nibblebox.core.micemen.moves import DRAW, RED
from nibblebox.core.micemen.options import HARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.options import Options
    from nibblebox.core.micemen.rules import Game

LEVELS = ("Easy", "Medium", "Hard", "Two players")
# Who plays Red, by level.
NAMES = ("Dozy", "Prue", "Rook", "Red", "Pip", "Gobble", "Latch", "Nana", "Brie")
BOARDS = ("Classic", "Open", "Sprint")
SIDES = ("Blue", "Red")
WAYS = ("up ^", "down ~")


def against(level: int) -> str:
    if level <= HARD:
        return f"{NAMES[level]} ({LEVELS[level]})"
    return LEVELS[level] if level < len(LEVELS) else NAMES[level]


def dealt(options: Options) -> str:
    return f"{BOARDS[options.board]} {options.deal}"


def heading(options: Options) -> str:
    return f"{against(options.level)}, {dealt(options)}"


def verdict(winner: int, level: int) -> str:
    return "A draw" if winner == DRAW else (NAMES[level] if winner == RED else "Blue") + " won"


def score(game: Game, side: int, team: int) -> str:
    return f"{SIDES[side]} {team - game.running(side)}/{team}"


def counted(count: int) -> str:
    return f"{count} push" + "es" * (count != 1)
