"""What would make the chip slow or overflow its stack, caught without one."""

import sys
from functools import cache, partial

import pytest

from host_sim import firmware
from host_sim.commands.new import TEMPLATE
from host_sim.virtual.flash import Flash
from nibblebox.shell.storage.saves import CONSOLE
from tests.firmware import codebreaker_scenes, mice_men_scenes
from tests.firmware.player import Player, saves_on
from tests.firmware.scenes import SCENES
from tests.making.games import DOCS, made

# Chains of 19 have run in 1,536 bytes. The stack is twice that, and a maker's own calls need the rest.
DEEPEST = 24

# From a scene, the keys, and the most that they may send to a 240x240 panel: bytes, then blits.
TRAFFIC = {
    "moving in the launcher": ("launcher", "DOWN", 4_700, 8),
    **codebreaker_scenes.TRAFFIC,
    **mice_men_scenes.TRAFFIC,
}


@pytest.mark.parametrize("action", TRAFFIC)
def test_bytes_and_blits(action):
    scene, keys, most_bytes, most_blits = TRAFFIC[action]
    flash, way_there = SCENES[scene]
    with Player(flash=flash(), keyboard=True) as player:
        panel = player.press(way_there).panel
        sent, blits = panel.bytes_sent, panel.blits
        player.press(keys)
        assert most_bytes // 2 <= panel.bytes_sent - sent <= most_bytes
        assert panel.blits - blits <= most_blits


@cache
def ours(file):
    return file.startswith(str(firmware.PACKAGE)) or "adafruit_rgb_display" in file


def depth(frame):
    count = 0
    while frame:
        count += ours(frame.f_code.co_filename)
        frame = frame.f_back
    return count


def filled_to(size):
    flash = Flash()
    shelf = saves_on(flash).shelf(CONSOLE)
    while len(flash.image.rstrip(b"\xff")) < size:
        shelf.set(0, 1 - shelf.setting(0))
    return flash


def deepest_call(play, keys):
    depths = {0}
    chain = {}  # the frames of the last call, outermost first, with their depths: counting afresh is slow

    def note(frame, *_):
        if ours(frame.f_code.co_filename):
            caller = frame.f_back
            while chain and next(reversed(chain)) is not caller:
                chain.popitem()
            if not chain:
                chain[caller] = depth(caller)
            chain[frame] = found = chain[caller] + 1
            depths.add(found)

    sys.settrace(note)  # It is told of calls alone.
    try:
        play(keys)
    finally:
        sys.settrace(None)
    return max(depths)


def test_call_depth():
    # The first is erased on entering a game, and the second on beginning one.
    flashes = partial(filled_to, 4080), partial(filled_to, 3600)
    erasing = [(flash, keys) for flash in flashes for keys in ("m e UP", "c A", "c A h B n y")]
    depths = []
    for flash, keys in [*SCENES.values(), *erasing, (SCENES["micemen-play"][0], "UP v 1 B l 1 y")]:
        with Player(flash=flash(), keyboard=True) as player:
            depths.append(deepest_call(player.press, keys))
    assert 8 < max(depths) <= DEEPEST


def test_call_depth_of_makers_games(tmp_path):
    nested = "PROGRESS = ('found',)\nfound = {'a': [[[[[[[[(1, 'b')]]]]]]]]}"
    games = [made(tmp_path, nested, kind, kind.lower()) for kind in ("RealTime", "TurnBased")]
    steps = "wait:300 DOWN DOWN A wait:300 UP LEFT B Y type:n type:y UP Y wait:300 cycle wait:500"
    for game in TEMPLATE, DOCS / "examples/snake", DOCS / "examples/doubles", *games:
        with Player(games=[game]) as player:
            assert deepest_call(player.run, steps) <= DEEPEST, game.name
            assert player.screen.startswith(f"{game.name}.")
