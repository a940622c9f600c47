"""Someone at a keyboard is never told to press a key that does something else."""

import pytest

from tests.firmware.player import Player
from tests.firmware.scenes import SCENES

BUTTONS, KEYS = ("{A}", "{B}", "{Y}"), ("{Enter}", "{Bksp}", "{Tab}")


def named(player):
    player.rest()
    return tuple(name for name in BUTTONS + KEYS if player.sees(name))


def test_the_footer_names_what_it_is_told_is_in_use():
    with Player(flash=SCENES["codebreaker-play"][0]()) as player:
        for steps, names in [
            ("idle type:?", BUTTONS),
            ("type:r", BUTTONS),
            ("B", BUTTONS),
            ("type:%0B idle UP", KEYS),
            ("type:%10r", BUTTONS),
        ]:
            player.run(steps)
            assert named(player) == names, steps
            assert player.matches_a_fresh_redraw()


@pytest.mark.parametrize("keys", ["", "s"], ids=["launcher", "settings"])
def test_menus_show_their_letters_unless_the_player_is_known_to_be_on_buttons(keys):
    with Player() as player:
        at_first = player.press(keys).glass().crop((0, 0, 240, 200))
        for told, has_letters in ("\x10", False), ("\x0b", True):
            player.type(told)
            assert (player.press().glass().crop((0, 0, 240, 200)) == at_first) == has_letters
            assert player.matches_a_fresh_redraw()


@pytest.mark.parametrize("name", [name for name in SCENES if "theme" not in name and "help-" not in name])
def test_on_every_screen_the_change_touches_only_the_footer_and_keeps_every_key(name):
    flash, keys = SCENES[name]
    with Player(flash=flash(), keyboard=True) as player:
        before, screen = named(player.press(keys)), player.screen
        player.type("\x0b")
        assert named(player) == tuple(KEYS[BUTTONS.index(button)] for button in before)
        assert player.screen == screen
        assert "surprise" in name or player.matches_a_fresh_redraw()
