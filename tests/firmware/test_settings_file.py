import numpy as np
import pytest

from host_sim.settings_file import parse
from tests.firmware.player import Player
from tests.firmware.test_shell import edited


def launcher(board, settings=""):
    with Player(board, settings=settings) as player:
        assert player.press().screen == "launcher"
        return np.asarray(player.glass())


@pytest.mark.parametrize(
    "text",
    [
        b'NIBBLEBOX_BOARD = "diy"\n',
        b'\xef\xbb\xbfNIBBLEBOX_BOARD="diy"\r\n',
        b"  nibblebox_board\t=  'diy'  # mine",
        "NIBBLEBOX_BOARD\xa0= \u201cdiy\u201d".encode(),
        b'WIFI = "a#b"\n#NIBBLEBOX_SEED = 1\nNIBBLEBOX_BOARD = diy\n[other]\nNIBBLEBOX_BOARD = "x"',
    ],
)
def test_settings_as_people_save_them(text):
    assert parse(text)["NIBBLEBOX_BOARD"] == "diy" and "NIBBLEBOX_SEED" not in parse(text)


@pytest.mark.parametrize("board", ["pico-lcd13", "picosystem", "pi-bonnet"])
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_rotation_turns_the_picture_clockwise(board, turns):
    turned = launcher(board, f"NIBBLEBOX_ROTATION = {90 * turns}")
    assert np.array_equal(turned, np.rot90(launcher(board), -turns))


def test_a_wide_panel_on_its_side_has_bars():
    turned = np.rot90(launcher("diy", "NIBBLEBOX_ROTATION = 90"))
    assert np.array_equal(turned[40:280], launcher("pico-lcd13"))
    assert not turned[:40].any()


def test_offset_colour_order_and_inversion():
    plain = launcher("pico-lcd13")
    assert np.array_equal(launcher("pico-lcd13", "NIBBLEBOX_X_OFFSET = 3")[:, 3:], plain[:, :-3])
    assert np.array_equal(launcher("pico-lcd13", 'NIBBLEBOX_COLOR_ORDER = "BGR"'), plain[:, :, ::-1])
    assert np.array_equal(launcher("pico-lcd13", "NIBBLEBOX_INVERT = false") >> 3, 31 - (plain >> 3))


@pytest.mark.parametrize(
    "line",
    [
        "ROTATION = 45",
        "ROTATION = \u201390",
        "X_OFFSET = -1",
        "SPI_HZ = fast",
        "INVERT = 2",
        "SEED =",
        "COLOUR_ORDER = BGR",
    ],
)
def test_a_wrong_setting_is_named_and_left_out(line):
    key = "NIBBLEBOX_" + line.split()[0]
    with Player(settings="NIBBLEBOX_" + line) as player:
        assert player.press().sees(key)
        assert f"settings.toml, line 1: {key} " in player.console
        assert player.press("A").screen == "launcher"


@pytest.mark.parametrize("name", ["gameboy", ""])
def test_a_wrong_board_is_named_and_no_pin_is_touched(name):
    with Player(settings=f'NIBBLEBOX_BOARD = "{name}"') as player:
        player.wait(500)
        assert player.console.startswith("nibblebox: settings.toml, line 1: NIBBLEBOX_BOARD ")
        assert not (player.crashed or player.running or player.panel.bytes_sent)


def test_a_board_file_that_lacks_a_button_says_so(tmp_path):
    with Player(overlay=edited(tmp_path, "hal/boards/diy.py", '"A": board.GP15,', "")) as player:
        player.settings = b'NIBBLEBOX_BOARD = "diy"'
        player.cycle()
        player.wait(500)
        assert player.console.startswith("nibblebox: boards/diy.py: A is missing")


def test_a_mistyped_colour_is_named_and_play_goes_on(tmp_path):
    with Player(overlay=edited(tmp_path, "ui/themes.txt", "ffc832", "yellow")) as player:
        player.press()
        assert player.console.startswith("nibblebox: ui/themes.txt, line 8: yellow is not a colour")
        assert player.sees("ui/themes.txt, line 8")
        assert player.press("A").screen == "launcher"
