"""Opens what a link or a bookmark names.

The link game-5x8-123 is a size and a game's number, and riddle-2-17 a level and a riddle's.
"""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import LAST_NUMBER, Size
from nibblebox.games.codebreaker import main
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

_LEVELS = 3
_NO_SUCH_LINK = "A link to Codebreaker looks like game-5x8-123 or riddle-2-17."


def follow(session: Session[Game], value: str) -> None:
    """For a bad value, raises ValueError in a player's words, and changes nothing."""
    parts = value.lower().split("-")
    if len(parts) != 3 or parts[0] not in ("game", "riddle"):
        raise ValueError(_NO_SUCH_LINK)
    number = _number(parts[2], LAST_NUMBER, "Games and riddles are numbered from 1 to 99999.")
    if parts[0] == "game":
        _open_game(session, _size(parts[1]), number)
    else:
        level = _number(parts[1], _LEVELS, "A riddle's level is 1, 2 or 3.")
        go_to(session, [main.RIDDLE, level, number])


def go_to(session: Session[Game], place: list[int]) -> None:
    """A screen's `place`, whatever the flash held."""
    if place in [[main.LESSON, lesson + 1] for lesson in range(main.LESSONS)]:
        main.enter(session, False)
        screen.show("nibblebox.games.codebreaker.lessons.Lesson", session, place[1])
    elif _is_riddle(place):
        main.to_riddles(session, False)
        screen.show("nibblebox.games.codebreaker.riddle.Riddle", session, place[1], place[2])
    else:
        main.enter(session, True)


def _is_riddle(place: list[int]) -> bool:
    return (
        isinstance(place, list)
        and [type(each) for each in place] == [int] * 3
        and place[0] == main.RIDDLE
        and 1 <= place[1] <= _LEVELS
        and 1 <= place[2] <= LAST_NUMBER
    )


def _number(text: str, last: int, complaint: str) -> int:
    if not (0 < len(text) < 9 and not text.strip("0123456789") and 1 <= int(text) <= last):
        raise ValueError(complaint)
    return int(text)


def _size(text: str) -> Size:
    if len(text) < 3 or text[1] != "x" or text[3:] not in ("", "u"):
        raise ValueError(_NO_SUCH_LINK)
    try:
        return Size(_number(text[0], 9, ""), _number(text[2], 9, ""), not text[3:])
    except ValueError:
        raise ValueError(f"There is no size called {text}.") from None


def _open_game(session: Session[Game], size: Size, number: int) -> None:
    def start() -> None:
        main.start(session, number, size)

    if not main.is_under_way(session):
        start()
    elif (session.game.size.name, session.game.number) == (size.name, number):
        main.to_board(session)
    elif not session.played():
        start()
    else:
        main.to_board(session)
        words = "The one in progress will be thrown away."
        screen.show(
            "nibblebox.ui.dialog.confirm", "codebreaker.confirm", f"Play game {number}?", words, start
        )
