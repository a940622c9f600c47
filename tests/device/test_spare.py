"""A power cut in each erase and program of a rewrite, on real CircuitPython with the least heap."""

import random

import pytest

from host_sim.bench import boards
from host_sim.emulator import image
from host_sim.emulator.pico import Pico, drive_files
from host_sim.firmware import SPARE
from host_sim.settings_file import STACK_BYTES
from host_sim.talking import console
from host_sim.virtual.flash import SIZE, Flash
from host_sim.virtual.handheld import CRAMPED_KB
from nibblebox.core.micemen.options import TWO_PLAYERS
from nibblebox.shell.storage.contents import MOVE, NOTES, Kept
from tests.firmware.mice_men import mice_men
from tests.firmware.player import saves_on
from tests.firmware.positions import BLUE_STARTS
from tests.saves.store.model import contents, used
from tests.saves.test_format_1 import IMAGE as FORMAT_1

BOARD, SECTOR = "pico-lcd13", 4096
LEAST_HEAP = boards.heap_of(CRAMPED_KB, STACK_BYTES)
STARTED = "idle type:? until:screen= idle"
CRAMPING = f"""
import gc
gc.collect()
ballast = [bytearray(max(0, gc.mem_free() - {LEAST_HEAP} - more)) for more in (8192, 0)]
""".encode()


def full():
    """Mice Men's board, which leaves the least memory, with full saves and no room for one more change."""
    flash, dice = mice_men(BLUE_STARTS, TWO_PLAYERS), random.Random(0)
    saves = saves_on(flash)
    for name in "abc":
        for slot in range(4):
            saves.shelf(name).keep(slot, Kept(b"", dice.randbytes(67), dice.randbytes(190)))
    shelf = saves.shelf("a")
    while (left := SIZE - used(flash.image)) >= 4:
        shelf.change(*((NOTES, b"") if left > 4 else (MOVE, b"\0")))
    assert (flash.erases, saves.used() > saves.capacity - 200) == (0, True)
    return flash.image, "type:s idle:2000"


def unconverted():
    return FORMAT_1, "type:s idle:2000"


def held(nvm):
    saves = saves_on(Flash(nvm))
    assert saves.trouble is None
    return contents(saves)


@pytest.fixture
def installed(circuitpython):
    """A Pico's flash, once CircuitPython has made its own files there."""
    files = drive_files(BOARD, seed=1)
    with Pico(circuitpython, BOARD, files | {"code.py": CRAMPING + files["code.py"]}) as pico:
        pico.run(STARTED)
        assert console.why_no_spare(pico.console) == []
        return pico.flash


def with_saves(flash, nvm):
    return Pico(flash[: image.NVM.start] + nvm + flash[image.NVM.stop :], BOARD, None)


@pytest.mark.parametrize("pages", [8, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.parametrize("make", [full, unconverted])
def test_a_cut_in_any_write_of_a_rewrite_loses_at_most_that_change_and_harms_no_file(installed, make, pages):
    """A heap in pieces has nvm programmed by pages. Of those, one in `pages` is cut."""
    nvm, change = make()
    with with_saves(installed, nvm) as pico:
        pico.run(STARTED)
        files = pico.files()
        assert pico.writes == []
        pico.run(change)
        writes, either = pico.writes, (held(nvm), held(pico.nvm))
        assert (pico.files(), console.tracebacks(pico.console)) == (files, [])
    erased = [write.address for write in writes if write.kind == "erase"]
    spares = set(erased) - {image.NVM.start}
    assert either[0] != either[1]
    assert image.NVM.start in erased and {erased[0], erased[-1]} <= spares
    assert min(spares) >= image.DRIVE.start and len(spares) <= 2

    first_to_nvm = 1 + [write.address for write in writes].index(image.NVM.start)
    for number, write in enumerate(writes, start=1):
        if write.length < SECTOR and number % pages:
            continue
        with with_saves(installed, nvm) as pico:
            pico.run(STARTED)
            pico.cut_power_in(number)
            pico.run(change)
            assert not pico.powered
            if number == first_to_nvm:  # Again, as the next start mends it.
                pico.cycle()
                pico.cut_power_in(2)
                pico.wait(1500)
                assert not pico.powered
            pico.cycle()
            pico.run(STARTED)
            assert held(pico.nvm) in either, number
            assert "screen=notice" not in pico.console and console.tracebacks(pico.console) == []
            assert pico.files() | {SPARE: b""} == files | {SPARE: b""}
            flash = pico.flash
        for at in set(range(image.DRIVE.start, image.DRIVE.stop, SECTOR)) - spares:
            assert flash[at : at + SECTOR] == installed[at : at + SECTOR]
