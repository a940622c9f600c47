"""The one file of `build --uf2` starts by itself, and finds the saves that were there."""

import os
from pathlib import Path

from host_sim import cli
from host_sim.emulator import image
from host_sim.talking import console
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld

RELEASE_SAVES = (Path(__file__).parents[1] / "saves" / "format1.bin").read_bytes()


def test_it_boots_into_a_game_that_the_release_saved(power_on, tmp_path, monkeypatch):
    path = tmp_path / "all.uf2"
    assert cli.main(["build", str(path), "--board", "pico-lcd13", "--uf2", os.environ["NIBBLEBOX_UF2"]]) == 0
    flash = bytearray(image.read_uf2(path))
    flash[image.NVM] = RELEASE_SAVES
    monkeypatch.setattr(image, "with_drive", lambda *unused: bytes(flash))
    pico = power_on({})
    with Handheld("pico-lcd13", flash=Flash(RELEASE_SAVES)) as simulator:
        for handheld in pico, simulator:
            handheld.run("idle type:? until:screen= idle")
        assert simulator.status()["screen"].startswith(("codebreaker.", "micemen."))
        assert pico.glass().tobytes() == simulator.glass().tobytes()
    assert console.tracebacks(pico.console) == []
