import contextlib
import os
from pathlib import Path

import pytest

from host_sim.emulator import image
from host_sim.emulator.pico import Pico
from host_sim.talking import console, repl
from tests.device.cable import plugged_in

SLOWNESS = 30  # real seconds to a second on the chip, on a busy computer


@pytest.fixture(scope="session")
def circuitpython():
    """A Pico's flash with CircuitPython on it."""
    if not os.environ.get("NIBBLEBOX_UF2"):
        pytest.skip("needs CircuitPython for the Pico: make test-device UF2=FILE")
    return image.read_uf2(Path(os.environ["NIBBLEBOX_UF2"]))


@pytest.fixture
def power_on(circuitpython):
    with contextlib.ExitStack() as picos:
        yield lambda files, board="pico-lcd13": picos.enter_context(Pico(circuitpython, board, files))


@pytest.fixture
def plug_in(power_on, monkeypatch):
    """Powers a Pico with these files on its drive, and gives it and its serial port."""
    if not hasattr(os, "openpty"):
        pytest.skip("needs pseudo-terminals")
    monkeypatch.setattr(repl, "PATIENCE", repl.PATIENCE * SLOWNESS)
    monkeypatch.setattr(console, "BOOT_SECONDS", console.BOOT_SECONDS * SLOWNESS)
    with contextlib.ExitStack() as cables:

        def plug_in(files):
            pico = power_on(files)
            return pico, cables.enter_context(plugged_in(pico))

        yield plug_in
