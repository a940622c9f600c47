"""After a game: what each guess left, whether it could have been the code, and the hint that it had."""

from __future__ import annotations

from nibblebox.games.codebreaker.pegs import PEG
from nibblebox.games.codebreaker.view import View, thinking
from nibblebox.hal import memory
from nibblebox.ui import draw, screen
from nibblebox.ui.layout import BODY_TOP, FOOTER_TOP, LINE, PAD, TEXT, TITLE_BAR, WIDTH
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, TRAY, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

_HALF = PEG + PAD + 2  # A row's card has the guess above, and the hint below.
_PITCH = 2 * _HALF + PAD + 1
_BAR_LEFT = WIDTH - PAD


def of_last_game(session: Session[Game]) -> Review | None:
    finished = session.finished()
    return Review(finished.game) if finished else None


class Review(screen.Screen):
    name = "codebreaker.review"

    def __init__(self, game: Game) -> None:
        self._game, self._view = game, View(game.size)
        self.link = f"game-{game.size.name}-{game.number}" if game.number else ""
        self._scroll = Scroll([_PITCH] * len(game.guesses) + [_HALF] * (not game.won), BODY_TOP, FOOTER_TOP)
        # By the number of rows played, as they become known.
        self._counts: list[int] = []
        self._hints: list[int] = []
        self._slices = 0
        self.task = self._think()

    def _think(self) -> Iterator[int]:
        game, played = self._game, len(self._game.guesses)
        before = memory.loaded()
        new_solver = memory.find("nibblebox.core.codebreaker.solver.Solver")
        for row in range(played + 1):
            rows, last_row = game.scored()[:row], row == game.rows - 1
            solver = new_solver(game.size, rows, last_row)
            while solver.count is None and not solver.think():
                yield self._show_thinking()
            self._counts.append(solver.count)
            self._show_row(row - 1)
            while row < played and not solver.think():
                yield self._show_thinking()
            self._hints.append(solver.guess)
            self._show_row(row)
        memory.trim(before)
        self._say_in_title(self._title_note())

    def _title_note(self) -> str:
        return f"{self._counts[0]} codes" if self._counts else ""

    def _show_thinking(self) -> int:
        """Returns the time to wait, which is none."""
        self._slices += 1
        self._say_in_title(thinking(self._slices))
        return 0

    def _say_in_title(self, words: str) -> None:
        if self._view.is_new("title", words):
            draw.text(WIDTH // 3, (TITLE_BAR - TEXT) // 2, words, QUIET, BAR, WIDTH // 3, draw.CENTRED)

    def cover(self) -> None:
        self._view.let_go()

    def draw(self) -> None:
        self._view.forget()
        # Not menu.page(): the solver needs the room that the menus' code would take.
        draw.box(0, 0, WIDTH, TITLE_BAR, BAR)
        draw.text(TEXT - PAD // 2, (TITLE_BAR - TEXT) // 2, "Review", ACCENT, BAR)
        draw.box(0, TITLE_BAR, WIDTH, FOOTER_TOP - TITLE_BAR)
        self._say_in_title(self._title_note())
        for row in self._scroll.in_view():
            if row < len(self._game.guesses):
                self._draw_card(row)
            else:
                self._draw_code(self._scroll.y(row))
        self._scroll.draw_bar(_BAR_LEFT)
        draw.footer("^~:Scroll," * self._scroll.overflows() + "B:Back")

    def _draw_code(self, top: int) -> None:
        """Under a game that was lost."""
        game, at, y = self._game, self._view.layout, top + (_HALF - PEG) // 2
        draw.card(at.board_left, top, at.board_width, _HALF, BAR)
        self._view.draw_pegs(y, game.size.spell(game.secret or 0), BAR)
        draw.text(at.marks_left, y + (PEG + 1 - TEXT) // 2, "Code", ACCENT, BAR)

    def _draw_card(self, row: int) -> None:
        game, view, at = self._game, self._view, self._view.layout
        top, guess = self._scroll.y(row), game.guesses[row]
        draw.card(at.board_left, top, at.board_width, 2 * _HALF, BAR)
        draw.card(at.board_left, top, at.board_width, _HALF, TRAY)
        y = top + (_HALF - PEG) // 2
        view.draw_number(y, row)
        view.draw_pegs(y, game.size.spell(guess))
        view.draw_marks(y, game.results[row])

        # The first row that the guess would have marked differently, if that came before it.
        against = game.first_wrong_row(guess)
        if against is not None and against < row:
            verdict, ink = ("Ruled out by", f"row {against + 1}"), WARNING
        elif not game.size.can_hide(guess):
            verdict, ink = ("Ruled out: it", "has a repeat"), WARNING
        elif game.results[row] == game.size.win:
            verdict, ink = ("Cracked it!", ""), ACCENT
        else:
            verdict, ink = ("Could have", "been the code"), QUIET
        for line, words in enumerate(verdict):
            self._say(top, line + 1, words, ink)
        self._draw_findings(row)

    def _show_row(self, row: int) -> None:
        if screen.showing(self) and row in self._scroll.in_view() and row < len(self._game.guesses):
            self._draw_findings(row)

    def _draw_findings(self, row: int) -> None:
        game, top = self._game, self._scroll.y(row)
        if row + 1 < len(self._counts):
            count = self._counts[row + 1]
            words = (
                "1 code left" if count == 1 else f"{count} codes left" if count < 1000 else f"{count} left"
            )
            self._say(top, 0, words, INK)
        if row < len(self._hints):
            y, ink = (
                top + _HALF + (_HALF - PEG) // 2,
                ACCENT if self._hints[row] == game.guesses[row] else QUIET,
            )
            self._view.draw_pegs(y, game.size.spell(self._hints[row]), BAR)
            draw.text(self._view.layout.marks_left, y + (PEG + 1 - TEXT) // 2, "Hint", ink, BAR)

    def _say(self, top: int, line: int, words: str, ink: int) -> None:
        at = self._view.layout
        left = at.board_left + at.board_width + PAD
        draw.text(left, top + 1 + (LINE - 1) * line, words, ink, PAGE, _BAR_LEFT - left)

    def press(self, key: str) -> None:
        if key in ("A", "UP", "DOWN") and self._scroll.leaf(-1 if key == "UP" else 1):
            screen.redraw()
        elif key in ("A", "B", "Y", "ESC"):
            screen.close()
