"""Quick games of the computer against itself, recorded for the tuner."""

from array import array
from typing import NamedTuple

from nibblebox.core.dice import Dice
from nibblebox.core.micemen import weights
from nibblebox.core.micemen.board import COLUMNS, WALLED
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import HARD
from nibblebox.core.micemen.rules import BLUE, DRAW, RED, Game
from nibblebox.core.micemen.search import Search

POSITIONS = 200  # for each move
SLIPS = 2  # per cent of pushes made at random, so that bad boards are seen too

# All the tables end to end, and then one weight for having the next push.
TABLES = {"mouse_at": COLUMNS, "column_at": COLUMNS, "rear_at": COLUMNS, "mice_left": 13}
_MOUSE, _COLUMN, _REAR, _LEFT, _TURN = (sum(list(TABLES.values())[:count]) for count in range(5))
PLAIN = [60 * (column - COLUMNS) for column in range(COLUMNS)] + [0] * (_TURN + 1 - _COLUMN)


class Record(NamedTuple):
    features: bytes  # those of each board in turn, as signed bytes
    to_go: list[int]  # on each board, both sides' together
    points: float  # blue's


def features(game: Game) -> list[int]:
    """How often each weight counts for blue, less how often for red."""
    counts = [0] * _TURN + [1 - 2 * game.side]
    for side, sign in (BLUE, 1), (RED, -1):
        columns = [(column, mice) for column, mice in enumerate(game.mice[side][::sign]) if mice]
        for column, mice in columns:
            counts[_MOUSE + column] += sign * bin(mice).count("1")
            counts[_COLUMN + column] += sign
        if columns:
            counts[_REAR + columns[0][0]] += sign
        counts[_LEFT + 12 - game.home(side)] += sign
    return counts


def split(values: list[int]) -> dict[str, list[int]]:
    remaining = iter(values)
    return {name: [next(remaining) for _ in range(length)] for name, length in TABLES.items()}


def self_play(values: list[int], board: int, number: int) -> Record:
    """Play a deal with these weights, which then stay in force in this process."""
    game, search, dice = Game(deal(number, board)), Search(), Dice(number)
    weights.WEIGHTS[game.board[WALLED]] = tuple(map(tuple, split(values).values()))
    counts, to_go = array("b"), []
    while game.winner is None:
        counts.extend(features(game))
        to_go.append(game.to_go(BLUE) + game.to_go(RED))
        if dice.below(100) < SLIPS:
            moves = [move for move in range(2 * COLUMNS) if game.open_columns() >> (move >> 1) & 1]
            game.play(moves[dice.below(len(moves))])
        else:
            search.begin(game, HARD, dice.below(1_000_000))
            search.think(POSITIONS)
            game.play(search.move)
    return Record(counts.tobytes(), to_go, 0.5 if game.winner == DRAW else float(game.winner == BLUE))
