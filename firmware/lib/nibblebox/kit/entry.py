"""From a main module that has a Game, to what the shell needs: enter(), new_game() and MOVE_BYTES."""

from __future__ import annotations

from nibblebox import kit
from nibblebox.hal import memory
from nibblebox.kit import stamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def stage_for(main: Any, package: str) -> Any:
    kind: Any = getattr(main, "Game", None)
    if not (isinstance(kind, type) and issubclass(kind, (kit.RealTime, kit.TurnBased))):
        raise ValueError(f"{main.__name__} needs a class Game(kit.RealTime) or Game(kit.TurnBased)")
    # First, so that the art's readers have left before more code comes.
    stamps.read_art()
    if issubclass(kind, kit.RealTime):
        return memory.find("nibblebox.kit.real_time.Ticking")(kind, package)
    return memory.find("nibblebox.kit.turn_based.Turning")(kind, package)
