"""How the menus name an opponent, a deal and an ending."""

from __future__ import annotations

from nibblebox.core.micemen.moves import DRAW, RED
from nibblebox.core.micemen.options import HARD
from nibblebox.games.micemen.words import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.options import Options

LEVELS = ("Easy", "Medium", "Hard", "Two players")
BOARDS = ("Classic", "Open", "Sprint")
THROWN_AWAY = "The game in progress will be thrown away."


def level_name(level: int) -> str:
    return LEVELS[level] if level < len(LEVELS) else NAMES[level]


def against(level: int) -> str:
    return f"{NAMES[level]} ({LEVELS[level]})" if level <= HARD else level_name(level)


def dealt(options: Options) -> str:
    return f"{BOARDS[options.board]} {options.deal}"


def verdict(winner: int, level: int, verb: str = " won") -> str:
    return "A draw" if winner == DRAW else (NAMES[level] if winner == RED else "Blue") + verb
