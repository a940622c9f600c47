"""The rules of Codebreaker. Saved games hold these numbers, so their meaning must never change.

A peg is an index into COLOURS. A code, or a guess, is its pegs as digits, the left one highest, in a base
that is the number of colours. A result is `black * (pegs + 1) + white`. A move is `guess << 5 | result`.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

COLOURS = "RYBGWMOT"
BLACK, WHITE, NOTHING = MARKS = "xo-"
EMPTY = "."  # a hole with no peg
LAST_NUMBER = const(99_999)  # of a game or a riddle

_NO_SECRET = const(0xFFFF)


class Size:
    """A board's pegs and colours, and whether its code may repeat one. A guess always may."""

    def __init__(self, pegs: int, colours: int, repeats: bool = True) -> None:
        if not (3 <= pegs <= 5 and 4 <= colours <= len(COLOURS)):
            raise ValueError("a code has 3 to 5 pegs, in 4 to 8 colours")
        if colours < pegs and not repeats:
            raise ValueError(f"{pegs} pegs with no repeats need {pegs} colours or more")
        self.pegs, self.colours, self.repeats = pegs, colours, repeats
        self.name = f"{pegs}x{colours}" + "u" * (not repeats)
        self.is_classic = self.name == "4x6"
        self.initials = COLOURS[:colours]
        self.codes: int = colours**pegs  # those that repeat a colour too
        self.win = self.result_of(pegs, 0)

    def words(self) -> str:
        return f"{self.pegs} pegs, {self.colours} colours" + ", no repeats" * (not self.repeats)

    def pegs_of(self, code: int) -> list[int]:
        pegs = [0] * self.pegs
        for place in range(self.pegs):
            pegs[-1 - place] = code % self.colours
            code //= self.colours
        return pegs

    def code_of(self, pegs: Iterable[int]) -> int:
        code = 0
        for peg in pegs:
            code = code * self.colours + peg
        return code

    def spell(self, code: int) -> str:
        return "".join([COLOURS[peg] for peg in self.pegs_of(code)])

    def code_spelt(self, initials: Iterable[str]) -> int:
        return self.code_of([self.initials.index(initial) for initial in initials])

    def can_hide(self, code: int) -> bool:
        return 0 <= code < self.codes and (self.repeats or len(set(self.pegs_of(code))) == self.pegs)

    def deal(self, dice: Dice) -> int:
        while True:
            code = dice.below(self.codes)
            if self.can_hide(code):
                return code

    def numbered(self, number: int) -> int:
        """The code that friends who agree on a number will share. The rows make no difference."""
        return self.deal(Dice(number << 8 | self.pegs << 5 | self.colours << 1 | self.repeats))

    def result_of(self, black: int, white: int) -> int:
        return black * (self.pegs + 1) + white

    def blacks_and_whites(self, result: int) -> tuple[int, int]:
        return divmod(result, self.pegs + 1)

    def marks(self, result: int) -> str:
        black, white = self.blacks_and_whites(result)
        return BLACK * black + WHITE * white + NOTHING * (self.pegs - black - white)

    def is_result(self, black: int, white: int) -> bool:
        """With all but one peg in place, that one has nowhere else to be."""
        return min(black, white) >= 0 and black + white <= self.pegs and (black, white) != (self.pegs - 1, 1)

    def score(self, code: int, guess: int) -> int:
        hidden = self.pegs_of(code)
        unmatched = list(hidden)
        result = 0
        for place, peg in enumerate(self.pegs_of(guess)):
            if peg in unmatched:
                unmatched.remove(peg)
                result += 1
            if peg == hidden[place]:
                result += self.pegs  # One of the whites becomes a black.
        return result


CLASSIC = Size(4, 6)


def move_of(guess: int, result: int) -> int:
    return guess << 5 | result


def options(size: Size, number: int = 0) -> bytes:
    """None for a classic game with no number. Otherwise pegs, colours, repeats, and the number or 0."""
    if size.is_classic and not number:
        return b""
    return bytes((size.pegs, size.colours, size.repeats)) + number.to_bytes(3, "big")


def move_bytes(options: bytes) -> int:
    return 3 if options else 2


def start(rows: int, secret: int | None) -> bytes:
    """Three bytes: the rows, then the secret, high byte first, or FF FF if the person holds the code."""
    return bytes([rows]) + (_NO_SECRET if secret is None else secret).to_bytes(2, "big")


class Game:
    """Options, a start or a move that are impossible raise ValueError, and change nothing."""

    def __init__(self, start: bytes, options: bytes = b"") -> None:
        self.number = int.from_bytes(options[3:], "big")
        if len(options) not in (0, 6) or self.number > LAST_NUMBER or (options and options[2] > 1):
            raise ValueError("no such options")
        self.size = Size(options[0], options[1], bool(options[2])) if options else CLASSIC
        if len(start) != 3 or start[0] not in (8, 10, 12):
            raise ValueError("no such board")
        secret = start[1] << 8 | start[2]
        if secret != _NO_SECRET and not self.size.can_hide(secret):
            raise ValueError("no such code")
        self.rows = start[0]
        self.secret = None if secret == _NO_SECRET else secret
        self.guesses: list[int] = []
        self.results: list[int] = []
        self.won = False
        self.over = False

    def play(self, move: int) -> None:
        """A person's answers may contradict each other: Solver finds that out, and explains it."""
        guess, result, size = move >> 5, move & 31, self.size
        if self.over:
            raise ValueError("the game is over")
        if not (0 <= guess < size.codes and size.is_result(*size.blacks_and_whites(result))):
            raise ValueError("no such move")
        if self.secret is not None and result != size.score(self.secret, guess):
            raise ValueError("wrong result")
        self.guesses.append(guess)
        self.results.append(result)
        self.won = result == size.win and size.can_hide(guess) and self.first_wrong_row(guess) is None
        self.over = self.won or len(self.guesses) == self.rows

    def scored(self) -> list[tuple[int, int]]:
        """Each row's guess and result."""
        return list(zip(self.guesses, self.results))

    def first_wrong_row(self, code: int) -> int | None:
        """The first row, from 0, whose result is not what `code` would give."""
        for row, guess in enumerate(self.guesses):
            if self.size.score(code, guess) != self.results[row]:
                return row
        return None
