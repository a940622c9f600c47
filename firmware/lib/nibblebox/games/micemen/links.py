"""What a link may open: deal-classic-123, deal-open-123, deal-sprint-123 or puzzle-17."""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, LAST_DEAL, unpack
from nibblebox.core.micemen.puzzles import COUNT
from nibblebox.games.micemen import main
from nibblebox.games.micemen.words import BOARDS
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session


def follow(session: Session[Game], value: str) -> None:
    """Raises ValueError, in words for the player, and changes nothing if it names no deal or puzzle."""
    kind, _, digits = value.strip().lower().rpartition("-")
    deals = ["deal-" + board.lower() for board in BOARDS]
    if kind == "puzzle":
        main.to_puzzle(session, _number(digits, COUNT, "Puzzles"))
    elif kind in deals:
        _open_deal(session, deals.index(kind), _number(digits, LAST_DEAL, "Deals"))
    else:
        raise ValueError("Mice Men's links look like deal-sprint-123 or puzzle-17.")


def _number(digits: str, last: int, things: str) -> int:
    if 0 < len(digits) <= len(str(LAST_DEAL)) and not digits.strip("0123456789") and 1 <= int(digits) <= last:
        return int(digits)
    raise ValueError(f"{things} are numbered from 1 to {last}.")


def _open_deal(session: Session[Game], board: int, number: int) -> None:
    """At the level last played."""
    before = unpack(session.options) if session.begun else None

    def start() -> None:
        level = before.level if before else EASY
        main.to_new_game(session, level, board, number)

    if not before or session.game.winner is not None:
        start()
    elif (before.board, before.deal) == (board, number):
        main.to_game(session)
    else:
        main.to_opening(session)
        title, warning = f"Play {BOARDS[board]} {number}?", "The game in progress will be thrown away."
        screen.show("nibblebox.ui.dialog.confirm", "micemen.confirm", title, warning, start)
