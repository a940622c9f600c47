"""What the shell needs to play Codebreaker, and the ways between its screens."""

from __future__ import annotations

from nibblebox.core.codebreaker import rules
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.kit.session import Session

MOVE_BYTES = rules.move_bytes
LESSONS = 3

_SET_BY_PLAYER = 1  # a place among the setter's choices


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


def resume(session: Session[rules.Game], place: list[Any]) -> None:
    if place[0] == "riddle" and place[1] in (1, 2, 3) and 1 <= place[2] <= rules.LAST_NUMBER:
        to_riddle(session, place[1], place[2])
    elif place[0] == "lesson" and 1 <= place[1] <= LESSONS:
        enter(session, False)
        to_lesson(session, place[1])
    else:
        enter(session, True)


def play(session: Session[rules.Game]) -> None:
    """The game that is under way, or else a new one."""
    if is_under_way(session):
        to_board(session)
    else:
        start(session)


def to_lesson(session: Session[rules.Game], number: int) -> None:
    screen.show("nibblebox.games.codebreaker.lessons.Lesson", session, number)


def to_riddle(session: Session[rules.Game], level: int, number: int) -> None:
    to_riddles(session, False)
    screen.show("nibblebox.games.codebreaker.riddle.Riddle", session, level, number)


def to_review(session: Session[rules.Game]) -> None:
    """Of the last game that was finished."""
    if finished := session.finished():
        screen.show("nibblebox.games.codebreaker.review.Review", finished.game)


def to_riddles(session: Session[rules.Game], from_board: bool) -> None:
    screen.switch("nibblebox.games.codebreaker.riddle_menu.RiddleMenu", session, from_board)


def to_board(session: Session[rules.Game]) -> None:
    if session.game.secret is None:
        screen.switch("nibblebox.games.codebreaker.answering.Answering", session)
    else:
        screen.switch("nibblebox.games.codebreaker.guessing.Guessing", session)


def start(session: Session[rules.Game], number: int = 0, size: rules.Size | None = None) -> None:
    """A new game, of the kind that the settings ask for. With a number, the code is the console's."""
    screen.busy()
    size = size or chosen_size(session)
    secret = None
    if number:
        secret = size.numbered(number)
    elif session.settings["setter"].place != _SET_BY_PLAYER:
        secret = size.deal(session.dice)
    session.begin(rules.options(size, number), rules.start(session.settings["rows"].value, secret))
    to_board(session)


def chosen_size(session: Session[rules.Game]) -> rules.Size:
    settings = session.settings
    pegs, colours = settings["pegs"].value, settings["colours"].value
    return rules.Size(pegs, colours, settings["repeats"].value or colours < pegs)
