"""Random presses, shared among the boards."""

import random

import pytest

from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from tests.firmware import codebreaker_scenes, mice_men_scenes
from tests.firmware.player import Player
from tests.firmware.proofreader import Proofreader
from tests.firmware.scenes import SCENES

BOARDS = ("pico-lcd13", "diy", "picosystem", "pi-bonnet", "pico-st7735")
BUTTONS = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y", "PRESS"]
ANY_KEY = [*BUTTONS, "ESC", *"abcdefghlmnopqrstuvwy123", "~", "\x1b[3~"]
# Keys chosen evenly would leave a game long before its end, so the presser has moods.
MOODS = [
    (ANY_KEY, 150),
    (BUTTONS, 60),
    (["A", "A", "A", "UP", "DOWN"], 80),
    *mice_men_scenes.MOODS,
    *codebreaker_scenes.MOODS,
    (["ESC", "s", "t", "m", "e", "y"], 10),
]
SCREENS = {
    *("launcher", "settings", "statistics", "statistics.clear", "testcard", "saves", "saves.delete"),
    *codebreaker_scenes.SCREENS,
    *mice_men_scenes.SCREENS,
}
_STARTS = {"pico-st7735": "micemen-replay"}  # Chance seldom gets so far.
_LONGEST_HOLD_MS = 500  # A slow animation stands still for longer than a player's rest.


def is_mid_animation(player):
    """The surprise never ends, and a question stops the dots of a mouse's thinking where they are."""
    name = player.screen
    lowest = player.module("nibblebox.ui.screen").stack.screens()[0]
    return name == "codebreaker.surprise" or (name == "micemen.confirm" and lowest.task is not None)


def screens_reached(board, presses):
    chance, seen, left = random.Random(board), set(), 0
    flash, way_there = SCENES[_STARTS.get(board, "launcher")]
    heap_kb = CRAMPED_KB if BOARDS.index(board) % 2 else ROOMY_KB
    with Player(board, flash=flash(), keyboard=True, heap_kb=heap_kb) as player:
        proofreader = Proofreader(player)
        player.press(way_there)
        for count in range(presses):
            if not left:
                keys, left = chance.choice(MOODS)
            left -= 1
            player.keyboard = chance.random() < 0.8
            player.hit(chance.choice(keys))
            player.wait(chance.choice((10, 10, 10, 50, 150)))
            if chance.random() < 0.3:  # Asking lets the firmware catch up, so not every time.
                seen.add(player.screen)
            if count % 100 == 0:
                player.rest()
                if not is_mid_animation(player):
                    player.idle(_LONGEST_HOLD_MS)
                    assert player.matches_a_fresh_redraw(), count
        assert not player.crashed, player.console
        if board == "pico-st7735":  # It has the least room.
            assert not proofreader.faults
    return seen


@pytest.mark.parametrize("board", BOARDS)
def test_random_presses_never_raise(board):
    assert len(screens_reached(board, 600)) > 2


@pytest.mark.long
def test_random_presses_reach_every_screen_and_never_raise():
    seen = [screens_reached(board, 100_000 // len(BOARDS)) for board in BOARDS]
    assert set().union(*seen) == SCREENS  # The result and the surprise come only after a finished game.
