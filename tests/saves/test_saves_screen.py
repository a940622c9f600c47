import pytest

from host_sim.virtual.flash import Flash
from nibblebox.shell.storage.contents import Kept
from tests.firmware.player import CODEBREAKER, MICE_MEN, Player, saves_on
from tests.saves.store.model import contents
from tests.saves.test_format_2 import IMAGE, TALLY


def at_the_screen(player):
    assert player.press("ESC s").choose("Saves").screen == "saves"
    return player


def test_it_shows_how_full_the_saves_are_and_each_share():
    with Player(flash=Flash(IMAGE)) as player:
        at_the_screen(player)
        for words in "37% full", "Mice Men", "23%", "tally (absent)", "11%", "Codebreaker", "2%":
            assert player.sees(words), words
        assert player.press("DOWN DOWN").matches_a_fresh_redraw()


def test_an_added_game_has_its_title():
    with Player(flash=Flash(IMAGE), games=[TALLY]) as player:
        assert at_the_screen(player).sees("Tally")
        assert not player.sees("absent")


@pytest.mark.parametrize("refusal", ["A", "B", "n"])
def test_nothing_is_deleted_without_a_yes(refusal):
    with Player(flash=Flash(IMAGE)) as player:
        before = at_the_screen(player).flash.image
        assert player.press("A").sees("Mice Men will lose")
        assert (player.press(refusal).screen, player.flash.image) == ("saves", before)


def test_one_games_data_is_deleted_for_good_and_the_others_stays():
    with Player(flash=Flash(IMAGE)) as player:
        before = contents(at_the_screen(player).saved)
        player.choose("tally (absent)").choose("Yes")
        assert (player.sees("26% full"), player.sees("tally")) == (True, False)
        assert player.matches_a_fresh_redraw()
        assert contents(player.saved) == {key: value for key, value in before.items() if key[1] != "tally"}


def test_with_everything_deleted_the_games_start_afresh():
    with Player(flash=Flash(IMAGE)) as player:
        assert at_the_screen(player).press("A y A y A y").sees("No game has any data")
        assert player.press("DOWN A").screen == "settings"
        assert player.saved.names() == []
        assert not player.press("B m").sees("Continue")


def test_a_deletion_that_fails_is_told():
    with Player(flash=Flash(IMAGE)) as player:
        at_the_screen(player).flash.failing = True
        assert player.press("A y").sees("Could not save")
        assert player.saved.names() == [CODEBREAKER, MICE_MEN, "tally"]


def test_a_long_list_of_odd_names_scrolls():
    flash = Flash()
    saves = saves_on(flash)
    for number, name in enumerate(["w" * 24, "café", "<^~>", *(f"game{n}" for n in range(20))]):
        saves.shelf(name).keep(0, Kept(b"", b"", bytes(140 - number * 2)))
    with Player(flash=flash) as player:
        assert player.press("s v").sees("100% full")
        assert player.press("UP").sees("(absent)")
        assert player.matches_a_fresh_redraw()
        assert not player.crashed
