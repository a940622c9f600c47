"""Power, settings, sound and bad days."""

import pytest

from host_sim import firmware
from host_sim.virtual.flash import Flash
from host_sim.virtual.modules.supervisor import ReloadException
from nibblebox import __version__
from nibblebox.core.micemen.options import HARD
from tests.firmware.codebreaker import hiding
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.player import CODEBREAKER, MICE_MEN, holding
from tests.firmware.positions import BLUE_STARTS
from tests.firmware.scenes import well_played


def edited(tmp_path, name, old, new):
    """A drive on which the maker has changed one file."""
    text = (firmware.PACKAGE / name).read_text()
    assert old in text
    path = tmp_path / "lib" / "nibblebox" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.replace(old, new))
    return tmp_path


def test_the_question_mark_prints_one_line():
    with Player() as player:
        player.press("m ?")
        assert player.console == f"nibblebox {__version__} board=pico-lcd13 screen=micemen.opening\n"


def test_power_on_goes_back_to_where_the_player_was():
    with Player() as player:
        player.press("m h UP ESC c A rryb y").cycle()
        assert player.press().sees("Guess 2 of 10")
        before = player.press("ESC m c").game
        player.cycle()
        assert player.press().shows(before)
        player.press("q").cycle()
        assert player.screen == "launcher"


def test_settings_last():
    with Player() as player:
        player.press("s scb aa").cycle()
        player.press("s")
        assert [words for words in ("Off", "Stilton", "75%", "Slow") if not player.sees(words)] == []
        assert player.panel.brightness == pytest.approx(0.75, abs=0.01)


def test_statistics_are_cleared_only_after_asking():
    with Player(flash=well_played()) as player:
        assert player.press("t A A").sees("42 of 44 solved")
        player.press("A DOWN A").cycle()
        assert player.press("t").sees("No codes cracked yet")


def test_sound_plays_in_the_background_and_can_be_turned_off():
    with Player() as player:
        player.press("DOWN")
        assert player.tones
        assert player.tone == 0
        player.press("s s").tones.clear()
        player.press("DOWN B m e UP")
        assert not any(player.tones)


def test_a_screen_at_rest_sends_nothing_then_dims_then_sleeps():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        sent = player.press().panel.bytes_sent
        player.wait(58_000)
        assert (player.panel.bytes_sent, player.panel.brightness) == (sent, 1)
        player.wait(3_000)
        assert 0 < player.panel.brightness < 0.2
        player.wait(60_000)
        assert (player.panel.asleep, player.panel.brightness) == (True, 0)


@pytest.mark.parametrize("waking", ["UP", "B", "Y", "type:q", "down:RIGHT wait:900 up:RIGHT"])
def test_the_key_that_wakes_the_panel_does_nothing_else(waking):
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        before = player.press().glass()
        player.run(f"wait:121000 {waking} wait:500")
        assert player.glass() == before
        assert player.panel.brightness == 1


def test_a_low_battery_is_shown_and_warned_of_once():
    with Player() as player:
        full = player.press().glass()
        player.battery_volts = 2.9
        player.wait(11_000)
        assert player.sees("Battery low")
        player.press("A").wait(25_000)
        assert player.screen == "launcher"
        assert player.glass() != full
        player.usb = True
        player.wait(11_000)
        assert player.sees("USB")


@pytest.mark.parametrize(("volts", "erases"), [(4.5, 1), (2.9, 0)])
def test_an_erase_between_games_waits_for_a_better_battery(volts, erases):
    flash = hiding("MMMM")
    with Player(flash=flash) as player:
        player.battery_volts = volts
        player.press("LEFT ESC").press("ESC c A" if volts < 3 else "c A")
        while len(flash.image.rstrip(b"\xff")) < 3600:
            player.type("s" * 50)
            player.rest()
        assert player.press("n y").sees("Guess 1 of 10")
        assert flash.erases == erases


def test_a_failed_write_is_shown_and_play_goes_on():
    with Player(flash=hiding("MMMM")) as player:
        player.press().flash.failing = True
        assert player.press("r").sees("Could not save.")
        assert player.press("A ryb y gggg y").sees("Guess 3 of 10")


def test_newer_saves_stay_until_the_player_agrees():
    image = (b"NIBL\x03\xfc" + bytes(range(256))).ljust(4096, b"\xff")
    with Player(flash=Flash(image)) as player:
        assert player.press().sees("Replace the saves?")
        player.press("A c A rryb y").cycle()
        assert player.flash.image == image
        player.press("y c A rryb y").cycle()
        assert player.press().sees("Guess 2 of 10")


@pytest.mark.parametrize("game", [CODEBREAKER, MICE_MEN])
def test_an_impossible_start_is_reported(game):
    with Player(flash=holding(game, b"", b"nonsense")) as player:
        assert player.press().sees("The save does not replay")
        assert player.choose("New game").press("y").screen in ("codebreaker.rules", "micemen.opening")


def test_an_exception_gets_a_screen_a_traceback_and_a_way_back():
    with Player(flash=mice_men(BLUE_STARTS, HARD)) as player:
        player.press("UP").throw(MemoryError("no room"))
        assert player.press().screen == "crash"
        assert player.sees("MemoryError")
        assert "MemoryError: no room" in player.console
        assert player.press("A").screen == "launcher"
        assert player.press("m c").sees("Your turn")
        assert len(player.kept.moves) == 2


def test_a_save_that_crashes_on_load_cannot_trap_the_device(tmp_path):
    drive = edited(tmp_path, "core/micemen/rules.py", "= unpack(start)", "= unpack(start[99])")
    with Player(flash=mice_men(BLUE_STARTS), overlay=drive) as player:
        assert player.screen == "crash"
        player.cycle()
        assert player.screen == "launcher"
        player.press("m").choose("New game").press("y")
        assert player.screen == "micemen.opening"


def test_ctrl_c_and_auto_reload_get_through():
    with Player(flash=hiding("MMMM")) as player:
        player.press("rryb y").throw(ReloadException())
        assert player.press().sees("Guess 2 of 10")
        player.throw(ZeroDivisionError("oops"))
        player.press().type("\x03")
        player.wait(10)
        assert not player.running
        # Twice, since `nibblebox doctor` comes too late to hear the first.
        assert player.console.count("ZeroDivisionError: oops") == 2


def test_leaving_a_game_frees_its_code():
    with Player() as player:
        before = player.press().passing_code
        for letter in "cm":
            player.press(letter + " A h ESC q")
            assert {name for name in player.passing_code - before if name.startswith("nibblebox")} == set()


def test_the_test_card_by_holding_b_at_power_on():
    with Player(flash=hiding("MMMM")) as player:
        player.down("B")
        player.wait(2000)
        player.up("B")
        unlit = player.press().glass()
        for button in player.wiring.buttons:
            player.run(f"down:{button} wait:100")
            assert player.glass() != unlit
            assert player.tone
            player.run(f"up:{button} wait:100")
        assert player.screen == "testcard"
        assert player.pause().screen == "launcher"


def test_a_full_stack_is_shown_with_its_cure():
    with Player() as player:
        player.press().throw(RuntimeError("pystack exhausted"))
        assert player.press().sees("CIRCUITPY_PYSTACK_SIZE")
