"""`new`, and `--game` on the commands that take it."""

import subprocess
import sys

import pytest

from host_sim.cli import main
from host_sim.diagnosis.findings import Findings
from host_sim.diagnosis.games import examine_games
from host_sim.making import trying
from host_sim.making.reloading import Reloader
from tests.firmware.player import Player
from tests.firmware.scenes import on_drive
from tests.making.games import made, playing, said


def build(drive, *games):
    return main(["build", str(drive), "--board", "diy", "--source", *(f"--game={game}" for game in games)])


def test_a_new_game_passes_its_own_test(tmp_path):
    assert main(["new", str(tmp_path / "space_race")]) == 0
    assert 'TITLE = "Space race"' in (tmp_path / "space_race/__init__.py").read_text()
    subprocess.run([sys.executable, "space_race/test_game.py"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("name", ["my-game", "2048", "class", "MiceMen", "a" * 25, "_a", "café", "nul"])
def test_new_refuses_a_name_that_cannot_be_a_games(tmp_path, capsys, name):
    assert main(["new", str(tmp_path / name)]) == 1
    assert "can't be called" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


def test_new_refuses_a_folder_that_has_files(tmp_path):
    folder = on_drive(tmp_path / "demo", {"main.py": "mine"})
    assert main(["new", str(folder)]) == 1
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_a_build_warns_of_a_slip_in_a_picture_and_goes_on(tmp_path, capsys):
    game = on_drive(made(tmp_path, "pass"), {"icon.txt": "icon\n%\n"})
    assert build(tmp_path / "drive", game) == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Warning")]
    assert warnings == [f"Warning: {game / 'icon.txt'}, line 2: % is not a colour's letter"]


def test_games_are_installed_left_alone_and_replaced(tmp_path):
    drive, one, two = tmp_path / "drive", made(tmp_path, "pass"), made(tmp_path, "pass", name="other")
    on_drive(one, {"old.py": "", "test_it.py": "import pytest", ".git/config": ""})
    assert build(drive, one, two) == build(drive) == 0
    there = drive / "games/demo"
    assert {path.name for path in there.glob("[!.]*")} == {"__init__.py", "main.py", "art.txt", "old.py"}
    (one / "old.py").unlink()
    (there / "art.txt").write_text("; edited on the drive")
    assert build(drive, made(tmp_path, "RATE = 5")) == 0
    assert not (there / "old.py").exists()
    assert [path.name for path in (drive / "nibblebox-backup").rglob("*.*")] == ["art.txt"]
    with Player("diy", overlay=drive) as player:
        assert player.press("o").screen == "other.play"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("import itertools", "no module named 'itertools'"),
        ("match 1:\n    case 1: pass", "a board's Python lacks what this needs"),
        ("from math import dist", "a board lacks math.dist"),
        ("import main", "a game's own modules are imported so: from . import main"),
        ("a = (", "'(' was never closed"),
    ],
)
def test_what_a_board_lacks_is_named_before_anything_is_written_and_by_doctor(tmp_path, capsys, body, words):
    game = made(tmp_path / "games", body)
    assert build(tmp_path / "drive", game) == 1
    assert f"main.py, line 3: {words}" in capsys.readouterr().err
    assert not (tmp_path / "drive").exists()
    findings = Findings()
    examine_games(tmp_path, findings)
    assert [f"main.py, line 3: {words}" in fault for fault in findings.faults] == [True]


def test_what_a_board_has_is_accepted(tmp_path):
    game = made(tmp_path, "import random\ntry:\n    from typing import Any\nexcept ImportError:\n    pass")
    assert build(tmp_path / "drive", game) == 0
    assert main(["play", "--game", str(game), "--headless", "--script", "idle"]) == 0


def test_a_save_reloads_within_a_second_and_the_next_recovers_from_a_mistake(tmp_path):
    game = made(tmp_path, "STATE = ['n']\nn = 0")
    with playing(game) as player:
        reloader = Reloader(player, [game])
        player.run("Y idle")
        for body, screen in ("oops", "crash"), ("STATE = ['n']\nn = 11", "demo.play"):
            made(tmp_path, body)
            reloads = 0
            for _ in range(90):
                reloads += reloader.pass_time(10)
                player.wait(10)
            assert (reloads, player.screen) == (1, screen)


def test_a_file_that_a_drive_can_not_take_is_named_and_play_goes_on(tmp_path, capsys):
    game = made(tmp_path, "pass")
    with playing(game) as player:
        reloader = Reloader(player, [game])
        on_drive(game, {"art/bug.png": "half saved"})
        assert not any(reloader.pass_time(150) for _ in range(50))
        assert "bug.png is not a PNG" in capsys.readouterr().err
        assert "bug.png" in " ".join(said(player, "cycle wait:400"))
        assert player.screen.startswith("demo.")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such timer")
def test_a_loop_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(trying, "STUCK_SECONDS", 0.1)
    monkeypatch.setattr(sys, "gettrace", lambda: None)
    game = made(tmp_path, "def press(self, key):\n    while True: len(key)")
    with playing(game) as player, trying.watchdog(player, [game]):
        assert "returning" in said(player, "A idle")
        assert player.sees("main.py, line 4")


def test_the_window_holds_a_only_for_a_game_under_way(tmp_path):
    with playing(made(tmp_path, "pass")) as player:
        assert player.wants_holds
        assert not player.press("Y").wants_holds
