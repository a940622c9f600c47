"""The rules screen's picture, the lessons, and what a cracked code earns."""

import random

import pytest

from host_sim.codebreaker.notation import parse_size
from nibblebox.core.codebreaker import rules
from nibblebox.games.codebreaker import statistics
from nibblebox.games.codebreaker.progress import Progress
from tests.codebreaker.plain import SIZES, plain_score
from tests.firmware.codebreaker import CodebreakerPlayer as Player
from tests.firmware.codebreaker import hiding
from tests.firmware.player import CODEBREAKER


def lessons_done(player):
    return Progress(player.saved.shelf(CODEBREAKER).block()).lessons


def test_the_picture_is_true_at_every_size():
    with Player() as player:
        player.press("c")
        marked_guess = player.module("nibblebox.games.codebreaker.welcome").marked_guess
        pairs = player.module("nibblebox.games.codebreaker.example").pairs
    dice = random.Random(1)
    for size in map(parse_size, SIZES):
        code, guess = marked_guess(size)
        assert size.can_hide(size.code_spelt(code))
        assert (plain_score(code, guess), pairs(code, guess)) == ((1, 1), [(2, 2), (0, 1)])
        for _ in range(20):
            code, guess = (size.spell(dice.randrange(size.codes)) for _ in range(2))
            straight = [above == below for above, below in pairs(code, guess)]
            assert (straight.count(True), straight.count(False)) == plain_score(code, guess)


def test_the_lessons_by_dpad_lead_to_a_game():
    with Player() as player:
        assert player.press("A LEFT UP").sees("1 black, 0 white")
        assert player.press("A UP UP A DOWN").sees("Next lesson")
        assert player.press("A DOWN DOWN RIGHT DOWN").sees("0 black, 2 white")
        assert player.press("RIGHT UP A").sees("A hidden code")
        player.press("UP UP A DOWN A UP A UP UP")
        assert (player.press("A").screen, lessons_done(player)) == ("codebreaker.play", 3)
        assert player.press("ESC c LEFT").sees("Black marks")


def test_only_a_solved_lesson_counts_and_a_double_tap_skips_nothing():
    with Player() as player:
        assert lessons_done(player.press("c LEFT A A A A y B")) == 0
        player.press("LEFT ry").run("DOWN A wait:100 A")
        assert player.press().sees("Next lesson")
        assert player.press("B LEFT").sees("White marks")


@pytest.mark.parametrize(
    ("size", "stars"), [("4x6", "5554322111"), ("3x4", "5543221111"), ("5x8", "5555543221")]
)
def test_fewer_guesses_earn_more_stars(size, stars):
    game = rules.Game(rules.start(10, 0), rules.options(parse_size(size)))
    game.won = True
    for guesses, earned in enumerate(stars, 1):
        game.guesses = [0] * guesses
        assert (statistics.stars(game, False), statistics.stars(game, True)) == (int(earned), 1)


def test_the_celebration_is_longer_for_fewer_guesses_and_leaves_its_stars():
    def celebrated(keys):
        with Player(flash=hiding("GMBG")) as player:
            began = player.press(keys + " gmbg").now_ms
            return player.press("y").now_ms - began, player.count_of("star"), player.sees("With a hint")

    (quick, five, _), (slow, three, unaided), (_, one, aided) = map(celebrated, ["", "rrrr y " * 4, "X A"])
    assert quick > slow + 500
    assert (five, three, one, unaided, aided) == (5, 3, 1, False, True)


@pytest.mark.parametrize(
    ("key", "words"), [("y", "Guess 1 of 10"), ("v", "Cracked it!"), ("UP", "Right place")]
)
def test_the_keys_work_during_the_celebration(key, words):
    with Player(flash=hiding("GMBG")) as player:
        player.press("gmbg").run("type:y wait:1200")
        assert not player.sees("Right place")
        player.hit(key)
        assert player.press().sees(words)
        assert player.matches_a_fresh_redraw()


def test_no_riddle_counts_twice_in_any_order():
    dice, block, counted = random.Random(2), b"", set()
    for _ in range(600):
        riddle, progress = (dice.randint(1, 3), dice.randint(1, 90)), Progress(block)
        before = progress.streak(riddle[0])[1]
        progress.answer_riddle(*riddle, True)
        progress.play_game(rules.CLASSIC, riddle[1])
        if progress.streak(riddle[0])[1] > before:
            assert riddle not in counted
            counted.add(riddle)
        block = progress.block()
    assert len(counted) > 60
    assert len(block) <= 25 + 4 * 12 * 3
