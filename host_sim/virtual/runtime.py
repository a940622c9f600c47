"""CircuitPython as code.py meets it: the built-in modules, gathered for one run of the program."""

import functools
import random
import traceback
from types import SimpleNamespace

from host_sim.virtual.clock import Clock, ticks_at
from host_sim.virtual.console import Console
from host_sim.virtual.drive import SETTINGS, Drive
from host_sim.virtual.flash import Flash, PowerCut
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import (
    alarm,
    analogio,
    audio,
    busio,
    digitalio,
    keypad,
    micropython,
    pwmio,
    spi_device,
    usb_cdc,
)
from host_sim.virtual.modules.board import Board

_RANDOM = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")


class ReloadException(BaseException):
    """How CircuitPython stops a program in order to start it again."""


class _Nvm:
    """Once the power has gone, a `finally` in the firmware must not get to write."""

    def __init__(self, flash: Flash, clock: Clock) -> None:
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


class _Runtime:
    def __init__(self, console: Console, clock: Clock) -> None:
        self._console = console
        self._clock = clock
        self.autoreload = self.serial_connected = True
        self.usb_connected = False  # so the firmware sleeps, as on a battery

    @property
    def serial_bytes_available(self) -> int:
        self._clock.poll()
        return len(self._console.typed)


def reload() -> None:
    raise ReloadException


def make_importer(
    board: Board,
    clock: Clock,
    console: Console,
    flash: Flash,
    drive: Drive,
    has_alarm: bool,
    wake_alarm: alarm.PinAlarm | None,
    heap_kb: int,
) -> Importer:
    def now() -> int:
        clock.poll()
        return clock.now

    # With a seed, a script gives the same pixels every time, even in a game that uses `random`.
    settings = drive.read(SETTINGS)
    dice = random.Random(settings if b"NIBBLEBOX_SEED" in settings.upper() else None)
    stand_ins = {
        "adafruit_bus_device": SimpleNamespace(spi_device=spi_device),
        "adafruit_bus_device.spi_device": spi_device,
        "analogio": analogio,
        "audiobusio": audio,
        "audiocore": audio,
        "board": board,
        "busio": busio,
        "digitalio": digitalio,
        "displayio": SimpleNamespace(release_displays=lambda: None),
        "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: heap_kb * 1024),
        "keypad": keypad,
        "microcontroller": SimpleNamespace(nvm=_Nvm(flash, clock)),
        "micropython": micropython,
        "pwmio": pwmio,
        "random": SimpleNamespace(**{name: getattr(dice, name) for name in _RANDOM}),
        "supervisor": SimpleNamespace(
            reload=reload, runtime=_Runtime(console, clock), ticks_ms=lambda: ticks_at(now())
        ),
        "time": SimpleNamespace(monotonic=lambda: now() / 1e9, monotonic_ns=now, sleep=clock.sleep),
        "traceback": SimpleNamespace(
            format_exception=traceback.format_exception, print_exception=console.print_exception
        ),
        "usb_cdc": SimpleNamespace(console=usb_cdc.Serial(console, clock), data=None),
    }
    if has_alarm:
        stand_ins["alarm"] = alarm.module(wake_alarm)
    stdin = SimpleNamespace(readinto=functools.partial(console.readinto, clock))
    return Importer(drive, stand_ins, stdin, console)
