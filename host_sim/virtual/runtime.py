"""CircuitPython as code.py meets it: the built-in modules, gathered for one run of the program."""

import functools
import os
import traceback
import zlib

from host_sim.firmware import SPARE
from host_sim.virtual import sectors
from host_sim.virtual.console import Console
from host_sim.virtual.drive import SETTINGS, Drive
from host_sim.virtual.flash import Flash, PowerCut
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import Module, alarm, micropython, table
from host_sim.virtual.modules.board import Board
from host_sim.virtual.modules.random import Random
from host_sim.virtual.pausing_clock import PausingClock


class _Chip:
    """The flash, as `nvm` and as the spare. Once the power has gone, a `finally` must not get to write."""

    def __init__(self, flash: Flash, clock: PausingClock) -> None:
        self._flash = flash
        self._clock = clock
        self._cuts = flash.cuts

    def __len__(self) -> int:
        return len(self._flash)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._flash[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        self._check_power()
        self._flash[index] = value

    def open_spare(self) -> sectors.File:
        self._check_power()
        return self._flash.drive.open()

    def _check_power(self) -> None:
        if self._flash.cuts != self._cuts or self._clock.stopping:
            raise PowerCut


def make_importer(
    board: Board,
    clock: PausingClock,
    console: Console,
    flash: Flash,
    drive: Drive,
    has_alarm: bool,
    wake_alarm: alarm.PinAlarm | None,
    heap_kb: int,
) -> Importer:
    # With a seed, a script gives the same pixels every time, even in a game that uses `random`.
    settings = drive.read(SETTINGS)
    seed = zlib.crc32(settings if b"NIBBLEBOX_SEED" in settings.upper() else os.urandom(4))
    chip = _Chip(flash, clock)
    drive.attach(SPARE, chip.open_spare, flash.drive.sync)
    stand_ins = {
        **table.hardware(board, clock),
        **table.system(clock, console, chip),
        "gc": Module(collect=lambda: None, mem_free=lambda: heap_kb * 1024),
        "memorymap": Module(AddressRange=flash.drive.address_range),
        "micropython": micropython,
        "random": Random(seed),
        "traceback": Module(
            format_exception=traceback.format_exception, print_exception=console.print_exception
        ),
    }
    if has_alarm:
        stand_ins["alarm"] = alarm.module(wake_alarm)
    stdin = Module(readinto=functools.partial(console.readinto, clock))
    return Importer(drive, stand_ins, stdin, console)
