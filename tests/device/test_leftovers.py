"""An update copied by hand over source, on real CircuitPython."""

import numpy as np

from host_sim import settings_file
from host_sim.building import record
from host_sim.building.payload import payload

STOPPED = "until:stopped:%20Old%20files%20hide"


def test_it_says_so_on_the_screen_and_on_the_console_and_again_after_a_restart(power_on):
    files = payload()
    old = {name: data for name, data in payload(source=True).items() if "/hal/" in name}  # All would not fit.
    settings = settings_file.fresh("pico-lcd13", None)
    pico = power_on(old | files | {record.PATH: record.encode(files), "settings.toml": settings})
    # A display that kept its pins would fail the second time, and so would the firmware once mended.
    pico.run(f"{STOPPED} idle:1500 type:? {STOPPED} type:%03 wait:500 type:%04 {STOPPED} idle:1500")
    assert "can't show" not in pico.console and "screen=" not in pico.console
    picture = np.asarray(pico.glass())
    assert len(pico.glass().getcolors()) == 2
    assert 0.03 < picture.mean() / 255 < 0.3  # white letters on black
