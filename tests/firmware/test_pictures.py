"""Screens pinned as pictures. After a change that you mean, run `make pictures` and look at them."""

import os
from pathlib import Path

import pytest
from PIL import Image

from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from tests.firmware.player import SIZES, Player
from tests.firmware.proofreader import Proofreader
from tests.firmware.scenes import SCENES, added_games

FOLDER = Path(__file__).with_name("pictures")


def check(glass, name, tmp_path):
    path = FOLDER / f"{name}-{glass.width}.png"
    if os.environ.get("NIBBLEBOX_RENEW_PICTURES"):
        glass.save(path, optimize=True)
    glass.save(tmp_path / path.name)
    with Image.open(path) as pinned:
        same = pinned.tobytes() == glass.tobytes()
    assert same, f"{tmp_path / path.name} differs from {path}"


@pytest.mark.parametrize(
    ("board", "heap_kb"), [(SIZES[0], ROOMY_KB), *[(size, CRAMPED_KB) for size in SIZES]]
)
@pytest.mark.parametrize("name", SCENES)
def test_screen(name, board, heap_kb, tmp_path):
    """It is as pinned, and whole: no word is cut, drawn over or left out, and nothing is off the glass."""
    flash, keys = SCENES[name]
    with Player(board, flash=flash(), keyboard=True, heap_kb=heap_kb) as player:
        proofreader = Proofreader(player)
        player.press(keys)
        if "surprise" in name:
            for _ in range(2):
                player.wait(600)
                player.rest()
        else:
            proofreader.read()
        assert not proofreader.faults
        check(player.glass(), name, tmp_path)


@pytest.mark.parametrize("board", SIZES)
def test_crash_screen(board, tmp_path):
    with Player(board, flash=SCENES["micemen-play"][0]()) as player:
        player.press().throw(MemoryError("memory allocation failed, allocating 4096 bytes"))
        check(player.press().glass(), "crash", tmp_path)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize(
    ("name", "keys"),
    [("eight-games", "DOWN " * 2), ("eight-games-end", "UP"), ("long-menu", "n" + " DOWN" * 13)],
)
def test_lists_that_scroll(name, keys, board, tmp_path):
    with Player(board, overlay=added_games(tmp_path), keyboard=True) as player:
        assert player.press(keys).matches_a_fresh_redraw()
        check(player.glass(), name, tmp_path)


@pytest.mark.parametrize("board", SIZES)
def test_empty_battery(board, tmp_path):
    with Player(board) as player:
        proofreader = Proofreader(player)
        player.battery_volts = 2.5
        player.press()
        proofreader.read()
        assert not proofreader.faults
        check(player.glass(), "empty", tmp_path)


def test_a_board_with_no_y_says_to_hold_b():
    with Player("pi-bonnet", flash=SCENES["micemen-play"][0]()) as player:
        assert player.press().sees("Menu")
        assert player.sees("{Hold B}")
