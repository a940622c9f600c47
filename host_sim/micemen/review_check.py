"""How far the review's verdicts stand up to a deeper search: `python -m host_sim.micemen.review_check`."""

from statistics import median

from host_sim.micemen.match import best_move, on_all_cores
from host_sim.micemen.notation import BOARDS
from nibblebox.core.dice import Dice
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.lookahead import WIN, Lookahead
from nibblebox.core.micemen.options import EASY, MEDIUM
from nibblebox.core.micemen.review import Review
from nibblebox.core.micemen.rules import BLUE, DRAW, RED, Game
from nibblebox.core.micemen.search import Search

GAMES = 12
DEPTH = 8  # pushes, the one in question among them; the review sees six at most
_SLICE = 100


class _Deep(Lookahead):
    """The computer's search, to a fixed depth and with no luck."""

    def worth(self, game: Game, move: int) -> int:
        """What a push is worth to the side that makes it."""
        side, game = game.side, Game(game.snapshot())
        game.play(move)
        if game.winner is not None:
            return 0 if game.winner == DRAW else WIN if game.winner == side else -WIN
        self.boards[0] = game.board
        plies = [self.ply(depth, game.side ^ depth & 1) for depth in range(DEPTH - 1)]
        for ply in plies:
            next(ply)
        for horizon in range(1, DEPTH):
            self.horizon, self.alpha, self.beta, depth = horizon, -WIN - 1, WIN + 1, 0
            while depth >= 0:
                depth += next(plies[depth])
        return -self.alpha


def played(number: int, board: int) -> tuple[bytes, bytes]:
    """The start and the moves of a game in which Blue, on Easy, stands in for a learner."""
    start, moves = deal(number, board), bytearray()
    game, search, dice = Game(start), Search(), Dice(number)
    while game.winner is None:
        moves.append(best_move(search, game, MEDIUM if game.side == RED else EASY, dice.below(1_000_000)))
        game.play(moves[-1])
    return start, bytes(moves)


def check(number: int) -> tuple[int, list[bool]]:
    """The positions that one review took, and whether each of its better pushes is better."""
    start, moves = played(number, number % len(BOARDS))
    review, positions = Review(start, moves, [BLUE]), _SLICE
    while not review.think(_SLICE):
        positions += _SLICE
    deep, verdicts = _Deep(DEPTH), []
    for turn, better, _ in review.mistakes[BLUE]:
        game = Game(start)
        for move in moves[:turn]:
            game.play(move)
        verdicts.append(deep.worth(game, better) > deep.worth(game, moves[turn]))
    return positions, verdicts


if __name__ == "__main__":
    work, checked = zip(*on_all_cores(check, range(1, GAMES + 1)), strict=True)
    agreed = [verdict for verdicts in checked for verdict in verdicts]
    print(f"A search {DEPTH} pushes deep agrees with {sum(agreed)} of {len(agreed)} verdicts.")
    print(f"A review took {median(work):.0f} positions in the median game, and {max(work)} at most.")
