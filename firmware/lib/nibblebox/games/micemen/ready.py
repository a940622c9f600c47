"""After the last lesson: the offer of a first game."""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, SPRINT
from nibblebox.ui import menu, screen
from nibblebox.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.ways import Way
    from nibblebox.kit.session import Session


class Ready(Dialog):
    def __init__(self, session: Session[Game], to_game: Way, to_opening: Way) -> None:
        self._session, self._to_game, self._to_opening = session, to_game, to_opening
        words = "A Sprint is a short game, with six mice a side."
        items: list[menu.Item] = [("p", "Play a Sprint on Easy", self._start), ("n", "Not now", self.leave)]
        if session.begun and session.game.winner is None:
            words += " The game in progress would be thrown away."
            items.reverse()
        super().__init__("micemen.ready", "You are ready!", words, items)

    def draw_around(self) -> None:
        menu.page("Lessons")
        super().draw_around()

    def _start(self) -> None:
        screen.switch("nibblebox.games.micemen.dealing.begin", self._session, EASY, SPRINT, 0, self._to_game)

    def leave(self) -> None:
        self._to_opening(self._session)
