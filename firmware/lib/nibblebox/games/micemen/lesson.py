"""The lessons: a tiny board, a sentence, and one thing to do. Like a puzzle, it holds no menu's module."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import main
from nibblebox.games.micemen.table import Table
from nibblebox.games.micemen.tiny import MOST_ROWS, TinyGame
from nibblebox.games.micemen.view import INKS, POLE_HEIGHTS, View
from nibblebox.games.micemen.words import SIDES
from nibblebox.hal import clock, memory, panel
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import BODY_TOP, FOOTER_TOP, LINE, PAD, SMALL, TEXT, TITLE_BAR, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# From the top: the sentence, and the board with its poles, as large as will fit. A score goes beside it.
_LINES = const(3)
_WORDS_TOP, _WORDS_WIDTH = BODY_TOP - 1, min(WIDTH - TEXT, 20 * TEXT)
_BOARD_TOP = _WORDS_TOP + _LINES * LINE + PAD - SMALL
_SCORE_WIDTH = font.measure("to go") + 1
_PIP = TEXT // 2  # in the title bar, one for each lesson

_BEAT_MS = const(150)
_UNSKIPPABLE_MS = const(500)  # so that a double tap on Next is not taken for Skip

# How it stands, and so which words show.
_TASK = const("task")
_RIGHT = const("right")
_WRONG = const("wrong")
_KEYS = {
    _TASK: "<>^~:Push,A:Skip,Y:List,B:Back",
    _RIGHT: "A:Next,Y:List,B:Back",
    _WRONG: "A:Try again,Y:List,B:Back",
}


class _Lens:
    """A window that doubles each pixel on its way. Tiles of that size would not fit a cramped heap."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self._window, self._row = panel.window(x, y, width, height), bytearray(2 * width)

    def __enter__(self) -> _Lens:
        self._spi = self._window.__enter__()
        return self

    def __exit__(self, *error: Any) -> None:
        self._window.__exit__(*error)

    def write(self, pixels: bytes, start: int = 0, end: int = -1) -> None:
        """Whole rows."""
        row = self._row
        for at in range(start, len(pixels) if end < 0 else end, len(row) // 2):
            for to in range(0, len(row), 4):
                row[to] = row[to + 2] = pixels[at]
                row[to + 1] = row[to + 3] = pixels[at + 1]
                at += 2
            self._spi.write(row)
            self._spi.write(row)


def _largest_view(columns: int, rows: int) -> View:
    for tile, zoom in (12, 2), (16, 1), (12, 1), (7, 1):
        height = zoom * (MOST_ROWS * tile + POLE_HEIGHTS[tile])
        if zoom * columns * tile + 2 * PAD <= WIDTH and _BOARD_TOP + height <= FOOTER_TOP:
            break
    return View(tile, _BOARD_TOP, columns, rows, _Lens if zoom > 1 else None)


class Lesson(Table):
    name = "micemen.lesson"

    def __init__(self, session: Session[Game], place: int) -> None:
        self._session, self._shown = session, Shown()
        self._open(place)

    def _open(self, place: int) -> None:
        """Past the last is the first again."""
        lesson = memory.call("nibblebox.games.micemen.lesson_file.read", place)
        self._title, self._words, self._board, self._answer, self._count = lesson
        if place and place >= self._count:
            self._open(0)
            return
        self._place, self.place, block = place, ("lesson", place), self._session.block()
        self._solved = memory.call("nibblebox.games.micemen.progress.lessons", block, self._count)
        self.view = _largest_view(*self._board[1:])
        self._try()

    def _try(self) -> None:
        self.game = TinyGame(*self._board)
        self._made: list[int] = []  # both sides' pushes
        self._state = _TASK
        self.cursors = [self.view.first] * 2
        self.leave_tracks(None, [])
        self.begin_turn()

    def put_away(self) -> list[int]:
        return list(self._made)

    def take_up(self, state: list[int]) -> None:
        if state:
            for move in state:
                trace: list[int] = []
                self._play(move, trace)
                self.leave_tracks(move, trace)
            self.task = None
            self.begin_turn()

    def _play(self, move: int, trace: list[int]) -> None:
        self.game.side, expected = self._answer[len(self._made)]
        self.game.play(move, trace)
        self._made.append(move)
        if move != expected:
            self._state = _WRONG
        elif len(self._made) == len(self._answer):
            self._state = _RIGHT
            self._solved[self._place], block = True, self._session.block()
            block = memory.call(
                "nibblebox.games.micemen.progress.with_lesson", block, self._place, self._count
            )
            self._session.set_block(block)

    def begin_turn(self) -> None:
        self.my_turn = False
        if self._state == _TASK:
            self.game.side, move = self._answer[len(self._made)]
            self.my_turn = self.game.side == BLUE
            if not self.my_turn:
                self.task = self._push_for_red(move)
        else:
            tunes.play(tunes.WIN if self._state == _RIGHT else tunes.REFUSE)
        self.move_cursor()

    def _push_for_red(self, move: int) -> Iterator[int]:
        yield _BEAT_MS
        self.choose(move)

    def choose(self, move: int) -> None:
        self.push(move, self._play)

    def draw(self) -> None:
        draw.box(0, 0, WIDTH, TITLE_BAR, BAR)
        self.view.clear(TITLE_BAR, FOOTER_TOP)
        self._shown.forget()
        self.show()
        self._drawn_at = clock.now()

    def show(self) -> None:
        state, game = self._state, self.game
        self.show_board()
        if self._shown.is_new("state", state):
            self._draw_title()
            lines = font.wrap(self._words.get(state, ""), _WORDS_WIDTH) + [""] * _LINES
            for row in range(_LINES):
                draw.text(0, _WORDS_TOP + LINE * row, lines[row], INK, PAGE, WIDTH, draw.CENTRED)
            draw.footer(_KEYS[state])
        if "ending" in self._words and self._shown.is_new("score", (game.to_go(BLUE), game.to_go(RED))):
            x = max(0, self.view.left - _SCORE_WIDTH - 2 * PAD)
            self._draw_score(RED, x)
            self._draw_score(BLUE, WIDTH - _SCORE_WIDTH - x)

    def _draw_title(self) -> None:
        """Or once a push is made, the verdict."""
        verdicts = {_TASK: f"{self._place + 1}. {self._title}", _RIGHT: "Well done!", _WRONG: "Not quite"}
        left = WIDTH - TEXT - self._count * (_PIP + PAD) + PAD
        title, ink = (
            font.fit(verdicts[self._state], left - TEXT - PAD),
            INK if self._state == _WRONG else ACCENT,
        )
        draw.text(TEXT, (TITLE_BAR - TEXT) // 2, title, ink, BAR, left - TEXT)
        for place, is_solved in enumerate(self._solved):
            ink = ACCENT if is_solved else INK if place == self._place else PAGE
            draw.card(left + place * (_PIP + PAD), (TITLE_BAR - _PIP) // 2, _PIP, _PIP, ink)

    def _draw_score(self, side: int, x: int) -> None:
        """Beside that side's home."""
        for row, words in enumerate((SIDES[side], str(self.game.to_go(side)), "to go")):
            draw.text(x, _BOARD_TOP + LINE * (row + 1), words, INKS[side], PAGE, _SCORE_WIDTH, draw.CENTRED)

    def show_poles(self) -> None:
        if self._state == _TASK:
            super().show_poles()
        else:
            self.view.draw_poles(BLUE, 0, 0, 0)

    def press(self, key: str) -> None:
        if self.steer(key):
            pass
        elif key in ("B", "ESC", "q"):
            main.to_opening(self._session)
        elif key == "Y":
            screen.switch("nibblebox.games.micemen.lesson_list.LessonList", self._session, self._place)
        elif key != "A" or self.task or screen.is_guarded() or self._is_too_new_to_skip():
            pass
        elif self._state == _WRONG:
            self._try()
        elif self._place + 1 < self._count:
            screen.busy()
            screen.stack.make_room()
            self._open(self._place + 1)
        else:
            screen.switch("nibblebox.games.micemen.ladder.Ready", self._session)

    def _is_too_new_to_skip(self) -> bool:
        return self._state == _TASK and clock.since(self._drawn_at) < _UNSKIPPABLE_MS
