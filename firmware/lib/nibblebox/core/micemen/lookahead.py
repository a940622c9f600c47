"""Alpha-beta, one ply at a time.

The chip has stack for some twenty calls, and a call cannot be paused. So each ply is a generator that
keeps its own board and window, and that yields where a recursive search would call or return.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import DUEL, FIRST_HOME, MICE, RUNS, SIZE, STILL, TO_GO, WHOLE, WORTH, push
from nibblebox.core.micemen.rules import DRAW, DUEL_LIMIT, STILL_LIMIT, open_columns, winner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WIN = const(100_000)  # less the pushes that it takes

# Work, in hundredths of a millisecond on an RP2040. It is counted, not timed, to play the same everywhere.
POSITION = const(40)  # on average, whether made or only glanced at
_PLY = const(34)
_GLANCE = const(6)
_PUSH = const(24)
_RUN = const(25)

# About what having the next push is worth, in the units of weights.py.
_TURN = const(100)
# This near the horizon, a push is dropped if it trails the best so far by _HOPE for each ply to come.
_NEAR = const(3)
_HOPE = const(120)


def _frees(board: list[int], side: int, move: int) -> int:
    """Whether the shift would let one of the mover's mice fall or run."""
    column = move >> 1
    ahead = 1 - 2 * side
    turn = 12 if move & 1 else 1
    mice = MICE + side * MICE + column
    solid = board[column] * 0x2001 >> turn
    stuck = board[column + ahead] & (solid >> 1 | 1 << 12)
    return board[mice] * 0x2001 >> turn & 0x1FFF & ~stuck or board[mice - ahead] & ~solid


def _promote(order: bytearray, move: int) -> None:
    """Bring a move to the front. The best push on one board is often the best on the next."""
    carried = move
    for place in range(38):
        order[place], carried = carried, order[place]
        if carried == move:
            return


class Lookahead:
    """The plies, and what passes between them."""

    horizon: int
    # What a line gains if the computer steps forward in it, for each push already gone by without a step.
    # It halves with each ply, or a step could be put off for ever as one that can wait until next turn.
    urge = 0

    def __init__(self, deepest: int) -> None:
        self.move = 0  # the best first push so far
        # The first will be the game's own, which is only read.
        self.boards = [[0] * SIZE if depth else [] for depth in range(deepest + 1)]
        self.alpha = self.beta = self.slice = 0

    def lean(self, after: list[int], side: int, move: int) -> None:
        """Change what a first push is worth, and so all that follows from it."""

    def ply(self, depth: int, side: int) -> Iterator[int]:
        """Find what self.boards[depth] is worth to `side`, anew each time that the ply above asks.

        It takes its window from self.alpha and self.beta, and leaves its answer in self.alpha.
        It yields 1 to ask the ply below, -1 when it is ready to be asked, and 0 when the slice is spent.
        """
        board, after = self.boards[depth], self.boards[depth + 1]
        order = bytearray(range(38))
        player = side ^ depth & 1
        start = self.boards[0][TO_GO + player]
        urge = (self.urge * self.boards[0][STILL] >> depth) * (1 - 2 * player)
        while True:
            yield -1
            alpha, beta = self.alpha, self.beta
            below = self.horizon - depth - 1
            # The short cuts take a quiet push to change nothing, which is false if a count-down can run out.
            calm = board[STILL] + below + 1 < STILL_LIMIT and board[DUEL] + below + 1 < DUEL_LIMIT
            # At the horizon all quiet pushes are worth the same, so only the others need be made.
            sharp = calm and depth and not below
            if sharp:
                alpha = max(alpha, board[WORTH] * (1 - 2 * side) - _TURN)
            columns = open_columns(board, side)
            best = -1
            work = _PLY
            for move in order:
                if not columns >> (move >> 1) & 1:
                    continue
                if sharp and not _frees(board, side, move):
                    work += _GLANCE
                    continue
                after[WHOLE] = board
                push(after, side, move, None)
                self.slice -= work + _PUSH + _RUN * (after[RUNS] - board[RUNS])
                work = 0
                if self.slice <= 0:
                    yield 0
                if not depth:
                    self.lean(after, side, move)

                if (after[FIRST_HOME] or not calm) and (won := winner(after)) is not None:
                    value = 0 if won == DRAW else WIN - depth if won == side else depth - WIN
                else:
                    if urge and after[TO_GO + player] < start == board[TO_GO + player]:
                        after[WORTH] += urge
                    value = -after[WORTH] if side else after[WORTH]
                    if not below:
                        value -= _TURN
                    elif not calm or below > _NEAR or value + below * _HOPE > alpha:
                        self.alpha, self.beta = -beta, -alpha
                        yield 1
                        value = -self.alpha

                if value > alpha:
                    alpha, best = value, move
                    if not depth:
                        self.move = move
                    if alpha >= beta:
                        break
            if best >= 0:
                _promote(order, best)
            self.slice -= work
            self.alpha = alpha
