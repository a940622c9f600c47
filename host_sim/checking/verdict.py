"""A whole check: a Pico that the simulator follows, and a Pico W beside it, both at once."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from host_sim import script, settings_file
from host_sim.bench.boards import PICO_KB, PICO_W_KB, heap_of, program
from host_sim.checking.puppet import Puppet
from host_sim.checking.trial import Trial
from host_sim.emulator import image
from host_sim.emulator.pico import Pico, drive_files
from host_sim.making import trying
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox.shell.catalogue import format_1_numbering
from nibblebox.shell.storage.saves import Saves

SECONDS = 105.0  # of playing, so that the whole ends within two minutes
SEED = 1

_PROBE = Path(__file__).with_name("probe.py")
_PROGRESS_SECONDS = 0.5
_PROBES_STACK = 128  # bytes, for the two calls that it adds beneath the game's


def check(
    folder: Path,
    board: str,
    circuitpython: bytes,
    steps: Sequence[script.Step],
    progress: Callable[[float], object],
) -> list[Trial]:
    """`progress` is told now and then how much is done, from 0 to 1."""
    saves = saves_pointing_at(folder)
    files = drive_files(board, SEED, games=[folder])
    stack = settings_file.stack_in(files[settings_file.NAME])
    files[settings_file.NAME] = settings_file.edited(
        files[settings_file.NAME], {settings_file.STACK: stack + _PROBES_STACK}
    )
    flash = bytearray(circuitpython)
    flash[image.NVM] = saves

    with contextlib.ExitStack() as open_things:
        time_up = threading.Event()

        def emulated(free_kb: int) -> Puppet:
            code = program(_PROBE, heap_of(free_kb, stack)).encode()
            pico = open_things.enter_context(Pico(bytes(flash), board, files | {"code.py": code}))
            return Puppet(pico, folder, time_up)

        simulator = Puppet(open_things.enter_context(simulated(folder, board, saves)), folder, time_up)
        pico = Trial("Pico", folder, emulated(PICO_KB), simulator)
        pico_w = Trial("Pico W", folder, emulated(PICO_W_KB))
        with ThreadPoolExecutor() as threads:
            threads.submit(_keep_time, [pico, pico_w], len(steps), time_up, progress)
            try:
                # The pictures are the Pico's.
                unseen = [script.Step("wait", "0") if step.verb == "shot" else step for step in steps]
                beside = threads.submit(pico_w.play, unseen)
                pico.play(steps)
                beside.result()
            finally:
                time_up.set()
    return [pico, pico_w]


def _keep_time(
    trials: list[Trial], steps: int, time_up: threading.Event, progress: Callable[[float], object]
) -> None:
    began = time.monotonic()
    try:
        while not time_up.wait(_PROGRESS_SECONDS) and (spent := (time.monotonic() - began) / SECONDS) < 1:
            progress(max(spent, min(trial.steps_done for trial in trials) / steps))
    finally:
        time_up.set()


def saves_pointing_at(folder: Path) -> bytes:
    """They hold nothing, but the launcher opens with its cursor on the game."""
    flash = Flash()
    saves = Saves(flash, format_1_numbering)
    saves.set_on_screen(folder.resolve().name)
    saves.set_on_screen("")
    return flash.image


@contextlib.contextmanager
def simulated(folder: Path, board: str, saves: bytes) -> Iterator[Handheld]:
    games = [folder.resolve()]
    with tempfile.TemporaryDirectory() as overlay:
        Path(overlay, "code.py").write_text(program(_PROBE, 0), encoding="utf-8")
        with (
            Handheld(board, SEED, flash=Flash(saves), overlay=Path(overlay), games=games) as handheld,
            trying.watchdog(handheld, games),
        ):
            yield handheld
