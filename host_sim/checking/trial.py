"""One game on one board. It takes a script's steps, and keeps the simulator, if it has one, in step."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

from PIL import Image

from host_sim import script
from host_sim.checking import difference, faults, habits
from host_sim.checking.faults import Finding, GameError
from host_sim.checking.figures import Figures
from host_sim.checking.puppet import Lap, OutOfTimeError, Puppet

_BEAT_MS = 100  # between looks at the two pictures
# Weighing collects the garbage, off the clock. Done often, it would flatter the frame rate.
_WEIGH_EVERY_MS = 2000
_MOST_TYPED = 64  # bytes in a beat, which a board's buffer must hold
_PATIENCE_MS = 5000


class Trial:
    def __init__(self, name: str, folder: Path, board: Puppet, simulator: Puppet | None = None) -> None:
        self.name = name
        self.figures = Figures()
        self.findings: list[Finding] = []
        self.steps_done = 0
        self.ran_out_of_time = False
        self.restarted_at_ms: int | None = None  # if that ended the comparison
        self._folder, self._board = folder, board
        self._simulator = simulator  # None once it no longer follows
        self._habits = habits.of(folder)
        self._held: set[str] = set()
        self._untyped = b""
        self._weighed_at = self._matched = 0
        self._was_rounded = False

    def play(self, steps: Iterable[script.Step]) -> None:
        """Opens the game from the launcher, and takes the steps until one fails."""
        try:
            self._start()
            self._open()
            for step in steps:
                script.run([step], self)
                self.steps_done += 1
            self._weigh()
        except GameError as error:
            self._note(str(error))
        except OutOfTimeError:
            self.ran_out_of_time = True
        self.findings += faults.remarks(self._board.printed, self._folder)

    @property
    def failed(self) -> bool:
        return any(finding.is_fault for finding in self.findings)

    # The steps

    def down(self, button: str) -> None:
        self._held.add(button)
        self._on_both(lambda puppet: puppet.set_button(button, True))

    def up(self, button: str) -> None:
        self._held.discard(button)
        self._on_both(lambda puppet: puppet.set_button(button, False))

    def type(self, text: bytes) -> None:
        self._untyped += text

    def wait(self, ms: float) -> None:
        end = self.figures.played_ms + math.ceil(ms)
        while (left := end - self.figures.played_ms) > 0 or self._untyped:
            laps = self._beat(max(1, min(left, _BEAT_MS)))
            self.figures.note_laps(laps, self._board.rate)
            if self.figures.played_ms - self._weighed_at >= _WEIGH_EVERY_MS:
                self._weigh()

    def idle(self, ms: float) -> None:
        """A real-time game may never rest, so this gives up quietly."""
        panel, quiet_ms = self._board.handheld.panel, 0.0
        give_up_at = self.figures.played_ms + ms + _PATIENCE_MS
        while quiet_ms < ms and self.figures.played_ms < give_up_at:
            sent, step = panel.bytes_sent, min(ms, _BEAT_MS)
            self.wait(step)
            quiet_ms = quiet_ms + step if panel.bytes_sent == sent else 0

    def until(self, text: str) -> None:
        give_up_at = self.figures.played_ms + script.GIVE_UP_MS
        while (at := self._board.printed.find(text, self._matched)) < 0:
            if self.figures.played_ms > give_up_at:
                raise GameError(f"the console never printed {text!r}")
            self.wait(_BEAT_MS)
        self._matched = at + len(text)

    def glass(self) -> Image.Image:
        return self._board.handheld.glass()

    def cycle(self) -> None:
        self._weigh()
        self.figures.note_start()
        self._on_both(lambda puppet: puppet.handheld.cycle())
        self._start()
        self._compare()

    # Their workings

    def _start(self) -> None:
        self._on_both(Puppet.start)
        for button in sorted(self._held):
            self.down(button)

    def _open(self) -> None:
        """The launcher's cursor is on the game."""
        self.down("A")
        self.up("A")
        self.figures.open_ms = sum(lap.ms for lap in self._beat(1))
        self._weigh()
        self._beat(script.TAP_UP_MS)  # Any sooner, a press of A would be taken for chatter.

    def _beat(self, ms: int) -> list[Lap]:
        typed, self._untyped = self._untyped[:_MOST_TYPED], self._untyped[_MOST_TYPED:]
        restarts = self._board.restarts
        laps = self._board.lead(ms, typed)
        if self._board.restarts > restarts:  # It was short of memory, as the simulator never is.
            if self._simulator:
                self._simulator, self.restarted_at_ms = None, self.figures.played_ms
            self.figures.note_start()
            return [Lap(ms, False, False)]
        self._in_simulator(lambda simulator: simulator.follow(laps, typed))
        self._compare()
        return laps

    def _compare(self) -> None:
        if not self._simulator:
            return
        try:
            difference.raise_any(self._board, self._simulator, self._folder, self._habits)
        except difference.RoundingError as error:
            if not self._was_rounded:
                self._note(str(error), is_fault=False)
            self._was_rounded = True
        except GameError as error:
            self._note(str(error))
            self._simulator = None

    def _weigh(self) -> None:
        self._weighed_at = self.figures.played_ms
        self.figures.note_heap(self._board.free_heap())

    def _on_both(self, action: Callable[[Puppet], None]) -> None:
        action(self._board)
        self._in_simulator(action)

    def _in_simulator(self, action: Callable[[Puppet], None]) -> None:
        """The board plays on without it after a fault, for the sake of the figures."""
        try:
            if self._simulator:
                action(self._simulator)
        except GameError as error:
            self._note(f"only the simulator failed: {error}")
            self._simulator = None

    def _note(self, words: str, is_fault: bool = True) -> None:
        self.findings.append(Finding(words, self.figures.played_ms, is_fault))
