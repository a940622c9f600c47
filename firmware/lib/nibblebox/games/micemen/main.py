"""What the shell needs to play Mice Men, and the ways to and from the board."""

from __future__ import annotations

from nibblebox.core.micemen import options
from nibblebox.core.micemen.rules import Game
from nibblebox.hal import memory
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.kit.session import History, Session

MOVE_BYTES = 1
# What most of its screens use, and a roomy heap keeps.
SHARED = "words labels ways progress scenery opponents view tileset table hud tally motion"
AIDED = b"\x01"  # in a game's notes, which are otherwise empty


def new_game(packed_options: bytes, start: bytes) -> Game:
    options.unpack(packed_options)  # A save's are not trusted either.
    return Game(start)


def is_over(game: Game) -> bool:
    return game.winner is not None


def shared(history: History[Game]) -> Any:
    """Its link, and words to go with that. Only a browser asks, so a board never loads their code."""
    return memory.find("nibblebox.games.micemen.sharing.link_and_words")(history)


def resume(session: Session[Game], place: Any) -> None:
    """After a restart. With no place, enter() finds the board or the result."""
    if place == "opening":
        to_opening(session)
    else:
        memory.call("nibblebox.games.micemen.ways.resume", session, *place)


def enter(session: Session[Game], resuming: bool) -> None:
    (to_game if resuming and session.begun else to_opening)(session)


def to_opening(session: Session[Game]) -> None:
    screen.switch("nibblebox.games.micemen.opening.Opening", session)


def to_game(session: Session[Game]) -> None:
    """Its board, or if it is over its result."""
    if session.game.winner is None:
        to_board(session)
    else:
        screen.switch("nibblebox.games.micemen.result.begin", session)


def to_board(session: Session[Game], note: str = "", cursors: list[int] | None = None) -> None:
    screen.switch("nibblebox.games.micemen.play.Play", session, note, cursors)
