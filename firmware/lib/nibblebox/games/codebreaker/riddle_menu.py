"""Choosing a riddle: the next of a level, or any by its number."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.games.codebreaker.progress import LEVELS, Progress
from nibblebox.ui import draw, font, menu, screen
from nibblebox.ui.layout import BODY_BOTTOM, BODY_TOP, BODY_WIDTH, LINE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

_ABOUT = "Only one code fits the board.\nYou have one guess to name it."


class RiddleMenu(menu.Menu):
    def __init__(self, session: Session[Game], from_board: bool) -> None:
        self._session, self._from_board = session, from_board
        self._lines = font.wrap(_ABOUT, BODY_WIDTH)
        items = [self._item(level, self._play) for level in range(1, len(LEVELS) + 1)]
        items.append(("n", "By number", self._ask_for_level))
        super().__init__(
            "codebreaker.riddles", "Riddles", items, BODY_TOP + LINE * len(self._lines) + 3 * PAD
        )

    def leave(self) -> None:
        screen.close_all()
        main.enter(self._session, self._from_board)

    def put_away(self) -> object:
        return self.chosen

    def take_up(self, state: int) -> None:
        self.chosen = state

    def _item(self, level: int, action: Callable[[int], None]) -> menu.Item:
        name = LEVELS[level - 1]
        return name[0].lower(), name, lambda: action(level)

    def _streak(self, level: int) -> tuple[int, int, int]:
        return Progress(self._session.block()).streak(level)

    def _play(self, level: int, number: int = 0) -> None:
        screen.return_to(self)
        self.chosen = level - 1
        number = number or self._streak(level)[0]
        screen.show("nibblebox.games.codebreaker.riddle.Riddle", self._session, level, number)

    def _ask_for_level(self) -> None:
        items = [self._item(level, self._ask_for_number) for level in range(1, len(LEVELS) + 1)]
        screen.show(menu.Menu("codebreaker.level", "Which level?", items))

    def _ask_for_number(self, level: int) -> None:
        screen.show(
            "nibblebox.ui.number.NumberEntry",
            "codebreaker.number",
            LEVELS[level - 1] + " riddle",
            "A number gives the same riddle on every console.",
            self._streak(level)[0],
            lambda number: self._play(level, number),
        )

    def draw_around(self) -> None:
        super().draw_around()
        for row, line in enumerate(self._lines):
            draw.centred(BODY_TOP + PAD + LINE * row, line, INK)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if place == self.chosen:
            words = "The same riddle as a friend"
            if place < len(LEVELS):
                words = "Riddle %d. Streak %d, best %d" % self._streak(place + 1)
            draw.text(0, BODY_BOTTOM - TEXT, words, QUIET, PAGE, WIDTH, draw.CENTRED)
