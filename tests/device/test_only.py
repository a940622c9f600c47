"""A drive with one game starts in it, and Quit leads out, though on a cramped heap that is a restart."""

import pytest

from host_sim import settings_file
from host_sim.making import folder as game_folder
from host_sim.talking import console
from tests.making.games import DOCS


@pytest.mark.parametrize("ballast_kb", [0, 40])
def test_it_starts_in_the_game_and_can_be_left(power_on, ballast_kb):
    added = game_folder.added([DOCS / "examples/doubles"], only=True)
    files = added.firmware() | added.games() | {"settings.toml": settings_file.fresh("pico-lcd13", 7)}
    files["code.py"] = b"ballast = bytes(%d * 1024)\n" % ballast_kb + files["code.py"]
    pico = power_on(files)
    pico.run(
        "idle:1500 type:? until:screen=doubles.play Y idle type:q idle:3000 type:? until:screen=launcher"
    )
    assert ("soft reboot" in pico.console) == bool(ballast_kb)
    pico.run("cycle idle:1500 type:? until:screen=doubles.play")
    assert console.tracebacks(pico.console) == []
