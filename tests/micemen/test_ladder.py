"""Each rung's habit shows in its play. The matches that rank the rungs are too long to play here."""

from functools import cache

import pytest

from host_sim.micemen.match import best_move
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import LADDER, OPEN
from nibblebox.core.micemen.rules import BLUE, Game
from nibblebox.core.micemen.search import Search
from tests.micemen.boards import after, columns

EASY, FORGETFUL, GREEDY, MEDIUM, BLOCKER, SHEPHERD, HARD, CHAMPION = LADDER


@cache
def turns():
    """Of two games between Mediums."""
    games = []
    for number in 1, 2:
        game = Game(deal(number, OPEN))
        while game.winner is None:
            games.append(game)
            game = after(game, best_move(Search(), game, MEDIUM, len(games)))
    return games


@cache
def choices(level):
    return [(game, best_move(Search(), game, level, seed)) for seed, game in enumerate(turns())]


def rearmost(game, move):
    return move >> 1 == columns(game.held_columns(game.side))[0 if game.side == BLUE else -1]


def gift(game, move):
    return game.to_go(1 - game.side) - after(game, move).to_go(1 - game.side)


def lock(game, move):
    return after(game, move).held_columns(1 - game.side) >> (move >> 1) & 1


def total(measure, level):
    return sum(measure(game, move) for game, move in choices(level))


@pytest.mark.parametrize(("level", "habit"), [(GREEDY, gift), (BLOCKER, lock), (SHEPHERD, rearmost)])
def test_a_habit_stands_out_beside_medium(level, habit):
    assert total(habit, level) > 1.25 * total(habit, MEDIUM)


def test_the_forgetful_leaves_its_last_mouse_behind():
    assert total(rearmost, FORGETFUL) < 0.75 * total(rearmost, MEDIUM)


@pytest.mark.parametrize(
    ("level", "pushes"),
    [
        (EASY, "33 16 21 21 16 16 20 17 16 14 21 9"),
        (MEDIUM, "33 3 31 4 37 23 20 17 5 14 21 3"),
        (HARD, "27 5 36 4 37 18 20 17 14 15 21 3"),
    ],
)
def test_easy_medium_and_hard_play_as_they_always_have(level, pushes):
    assert " ".join(str(best_move(Search(), game, level, 3)) for game in turns()[:60:5]) == pushes


def test_the_champion_thinks_over_three_times_as_long_as_hard():
    search = Search()
    search.begin(Game(deal(1)), CHAMPION, 1)
    assert [search.think(4000) for _ in range(4)] == [False, False, False, True]
