"""The emulator, with no CircuitPython: a few instructions of our own work through a list of calls."""

import struct
import sys

import numpy as np
import pytest

from host_sim.building import fat
from host_sim.emulator import image, node
from host_sim.emulator.chip import Chip, Write
from host_sim.emulator.pico import Pico
from host_sim.errors import UserError
from host_sim.virtual.clock import MS, US
from host_sim.virtual.st7789 import CASET, COLMOD, DISPON, INVON, MADCTL, RAMWR, RASET, SLPOUT
from host_sim.virtual.wiring import read_wiring

pytest.importorskip("rp2040py", reason="needs the extra `emulator`")

BOARD = "pico-lcd13"
WIRING = read_wiring(BOARD)
CALLS, DATA, BLANK = 0x100, 0x2000, 0x3000  # places in the flash
CODE = (
    *(0xA43F, 0xCC0F, 0x4798, 0xE7FC),  # adr r4, CALLS; next: ldmia r4!, {r0-r3}; blx r3; b next
    *(0x6001, 0x4770),  # str r1, [r0]; bx lr
    *(0x6809, 0x6001, 0x4770),  # ldr r1, [r1]; str r1, [r0]; bx lr
    *(0x3801, 0xD1FD, 0x4770),  # again: subs r0, 1; bne again; bx lr
    *(0xB672, 0x4770),  # cpsid i; bx lr
    *(0xBF30, 0x4770),  # wfi; bx lr
)
STORE, COPY, SPIN, MASK, SLEEP = (image.ADDRESS + 2 * at + 1 for at in (4, 6, 9, 12, 14))

RAM, SPI1, DMA, PWM, USB_MAIN_CTRL = 0x2000_0000, 0x4004_0000, 0x5000_0000, 0x4005_0000, 0x5011_0040
GPIO_IN, GPIO_SET, GPIO_CLEAR, GPIO_DRIVE = (0xD000_0000 + at for at in (0x04, 0x14, 0x18, 0x24))
ENABLE_INTERRUPTS, RAISE_INTERRUPTS = 0xE000_E100, 0xE000_E200
PADS, AS_INPUT = 0x4001_C004, 0x40
AS_PWM, AS_GPIO = 4, 5
DC, CS, BACKLIGHT, A = 8, 9, 13, 15


def flash_with(calls, data=b""):
    table = b"".join(struct.pack("<4I", *[*values, 0, 0, 0][:3], to) for to, *values in [*calls, (SLEEP,)])
    code = struct.pack(f"<{len(CODE)}H", *CODE).ljust(CALLS, b"\0")
    return ((code + table).ljust(DATA, b"\0") + data).ljust(image.SIZE, b"\xff")


def in_rom(letters):
    rom = struct.pack(f"<{len(node.boot_rom())}I", *node.boot_rom())
    (table,) = struct.unpack_from("<H", rom, 0x14)
    return next(address for name, address in struct.iter_unpack("<2sH", rom[table:][:200]) if name == letters)


def use_pin(pin, function):
    return (STORE, 0x4001_4004 + 8 * pin, function)


