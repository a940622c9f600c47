"""What the shell needs to play Mice Men, and the ways between its screens."""

from __future__ import annotations

from nibblebox.core.micemen import options
from nibblebox.core.micemen.rules import Game
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Session

MOVE_BYTES = 1


def new_game(packed_options: bytes, start: bytes) -> Game:
    options.unpack(packed_options)  # A save's are not trusted either.
    return Game(start)


def enter(session: Session[Game], resuming: bool) -> None:
    (to_game if resuming and session.begun else to_opening)(session)


def to_opening(session: Session[Game]) -> None:
    screen.switch("nibblebox.games.micemen.opening.Opening", session)


def to_new_game(session: Session[Game], level: int, board: int, number: int) -> None:
    """A number of 0 leaves the deal to chance."""
    screen.switch("nibblebox.games.micemen.dealing.begin", session, level, board, number)


def to_game(session: Session[Game]) -> None:
    """Its board, or if it is over its result."""
    if session.game.winner is None:
        to_board(session)
    else:
        screen.switch("nibblebox.games.micemen.result.Result", session)


def to_board(session: Session[Game], note: str = "") -> None:
    screen.switch("nibblebox.games.micemen.play.Play", session, note)


def to_puzzles(session: Session[Game], number: int = 0) -> None:
    screen.switch("nibblebox.games.micemen.puzzle_map.PuzzleMap", session, number)


def to_puzzle(session: Session[Game], number: int) -> None:
    screen.switch("nibblebox.games.micemen.puzzle.Puzzle", session, number)
