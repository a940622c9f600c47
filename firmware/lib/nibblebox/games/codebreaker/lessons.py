"""Three lessons on the marks, which change as the player turns the pegs."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import EMPTY, Size
from nibblebox.games.codebreaker import example, main
from nibblebox.games.codebreaker.entry import Entry
from nibblebox.games.codebreaker.progress import Progress
from nibblebox.ui import draw, font, menu, screen, tunes
from nibblebox.ui.layout import BODY_TOP, LINE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import ACCENT, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

# A title, the code, the guess to start from, and the blacks and whites to earn; the task, and the moral.
_LESSONS = (
    (
        ("Black marks", "RYB", "GGG", (3, 0)),
        "A peg of the right colour in the right place earns a black mark. Turn the pegs to earn three.",
        "All black: that is how you win! Each peg of the code gives one mark at most.",
    ),
    (
        ("White marks", "GRY", "BBB", (0, 3)),
        "The right colour in the wrong place earns a white mark. Now earn three whites.",
        "Every colour is right, and every place is wrong. A white says: move a peg.",
    ),
    (
        ("A hidden code", "BGYB", "RRRR", (4, 0)),
        "Marks don't say which peg earned them. Watch them change, and crack the code.",
        "Cracked! In a game, the marks come after each whole guess. You are ready.",
    ),
)

_COLOURS = 4
_WORDS_LINES = 3
_WORDS_TOP = BODY_TOP + (0 if SMALL else 2 * PAD)
_PICTURE_TOP = _WORDS_TOP + _WORDS_LINES * LINE + (1 if SMALL else 3 * PAD)
_TALLY_TOP = _PICTURE_TOP + example.HEIGHT + TEXT + (PAD + 1 if SMALL else 3 * PAD)


class Lesson(screen.Screen):
    name = "codebreaker.lesson"
    _picture: example.Example | None = None

    def __init__(self, session: Session[Game], number: int) -> None:
        """With 0 for a number, it is the first that is not solved. After the last they come round again."""
        self._session, self._shown = session, Shown()
        self._begin(number or Progress(session.block()).lessons % main.LESSONS + 1)

    def _begin(self, number: int) -> None:
        self._number, self.place = number, (main.LESSON, number)
        (self._title, self._code, guess, self._goal), self._aim, self._moral = _LESSONS[number - 1]
        self._size = Size(len(guess), _COLOURS)
        self._entry = Entry(len(guess), self._size.initials)
        self._entry.fill(guess, False)

    def put_away(self) -> object:
        return self._entry.put_away()

    def take_up(self, state: str) -> None:
        if EMPTY not in state:
            self._entry.take_up(state)

    def _result(self) -> int:
        size = self._size
        return size.score(size.code_spelt(self._code), size.code_spelt(self._entry.pegs))

    def _is_solved(self) -> bool:
        return self._result() == self._size.result_of(*self._goal)

    def _example(self) -> example.Example:
        self._picture = self._picture or example.Example(self._size, self._size.initials, _PICTURE_TOP)
        return self._picture

    def cover(self) -> None:
        self._picture = None

    def draw(self) -> None:
        menu.page(f"{self._number}/{main.LESSONS}  {self._title}")
        self._example().clear(TEXT)
        self._shown.forget()
        self._show()
        for _ in self._tell():
            pass

    def _show(self) -> None:
        picture, is_new, entry = self._example(), self._shown.is_new, self._entry
        result, solved = self._result(), self._is_solved()
        hidden = self._number == main.LESSONS and not solved
        if is_new("code", hidden):
            picture.draw_code(EMPTY * len(self._code) if hidden else self._code)
        for place, peg in enumerate(entry.pegs):
            if is_new(place, peg):
                picture.draw_guess(place, peg)
        if is_new("cursor", cursor := -1 if solved else entry.cursor):
            picture.draw_cursor(cursor)
        if is_new("lines", lines := [] if hidden else example.pairs(self._code, "".join(entry.pegs))):
            picture.draw_lines(lines)
        if is_new("marks", result):
            picture.draw_marks(result)
            words = "%d black, %d white" % self._size.blacks_and_whites(result)
            draw.text(0, _TALLY_TOP, words, ACCENT if solved else QUIET, PAGE, WIDTH, draw.CENTRED)

    def _tell(self) -> Iterator[int]:
        """The task, or once it is done the moral: a line at a time, so that a hurrying thumb stops."""
        solved = self._is_solved()
        draw.box(0, _WORDS_TOP, WIDTH, _WORDS_LINES * LINE)
        for row, line in enumerate(font.wrap(self._moral if solved else self._aim, example.CARD_WIDTH)):
            draw.centred(_WORDS_TOP + LINE * row, line, ACCENT if solved else INK)
            yield 180
        onward = "A:Play" if self._number == main.LESSONS else "A:Next lesson"
        draw.footer((onward if solved else "<>:Move,^~:Turn") + ",B:Back")

    def press(self, key: str) -> None:
        entry = self._entry
        if key in menu.LEAVING:
            screen.close()
        elif self._is_solved():
            if key == "A" and not self.task:
                self._go_on()
        elif entry.press(key):
            if entry.asking:  # Nothing is asked here, so the cursor goes round.
                entry.cursor, entry.asking = 0, False
            self._show()
            if self._is_solved():
                self._succeed()
            else:
                tunes.play(tunes.TICK)

    def _succeed(self) -> None:
        progress = Progress(self._session.block())
        progress.lessons = max(progress.lessons, self._number)
        self._session.set_block(progress.block())
        tunes.play(tunes.WIN)
        self.task = self._tell()

    def _go_on(self) -> None:
        if self._number == main.LESSONS:
            main.play(self._session)
        else:
            screen.busy()
            self.cover()
            self._begin(self._number + 1)
            screen.redraw()
