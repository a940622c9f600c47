import pytest

from nibblebox.core.micemen.options import TWO_PLAYERS
from nibblebox.core.micemen.review import ALLOWED_LOSS, Review
from nibblebox.core.micemen.rules import BLUE, RED
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.mice_men_scenes import finished
from tests.firmware.positions import after, one_each, won_sprint


def test_the_three_costliest_pushes_are_shown_as_played_and_bettered():
    start, moves = won_sprint()
    review = Review(start, moves, [BLUE])
    review.think(10**9)
    assert len(review.mistakes[BLUE]) == 3
    with Player(flash=finished()) as player:
        player.press().choose("Review")
        for place, (push, better, _) in enumerate(review.mistakes[BLUE]):
            assert player.sees(f"Turn {push // 2 + 1}: ")
            assert player.press(str(place + 1)).shows(after(start, moves[: push + 1]))
            assert player.sees("That ")
            assert player.press("A").shows(after(start, moves[:push] + bytes([better])))
            assert player.sees("Better: ") and player.matches_a_fresh_redraw()
            assert player.press("B").screen == "micemen.review"
        assert player.press("B").screen == "micemen.result"
        assert player.kept.moves == moves


def test_any_turn_can_be_replayed():
    start, moves = won_sprint()
    with Player(flash=finished(), keyboard=True) as player:
        player.press("v").type("\x1b[D" * len(moves))
        assert player.press("RIGHT RIGHT").sees("< Turn 3 >")
        assert player.press("A").shows(after(start, moves[:5]))
        assert player.press("RIGHT").shows(after(start, moves[:6]))
        assert player.press("LEFT LEFT").shows(after(start, moves[:4]))
        assert player.press("DOWN " * 10).shows(after(start, moves))
        assert player.press("B").sees(f"< Turn {(len(moves) + 1) // 2} >")


@pytest.mark.parametrize(("keys", "then"), [("B", "micemen.result"), ("A B", "micemen.review")])
def test_it_shows_progress_and_takes_keys_while_it_thinks(keys, then):
    with Player(flash=finished(), keyboard=True) as player:
        player.press().type("v")
        while not player.sees("Looking for better pushes"):
            player.wait(5)
        assert player.sees("Blue ahead")
        for key in keys.split():
            player.hit(key)
            player.rest()
        assert player.screen == then


def test_two_players_are_told_whose_push_it_was():
    with Player(flash=finished(TWO_PLAYERS)) as player:
        review = Review(*won_sprint(), [BLUE, RED])
        review.think(10**9)
        _, side, turn = max(
            (cost, side, turn) for side in (BLUE, RED) for turn, _, cost in review.mistakes[side]
        )
        assert player.press("v").sees(f"{('Blue', 'Red')[side]} {turn // 2 + 1}: ")


@pytest.mark.parametrize("keys", ["n", "r q m", "B B q m", "B n", "q m t q m"])
def test_the_last_finished_game_can_be_reviewed_until_another_finishes(keys):
    start, moves = won_sprint()
    with Player(flash=finished()) as player:
        player.press(keys).cycle()
        if player.press().screen != "micemen.opening":
            player.press("q m")
        assert player.press("v A DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN").shows(after(start, moves))
        assert player.press("B B").screen == "micemen.opening"


def test_a_push_that_went_unpunished_is_told_by_what_it_allowed():
    with Player(flash=finished()) as player:
        analysis = player.press().module("nibblebox.hal.memory").load("nibblebox.games.micemen.analysis")
        assert analysis._in_words(ALLOWED_LOSS, BLUE) == "let Red force a win"


def test_a_game_of_one_push():
    with Player(flash=mice_men(one_each(16, 5))) as player:
        assert player.press("DOWN v").sees("No costly push")
        assert player.press("RIGHT LEFT A RIGHT").sees("Turn 1: Blue +3")
