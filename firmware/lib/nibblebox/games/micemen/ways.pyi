"""The type of main.py's ways between screens. It is not copied to a board."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from nibblebox.core.micemen.rules import Game
from nibblebox.kit.session import Session

Way: TypeAlias = Callable[[Session[Game]], None]
NumberedWay: TypeAlias = Callable[[Session[Game], int], None]

class WayToGame(Protocol):
    def __call__(self, session: Session[Game], note: str = "", /) -> None: ...
