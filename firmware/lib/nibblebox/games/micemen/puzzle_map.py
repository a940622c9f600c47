"""All the puzzles at a glance: a wall in four courses, whose bricks turn to cheese as they are solved."""

from __future__ import annotations

from micropython import const

from nibblebox.games.micemen import main, progress, ways
from nibblebox.games.micemen.progress import COUNT
from nibblebox.games.micemen.words import counted
from nibblebox.ui import draw, menu, screen, tunes
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import BODY_TOP, LINE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, EXACT, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# The numbers of the puzzles that take one push, two, three and four.
_COURSES = (range(1, 13), range(13, 45), range(45, 85), range(85, COUNT + 1))
_GRADES = ("Gentle", "Tricky", "Tough", "Fiendish")
_BRICKS = (0x2C6844, 0x2C5088, 0x603888, 0x88283C)
_CHEESES = ("holed", "rind", "holed", "wedge", "veined")

_ACROSS = const(18)
_TILE = 7 if SMALL else 12  # There is a file of tiles for each.
_PITCH = _TILE + 1
_LEFT = (WIDTH - _ACROSS * _PITCH + 1) // 2
_HEADING, _BETWEEN = (TEXT + 1, 1) if SMALL else (LINE, PAD + 1)  # above a course, and below it


def _rows() -> list[tuple[range, int, int]]:
    """Each one's puzzles, its course and its y."""
    rows, y = [], BODY_TOP - SMALL
    for course, numbers in enumerate(_COURSES):
        y += _HEADING
        for start in range(0, len(numbers), _ACROSS):
            rows.append((numbers[start : start + _ACROSS], course, y))
            y += _PITCH
        y += _BETWEEN
    return rows


class PuzzleMap(screen.Screen):
    name = "micemen.puzzles"
    place = ("puzzles", 0)
    shows_charge = True

    def __init__(self, session: Session[Game], number: int = 0) -> None:
        """With a number of 0, the cursor starts on the next: the first that is unsolved."""
        self._session, self._block, self._rows = session, session.block(), _rows()
        self._next = progress.next_puzzle(self._block, 0)
        self._number = number or self._next or 1
        self._sheet = Sheet(__file__, f"tiles{_TILE}.txt", _CHEESES + ("blue",))

    def put_away(self) -> int:
        return self._number

    def take_up(self, state: int) -> None:
        self._number = 1 + (state - 1) % COUNT

    def _is_solved(self, number: int) -> bool:
        return progress.is_solved(self._block, number)

    def draw(self) -> None:
        menu.page(f"Puzzles: {progress.puzzles_solved(self._block)} of {COUNT} solved")
        for numbers, course, y in self._rows:
            if numbers[0] == _COURSES[course][0]:
                self._draw_heading(course, y - _HEADING)
            for column, number in enumerate(numbers):
                self._draw_brick(number, course, _LEFT + _PITCH * column, y)
        self._draw_cursor(True)

    def _draw_heading(self, course: int, y: int) -> None:
        numbers = _COURSES[course]
        solved = sum(map(self._is_solved, numbers))
        x = draw.text(_LEFT, y, f"{_GRADES[course]}: {counted(course + 1)}")
        count, ink = f"{solved} of {len(numbers)}", ACCENT if solved == len(numbers) else QUIET
        draw.text(x, y, count, ink, PAGE, WIDTH - _LEFT - x, draw.FLUSH_RIGHT)

    def _draw_brick(self, number: int, course: int, x: int, y: int) -> None:
        """A mouse waits on the next."""
        if self._is_solved(number):
            self._sheet.draw(_CHEESES[number % len(_CHEESES)], x, y)
        elif number == self._next:
            self._sheet.draw("blue", x, y)
        else:
            draw.box(x, y, _TILE, _TILE, EXACT + _BRICKS[course])

    def _row(self) -> int:
        return [self._number in numbers for numbers, _, _ in self._rows].index(True)

    def _draw_cursor(self, showing: bool) -> None:
        numbers, course, y = self._rows[self._row()]
        x = _LEFT + _PITCH * (self._number - numbers[0])
        draw.box(x - 1, y - 1, _TILE + 2, _TILE + 2, INK if showing else PAGE)
        self._draw_brick(self._number, course, x, y)
        if showing:
            if not SMALL and self._number != self._next:  # There is room for a bolder one.
                draw.frame(x - 1, y - 1, _TILE + 2, _TILE + 2, INK)
            draw.footer(f"<>^~:Move,A:Puzzle {self._number},B:Back")

    def press(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self._move_to(1 + (self._number - (0 if key == "RIGHT" else 2)) % COUNT)
        elif key in ("UP", "DOWN"):
            row = self._row()
            numbers = self._rows[(row + (1 if key == "DOWN" else -1)) % len(self._rows)][0]
            self._move_to(numbers[min(self._number - self._rows[row][0][0], len(numbers) - 1)])
        elif key == "A":
            ways.to_puzzle(self._session, self._number)
        elif key in menu.LEAVING or key == "q":
            main.to_opening(self._session)

    def _move_to(self, number: int) -> None:
        self._draw_cursor(False)
        self._number = number
        self._draw_cursor(True)
        tunes.play(tunes.TICK)
