"""Deep sleep, waking from it, and the cells running out."""

import pytest

from host_sim.virtual.flash import Flash
from nibblebox.core.micemen.options import TWO_PLAYERS
from tests.firmware.mice_men import MiceMenPlayer, mice_men
from tests.firmware.player import Player
from tests.firmware.positions import BLUE_STARTS

DEEP_MS = 612_000  # ten minutes, and the next look at the battery
EMPTY_VOLTS = 2.6
NEWER_SAVES = b"NIBL\x03\xfc".ljust(4096, b"\xff")


def in_a_game(board="diy", **others):
    return MiceMenPlayer(board, flash=mice_men(BLUE_STARTS, TWO_PLAYERS), **others)


def plug_into_a_computer(player):
    player.module("supervisor").runtime.usb_connected = True


@pytest.mark.parametrize("board", ["diy", "pico-lcd13", "picosystem", "sprig", "pico-st7735", "pico-ili9341"])
def test_ten_idle_minutes_on_a_battery_stop_the_chip_with_the_backlight_held_off(board):
    with Player(board) as player:
        player.wait(595_000)
        assert not player.deep_asleep
        player.wait(DEEP_MS - 595_000)
        assert player.deep_asleep
        assert (player.panel.asleep, player.panel.brightness, player.tone) == (True, 0, 0)


@pytest.mark.parametrize(
    "waking",
    ["UP", "A", "Y", "down:B wait:4000 up:B", "down:UP wait:4000 up:UP", " ".join(["UP wait:30"] * 9)],
)
def test_a_button_returns_to_the_game_and_does_nothing_else(waking):
    with in_a_game() as player:
        player.press("UP").wait(DEEP_MS)
        saved = player.flash.image
        assert player.deep_asleep
        player.run(f"{waking} wait:2000")
        assert (player.screen, player.flash.image, player.panel.brightness) == ("micemen.play", saved, 1)
        assert player.shows(player.game)
        assert len(player.press("DOWN").kept.moves) == 2


def test_plugging_usb_in_wakes_it_and_the_next_press_counts():
    with in_a_game() as player:
        player.press("UP").wait(DEEP_MS)
        assert player.deep_asleep
        player.usb = True
        player.wait(3000)
        assert (player.deep_asleep, player.screen, player.panel.brightness) == (False, "micemen.play", 1)
        assert len(player.press("DOWN").kept.moves) == 2


@pytest.mark.parametrize("radios_pin_is_high", [False, True])
def test_a_pico_w_on_the_sprigs_own_build_has_no_gauge(radios_pin_is_high):
    with Player("sprig") as player:
        player.battery_volts, player.usb = 0.05, radios_pin_is_high
        player.wait(25_000)
        assert player.module("nibblebox.hal.battery").bars is None
        assert (player.screen, player.sees("Battery low")) == ("launcher", False)


def test_a_press_at_the_moment_of_falling_asleep_wakes_it():
    with in_a_game() as player:
        player.wait(595_000)
        while not player.deep_asleep:
            player.wait(2)
        asleep_at = player.now_ms
    woke_from = set()
    for early in (90, 62, 40, 8, 3, 0, -15, -40):
        with in_a_game() as player:
            player.wait(asleep_at - early)
            player.down("UP")
            player.wait(80)
            woke_from.add("deep" if player.deep_asleep else "light")
            player.run("up:UP wait:3000")
            assert (player.panel.brightness, player.screen, player.kept.moves) == (1, "micemen.play", b"")
    assert woke_from == {"deep", "light"}


def test_a_button_that_stays_down_does_not_keep_waking_it():
    with Player("diy") as player:
        player.run(f"idle down:X wait:{DEEP_MS + 5000}")
        assert player.deep_asleep
        player.wait(5000)
        assert player.deep_asleep
        player.run("A wait:2000")
        assert player.panel.lit


@pytest.mark.parametrize("reason", ["usb power", "a computer", "no alarm module", "unsaved", "no gauge"])
def test_it_only_dozes(reason):
    flash = Flash(NEWER_SAVES) if reason == "unsaved" else None
    board = "pi-bonnet" if reason == "no gauge" else "diy"
    with Player(board, flash=flash, has_alarm=reason != "no alarm module") as player:
        player.usb = reason == "usb power"
        if reason == "a computer":
            plug_into_a_computer(player)
        player.wait(DEEP_MS)
        assert (player.panel.asleep, player.deep_asleep) == (True, False)
        assert player.press("A").panel.lit


