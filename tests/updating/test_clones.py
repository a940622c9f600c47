"""`flash` offers the Pico's wirings to any RP2 board, so they must do without the pins that clones lack."""

import pytest

from host_sim.virtual.modules.board import Board
from tests.firmware.player import Player


@pytest.mark.parametrize("board", ["pico-lcd13", "diy", "pico-st7735", "pico-ili9341"])
@pytest.mark.parametrize("lacking", [["VOLTAGE_MONITOR"], ["VBUS_SENSE"], ["VOLTAGE_MONITOR", "VBUS_SENSE"]])
def test_it_plays_and_has_a_gauge_only_if_it_can_measure(monkeypatch, board, lacking):
    any_pin = Board.__getattr__

    def pin(self, name):
        if name in lacking:
            raise AttributeError(name)
        return any_pin(self, name)

    monkeypatch.setattr(Board, "__getattr__", pin)
    with Player(board) as player:
        full = player.press().glass()
        player.battery_volts = 3.25
        player.wait(11_000)
        assert (player.glass() == full) == ("VOLTAGE_MONITOR" in lacking)
        assert player.press("m e").screen == "micemen.play"
