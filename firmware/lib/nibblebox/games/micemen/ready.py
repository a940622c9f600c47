"""After the last lesson: the offer of a first game."""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, SPRINT
from nibblebox.games.micemen import main
from nibblebox.ui import menu
from nibblebox.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session


class Ready(Dialog):
    def __init__(self, session: Session[Game]) -> None:
        self._session = session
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
        main.to_new_game(self._session, EASY, SPRINT, 0)

    def leave(self) -> None:
        main.to_opening(self._session)
