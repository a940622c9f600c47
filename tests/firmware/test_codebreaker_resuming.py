"""What a restart brings back, and the last finished game."""

import pytest

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from tests.firmware.codebreaker import CodebreakerPlayer as Player
from tests.firmware.codebreaker import hiding

# The flash, the keys before the cut, and the keys after it.
PLACES = {
    "half a guess": (lambda: hiding("GMBG"), "rryb y gm UP", "A g y"),
    "a guess to confirm": (lambda: hiding("GMBG"), "rryb y gmbw", "B g"),
    "typing over a held peg": (lambda: hiding("GMBG"), "rrbb DOWN RIGHT RIGHT A B y gb", "my"),
    "half an answer": (lambda: hiding(None), "bw-- y bw", "-- y"),
    "a result": (lambda: hiding("GMBG"), "gmbg y", "v"),
    "a lesson": (Flash, "c LEFT ryb A ry", "g"),
    "a solved lesson": (Flash, "c LEFT ryb", "B"),
    "a riddle": (lambda: hiding("GMBG"), "rryb y Y o r n m 17 A ry UP", "A b y"),
    "an answered riddle": (Flash, "c RIGHT A rrr y", "A"),
}


@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
@pytest.mark.parametrize("place", PLACES)
def test_a_cut_changes_nothing_on_the_screen_nor_what_the_next_keys_do(place, heap_kb):
    flash, before, after = PLACES[place]
    with Player(flash=flash(), heap_kb=heap_kb) as player:
        image, was = player.press(before).flash.image, player.glass().tobytes()
        would_be = player.press(after).glass().tobytes()
    with Player(flash=Flash(image), heap_kb=heap_kb) as player:
        assert player.press().glass().tobytes() == was
        assert player.press(after).glass().tobytes() == would_be


@pytest.mark.parametrize("away", ["Y", "Y h", "Y o z"])
@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
def test_half_a_guess_outlasts_a_cut_in_a_menu(away, heap_kb):
    with Player(flash=hiding("GMBG"), heap_kb=heap_kb) as player:
        player.press("gm " + away).cycle()
        assert player.press().entry == "GM.."


@pytest.mark.parametrize(
    ("code", "half", "away", "back"),
    [
        ("GMBG", "rryb y gm", "Y o r DOWN", "B"),
        ("GMBG", "rryb y gm", "Y o r A ry", "Y B"),
        ("GMBG", "rryb y gmbw", "ESC c LEFT UP", "B A"),
        ("GMBG", "gm UP", "ESC c ESC c", "A"),
        (None, "bw-- y bw", "Y o r A ry", "Y B"),
    ],
)
@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
def test_half_a_row_outlasts_a_visit_to_any_other_screen_and_a_cut_there(code, half, away, back, heap_kb):
    with Player(flash=hiding(code), heap_kb=heap_kb) as player:
        was = player.press(half).glass()
        image = player.press(away).flash.image
        assert player.press(back).glass() == was
    with Player(flash=Flash(image), heap_kb=heap_kb) as player:
        assert player.press("ESC ESC ESC c A").glass() == was


def test_an_answer_that_is_taken_back_starts_empty():
    with Player(flash=hiding(None)) as player:
        assert player.press("bw-- y B y").entry == "...."


def test_half_a_guess_outlasts_the_launcher_but_not_a_new_game():
    with Player(flash=hiding("GMBG")) as player:
        assert player.press("gm ESC c A").entry == "GM.."
        assert player.press("ESC c DOWN c y").entry == "...."


@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
@pytest.mark.parametrize("onward", ["A ESC", "n A", "ESC", "q"])
def test_the_last_finished_game_is_reviewed_until_another_finishes(onward, heap_kb):
    with Player(flash=hiding("GMBG"), heap_kb=heap_kb) as player:
        player.press("bgww y gmbg y " + onward).cycle()
        assert player.press("c UP").rows[::2] == ["BGWW", "GMBG"]
        assert player.press("B A Y o g 123 A y rrrr y Y o v").rows[::2] == ["BGWW", "GMBG"]
        assert player.press("B B B mwbw y A ESC c UP").rows[::2] == ["RRRR", "MWBW"]


def test_a_resumed_result_is_counted_once_and_not_celebrated_again():
    with Player(flash=hiding("GMBG")) as player:
        player.press("gmbg").run("type:y wait:20")
        player.cycle()
        player.press().tones.clear()
        player.cycle()
        assert player.press().count_of("star") == 5
        assert not any(player.tones)
        assert player.saved.shelf("codebreaker").counts() == {1: 1}


@pytest.mark.parametrize(
    "place", [7, "riddle", [], [2, 4, 1], [2, 1, 0], [2, 1, "1"], [3, 0], [3, 4], {"a": 1}]
)
def test_a_place_that_makes_no_sense_leads_to_the_board(place):
    with Player(flash=hiding("GMBG")) as player:
        player.press().module("nibblebox.ui.screen").top().place = place or [place]
        player.press("g").cycle()
        assert player.press().screen == "codebreaker.play"
