"""What a link may open: deal-sprint-123, puzzle-17, or a whole game, as core/micemen/link.py writes it."""

from __future__ import annotations

from nibblebox.core.micemen import link
from nibblebox.core.micemen.options import EASY, LAST_DEAL, TWO_PLAYERS, unpack
from nibblebox.core.micemen.puzzles import COUNT
from nibblebox.games.micemen import labels, main, ways, words
from nibblebox.ui import dialog, menu, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.micemen.options import Options
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History, Session


def follow(session: Session[Game], value: str) -> None:
    """Raises ValueError, in words for the player, and changes nothing if the link is not sound."""
    value = value.strip()
    kind, _, digits = value.lower().rpartition("-")
    deals = ["deal-" + board for board in link.BOARDS]
    if value.startswith("game"):
        _open_game(session, *link.read(value))
    elif kind == "puzzle":
        ways.to_puzzle(session, _number(digits, COUNT, "Puzzles"))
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
        ways.to_new_game(session, before.level if before else EASY, board, number)

    if not (before and ways.is_under_way(session)):
        start()
    elif (before.board, before.deal) == (board, number):
        main.to_game(session)
    else:
        screen.switch(_Question(session, f"Play {labels.BOARDS[board]} {number}?", labels.THROWN_AWAY, start))


def _open_game(session: Session[Game], options: Options, start: bytes, moves: bytes, game: Game) -> None:
    def take_up() -> None:
        session.begin(options.pack(), start, moves)
        ways.to_friends_game(session, game.side)

    theirs, ours = (start, moves), _in_hand(session, options)
    new = link.pushes_beyond(theirs, ours) if ours else None
    if new is not None:
        for move in moves[len(moves) - new :]:
            session.play(move)
    if game.winner is not None:
        ways.to_review(session, session if new is not None else _unsaved(session, options, start, moves))
    elif new is not None:
        ways.to_friends_game(session, game.side)
    elif options.level != TWO_PLAYERS:
        raise ValueError("A game against the computer can be shared only once it is over.")
    elif not ours:
        about = f"{labels.dealt(options)}. You are {words.SIDES[game.side]}. "
        about += labels.THROWN_AWAY if ways.is_under_way(session) else "Push, then Share to answer."
        screen.switch(_Question(session, "Play a friend's game?", about, take_up))
    elif lost := link.pushes_beyond(ours, theirs):
        about = f"This link is older than your game. It would take back {words.counted(lost)}."
        screen.switch(_Question(session, "Go back to an old link?", about, take_up, True))
    else:
        about = "This link has the same deal as your game, but other pushes. It would replace yours."
        screen.switch(_Question(session, "A different game?", about, take_up, True))


def _in_hand(session: Session[Game], options: Options) -> link.Line | None:
    """The game in hand, if both are of two players and on the same deal."""
    if session.begun and options.level == TWO_PLAYERS:
        ours = unpack(session.options)
        if (ours.level, ours.board, ours.deal) == (options.level, options.board, options.deal):
            return session.start, session.moves
    return None


def _unsaved(session: Session[Game], options: Options, start: bytes, moves: bytes) -> History[Game]:
    history = session.unsaved(options.pack(), start)
    for move in moves:
        history.play(move)
    return history


class _Question(dialog.Dialog):
    """The cursor starts on No if there is anything to lose."""

    def __init__(
        self,
        session: Session[Game],
        title: str,
        about: str,
        accept: Callable[[], None],
        is_risky: bool = False,
    ) -> None:
        super().__init__("micemen.confirm", title, about, [("n", "No", self.leave), ("y", "Yes", accept)])
        self._session = session
        self.chosen = 0 if is_risky or ways.is_under_way(session) else 1

    def draw_around(self) -> None:
        menu.page("Mice Men")
        super().draw_around()

    def leave(self) -> None:
        main.enter(self._session, ways.is_under_way(self._session))
