"""Makers' games, on the compiled kit under MicroPython, give the simulator's pixels, sounds and saves."""

import pytest

from host_sim.building.payload import payload
from host_sim.commands.new import TEMPLATE
from host_sim.making import folder as game_folder
from tests.firmware.player import Player
from tests.making.games import DOCS
from tests.portability.test_compiled import Compiled, differences, write_drive

STEPS = "idle DOWN DOWN A wait:300 A wait:300 A UP LEFT DOWN B Y idle cycle idle", "Y wait:200"


@pytest.mark.parametrize(
    "game", [TEMPLATE, *(DOCS / "examples" / name for name in ("snake", "doubles", "scamper"))]
)
def test_a_game_plays_saves_and_resumes_alike(micropython_program, tmp_path, game):
    write_drive(tmp_path, payload() | game_folder.added([game]).games())
    with Player(games=[game]) as source, Compiled(program=micropython_program, folder=tmp_path) as bytecode:
        for steps in STEPS:
            source.run(steps)
            bytecode.run(steps)
            assert not differences(source, bytecode), steps
        assert bytecode.screen in (f"{game.name}.play", f"{game.name}.pause")
