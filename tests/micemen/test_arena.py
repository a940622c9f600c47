import re

import pytest

from host_sim import cli
from host_sim.micemen.match import LAST_MATCH_DEAL, fixtures, interval, play_game
from nibblebox.core.micemen.options import CLASSIC, OPEN, SPRINT


def arena(capsys, words):
    try:
        status = cli.main(["arena", *words.split()])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def points(player, opponent, deals, board=CLASSIC):
    return sum(play_game(player, opponent, 1, fixture, board).points for fixture in fixtures(deals, 1))


@pytest.mark.parametrize(
    ("board", "deals", "least"), [(SPRINT, 4, 6), pytest.param(OPEN, 20, 34, marks=pytest.mark.long)]
)
def test_hard_beats_the_baseline(board, deals, least):
    assert points("hard", "baseline-hard", deals, board) >= least


@pytest.mark.parametrize("rung", [2, 3, 4])
def test_a_rung_beats_the_one_below_but_is_no_wall(rung):
    assert 0.58 <= points(str(rung), str(rung - 1), 100, SPRINT) / 200 <= 0.75


def test_rungs_1_4_and_7_are_easy_medium_and_hard():
    for rung, level in ("1", "easy"), ("4", "medium"), ("7", "hard"):
        assert play_game(rung, "2", 1, (1, 0), SPRINT) == play_game(level, "2", 1, (1, 0), SPRINT)


def test_medium_beats_the_baselines_medium_and_easy():
    assert points("medium", "baseline-medium", 6) >= 8
    assert points("medium", "easy", 10) >= 17


def test_easy_loses_to_the_baselines_easy_but_not_always():
    assert 50 <= points("easy", "baseline-easy", 100) <= 90


def test_each_deal_is_played_once_from_each_side_and_is_not_the_tuners():
    games = fixtures(2000, 1)
    numbers = {number for number, _ in games}
    assert sorted(games) == [(number, side) for number in sorted(numbers) for side in (0, 1)]
    assert len(numbers) == 2000
    assert 1 <= min(numbers) < max(numbers) <= LAST_MATCH_DEAL
    assert fixtures(5, 2) != fixtures(5, 1) == games[:10]


@pytest.mark.parametrize(
    ("won", "games", "low", "high"), [(50, 100, 0.4038, 0.5962), (10, 10, 0.7225, 1), (0, 10, 0, 0.2775)]
)
def test_the_interval_is_wilsons(won, games, low, high):
    assert interval(won, games) == pytest.approx((low, high), abs=1e-4)


def test_the_command_reports_the_same_games_as_one_core_plays(capsys):
    status, out, progress = arena(capsys, "Easy baseline-easy --games 20")
    assert status == 0
    assert out.startswith(
        f"easy scores {points('easy', 'baseline-easy', 10) / 20:.1%} against baseline-easy (95%"
    )
    assert sum(map(int, re.findall(r"(?m)^(?:won|drawn|lost) (\d+)", out))) == 20
    assert "/20" in progress


def test_the_board_is_chosen_by_name(capsys):
    _, out, _ = arena(capsys, "easy easy --games 2 --board Sprint")
    pushes = [play_game("easy", "easy", 1, fixture, SPRINT).pushes for fixture in fixtures(1, 1)]
    assert f"median {sum(pushes) / 4:g} turns each" in out


def test_equal_players_share_the_points():
    assert points("baseline-easy", "baseline-easy", 5) == 5


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("brutal", "brutal"),
        ("9", "9"),
        ("--board maze", "maze"),
        ("--games 7", "even"),
        ("--games 0", "from 2"),
        ("--seed x", "'x'"),
    ],
)
def test_a_wrong_word_gets_one_line(capsys, words, cause):
    status, out, error = arena(capsys, words)
    assert status
    assert not out
    assert cause in error
    assert error.count("\n") == 1
