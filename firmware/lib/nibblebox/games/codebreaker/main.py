"""What the shell needs to play Codebreaker, and the ways between its screens."""

from __future__ import annotations

from nibblebox.core.codebreaker import rules
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.kit.session import Session

    Way = Callable[[Session[rules.Game]], None]

MOVE_BYTES = rules.move_bytes

_SET_BY_PLAYER = 1  # a place among the setter's choices


def new_game(options: bytes, start: bytes) -> rules.Game:
    return rules.Game(start, options)


def enter(session: Session[rules.Game], resuming: bool) -> None:
    if resuming and session.begun:
        to_board(session)
    elif session.begun and not session.game.over:
        _show_rules(session, session.game.size, "Continue", to_board)
    else:
        _show_rules(session, _chosen_size(session), "Start", start)


def _show_rules(session: Session[rules.Game], size: rules.Size, label: str, go_on: Way) -> None:
    screen.show("nibblebox.games.codebreaker.directions.Rules", session, size, label, go_on)


def to_riddles(session: Session[rules.Game], from_board: bool) -> None:
    screen.switch("nibblebox.games.codebreaker.riddle_menu.RiddleMenu", session, from_board)


def to_board(session: Session[rules.Game]) -> None:
    if session.game.secret is None:
        screen.switch("nibblebox.games.codebreaker.answering.Answering", session)
    else:
        screen.switch("nibblebox.games.codebreaker.guessing.Guessing", session)


def is_under_way(session: Session[rules.Game]) -> bool:
    """When the player holds the code, a full board may yet be mended."""
    game = session.game
    return not (game.won or (game.over and game.secret is not None))


def start(session: Session[rules.Game], number: int = 0, size: rules.Size | None = None) -> None:
    """A new game, of the kind that the settings ask for. With a number, the code is the console's."""
    screen.busy()
    size = size or _chosen_size(session)
    secret = None
    if number:
        secret = size.numbered(number)
    elif session.settings["setter"].place != _SET_BY_PLAYER:
        secret = size.deal(session.dice)
    session.begin(rules.options(size, number), rules.start(session.settings["rows"].value, secret))
    to_board(session)


def _chosen_size(session: Session[rules.Game]) -> rules.Size:
    settings = session.settings
    pegs, colours = settings["pegs"].value, settings["colours"].value
    return rules.Size(pegs, colours, settings["repeats"].value or colours < pegs)
