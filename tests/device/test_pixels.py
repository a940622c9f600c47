"""One script gives the same pixels and the same saves on real CircuitPython as in the simulator."""

import numpy as np
import pytest

from host_sim.emulator.pico import drive_files
from host_sim.talking import console
from host_sim.virtual.handheld import Handheld
from tests.making.games import DOCS

SEED = 7
# A long compile could outlast `idle`. The chip answers ? only when it is done.
SETTLE = "type:? until:screen= idle"

# A board, and the steps before each picture.
SCRIPTS = {
    "micemen": ("pico-lcd13", ["", "type:m", "type:e", "RIGHT UP", "LEFT DOWN", "B", "Y", "B", "cycle"]),
    "micemen-wide": ("diy", ["", "type:m", "type:m", "UP", "type:c", "type:h"]),
    "codebreaker": ("pico-lcd13", ["", "A", "A", "UP A DOWN A", "type:bgy", "X", "A", "cycle"]),
    "shell-wide": ("diy", ["", "type:s", "type:c", "B", "type:t", "B", "type:c", "A"]),
    "doubles": ("pico-lcd13", ["", "type:d", "LEFT DOWN", "B", "Y", "type:n", "type:y", "UP", "cycle"]),
}
ADDED_GAMES = {"doubles": [DOCS / "examples/doubles"]}


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_chip_and_the_simulator_agree(power_on, tmp_path, name):
    board, parts = SCRIPTS[name]
    games = ADDED_GAMES.get(name, [])
    files = drive_files(board, SEED, games=games)
    pico = power_on(files, board)
    pictures = set()
    with Handheld(board, SEED, games=games) as simulator:
        for steps in parts:
            for where, handheld in ("chip", pico), ("simulator", simulator):
                handheld.run(f"{steps} {SETTLE} shot:{tmp_path / where}.png")
            assert console.tracebacks(pico.console) == []
            differing = (np.asarray(pico.glass()) != np.asarray(simulator.glass())).any(axis=2).sum()
            assert differing == 0, f"after {steps!r}; both pictures are in {tmp_path}"
            assert pico.panel.faults == []
            pictures.add(pico.glass().tobytes())
        assert pico.nvm == simulator.flash.image
    assert len(pictures) > len(parts) // 2
