"""What the shell needs to play Codebreaker, and the ways between its screens."""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker import rules
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Session

MOVE_BYTES = rules.move_bytes
LESSONS = const(3)
# What most of its screens use, and a roomy heap keeps.
SHARED = "layout pegs backdrop view entry notes play progress"

# A screen's `place` starts with one of these. It is saved at each turn of a peg, so it is short.
RIDDLE = const(2)
LESSON = const(3)


def new_game(options: bytes, start: bytes) -> rules.Game:
    return rules.Game(start, options)


def is_over(game: rules.Game) -> bool:
    """When the player holds the code, a full board may yet be mended."""
    return game.won or (game.over and game.secret is not None)


def is_under_way(session: Session[rules.Game]) -> bool:
    return session.begun and not is_over(session.game)


def enter(session: Session[rules.Game], resuming: bool) -> None:
    if resuming and session.begun:
        to_board(session)
    else:
        screen.switch("nibblebox.games.codebreaker.welcome.Welcome", session)


def resume(session: Session[rules.Game], place: list[int]) -> None:
    screen.switch("nibblebox.games.codebreaker.links.go_to", session, place)


def play(session: Session[rules.Game]) -> None:
    """The game that is under way, or else a new one."""
    (to_board if is_under_way(session) else start)(session)


def start(session: Session[rules.Game], number: int = 0, size: rules.Size | None = None) -> None:
    screen.switch("nibblebox.games.codebreaker.starting.start", session, number, size or chosen_size(session))


def to_board(session: Session[rules.Game]) -> None:
    if is_over(session.game):
        screen.switch("nibblebox.games.codebreaker.result.Result", session)
    elif session.game.secret is None:
        screen.switch("nibblebox.games.codebreaker.answering.Answering", session)
    else:
        screen.switch("nibblebox.games.codebreaker.guessing.Guessing", session)


def to_riddles(session: Session[rules.Game], from_board: bool) -> None:
    screen.switch("nibblebox.games.codebreaker.riddle_menu.RiddleMenu", session, from_board)


def to_review(session: Session[rules.Game]) -> None:
    screen.show("nibblebox.games.codebreaker.review.of_last_game", session)


def player_sets_code(session: Session[rules.Game]) -> bool:
    return bool(session.settings["setter"].place)


def chosen_size(session: Session[rules.Game]) -> rules.Size:
    settings = session.settings
    pegs, colours = settings["pegs"].value, settings["colours"].value
    return rules.Size(pegs, colours, settings["repeats"].value or colours < pegs)
