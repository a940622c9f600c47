"""A whole check: a Pico that the simulator follows, a Pico W beside it, and then the simulator for longer."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, takewhile
from pathlib import Path

from host_sim import script, settings_file
from host_sim.bench.boards import PICO_KB, PICO_W_KB, heap_of, launch, source
from host_sim.checking import habits, presses
from host_sim.checking.puppet import Puppet
from host_sim.checking.trial import Trial
from host_sim.circuitpython import bytecode
from host_sim.emulator import image
from host_sim.emulator.pico import Pico, drive_files
from host_sim.making import trying
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.wiring import Wiring
from nibblebox.shell.catalogue import format_1_numbering
from nibblebox.shell.storage.saves import Saves

# The most that each part may take of this computer's time, so that the whole ends within two minutes.
CHIPS_SECONDS, ALONE_SECONDS = 95.0, 15.0
SEED = 1

_PROBE = Path(__file__).with_name("probe.py")
_PROBES_STACK = 128  # bytes, for the two calls that it adds beneath the game's
_PROGRESS_SECONDS = 0.5
_CHIPS_SHARE = 0.85  # of the progress

Progress = Callable[[float], object]  # It is told now and then how much is done, from 0 to 1.


@dataclass(frozen=True)
class Verdict:
    chips: Sequence[Trial]  # The simulator followed the first.
    alone: Trial | None  # the simulator's, unless a chip had already failed
    steps: int  # that each was to take, at least


@dataclass(frozen=True)
class Check:
    folder: Path
    wiring: Wiring
    given: Sequence[script.Step] = ()  # or else seeded presses

    def run(self, circuitpython: bytes, progress: Progress) -> Verdict:
        chips = self._on_chips(circuitpython, lambda done: progress(_CHIPS_SHARE * done))
        alone = None
        if not any(trial.failed for trial in chips):
            alone = self.alone(lambda done: progress(_CHIPS_SHARE + (1 - _CHIPS_SHARE) * done))
        return Verdict(chips, alone, len(self.steps))

    @property
    def steps(self) -> Sequence[script.Step]:
        return self.given or presses.seeded(self.wiring.buttons)[0]

    def alone(self, progress: Progress) -> Trial:
        time_up = threading.Event()
        with self.simulated() as handheld:
            trial = Trial("the simulator", self.folder, Puppet(handheld, self.folder, time_up))
            steps = list(self._played_on(lambda: True))
            with _timed(ALONE_SECONDS, time_up, lambda: trial.steps_done / len(steps), progress):
                trial.play(steps)
        return trial

    @contextlib.contextmanager
    def simulated(self) -> Iterator[Handheld]:
        games, flash = [self.folder.resolve()], Flash(self._saves())
        with tempfile.TemporaryDirectory() as overlay:
            Path(overlay, "code.py").write_text(source(_PROBE) + self._launch(0), encoding="utf-8")
            with (
                Handheld(self.wiring.name, SEED, flash=flash, overlay=Path(overlay), games=games) as handheld,
                trying.watchdog(handheld, games),
            ):
                yield handheld

    def _on_chips(self, circuitpython: bytes, progress: Progress) -> list[Trial]:
        files = drive_files(self.wiring.name, SEED, games=[self.folder]) | _probe_file()
        settings = files[settings_file.NAME]
        stack = settings_file.stack_in(settings)
        files[settings_file.NAME] = settings_file.edited(
            settings, {settings_file.STACK: stack + _PROBES_STACK}
        )
        flash, time_up = bytearray(circuitpython), threading.Event()
        flash[image.NVM] = self._saves()

        with contextlib.ExitStack() as open_things:

            def emulated(free_kb: int) -> Puppet:
                code = f"from probe import run{self._launch(heap_of(free_kb, stack))}".encode()
                pico = open_things.enter_context(
                    Pico(bytes(flash), self.wiring.name, files | {"code.py": code})
                )
                return Puppet(pico, self.folder, time_up)

            simulator = Puppet(open_things.enter_context(self.simulated()), self.folder, time_up)
            pico = Trial("Pico", self.folder, emulated(PICO_KB), simulator)
            pico_w = Trial("Pico W", self.folder, emulated(PICO_W_KB))
            steps = self.steps

            def done() -> float:
                return min(pico.steps_done, pico_w.steps_done) / len(steps)

            with ThreadPoolExecutor() as threads, _timed(CHIPS_SECONDS, time_up, done, progress):
                # A heap that keeps falling is given the chance to run out, which proves it and gives a line.
                beside = threads.submit(pico_w.play, self._played_on(lambda: pico_w.figures.leak > 0))
                pico.play(steps)
                beside.result()
        return [pico, pico_w]

    def _played_on(self, is_wanted: Callable[[], bool]) -> Iterator[script.Step]:
        """The steps, less the pictures, which are the Pico's. Seeded presses then go on while wanted."""
        unseen = [script.Step("wait", "0") if step.verb == "shot" else step for step in self.steps]
        more = () if self.given else presses.seeded(self.wiring.buttons)[1]
        return chain(unseen, takewhile(lambda _: is_wanted(), more))

    def _launch(self, heap: int) -> str:
        return launch(heap, None if habits.of(self.folder).unrepeatable else SEED)

    def _saves(self) -> bytes:
        """They hold nothing, but the launcher opens with its cursor on the game."""
        flash = Flash()
        saves = Saves(flash, format_1_numbering)
        saves.set_on_screen(self.folder.resolve().name)
        saves.set_on_screen("")
        return flash.image


def _probe_file() -> dict[str, bytes]:
    """Compiling it on the chip would leave the heap in pieces before the firmware had started."""
    text = source(_PROBE).encode()
    return (
        {"probe.mpy": bytecode.compiled("probe.py", text)} if bytecode.has_compiler() else {"probe.py": text}
    )


@contextlib.contextmanager
def _timed(
    seconds: float, time_up: threading.Event, done: Callable[[], float], progress: Progress
) -> Iterator[None]:
    """Sets `time_up` after that long, or on leaving."""

    def keep_time() -> None:
        began = time.monotonic()
        try:
            while not time_up.wait(_PROGRESS_SECONDS) and (spent := (time.monotonic() - began) / seconds) < 1:
                progress(min(1, max(spent, done())))
        finally:
            time_up.set()

    thread = threading.Thread(target=keep_time)
    thread.start()
    try:
        yield
    finally:
        time_up.set()
        thread.join()
