"""The lessons: a tiny board, a sentence, and one thing to do."""

from __future__ import annotations

from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import main, progress
from nibblebox.games.micemen.layout import CELL, POLE_HEIGHTS
from nibblebox.games.micemen.table import Table
from nibblebox.games.micemen.tiny import MOST_ROWS, TinyGame
from nibblebox.games.micemen.view import INKS, View
from nibblebox.hal import memory
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import BODY_TOP, FOOTER_TOP, LINE, MIDDLE, PAD, SMALL, TEXT, TITLE_BAR, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# From the top: the sentence, the board, its poles, and a line for the verdict or the score.
_CELL = CELL if SMALL else max(POLE_HEIGHTS)
_LINES, _WORDS_TOP, _WORDS_WIDTH = 3, BODY_TOP + PAD, min(WIDTH - TEXT, 20 * TEXT)
_BOARD_TOP = _WORDS_TOP + _LINES * LINE + 2 * PAD
_SCORE_TOP = _BOARD_TOP + MOST_ROWS * _CELL + POLE_HEIGHTS[_CELL] + 2 * PAD
_VERDICT_TOP = _SCORE_TOP + LINE + PAD // 2
_PIP = TEXT // 2  # in the title bar, one for each lesson

_BEAT_MS = 150

_TASK, _RIGHT, _WRONG = "task", "right", "wrong"  # how it stands, and so which words show
_KEYS = {
    _TASK: "<>:Pole,^~:Push,A:Skip,B:Back",
    _RIGHT: "A:Next,B:Back",
    _WRONG: "A:Try again,B:Back",
}


class Lessons(Table):
    name = "micemen.lesson"

    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        self._shown = Shown()
        self._turn_to(progress.lessons_done(session.block()))

    def _turn_to(self, place: int) -> None:
        """Past the last is the first again."""
        self._place, lesson = place, memory.call("nibblebox.games.micemen.lesson_file.read", place)
        self._title, self._words, self._board, self._answer, self._count = lesson
        if place >= self._count and place:
            self._turn_to(0)
            return
        super().__init__(View(_CELL, _BOARD_TOP, *self._board[1:]))
        screen.redraw()
        self._try()

    def _try(self) -> None:
        self.game = TinyGame(*self._board)
        self._pushes, self._state = list(self._answer), _TASK
        self.cursors = [self.view.first] * 2
        self.leave_tracks(None, [])
        self.begin_turn()

    def begin_turn(self) -> None:
        self.my_turn = False
        if self._state == _WRONG:
            tunes.play(tunes.REFUSE)
        elif not self._pushes:
            self._state = _RIGHT
            self._session.set_block(progress.with_lessons(self._session.block(), self._place + 1))
            tunes.play(tunes.WIN)
        else:
            self.game.side = self._pushes[0][0]
            self.my_turn = self.game.side == BLUE
            if not self.my_turn:
                self.task = self._push_for_red()
        self.move_cursor()

    def _push_for_red(self) -> Iterator[int]:
        yield _BEAT_MS
        self.push(self._pushes.pop(0)[1], self.game.play)

    def choose(self, move: int) -> None:
        if move != self._pushes.pop(0)[1]:
            self._state = _WRONG
        self.push(move, self.game.play)

    def draw(self) -> None:
        draw.box(0, 0, WIDTH, TITLE_BAR, BAR)
        left = WIDTH - TEXT - self._count * (_PIP + PAD) + PAD
        title = font.fit(f"{self._place + 1}. {self._title}", left - TEXT)
        draw.text(TEXT, (TITLE_BAR - TEXT) // 2, title, ACCENT, BAR)
        for place in range(self._count):
            ink = ACCENT if place < self._place else INK if place == self._place else PAGE
            draw.card(left + place * (_PIP + PAD), (TITLE_BAR - _PIP) // 2, _PIP, _PIP, ink)
        self.view.clear(TITLE_BAR, FOOTER_TOP)
        self._shown.forget()
        self.show()

    def show(self) -> None:
        state, game = self._state, self.game
        self.show_board()
        if self._shown.is_new("state", state):
            lines = font.wrap(self._words.get(state, ""), _WORDS_WIDTH) + [""] * _LINES
            for row in range(_LINES):
                draw.text(0, _WORDS_TOP + LINE * row, lines[row], INK, PAGE, WIDTH, draw.CENTRED)
            verdict, ink = ("Well done!", ACCENT) if state == _RIGHT else ("Not quite", QUIET)
            draw.text(0, _VERDICT_TOP, verdict * (state != _TASK), ink, PAGE, WIDTH, draw.CENTRED)
            draw.footer(_KEYS[state])
        if "ending" in self._words and self._shown.is_new("score", (game.to_go(BLUE), game.to_go(RED))):
            blue, red, half = f"Blue: {game.to_go(BLUE)} to go", f"Red: {game.to_go(RED)} to go", MIDDLE - PAD
            draw.text(0, _SCORE_TOP, blue, INKS[BLUE], PAGE, half - PAD, draw.FLUSH_RIGHT)
            draw.text(MIDDLE + 2 * PAD, _SCORE_TOP, red, INKS[RED], PAGE, half - PAD)

    def show_poles(self) -> None:
        if self._state == _TASK:
            super().show_poles()
        else:
            self.view.draw_poles(BLUE, 0, 0, 0)

    def press(self, key: str) -> None:
        if self.steer(key):
            pass
        elif key in ("B", "Y", "ESC", "q"):
            main.to_opening(self._session)
        elif key != "A" or screen.is_guarded():
            pass
        elif self._state == _WRONG:
            self._try()
        elif self._place + 1 < self._count:
            screen.busy()
            self.cover()  # Reading a lesson needs the tiles' room.
            self.task = None
            self._turn_to(self._place + 1)
        else:
            screen.switch("nibblebox.games.micemen.ready.Ready", self._session)
