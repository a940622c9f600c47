"""The answers to "Play again?", which the result and the celebration both ask."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session


def hints(session: Session[Game]) -> str:
    return "~:Review," * main.is_over(session.game) + "A:Yes,B:No"


def answer(session: Session[Game], key: str) -> bool:
    """Returns whether the key was one."""
    if key in ("A", "y"):
        main.start(session)
    elif key in ("B", "n"):
        screen.switch("nibblebox.games.codebreaker.surprise.Surprise")
    elif key in ("DOWN", "v") and main.is_over(session.game):
        main.to_review(session)
    else:
        return False
    return True
