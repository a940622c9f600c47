"""CircuitPython as code.py meets it: the built-in modules, gathered for one run of the program."""

import functools
import random
import traceback

from host_sim.virtual.console import Console
from host_sim.virtual.drive import SETTINGS, Drive
from host_sim.virtual.flash import Flash, PowerCut
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import Module, alarm, micropython, table
from host_sim.virtual.modules.board import Board
from host_sim.virtual.pausing_clock import PausingClock

_RANDOM = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")


class _Nvm:
    """Once the power has gone, a `finally` in the firmware must not get to write."""

    def __init__(self, flash: Flash, clock: PausingClock) -> None:
        self._flash = flash
        self._clock = clock
        self._cut = False

    def __len__(self) -> int:
        return len(self._flash)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._flash[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        if self._cut or self._clock.stopping:
            raise PowerCut
        try:
            self._flash[index] = value
        except PowerCut:
            self._cut = True
            raise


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
    dice = random.Random(settings if b"NIBBLEBOX_SEED" in settings.upper() else None)
    stand_ins = {
        **table.hardware(board, clock),
        **table.system(clock, console, _Nvm(flash, clock)),
        "gc": Module(collect=lambda: None, mem_free=lambda: heap_kb * 1024),
        "micropython": micropython,
        "random": Module(**{name: getattr(dice, name) for name in _RANDOM}),
        "traceback": Module(
            format_exception=traceback.format_exception, print_exception=console.print_exception
        ),
    }
    if has_alarm:
        stand_ins["alarm"] = alarm.module(wake_alarm)
    stdin = Module(readinto=functools.partial(console.readinto, clock))
    return Importer(drive, stand_ins, stdin, console)
