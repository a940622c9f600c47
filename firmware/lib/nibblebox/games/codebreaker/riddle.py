"""A riddle: a board that only one code fits, and one guess at it."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import EMPTY, LAST_NUMBER
from nibblebox.games.codebreaker import main
from nibblebox.games.codebreaker.entry import Entry
from nibblebox.games.codebreaker.layout import CODE_TOP, HEADING_TOP, MARGIN, NOTE_TOP, PROMPT_TOP
from nibblebox.games.codebreaker.pegs import PEG
from nibblebox.games.codebreaker.progress import LEVELS, Progress
from nibblebox.games.codebreaker.view import View
from nibblebox.hal import memory
from nibblebox.ui import draw, font, prefs, screen, tunes
from nibblebox.ui.layout import FOOTER_TOP, LINE, PAD, SMALL, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, INK, QUIET, TRAY, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

_TOP, _PITCH = (PAD, PEG + PAD) if SMALL else (2 * PAD, PEG + PAD + 1)  # of the rows
_SLICE = 600  # of the composer's work, between looks at the buttons
_LESSON = "Which code earns all of these marks? They don't say which peg earned them."
_QUESTION = "Which code earns all of these marks?"


class Riddle(screen.Screen):
    name = "codebreaker.riddle"
    _game: Game
    _view: View | None = None  # until the riddle has been composed

    def __init__(self, session: Session[Game], level: int, number: int) -> None:
        self._session, self._level = session, level
        self._begin(number)

    def _begin(self, number: int) -> None:
        self._number, self.link = number, f"riddle-{self._level}-{number}"
        self.place = main.RIDDLE, self._level, number
        self._view, self._note, self._uncovered = None, "", 0
        self._so_far = "", False  # what to take up, once there is a board
        self._answer: int | None = None
        self.task = self._compose()

    def put_away(self) -> object:
        return (self._entry.put_away(), self._answer is not None) if self._view else self._so_far

    def take_up(self, state: tuple[str, bool]) -> None:
        self._so_far = str(state[0]), bool(state[1])

    def _compose(self) -> Iterator[int]:
        steps = memory.call("nibblebox.core.codebreaker.riddles.compose", self._level, self._number)
        try:
            while True:
                work = 0
                while work < _SLICE:
                    work += next(steps)
                yield 0
        except StopIteration as done:
            self._game = done.value
        steps = None
        size = self._game.size
        self._view, self._entry = View(size, True), Entry(size.pegs, size.initials)
        self._entry.take_up(self._so_far[0])
        if self._so_far[1] and EMPTY not in self._entry.pegs:
            self._answer, self._uncovered = size.code_spelt(self._entry.pegs), size.pegs
        screen.redraw()

    def cover(self) -> None:
        if self._view:
            self._view.let_go()

    def draw(self) -> None:
        view = self._view
        if not view:
            draw.box(0, 0, WIDTH, FOOTER_TOP)
            draw.centred(FOOTER_TOP // 2, f"{LEVELS[self._level - 1]} riddle {self._number}", ACCENT)
            draw.footer("B:Back")
            return
        view.clear()
        view.say(HEADING_TOP, f"{LEVELS[self._level - 1]} #{self._number}", ACCENT)
        view.show_colours("")
        for row, (guess, result) in enumerate(self._game.scored()):
            y = _TOP + _PITCH * row
            view.draw_number(y, row)
            view.draw_pegs(y, self._game.size.spell(guess))
            view.draw_marks(y, result)
        self._draw_words(view)
        self._show(view)

    def _draw_words(self, view: View) -> None:
        """On a card under the rows. After a wrong answer they point to the row that rules it out."""
        game, at = self._game, view.layout
        wrong = None if self._answer is None else game.first_wrong_row(self._answer)
        words = _LESSON if self._level == 1 else _QUESTION
        if wrong is not None:
            words = f"Row {wrong + 1} rules it out. Your code would give it:"
        elif self._answer is not None:
            words = "That code fits every row."
        left, width = at.board_left + PAD, at.board_width - 2 * PAD
        top, foot = _TOP + _PITCH * len(game.guesses) + PAD, CODE_TOP - PAD - 1
        draw.box(left, top, width, foot - top, TRAY)
        lines = font.wrap(words, width - 2 * PAD)[: (foot - top - PAD - _PITCH * (wrong is not None)) // LINE]
        draw.card(left, top, width, LINE * len(lines) + PAD + 1, BAR)
        for place, line in enumerate(lines):
            draw.text(left + PAD, top + PAD + LINE * place, line, INK, BAR)
        if self._answer is not None and wrong is not None:
            y = top + LINE * len(lines) + 2 * PAD + 1
            view.draw_number(y, wrong, WARNING)
            view.draw_pegs(y, game.size.spell(game.guesses[wrong]))
            view.draw_marks(y, game.size.score(self._answer, game.guesses[wrong]))
            view.draw_number(_TOP + _PITCH * wrong, wrong, WARNING)
            y = _TOP + _PITCH * wrong - draw.BORDER - MARGIN
            draw.frame(at.board_left, y, at.board_width, PEG + 2 * (draw.BORDER + MARGIN), WARNING)

    def _show(self, view: View) -> None:
        game, entry, answered = self._game, self._entry, self._answer is not None
        view.show_entry(entry, -1 if entry.asking or answered else entry.cursor)
        view.show_code(game.size.spell(game.secret or 0)[: self._uncovered])
        if answered:
            right = self._answer == game.secret
            view.say(PROMPT_TOP, "Solved!" if right else "Not that one", ACCENT if right else WARNING)
            view.show_keys("A:Next riddle,B:Back")
        elif entry.asking:
            view.say(PROMPT_TOP, "Correct?", ACCENT)
            view.show_keys("<>:Change,A:Yes,B:Erase")
        else:
            view.say(PROMPT_TOP, "Your choice:", INK)
            view.show_keys("^~:Turn,A:Next,B:Erase,Y:Back")
        view.say(NOTE_TOP, self._note or self._standing(), QUIET)

    def _standing(self) -> str:
        progress = Progress(self._session.block())
        _, length, best = progress.streak(self._level)
        if self._answer is None and not progress.is_new_riddle(self._level, self._number):
            return "For practice"
        return f"{'Best streak' if self._answer is not None and 1 < length == best else 'Streak'} {length}"

    def press(self, key: str) -> None:
        view, self._note = self._view, ""
        if key in ("Y", "ESC", "q") or (key == "B" and (not view or self._answer is not None)):
            screen.close()
        elif view:
            self._take(key, view)
            if self._view and screen.showing(self):
                self._show(view)

    def _take(self, key: str, view: View) -> None:
        entry = self._entry
        if key in "sc":
            self._note = prefs.shortcut(key)
        elif self._answer is not None:
            if key in ("A", "n", "y") and not self.task:
                screen.busy()
                self._begin(self._number % LAST_NUMBER + 1)
        elif entry.asking and key in ("A", "y"):
            self._answer = self._game.size.code_spelt(entry.pegs)
            right = self._answer == self._game.secret
            progress = Progress(self._session.block())
            progress.answer_riddle(self._level, self._number, right)
            self._session.set_block(progress.block())
            tunes.play(tunes.WIN if right else tunes.LOSE)
            self._draw_words(view)
            self.task = self._uncover(view)
        elif entry.asking and key == "n":
            entry.asking = False
        elif entry.press(key):
            tunes.play(tunes.TICK)

    def _uncover(self, view: View) -> Iterator[int]:
        """A peg at a time, for long enough that a hurrying thumb stops."""
        while self._uncovered < self._game.size.pegs:
            self._uncovered += 1
            self._show(view)
            yield 160