def test_empty_cells_are_warned_of_in_an_animation_and_the_move_is_kept():
    with in_a_game() as player:
        player.press().wait(10_000 - player.now_ms)
        player.battery_volts = EMPTY_VOLTS
        player.run("UP")
        assert player.animating
        while player.animating:
            player.wait(20)
        player.rest()
        assert player.sees("Battery empty")
        assert player.sees("Your game is saved.")
        player.run("A UP B wait:11000")
        assert (player.deep_asleep, player.panel.brightness, len(player.kept.moves)) == (True, 0, 1)
        player.battery_volts = 3.9
        player.cycle()
        assert player.press().shows(player.game)


def test_cells_that_run_out_while_it_dozes_light_the_warning_and_then_stop_the_chip():
    with Player("diy") as player:
        player.wait(125_000)
        player.battery_volts = EMPTY_VOLTS
        player.wait(10_000)
        assert player.sees("Battery empty")
        player.wait(11_000)
        assert player.deep_asleep
        player.run("A wait:3000")
        assert player.sees("Battery empty")
        player.wait(11_000)
        assert player.deep_asleep


def test_the_warning_says_if_something_is_unsaved():
    with Player("diy", flash=Flash(NEWER_SAVES)) as player:
        player.battery_volts = EMPTY_VOLTS
        assert player.press().sees("NOT")
        player.wait(11_000)
        assert (player.deep_asleep, player.flash.image) == (True, NEWER_SAVES)


@pytest.mark.parametrize("rescue", ["usb", "Y"])
def test_usb_or_playing_on_ends_the_warning_where_the_game_was(rescue):
    with in_a_game() as player:
        before = player.press("RIGHT").glass()
        player.battery_volts = EMPTY_VOLTS
        player.wait(11_000)
        assert player.screen == "empty"
        if rescue == "usb":
            player.usb = True
        else:
            player.press(rescue)
        player.wait(25_000)
        assert player.glass() == before


def test_with_no_deep_sleep_the_warning_asks_to_be_switched_off():
    with Player("diy", has_alarm=False) as player:
        player.battery_volts = EMPTY_VOLTS
        player.wait(30_000)
        assert player.sees("Please switch off.")
        player.wait(100_000)
        assert player.panel.asleep


@pytest.mark.parametrize("volts", [0.3, EMPTY_VOLTS])
def test_a_pin_that_sees_no_cells_or_a_computers_cable_never_stops_the_game(volts):
    with Player("diy") as player:
        player.battery_volts = volts
        if volts == EMPTY_VOLTS:
            plug_into_a_computer(player)
        player.wait(25_000)
        assert player.screen != "empty"


def gauge(board, volts, cells=None):
    with Player(board, settings=cells and f"NIBBLEBOX_BATTERY_CELLS = {cells}") as player:
        player.battery_volts = volts
        return player.press().module("nibblebox.hal.battery").bars


@pytest.mark.parametrize(
    ("board", "cells", "volts", "bars"),
    [
        ("diy", None, 3 * 1.3 - 0.3, 4),
        ("diy", None, 3 * 1.2 - 0.3, 3),
        ("diy", None, 3 * 1.12 - 0.3, 1),
        ("diy", None, 3 * 1.05 - 0.3, 0),
        ("diy", '"3 alkaline"', 3 * 1.3 - 0.3, 3),
        ("pico-lcd13", '"3 NiMH"', 3 * 1.2 - 0.3, 3),
        ("sprig", None, 2 * 1.4 - 0.3, 4),
        ("sprig", '"2 NiMH"', 2 * 1.2 - 0.3, 3),
        ("picosystem", None, 3.7, 2),
    ],
)
def test_the_gauge_knows_its_cells(board, cells, volts, bars):
    assert gauge(board, volts, cells) == bars


@pytest.mark.parametrize(("board", "volts", "charges"), [("diy", 2.9, False), ("picosystem", 3.4, True)])
def test_only_a_board_that_can_charge_says_to(board, volts, charges):
    with Player(board) as player:
        player.battery_volts = volts
        assert player.press().sees("Battery low")
        assert (player.sees("Charge it"), player.sees("Change the cells")) == (charges, not charges)
