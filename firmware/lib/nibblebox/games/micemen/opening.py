"""The opening screen: go on with a game, choose the next one, or take up the lessons or the puzzles."""

from __future__ import annotations

from nibblebox.games.micemen import main, progress, scenery
from nibblebox.games.micemen.layout import SCENERY_MOUSE, SCENERY_SCALE, SCENERY_TILE
from nibblebox.games.micemen.words import LEVELS
from nibblebox.ui import dialog, draw, font, menu, screen, tunes
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, FOOTER_TOP, PAD, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, GAP, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_LEVEL_KEYS = "emht"
_BOARDS_IN_BRIEF = ("long, with a wall", "no wall, shorter", "six mice, quick")
_NOTES_RIGHT = BODY_LEFT + BODY_WIDTH - 3 * TEXT + PAD // 2

_WALL_TOP, _WALL_SCALE = SCENERY_MOUSE * 3 // 2, SCENERY_SCALE - 1
_ITEMS_TOP = _WALL_TOP + SCENERY_TILE * _WALL_SCALE + PAD


class Opening(menu.Menu):
    hints = "<>:Board,A:Choose,B:Back"

    def __init__(self, session: Session[Game]) -> None:
        self._session, self._board = session, session.settings["board"]
        self._in_progress = session.begun and session.game.winner is None
        self._deal = 0  # to leave it to chance
        done, solved = progress.lessons_done(session.block()), progress.solved(session.block())
        is_new = not (done or session.begun or session.counts())
        # What stands beside an item, by its letter.
        self._notes = {
            "s": "New? Start here" if is_new else f"{done} done" if done else "five minutes",
            "p": f"{solved} solved" if solved else "win in 1 to 4",
        }
        super().__init__("micemen.opening", "", self._choices(), _ITEMS_TOP)
        if not (is_new or self._in_progress):
            self.chosen = self._place("e")

    def _choices(self) -> list[menu.Item]:
        def starter(level: int) -> menu.Item:
            return _LEVEL_KEYS[level], LEVELS[level], lambda: self._ask_to_start(level)

        def to_lessons() -> None:
            screen.switch("nibblebox.games.micemen.lesson.Lessons", session)

        session = self._session
        self._notes["b"] = _BOARDS_IN_BRIEF[self._board.place]
        items: list[menu.Item] = [
            ("c", "Continue", lambda: main.to_game(session)),
            ("s", "Lessons", to_lessons),
            ("p", "Puzzles", lambda: main.to_puzzles(session)),
            ("b", f"< {self._board.value} >", self._turn_board),
        ]
        return (
            items[not self._in_progress :]
            + [starter(level) for level in range(len(LEVELS))]
            + [
                ("d", f"Deal: {self._deal or 'any'}", self._ask_for_deal),
                menu.link("l", "Load", "nibblebox.games.micemen.slots.LoadSlots", session),
                menu.link("", "Help", "nibblebox.games.micemen.directions.Directions"),
            ]
        )

    def put_away(self) -> tuple[int, int, int]:
        return self.chosen, self.scroll.first, self._deal

    def take_up(self, state: tuple[int, int, int]) -> None:
        self.chosen, self.scroll.first, self._deal = state
        self.items = self._choices()

    def _place(self, letter: str) -> int:
        return [item[0] for item in self.items].index(letter)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if note := self._notes.get(self.items[place][0]):
            ink, back = (PAGE, ACCENT) if place == self.chosen else (QUIET, PAGE)
            y += (self.scroll.heights[place] - TEXT) // 2
            draw.text(_NOTES_RIGHT - font.measure(note), y, note, ink, back)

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
        if self._in_progress:
            warning = "The game in progress will be thrown away."
            dialog.confirm("micemen.confirm", "New game?", warning, lambda: self._start(level))
        else:
            self._start(level)

    def _start(self, level: int) -> None:
        main.to_new_game(self._session, level, self._board.place, self._deal)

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
