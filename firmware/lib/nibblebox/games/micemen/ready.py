"""After the last lesson: the way to the ladder's first rung, on Sprint."""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, SPRINT
from nibblebox.games.micemen import main, opponents, progress, ways
from nibblebox.games.micemen.words import NAMES
from nibblebox.ui import draw, font, menu
from nibblebox.ui.layout import BODY_TOP, BODY_WIDTH, LINE, PAD, SMALL
from nibblebox.ui.theme import QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_GAP = PAD if SMALL else LINE
_CARD_TOP = BODY_TOP + _GAP - PAD
_WORDS_TOP = _CARD_TOP + opponents.PORTRAIT + _GAP


class Ready(menu.Menu):
    place = "ready", 0

    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        self._words = "The first of eight mice to beat.\nA Sprint is short: six mice a side."
        items: list[menu.Item] = [
            ("p", f"Play {NAMES[EASY]} on Sprint", self._start),
            ("s", "All the lessons", lambda: ways.to_lessons(session)),
            ("n", "Not now", self.leave),
        ]
        if main.is_under_way(session):
            self._words = "The game in progress would be thrown away."
            items.reverse()
        title = "You are ready!" if all(progress.lessons(session.block())) else "Ready for a game?"
        super().__init__("micemen.ready", title, items, _WORDS_TOP + 2 * LINE + _GAP)

    def draw_around(self) -> None:
        super().draw_around()
        opponents.introduce(opponents.faces(1), 1, _CARD_TOP)
        for row, line in enumerate(font.wrap(self._words, BODY_WIDTH)):
            draw.centred(_WORDS_TOP + LINE * row, line, QUIET)

    def _start(self) -> None:
        board = self._session.settings["board"]
        board.turn(SPRINT - board.place)  # so that the next rungs are Sprints too
        ways.to_new_game(self._session, EASY, SPRINT, 0)

    def leave(self) -> None:
        main.to_opening(self._session)
