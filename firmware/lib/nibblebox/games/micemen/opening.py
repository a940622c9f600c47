"""The opening screen: go on with a game, choose the next one, or take up the lessons or the puzzles.

Each module that it imports delays the game's first picture, so it names its own ways onward.
"""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, HARD, LADDER, MEDIUM
from nibblebox.games.micemen import main, progress, scenery
from nibblebox.games.micemen.labels import LEVELS, THROWN_AWAY
from nibblebox.games.micemen.progress import COUNT
from nibblebox.games.micemen.words import NAMES
from nibblebox.ui import dialog, draw, menu, screen, tunes
from nibblebox.ui.layout import FOOTER_TOP, PAD, WIDTH
from nibblebox.ui.theme import GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_LEVEL_KEYS = "emht"
_BOARDS_IN_BRIEF = ("long, with a wall", "no wall, shorter", "six mice, quick")


_WALL_TOP, _WALL_SCALE = scenery.MOUSE * 3 // 2, scenery.SCALE - 1
_ITEMS_TOP = _WALL_TOP + scenery.TILE * _WALL_SCALE + PAD


class Opening(scenery.NotedMenu):
    place = "opening"
    hints = "<>:Board,A:Choose,B:Back"

    def __init__(self, session: Session[Game]) -> None:
        self._session, self._board = session, session.settings["board"]
        self._is_under_way = session.begun and not main.is_over(session.game)
        self._deal = 0  # to leave it to chance
        block, counts = session.block(), session.counts()
        self._lessons, solved = progress.lessons(block), progress.puzzles_solved(block)
        done, rung = sum(self._lessons), progress.next_rung(progress.rungs_won(session))
        is_new = not (done or session.begun or counts)
        # What stands beside an item, by its letter.
        self._notes = {_LEVEL_KEYS[level]: NAMES[level] for level in (EASY, MEDIUM, HARD)}
        self._notes["s"] = f"{done} of {len(self._lessons)} done" if done else "five minutes"
        self._notes["r"] = "next: " + NAMES[LADDER[rung - 1]] if rung else "all beaten"
        self._notes["p"] = f"{solved} of {COUNT} solved" if solved else f"{COUNT} to solve"
        super().__init__("micemen.opening", "", self._choices(), _ITEMS_TOP)
        if is_new:
            self._notes["s"] = "New? Start here"
        elif not self._is_under_way:
            self.chosen = self._place("r")

    def _choices(self) -> list[menu.Item]:
        def item(level: int) -> menu.Item:
            return _LEVEL_KEYS[level], LEVELS[level], lambda: self._ask_to_start(level)

        session = self._session
        self._notes["b"] = _BOARDS_IN_BRIEF[self._board.place]
        items: list[menu.Item] = [
            ("s", "Lessons", self._learn),
            ("r", "Ladder", lambda: screen.switch("nibblebox.games.micemen.ladder.Ladder", session)),
            ("p", "Puzzles", lambda: screen.switch("nibblebox.games.micemen.puzzle_map.PuzzleMap", session)),
            ("b", f"< {self._board.value} >", self._turn_board),
        ]
        if self._is_under_way:
            items.insert(0, ("c", "Continue", lambda: main.to_game(session)))
        items += [item(level) for level in range(len(LEVELS))]
        items.append(("d", f"Deal: {self._deal or 'any'}", self._ask_for_deal))
        items.append(menu.link("l", "Load", "nibblebox.games.micemen.slots.LoadSlots", session))
        if session.has_finished():
            items.append(
                (
                    "v",
                    "Review last game",
                    lambda: screen.switch("nibblebox.games.micemen.review.begin", session, None),
                )
            )
        return items + [menu.link("", "Help", "nibblebox.games.micemen.directions.Directions")]

    def _learn(self) -> None:
        if all(self._lessons):
            screen.switch("nibblebox.games.micemen.lesson_list.LessonList", self._session)
        else:
            screen.switch("nibblebox.games.micemen.lesson.Lesson", self._session, self._lessons.index(False))

    def put_away(self) -> tuple[int, int, int]:
        return self.chosen, self.scroll.first, self._deal

    def take_up(self, state: tuple[int, int, int]) -> None:
        chosen, first, self._deal = state
        self.items = self._choices()
        self.chosen, self.scroll.first = min(chosen, len(self.items) - 1), first

    def _place(self, letter: str) -> int:
        return [item[0] for item in self.items].index(letter)

    def note(self, place: int) -> str:
        return self._notes.get(self.items[place][0], "")

    def _turn_board(self, step: int = 1) -> None:
        self._board.turn(step)
        tunes.play(tunes.ACCEPT)
        self.items, place = self._choices(), self._place("b")
        if place in self.scroll.in_view():
            self.draw_item(place, self.scroll.y(place), False)
        else:
            self.move_to(place)

    def draw_around(self) -> None:
        draw.box(0, 0, WIDTH, _WALL_TOP, GAP)
        draw.box(0, _WALL_TOP, WIDTH, FOOTER_TOP - _WALL_TOP)
        scenery.title(_WALL_TOP, _WALL_SCALE)

    def _ask_to_start(self, level: int) -> None:
        if self._is_under_way:
            dialog.confirm("micemen.confirm", "New game?", THROWN_AWAY, lambda: self._start(level))
        else:
            self._start(level)

    def _start(self, level: int) -> None:
        screen.switch(
            "nibblebox.games.micemen.dealing.begin", self._session, level, self._board.place, self._deal
        )

    def _ask_for_deal(self) -> None:
        words = "The same number gives everyone the same board."
        screen.show(
            "nibblebox.ui.number.NumberEntry",
            "micemen.deal",
            "Deal number",
            words,
            self._deal,
            self._set_deal,
            "Any deal, by chance",
        )

    def _set_deal(self, number: int) -> None:
        self._deal = number
        self.items = self._choices()
        self.chosen = self._place("e")

    def press(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self._turn_board(1 if key == "RIGHT" else -1)
        elif key == "q":
            self.leave()
        else:
            super().press(key)
