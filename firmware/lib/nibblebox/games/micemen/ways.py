"""The ways to the screens that the board does not lead to, which need no room while it is showing."""

from __future__ import annotations

from nibblebox.games.micemen.progress import COUNT
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History, Session


def is_under_way(session: Session[Game]) -> bool:
    """If so, a new game should be asked about first."""
    return session.begun and session.game.winner is None


def to_new_game(session: Session[Game], level: int, board: int, number: int) -> None:
    """A number of 0 leaves the deal to chance."""
    screen.switch("nibblebox.games.micemen.dealing.begin", session, level, board, number)


def to_friends_game(session: Session[Game], ours: int) -> None:
    screen.switch("nibblebox.games.micemen.by_link.ByLink", session, ours)


def to_review(session: Session[Game], history: History[Game] | None = None) -> None:
    """With no history, of the last game to finish."""
    screen.switch("nibblebox.games.micemen.review.begin", session, history)


def to_ladder(session: Session[Game], rung: int = 0) -> None:
    screen.switch("nibblebox.games.micemen.ladder.Ladder", session, rung)


def to_lessons(session: Session[Game], place: int = 0) -> None:
    screen.switch("nibblebox.games.micemen.lesson_list.LessonList", session, place)


def to_lesson(session: Session[Game], place: int) -> None:
    screen.switch("nibblebox.games.micemen.lesson.Lesson", session, place)


def to_puzzles(session: Session[Game], number: int = 0) -> None:
    screen.switch("nibblebox.games.micemen.puzzle_map.PuzzleMap", session, number)


def to_puzzle(session: Session[Game], number: int) -> None:
    screen.switch("nibblebox.games.micemen.puzzle.Puzzle", session, number)


# By the name in a screen's place: the way back to it, and the numbers that may go with that.
_PLACES: dict[str, tuple[Callable[[Session[Game], int], None], range]] = {
    "friend": (to_friends_game, range(2)),
    "review": (lambda session, in_hand: to_review(session, session if in_hand else None), range(2)),
    "ladder": (to_ladder, range(1)),
    "lessons": (to_lessons, range(1)),
    "lesson": (to_lesson, range(256)),
    "ready": (lambda session, _: screen.switch("nibblebox.games.micemen.ladder.Ready", session), range(1)),
    "puzzles": (to_puzzles, range(1)),
    "puzzle": (to_puzzle, range(1, COUNT + 1)),
}


def resume(session: Session[Game], name: str, number: int) -> None:
    if name not in _PLACES or number not in _PLACES[name][1]:
        raise ValueError("no such place")
    _PLACES[name][0](session, number)
