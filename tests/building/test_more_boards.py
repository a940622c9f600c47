"""The boards with other controllers, and board files that were written for version 0.1.0."""

import re
import subprocess
import textwrap
from pathlib import Path

import pytest

from host_sim import firmware
from tests.desk import PICO, put, release
from tests.firmware.player import Player

SPRIG = ("hack_club_sprig", "Hack Club Sprig with rp2040")


@pytest.mark.parametrize(
    ("model", "name"), [(PICO, "pico-st7735"), (PICO, "pico-ili9341"), (PICO, "sprig"), (SPRIG, "sprig")]
)
def test_flash_installs_and_doctor_approves(desk, model, name):
    desk.board(model=model)
    flags = [] if model == SPRIG else ["--board", name]
    assert desk.succeeds("flash", *flags).endswith(f"is running on {name}\n")
    assert name in desk.succeeds("doctor")


def test_a_sprigs_own_build_takes_no_other_wiring(desk):
    desk.board(model=SPRIG)
    assert "choose from sprig" in desk.fails("flash", "--board", "pico-st7735")


def released(name):
    files = release.files()
    if name != "my_tin":
        return files[f"{firmware.BOARDS_ON_DRIVE}/{name}.py"]
    command = ["git", "show", f"{release.FIRST}:docs/boards.md"]
    page = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, check=True).stdout.decode()
    return textwrap.dedent(re.search(r"```python\n(.*?) *```", page, re.DOTALL)[1]).encode()


@pytest.mark.parametrize("name", ["diy", "pi_bonnet", "pico_lcd13", "picosystem", "my_tin"])
def test_a_board_file_of_the_release_plays_unchanged(name, tmp_path):
    put(tmp_path, f"{firmware.BOARDS_ON_DRIVE}/old.py", released(name))
    with Player("old", overlay=tmp_path) as player:
        assert player.press("A A A A A A").screen == "codebreaker.play"
        assert player.matches_a_fresh_redraw()
        assert bool(player.tones) == ("SPEAKER" in player.wiring.pins)
        player.battery_volts = 2.9
        player.wait(11_000)
        assert player.sees("Battery low") == ("BATTERY" in player.wiring.pins)
