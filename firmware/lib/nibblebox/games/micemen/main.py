"""What the shell needs to play Mice Men, and the ways between screens that lead to each other."""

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
    screen.switch("nibblebox.games.micemen.opening.Opening", session, to_game, to_opening, to_puzzles)


def to_game(session: Session[Game], note: str = "") -> None:
    """Its board, or if it is over its result. A note is for the board."""
    if session.game.winner is None or note:
        _to_board(session, note)
    else:
        screen.switch("nibblebox.games.micemen.result.Result", session, to_game, to_opening, _to_board)


def _to_board(session: Session[Game], note: str = "") -> None:
    screen.switch("nibblebox.games.micemen.play.Play", session, note, to_game, to_opening)


def to_puzzles(session: Session[Game], number: int = 0) -> None:
    screen.switch("nibblebox.games.micemen.puzzle_map.PuzzleMap", session, number, to_puzzle, to_opening)


def to_puzzle(session: Session[Game], number: int) -> None:
    screen.switch("nibblebox.games.micemen.puzzle.Puzzle", session, number, to_puzzles)
