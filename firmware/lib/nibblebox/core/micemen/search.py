"""The computer player. It looks a push deeper each time, until its budget of positions is spent."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import HELD, SIZE, STILL, TO_GO, WORTH
from nibblebox.core.micemen.lookahead import POSITION, WIN, Lookahead
from nibblebox.core.micemen.options import LADDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game

# By rung: the pushes that it looks ahead, at half a kilobyte each, and its urge to step. The top two see so
# far only late in a game. Their urge is slight, or they would give the wall away for the sake of a step.
_HORIZONS = const((1, 1, 1, 2, 3, 4, 7, 9))
_URGES = const((0, 0, 0, 100, 100, 60, 20, 5))
_BUDGET = const(3800)  # positions
_CHAMPIONS_BUDGET = const(12_500)

# The rungs that have something of their own, counted from 0.
_EASY = const(0)
_FORGETFUL = const(1)
_GREEDY = const(2)
_BLOCKER = const(4)
_SHEPHERD = const(5)
_CHAMPION = const(7)

# The habits. Worth is in the units of weights.py, where a step is about 50.
_BLIND = const(180)  # columns in 251 that Easy overlooks,
_WAKING = const(35)  # less these for each push since a mouse last stepped
_FORGETS = const(235)  # times in 251
_UNSEEN_GIFT = const(25)  # of each step that a greedy push gives the other side
_LOVE_OF_LOCKS = const(145)
_LOVE_OF_STRAGGLERS = const(80)


class Search(Lookahead):
    def __init__(self) -> None:
        super().__init__(0)
        self.budget = 0

    def begin(self, game: Game, level: int, seed: int) -> None:
        """Start choosing a move for the side whose turn it is, dropping any search under way.

        The game must stay as it is for as long as think() is called.
        """
        if game.winner is not None:
            raise ValueError("the game is over")
        rung = LADDER.index(level)
        self.boards = [game.board] + [[0] * SIZE for _ in range(_HORIZONS[rung])]
        self._rung, self.urge = rung, _URGES[rung]
        self.luck = 1 + seed % 250 * 97 % 250  # far apart for neighbouring seeds
        self.budget = (_CHAMPIONS_BUDGET if rung == _CHAMPION else _BUDGET) * POSITION
        self.horizon, self.depth = 0, -1
        self.plies = [self.ply(depth, game.side ^ depth & 1) for depth in range(_HORIZONS[rung])]
        # Each allocates what it needs now, so that think() need not.
        for step in self.plies:
            next(step)

    def lean(self, after: list[int], side: int, move: int) -> None:
        """Count worth from the game's own board, as this rung's habit sees it, and add a little luck."""
        board, rung, column = self.boards[0], self._rung, move >> 1
        ahead, held = 1 - 2 * side, board[HELD + side]
        value = (after[WORTH] - board[WORTH]) * ahead
        is_rearmost = not (held >> column + 1 if side else held & (1 << column) - 1)
        # The same for both ways, and ties go up: a column that waits for a gap keeps turning towards it.
        luck = self.luck * (1 + column) % 251
        dozes = rung == _EASY and luck < _BLIND - _WAKING * board[STILL]
        forgets = rung == _FORGETFUL and is_rearmost and not board[STILL] and luck < _FORGETS
        if dozes or forgets:
            value = min(value, 0)  # They miss a chance, but never the harm that a push would do.
        elif rung == _GREEDY:
            value += _UNSEEN_GIFT * (board[TO_GO + 1 - side] - after[TO_GO + 1 - side])
        elif rung == _BLOCKER and after[HELD + 1 - side] >> column & 1:
            value += _LOVE_OF_LOCKS
        elif rung == _SHEPHERD and is_rearmost:
            value += _LOVE_OF_STRAGGLERS
        after[WORTH] = (value + (luck & 31)) * ahead

    def think(self, positions: int) -> bool:
        """Look at about that many more positions. True once `move` is chosen.

        A position counts for more the further its mice run, so that every slice takes about as long.
        How the work is sliced has no bearing on the move.
        """
        self.slice = granted = min(positions * POSITION, self.budget)
        plies, depth = self.plies, self.depth
        while self.budget > 0:
            if depth < 0:
                if self.horizon == len(plies) or (self.horizon and abs(self.alpha) > WIN - len(plies)):
                    self.budget = 0
                    break
                self.horizon += 1
                self.alpha, self.beta = -WIN - 1, WIN + 1
                depth = 0
            step = next(plies[depth])
            if not step:
                self.budget -= granted - self.slice
                break
            depth += step
        self.depth = depth
        return self.budget <= 0