def pause(microseconds):
    return (SPIN, microseconds * 125 // 3)


BOOT = [(STORE, USB_MAIN_CTRL, 1), pause(1000)]  # A Pico takes that for the start of code.py.


def command(opcode, *data):
    calls = [(STORE, GPIO_CLEAR, 1 << DC), (STORE, SPI1 + 8, opcode), pause(1), (STORE, GPIO_SET, 1 << DC)]
    return calls + [call for byte in data for call in ((STORE, SPI1 + 8, byte), pause(1))]


def report(address):
    """Programs the word at this address into the flash, where the test can see it."""
    return [(COPY, RAM, address), (in_rom(b"RP"), BLANK, RAM, 4)]


def test_pixels_reach_the_glass_by_byte_and_by_dma_in_the_wires_time():
    pixels = b"\xf8\x00" * 2400  # ten rows of red
    calls = [
        *(use_pin(DC, AS_GPIO), use_pin(CS, AS_GPIO), (STORE, GPIO_DRIVE, 1 << DC | 1 << CS)),
        *((STORE, SPI1, 7), (STORE, SPI1 + 0x10, 2)),  # bytes, at 62.5 MHz
        *(use_pin(BACKLIGHT, AS_PWM), (STORE, PWM + 6 * 20 + 16, 99), (STORE, PWM + 6 * 20 + 12, 25 << 16)),
        *(*command(SLPOUT), pause(6000), *command(COLMOD, 0x55), *command(MADCTL, WIRING.glass.madctl)),
        *(*command(INVON), *command(DISPON), *command(CASET, 0, 0, 0, 239), *command(RASET, 0, 0, 0, 9)),
        *command(RAMWR),
        *((STORE, DMA, image.ADDRESS + DATA), (STORE, DMA + 4, SPI1 + 8), (STORE, DMA + 8, len(pixels))),
        *((STORE, DMA + 0x10, 0x11), (STORE, DMA + 0x430, 1)),
        *((STORE, GPIO_SET, 1 << CS), *command(RAMWR, 0, 0)),  # for another chip on the bus
    ]
    chip = Chip(flash_with(calls, pixels), WIRING)
    while not chip.panel.blits and chip.now < 10 * MS:
        chip.run_for(20 * US)
    began = chip.panel.last_byte_at
    chip.run_for(MS)
    assert chip.panel.last_byte_at - began == pytest.approx(len(pixels) * 8e9 / 62.5e6, abs=3 * US)
    assert (chip.panel.faults, chip.panel.blits, chip.panel.brightness) == ([], 1, 0.25)
    is_red = (chip.panel.picture() == (0xF8, 0, 0)).all(axis=2)
    assert is_red[:10].all() and np.count_nonzero(is_red[10:]) < 10  # The rest is noise.


@pytest.mark.parametrize("pending", [True, False])
def test_wfi_returns_if_a_masked_interrupt_is_already_pending(pending):
    calls = [(MASK,), (STORE, ENABLE_INTERRUPTS, 1), (STORE, RAISE_INTERRUPTS, pending), (SLEEP,)]
    chip = Chip(flash_with(calls + report(RAM)), WIRING)
    chip.run_for(MS / 4)
    assert bool(chip.writes) == pending


def test_a_held_button_pulls_its_pin_low_and_stays_down_through_a_power_cycle():
    calls = [*BOOT, (STORE, PADS + 4 * A, AS_INPUT), (in_rom(b"RE"), BLANK, 4096), *report(GPIO_IN)]
    with Pico(flash_with(calls), BOARD, None, plugged=False) as pico:
        levels = []
        for steps in "wait:2", "down:A cycle wait:2":
            pico.run(steps)
            levels.append(int.from_bytes(pico.flash[BLANK:][:4], "little"))
    assert levels[0] - levels[1] == 1 << A


@pytest.mark.parametrize("cut_in", [1, 2, 3])
def test_the_power_can_be_cut_inside_each_erase_and_program(cut_in):
    old = bytes(range(256)) * 16
    calls = [*BOOT, (in_rom(b"RE"), DATA, 4096), (in_rom(b"RP"), DATA, RAM, 256)]
    with Pico(flash_with(calls, old), BOARD, None, plugged=False) as pico:
        pico.cut_power_in(cut_in)
        pico.wait(2)
        sector = pico.flash[DATA:][:4096]
        assert pico.writes == [Write("erase", DATA, 4096), Write("program", DATA, 256)][:cut_in]
        assert pico.powered == (cut_in == 3)
        if cut_in == 1:
            assert sector[:256] not in (old[:256], b"\xff" * 256)
        else:
            assert sector == bytes(128 if cut_in == 2 else 256).ljust(4096, b"\xff")


def test_the_drives_files_can_be_read_back():
    files = {"code.py": b"pass\n", "lib/long_name/data.bin": bytes(range(256)) * 40, "empty.txt": b""}
    assert fat.files(image.with_drive(bytes(image.SIZE), files)[image.DRIVE]) == files


def test_a_missing_part_is_named_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"nodejs\.org"):
        node.insist()
    monkeypatch.setitem(sys.modules, "rp2040py.device.bootrom", None)
    with pytest.raises(UserError, match=r"pip install '\.\[emulator\]'"):
        node.insist()


def test_a_board_that_is_no_pico_is_refused():
    with pytest.raises(UserError, match="only a Pico is emulated"):
        Chip(b"", read_wiring("picosystem"))
