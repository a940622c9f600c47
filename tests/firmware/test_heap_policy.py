"""A cramped heap costs time, and nothing else that a player could see."""

import pytest

from host_sim import firmware
from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from tests.firmware.player import Player
from tests.firmware.scenes import SCENES, on_drive
from tests.making.games import made

# From a scene, through screens that need its memory, and back.
TRIPS = {
    "micemen-play": "RIGHT RIGHT Y h B DOWN v B l B B h B",
    "micemen-opening": "DOWN DOWN l B UP UP UP A B",
    "codebreaker-play": "r y Y h B o z B B B h B b",
}


@pytest.mark.parametrize("scene", TRIPS)
def test_screens_that_were_put_away_come_back_as_they_were(scene):
    flash, way_there = SCENES[scene]
    with (
        Player("pico-st7735", flash=flash(), heap_kb=ROOMY_KB) as roomy,
        Player("pico-st7735", flash=flash(), heap_kb=CRAMPED_KB) as cramped,
    ):
        for keys in way_there, *TRIPS[scene].split():
            assert roomy.press(keys).glass() == cramped.press(keys).glass(), keys


@pytest.mark.parametrize(("heap_kb", "stays"), [(ROOMY_KB, True), (CRAMPED_KB, False)])
def test_only_a_cramped_heap_closes_the_board_for_help(heap_kb, stays):
    with Player(flash=SCENES["micemen-play"][0](), heap_kb=heap_kb) as player:
        assert player.press("Y h").screen == "micemen.help"
        assert ("nibblebox.games.micemen.play" in player.module("sys").modules) == stays
        assert ("nibblebox.ui.pause" in player.module("sys").modules) == stays


@pytest.mark.parametrize(("heap_kb", "restarts"), [(ROOMY_KB, False), (CRAMPED_KB, True)])
def test_only_a_cramped_heap_restarts_on_leaving_a_game(heap_kb, restarts):
    with Player(flash=SCENES["micemen-play"][0](), heap_kb=heap_kb) as player:
        before = player.press().module("nibblebox.ui.screen")
        assert player.press("ESC").screen == "launcher"
        assert (player.module("nibblebox.ui.screen") is not before) == restarts


@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
def test_a_heap_that_runs_out_after_long_play_restarts_into_the_game(heap_kb):
    with Player(flash=SCENES["micemen-play"][0](), heap_kb=heap_kb) as player:
        saves = player.press().flash.image
        player.wait(11_000)
        player.throw(MemoryError("no room"))
        assert player.press().screen == "micemen.play"
        assert "MemoryError: no room" in player.console
        assert player.flash.image.startswith(saves.rstrip(b"\xff"))


def test_running_out_again_at_once_is_shown():
    with Player(flash=SCENES["micemen-play"][0](), heap_kb=CRAMPED_KB) as player:
        player.press().wait(11_000)
        for screen in "micemen.play", "crash":
            player.throw(MemoryError("no room"))
            assert player.press().screen == screen


@pytest.mark.parametrize(("heap_kb", "stays"), [(ROOMY_KB, True), (CRAMPED_KB, False)])
def test_only_a_roomy_heap_keeps_what_a_games_screens_share_and_only_while_it_is_open(heap_kb, stays):
    with Player(heap_kb=heap_kb) as player:
        assert ("nibblebox.games.micemen.view" in player.press("m s B").module("sys").modules) == stays
        assert "nibblebox.games.micemen.view" not in player.press("B").module("sys").modules


@pytest.mark.parametrize(("heap_kb", "stays"), [(ROOMY_KB, True), (CRAMPED_KB, False)])
def test_on_a_cramped_heap_the_search_takes_turns_with_the_tiles_and_the_animations(heap_kb, stays):
    with Player(flash=SCENES["micemen-play"][0](), heap_kb=heap_kb, keyboard=True) as player:
        modules, view = (
            player.press("UP").module("sys").modules,
            player.module("nibblebox.ui.screen").top().view,
        )
        assert ("nibblebox.core.micemen.search" in modules) == stays
        player.type("i")
        player.wait(50)
        player.type("\x1b[D")
        player.wait(50)
        assert player.sees("Finding a hint") and "nibblebox.core.micemen.search" in modules
        assert ("nibblebox.games.micemen.motion" in modules) == bool(view._strips) == stays
        assert player.press().matches_a_fresh_redraw()


@pytest.mark.parametrize(("heap_kb", "screen"), [(ROOMY_KB, "settings"), (CRAMPED_KB, "crash")])
def test_a_roomy_heap_has_room_kept_for_one_import_that_runs_out(tmp_path, heap_kb, screen):
    once = "from nibblebox.ui import prefs\nif not hasattr(prefs, 'fed'): prefs.fed = 1; raise MemoryError\n"
    settings = (firmware.PACKAGE / "shell/settings.py").read_text(encoding="utf-8")
    overlay = on_drive(tmp_path, {"lib/nibblebox/shell/settings.py": settings + once})
    with Player(overlay=overlay, heap_kb=heap_kb) as player:
        assert player.press("s").screen == screen


def test_a_makers_game_is_given_that_room(tmp_path):
    with Player(games=[made(tmp_path, "pass")]) as player:
        assert player.press().module("nibblebox.hal.memory").room_for_names
        assert player.press("d").screen == "demo.play"
        assert not player.press("Y").module("nibblebox.hal.memory").room_for_names


@pytest.mark.parametrize(("free_kb", "stays"), [(40, True), (10, False)])
def test_a_roomy_heap_that_runs_short_gives_up_what_it_kept_for_speed(free_kb, stays):
    with Player(flash=SCENES["micemen-play"][0]()) as player:
        player.press().module("gc").mem_free = lambda: free_kb * 1024
        assert player.press("Y h B n y").screen == "micemen.opening"
        assert ("nibblebox.games.micemen.view" in player.module("sys").modules) == stays
        assert player.module("nibblebox.hal.memory").room_for_names
        assert player.press("ESC c").screen == "codebreaker.rules"
        assert bool(player.module("nibblebox.hal.memory").room_for_names) == stays
