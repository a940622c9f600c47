"""Runs code.py on Blinka."""

import importlib
import os
import signal
import sys
import time
from types import SimpleNamespace
from typing import NoReturn

from host_sim.pi.keys import Keys, console_keys
from host_sim.virtual.clock import ticks_at
from host_sim.virtual.drive import Drive
from host_sim.virtual.flash import Flash
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import Module, bitmaps
from host_sim.virtual.modules.supervisor import reload


class _Stop(BaseException):
    """Not SystemExit, which the firmware would take for a game's, and show as a crash."""


def _stop(*_: object) -> NoReturn:
    raise _Stop


def run(drive: Drive, flash: Flash) -> None:
    """Raises ReloadException if the firmware asks to be started again."""
    # systemd's stop, and a closed terminal, then put things back as Ctrl-C does.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) is not signal.SIG_IGN:
            signal.signal(stop, _stop)
    vars(importlib.import_module("microcontroller"))["nvm"] = flash
    with console_keys() as keys:
        importer = Importer(drive, _what_blinka_lacks(keys), keys, sys.stdout, importlib.import_module)
        try:
            importer.run()
        except _Stop:
            sys.exit(0)
        finally:
            # A board resets its pins when a program ends. Linux may leave the backlight on.
            if panel := importer.modules.get("nibblebox.hal.panel"):
                panel.light(0)


def restart() -> NoReturn:
    """Only a new process makes Blinka let go of every pin, and of the thread that scans the buttons."""
    sys.stdout.flush()
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def _what_blinka_lacks(keys: Keys) -> dict[str, object]:
    busio = importlib.import_module("busio")

    class SPI(busio.SPI):  # type: ignore[misc, name-defined]
        def write(self, buffer: bytes, start: int = 0, end: int | None = None) -> None:
            """Blinka would take each of a bitmap's 16-bit items for one byte."""
            super().write(memoryview(buffer)[start:end].tobytes())

    return bitmaps.MODULES | {
        "busio": Module(busio, SPI=SPI),
        "supervisor": SimpleNamespace(
            reload=reload, runtime=keys, ticks_ms=lambda: ticks_at(time.monotonic_ns())
        ),
        "usb_cdc": SimpleNamespace(console=keys, data=None),
    }
