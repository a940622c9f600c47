"""Three lessons on the marks, which change as the player turns the pegs."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import Size
from nibblebox.games.codebreaker import example, main
from nibblebox.games.codebreaker.entry import EMPTY, Entry
from nibblebox.games.codebreaker.progress import Progress
from nibblebox.ui import draw, font, menu, screen, tunes
from nibblebox.ui.layout import BODY_TOP, LINE, PAD, SMALL, TEXT, WIDTH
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
    _picture: example.Example

    def __init__(self, session: Session[Game], number: int) -> None:
        self._session = session
        self._begin(number)

    def _begin(self, number: int) -> None:
        self._number, self.place = number, ("lesson", number)
        (self._title, self._code, guess, self._goal), self._aim, self._moral = _LESSONS[number - 1]
        self._size = Size(len(guess), _COLOURS)
        self._entry = Entry(len(guess), self._size.initials)
        self._entry.fill(guess, False)

    def put_away(self) -> object:
        return self._entry.put_away()

    def take_up(self, state: str) -> None:
        if EMPTY not in state:
            self._entry.take_up(state)

    def _marks(self) -> tuple[int, int]:
        size = self._size
        return size.blacks_and_whites(
            size.score(size.code_spelt(self._code), size.code_spelt(self._entry.pegs))
        )

    def draw(self) -> None:
        menu.page(f"{self._number}/{main.LESSONS}  {self._title}")
        self._picture = example.Example(self._size, self._size.initials, _PICTURE_TOP)
        self._picture.clear(TEXT)
        self._show()
        for _ in self._tell():
            pass

    def _show(self) -> None:
        picture, marks = self._picture, self._marks()
        solved = marks == self._goal
        picture.show(self._code, "".join(self._entry.pegs), self._number == main.LESSONS and not solved)
        picture.show_cursor(-1 if solved else self._entry.cursor)
        if picture.is_new("tally", marks):
            words = "%d black, %d white" % marks
            draw.text(0, _TALLY_TOP, words, ACCENT if solved else QUIET, PAGE, WIDTH, draw.CENTRED)

    def _tell(self) -> Iterator[int]:
        """The task, or once it is done the moral: a line at a time, so that a hurrying thumb stops."""
        solved = self._marks() == self._goal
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
        elif self._marks() == self._goal:
            if key == "A" and not self.task:
                self._go_on()
        elif entry.press(key):
            if entry.asking:  # Nothing is asked here, so the cursor goes round.
                entry.cursor, entry.asking = 0, False
            self._show()
            if self._marks() == self._goal:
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
            self._begin(self._number + 1)
            screen.redraw()
