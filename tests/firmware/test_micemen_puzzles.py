import pytest

from host_sim.virtual.flash import Flash
from nibblebox.core.micemen import puzzles
from nibblebox.core.micemen.rules import Game
from nibblebox.games.micemen import progress
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.player import MICE_MEN, saves_on
from tests.firmware.positions import BLUE_STARTS, open_moves

FIRST_OF = {puzzles.load(number)[1]: number for number in range(puzzles.COUNT, 0, -1)}


def solved_before(number):
    flash, block = Flash(), b""
    for earlier in range(1, number):
        block = progress.with_puzzle(block, earlier)
    saves_on(flash).shelf(MICE_MEN).set_block(block)
    return flash


def proved(game, pushes):
    prover = puzzles.Prover()
    prover.begin(game, pushes)
    prover.think(10**9)
    return prover.move


@pytest.mark.parametrize("pushes", [1, 2, 3, 4])
def test_a_wrong_push_is_refuted_and_the_right_ones_meet_the_longest_defence(pushes):
    number = FIRST_OF[pushes]
    start = puzzles.load(number)[0]
    with Player(flash=solved_before(number)) as player:
        assert player.press("m p").sees(f"Puzzle {number}")
        game = Game(start)
        wrong = next(move for move in open_moves(game) if move != proved(game, pushes))
        game.play(wrong)
        if game.winner is None:
            game.play(proved(game, pushes - 1))
        assert player.press("A").push(wrong).sees("Try again") and player.shows(game)

        game = Game(start)
        player.press("A")
        for left in range(pushes, 0, -1):
            assert player.shows(game) and not player.sees("Solved!")
            player.push(move := proved(game, left))
            game.play(move)
            if game.winner is None:
                game.play(proved(game, left - 1))
        assert player.sees("Solved!") and player.matches_a_fresh_redraw()
        assert player.press("A").sees(f"Puzzle {number + 1}")
        player.cycle()
        assert player.press("ESC").sees(f"{number} of 120 solved")


@pytest.mark.parametrize(("board", "hint"), [("pico-lcd13", "X"), ("pi-bonnet", "A")])
def test_hints_solve_a_puzzle(board, hint):
    with Player(board, flash=solved_before(FIRST_OF[2])) as player:
        assert player.press("m p A " + hint).sees("Hint: push")
        assert player.press("A").sees("1 push left")
        assert player.press(f"B {hint} A {hint} A").sees("Solved!")


def test_the_walls_courses_are_the_puzzles_of_one_to_four_pushes():
    with Player() as player:
        courses = player.press("m p").module("nibblebox.games.micemen.puzzle_map")._COURSES
    found = [(number, pushes) for pushes, numbers in enumerate(courses, 1) for number in numbers]
    assert found == [(number, puzzles.load(number)[1]) for number in range(1, puzzles.COUNT + 1)]


@pytest.mark.parametrize("keys", ["", "UP", "X A", "X A X A"], ids=["new", "refuted", "half done", "solved"])
def test_a_puzzle_comes_back_as_it_was(keys):
    with Player(flash=solved_before(FIRST_OF[2])) as player:
        before = player.press("m p A " + keys).cells_with("blue"), player.sees("Try again")
        player.cycle()
        assert player.press().screen == "micemen.puzzle"
        assert (player.cells_with("blue"), player.sees("Try again")) == before
        assert player.sees("1 push left") == (keys == "X A")


def test_the_last_puzzle_leads_back_to_a_full_wall():
    with Player(flash=solved_before(puzzles.COUNT)) as player:
        assert player.press("m p A" + " X A" * 4 + " A").sees("120 of 120 solved")


def test_any_puzzle_can_be_chosen_and_the_game_in_progress_is_kept():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert player.press("q m p DOWN RIGHT A").shows(Game(puzzles.load(14)[0]))
        assert player.press("UP Y").sees("Puzzle 14")
        assert player.press("B c").shows(Game(BLUE_STARTS))
