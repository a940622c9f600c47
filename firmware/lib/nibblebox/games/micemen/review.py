"""After a game: a graph of who was ahead, and the pushes that cost most."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.options import TWO_PLAYERS, unpack
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import main
from nibblebox.games.micemen.labels import verdict
from nibblebox.games.micemen.words import SIDES
from nibblebox.hal import memory
from nibblebox.ui import draw, font, menu, screen, tunes
from nibblebox.ui.layout import (
    BODY_BOTTOM,
    BODY_LEFT,
    BODY_TOP,
    BODY_WIDTH,
    LINE,
    PAD,
    ROW,
    SMALL,
    TEXT,
    WIDTH,
)
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BLUE_INK, GAP, INK, QUIET, RED_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History, Session

    Mistake = tuple[int, int, str]  # the push's place in the game, a better move, and the cost in words

_SHOWN = const(3)
_LEAST_SCALE = const(10)  # columns, from the graph's middle to its edge

# From the top: the mistakes' numbers, the graph, its cursor, then a row to replay and one for each mistake.
_ITEMS_TOP = BODY_BOTTOM - (1 + _SHOWN) * ROW
_GRAPH_TOP = BODY_TOP + TEXT
_CURSOR_TOP = _ITEMS_TOP - TEXT
_REACH = (_CURSOR_TOP - _GRAPH_TOP) // 2
_LEVEL = _GRAPH_TOP + _REACH
_TALLEST = _REACH - TEXT - SMALL  # The small font has no blank row on top.
_THINKING_TOP = _ITEMS_TOP + ROW + 2 * PAD


def begin(session: Session[Game], history: History[Game] | None) -> Review | None:
    """`history` is of a finished game: the one in hand or a friend's. None is for the last to finish."""
    if history:
        return Review(session, history, ("review", 1) if history is session else None)
    if last := session.finished():
        return Review(session, last, ("review", 0))
    main.to_opening(session)
    return None


class Review(menu.Menu):
    hints = "<>:Turn,A:Replay,B:Back"

    def __init__(self, session: Session[Game], history: History[Game], place: object) -> None:
        self.place = place
        self._session, self._history, self._pushes = session, history, history.played()
        level = unpack(history.options).level
        self._sides = (BLUE, RED) if level == TWO_PLAYERS else (BLUE,)
        self._found: list[list[Mistake]] = []  # the analysis adds its findings
        self._leads, self.task = memory.call(
            "nibblebox.games.micemen.analysis.begin",
            history,
            self._sides,
            _THINKING_TOP + LINE + PAD,
            self._found,
        )
        self._mistakes: list[Mistake] = []
        self._at = [0]  # the push under the cursor; the replay moves it too
        super().__init__(
            "micemen.review",
            "Review: " + verdict(history.game.winner or BLUE, level),
            [("", "", self._replay)],
        )
        self._list()

    @property
    def link(self) -> str:
        return str(main.shared(self._history)[0])

    @property
    def link_words(self) -> str:
        return str(main.shared(self._history)[1])

    def _list(self) -> None:
        self.items = [("", self._turn_in_words(), self._replay)]
        self.items += [
            (str(place + 1), f"{self._who(push)} {push // 2 + 1}: {cost}", self._replay)
            for place, (push, _, cost) in enumerate(self._mistakes)
        ]
        self.scroll = Scroll([ROW] * len(self.items), _ITEMS_TOP, BODY_BOTTOM)

    def _who(self, push: int) -> str:
        """Two players need to know whose push it was."""
        return SIDES[(self._history.game.side + self._pushes - push) % 2] if self._sides[1:] else "Turn"

    def _turn_in_words(self) -> str:
        lead = self._leads[self._at[0]]
        ahead = f"{SIDES[BLUE if lead > 0 else RED]} by {abs(lead)}" if lead else "level"
        return f"< Turn {self._at[0] // 2 + 1} >  {ahead}"

    def draw(self) -> None:
        if self._found:
            self.task, self._mistakes = None, self._found.pop()
            if self._mistakes and not self._at[0]:
                self.chosen, self._at[0] = 1, self._mistakes[0][0]
        if self.chosen and self._at[0] != self._mistakes[self.chosen - 1][0]:  # The replay has moved on.
            self.chosen = 0
        self._list()
        super().draw()

    def put_away(self) -> object:
        return None if self.task else self._mistakes, self._at, self.chosen, False

    def take_up(self, state: tuple[list[Mistake] | None, list[int], int, bool]) -> None:
        """The replay's state has the same parts, and opens it again."""
        mistakes, self._at, self.chosen, is_replaying = state
        if mistakes is not None:
            self._mistakes, self.task = mistakes, None
        if is_replaying:
            self._replay()

    def _x(self, push: int) -> int:
        return BODY_LEFT + BODY_WIDTH * push // self._pushes

    def draw_around(self) -> None:
        super().draw_around()
        leads = self._leads
        scale = max(_LEAST_SCALE, max(leads), -min(leads))
        draw.box(BODY_LEFT, _GRAPH_TOP, BODY_WIDTH, 2 * _REACH, GAP)
        x = 0
        for push, number in sorted([(mistake[0], place + 1) for place, mistake in enumerate(self._mistakes)]):
            draw.box(self._middle(push), _GRAPH_TOP, 1, 2 * _REACH, ACCENT)
            x = draw.text(max(x + PAD, self._middle(push) - PAD + 1), BODY_TOP, str(number), ACCENT)
        for y, side, ink in (_GRAPH_TOP, BLUE, BLUE_INK), (_LEVEL + _REACH - TEXT, RED, RED_INK):
            draw.text(BODY_LEFT + PAD, y, SIDES[side] + " ahead", ink, GAP)
        for push, lead in enumerate(leads):
            x, height = self._x(push), -(-abs(lead) * _TALLEST // scale)
            top, ink = (_LEVEL - height, BLUE_INK) if lead > 0 else (_LEVEL + 1, RED_INK)
            draw.box(x, top, self._x(push + 1) - x, height, ink)
        draw.box(BODY_LEFT, _LEVEL, BODY_WIDTH, 1, QUIET)
        self._draw_cursor()
        if self.task:
            draw.centred(_THINKING_TOP, "Looking for better pushes", QUIET)
        elif not self._mistakes:
            draw.centred(_THINKING_TOP, "No costly push. Well played!", INK)

    def _middle(self, push: int) -> int:
        return (self._x(push) + self._x(push + 1)) // 2

    def _draw_cursor(self) -> None:
        draw.box(0, _CURSOR_TOP, WIDTH, TEXT)
        draw.text(self._middle(self._at[0]) - font.measure("^") // 2 + 1, _CURSOR_TOP, "^", ACCENT)

    def _point_at(self, push: int) -> None:
        self._at[0] = push
        self._list()
        self._draw_cursor()
        self.draw_item(0, _ITEMS_TOP, False)

    def move_to(self, place: int) -> None:
        super().move_to(place)
        if place:
            self._point_at(self._mistakes[place - 1][0])

    def press(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self.move_to(0)
            self._point_at(max(0, min(self._at[0] + (2 if key == "RIGHT" else -2), self._pushes - 1)))
            tunes.play(tunes.TICK)
        elif key == "q":
            self.leave()
        else:
            super().press(key)

    def _replay(self) -> None:
        screen.show(
            "nibblebox.games.micemen.replay.Replay", self._history, self._at, self._mistakes, self.place
        )

    def leave(self) -> None:
        (main.to_game if self._history is self._session else main.to_opening)(self._session)
