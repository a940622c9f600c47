"""Looks back over a game: who was ahead, and which pushes cost most.

Every push gets a quick look, and the worst of them a long one. A push and its rivals are always searched
to the same depth, so the difference between them is fair.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import FIRST_HOME, TO_GO, push
from nibblebox.core.micemen.lookahead import POSITION, WIN, Lookahead
from nibblebox.core.micemen.snapshot import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# A cost is one of these, or else about how many columns of the race the push gave up: 1 to 99.
MISSED_WIN = const(101)  # the better push wins by force
ALLOWED_LOSS = const(100)  # the push made loses by force, and the better one does not

_COLUMN = const(50)  # about what a step is worth, in the units of weights.py
_DEEPEST = const(6)
_CERTAIN = WIN - _DEEPEST
_CLOSE = const(12)  # columns; a side further behind than this was losing anyway
_LATELY = const(8)  # pushes
_SUSPECTS = const(8)  # for each side
_SHOWN = const(3)
# Positions for the whole review, shared among all the pushes and then among the suspects.
_QUICK_LOOKS = const(13_000)
_LONG_LOOKS = const(20_000)


def _cost(made: int, best: int, lead: int) -> int:
    """From what the push made and the best are worth to the mover, and the mover's lead before them."""
    if made >= _CERTAIN or best <= -_CERTAIN:
        return 0
    if best >= _CERTAIN:
        return MISSED_WIN if lead <= _CLOSE or made <= -_CERTAIN else 0
    if made <= -_CERTAIN:
        return ALLOWED_LOSS if lead >= -_CLOSE else 0
    return min((best - made) // _COLUMN, 99)


def _note(found: list[tuple[int, int, int]], mistake: tuple[int, int, int], kept: int) -> None:
    """Keep the costliest. One chance that was missed turn after turn counts once."""
    turn, better, cost = mistake
    for other in found:
        if other[1] == better and turn - other[0] <= _LATELY:
            if other[2] >= cost:
                return
            found.remove(other)
            break
    found.insert(len([other for other in found if other[2] >= cost]), mistake)
    del found[kept:]


class Review(Lookahead):
    """`sides` are those to judge. Call think() until it is true; `progress` climbs from 0 to 100.

    Then `mistakes[side]` has up to three of (turn, better move, cost), the costliest first, where the push
    made was moves[turn]. lead() is ready from the start.
    """

    def __init__(self, start: bytes, moves: Sequence[int], sides: Sequence[int]) -> None:
        super().__init__(_DEEPEST)
        self._start, self._moves = start, moves
        self.progress = 0
        self.mistakes: tuple[list[tuple[int, int, int]], ...] = ([], [])
        self._leads = bytearray(len(moves) + 1)
        self._turn = len(moves) + 1
        for turn in range(len(moves) + 1):
            self._go_to(turn)
            lead = self.boards[0][TO_GO + 1] - self.boards[0][TO_GO]
            self._leads[turn] = 128 + max(-127, min(lead, 127))
        self._steps = self._judge(sides)

    def lead(self, turn: int) -> int:
        """How many columns Blue was ahead after that many pushes, from -127 to 127."""
        return self._leads[turn] - 128

    def think(self, positions: int) -> bool:
        """Look at about that many more positions. True once the review is done."""
        self.slice = positions * POSITION
        for _ in self._steps:
            return False
        return True

    def lean(self, after: list[int], side: int, move: int) -> None:
        """No luck here. A first push that is not being weighed counts as lost, which ends its line."""
        if (move == self._made) != self._weighing_made:
            after[FIRST_HOME] = 2 - side

    def _go_to(self, turn: int) -> None:
        if turn < self._turn:
            # In place, as the first ply holds on to it.
            self.boards[0][:], self._first = unpack(self._start)
            self._turn = 0
        while self._turn < turn:
            push(self.boards[0], self._first ^ self._turn & 1, self._moves[self._turn], None)
            self._turn += 1

    def _judge(self, sides: Sequence[int]) -> Iterator[None]:
        for side in sides:
            self._plies = [self.ply(depth, side ^ depth & 1) for depth in range(_DEEPEST)]
            for ply in self._plies:
                next(ply)
            found = self.mistakes[side]
            turns: Sequence[int] = range(side ^ self._first, len(self._moves), 2)
            for positions, kept in (_QUICK_LOOKS, _SUSPECTS), (_LONG_LOOKS, _SHOWN):
                found.clear()
                before = self.progress
                for done, turn in enumerate(turns, 1):
                    self._go_to(turn)
                    yield from self._weigh(side, positions * POSITION // (len(turns) * len(sides)))
                    if self._cost:
                        _note(found, (turn, self._better, self._cost), kept)
                    self.progress = before + 50 * done // (len(turns) * len(sides))
                turns = sorted([mistake[0] for mistake in found])
        self.progress = 100

    def _weigh(self, side: int, work: int) -> Iterator[None]:
        """Find the cost of this turn's push, looking deeper until the work is spent."""
        self._made = self._moves[self._turn]
        spent = 0
        lead = self.lead(self._turn) * (1 - 2 * side)
        for horizon in range(2, _DEEPEST + 1):
            self.horizon = horizon
            # First the push that was made, and then whether any other beats it.
            best = -WIN - 1
            for weighing_made in True, False:
                self._weighing_made = weighing_made
                self.alpha = made = best
                self.beta = WIN + 1
                depth = 0
                while depth >= 0:
                    before = self.slice
                    step = next(self._plies[depth])
                    spent += before - self.slice
                    depth += step
                    if not step:
                        yield
                best = self.alpha
            self._better, self._cost = self.move, _cost(made, best, lead)
            # The next depth would overrun by more than this one falls short.
            if 2 * spent > work:
                return
