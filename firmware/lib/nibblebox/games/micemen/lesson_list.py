"""All the lessons, to take in any order or again."""

from __future__ import annotations

from nibblebox.games.micemen import lesson_file, main, progress, ways
from nibblebox.games.micemen.scenery import NotedMenu
from nibblebox.ui import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session


class LessonList(NotedMenu):
    place = ("lessons", 0)

    def __init__(self, session: Session[Game], chosen: int = 0) -> None:
        self._session, titles = session, lesson_file.titles()
        self._solved = progress.lessons(session.block(), len(titles))
        items: list[menu.Item] = [("", f"{at + 1}. {title}", self._take) for at, title in enumerate(titles)]
        super().__init__("micemen.lessons", f"Lessons: {sum(self._solved)} of {len(titles)} done", items)
        self.take_up(chosen)

    def put_away(self) -> int:
        return self.chosen

    def take_up(self, state: int) -> None:
        self.chosen = state % len(self.items)

    def note(self, place: int) -> str:
        return "done" * self._solved[place]

    def _take(self) -> None:
        ways.to_lesson(self._session, self.chosen)

    def leave(self) -> None:
        main.to_opening(self._session)
