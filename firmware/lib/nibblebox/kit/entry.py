"""Makes ready for a main module that has a Game. It is in memory only as a game opens."""

from __future__ import annotations

from nibblebox import kit
from nibblebox.kit import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def prepare(main: Any) -> str:
    """Returns the path of the class that gives the shell enter(), new_game() and MOVE_BYTES for it."""
    kind: Any = getattr(main, "Game", None)
    if not (isinstance(kind, type) and issubclass(kind, (kit.RealTime, kit.TurnBased))):
        raise ValueError(f"{main.__name__} needs a class Game(kit.RealTime) or Game(kit.TurnBased)")
    for names in kind.PROGRESS, kind.STATE:
        if isinstance(names, str):
            raise ValueError(f'STATE and PROGRESS are lists of names, as in ["{names}"]')
    art.read()
    if issubclass(kind, kit.RealTime):
        return "nibblebox.kit.real_time.Ticking"
    return "nibblebox.kit.turn_based.Turning"
