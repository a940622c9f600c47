"""A person playing Codebreaker, who sees its pegs."""

from functools import cache
from itertools import groupby

from host_sim.codebreaker.notation import parse_size
from host_sim.codebreaker.saved import replayed
from nibblebox.core.codebreaker import rules
from tests.firmware import glass
from tests.firmware.player import CODEBREAKER, Player, holding

_BALLS = rules.COLOURS + "xo-."


def code(initials, size="4x6"):
    return parse_size(size).code_spelt(initials.upper())


def hiding(initials, rows=10, size="4x6", number=0, **settings):
    """A new game. With no initials, the player holds the code."""
    start = rules.start(rows, initials and code(initials, size))
    return holding(CODEBREAKER, rules.options(parse_size(size), number), start, **settings)


def _shades(art, peg):
    return glass.letters(art, "shades")[4 * _BALLS.index(peg) :][:4]


@cache
def _ball(art, peg, picture, faint):
    shades = _shades(art, ".")[:3] + _shades(art, peg)[2] if faint else _shades(art, peg)
    like = dict(zip("7890", shades, strict=True))
    ball = glass.picture(art, picture, like)
    face = glass.picture(art, "big" + peg, like | {".": like["8"]})
    inset = (len(ball) - len(face)) // 2
    ball[inset:-inset, inset:-inset] = face
    return ball


class CodebreakerPlayer(Player):
    @property
    def game(self):
        """As the flash has it."""
        return replayed(self.saved.shelf(CODEBREAKER).kept())

    @property
    def _art(self):
        return "games/codebreaker/" + ("small_pegs.txt" if glass.is_small(self.pixels) else "pegs.txt")

    def _rows_of(self, pictures):
        pixels = self.pixels
        found = sorted((y, x, peg) for peg, wanted in pictures for x, y in glass.find_picture(pixels, wanted))
        return [[(x, peg) for _, x, peg in row] for _, row in groupby(found, lambda each: each[0])]

    def _balls(self):
        """Each big peg, and whether it is only a faint one."""
        art = self._art
        kinds = [(peg, False) for peg in _BALLS] + [(peg, True) for peg in rules.COLOURS]
        (row,) = self._rows_of(
            ((peg, faint), _ball(art, peg, ball, faint))
            for peg, faint in kinds
            for ball in ("ball", "tinyball")
        )
        return [kind for _, kind in row]

    @property
    def entry(self):
        """The big pegs being chosen, with a dot for an empty hole."""
        return "".join("." if faint else peg for peg, faint in self._balls())

    @property
    def faint(self):
        """What shows in the empty holes, with a dot for the others."""
        return "".join(peg if faint else "." for peg, faint in self._balls())

    def count_of(self, picture):
        return len(glass.find_picture(self.pixels, glass.picture(self._art, picture)))

    @property
    def rows(self):
        """The guesses on the board, and last the code, if it shows."""
        art, middle = self._art, self.glass().width // 2
        rows = self._rows_of((peg, glass.picture(art, peg)) for peg in rules.COLOURS)
        on_board = ["".join(peg for x, peg in row if x < middle) for row in rows]
        return [row for row in on_board if row]
