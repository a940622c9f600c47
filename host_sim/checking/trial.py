"""One game on one board. It takes a script's steps, and keeps the simulator, if it has one, in step."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

from PIL import Image

from host_sim import script
from host_sim.checking import difference
from host_sim.checking.faults import GameError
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
        self.faults: list[str] = []
        self.steps_done = 0
        self.ran_out_of_time = False
        self.simulator = simulator  # None once it no longer follows
        self._folder, self._board = folder, board
        self._held: set[str] = set()
        self._untyped = b""
        self._weighed_at = self._matched = 0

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
            self._note(error)
        except OutOfTimeError:
            self.ran_out_of_time = True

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
        panel, quiet_ms, give_up_at = (
            self._board.handheld.panel,
            0.0,
            self.figures.played_ms + ms + _PATIENCE_MS,
        )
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
        self.figures.note_power_cut()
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

    def _beat(self, ms: int) -> list[Lap]:
        typed, self._untyped = self._untyped[:_MOST_TYPED], self._untyped[_MOST_TYPED:]
        restarts = self._board.restarts
        laps = self._board.lead(ms, typed)
        if self._board.restarts > restarts:  # It was short of memory, as the simulator never is.
            self.simulator = None
            self.figures.note_power_cut()
            return [Lap(ms, False, False)]
        self._in_simulator(lambda simulator: simulator.follow(laps, typed))
        self._compare()
        return laps

    def _compare(self) -> None:
        try:
            if self.simulator:
                difference.raise_any(self._board, self.simulator, self._folder)
        except GameError as error:
            self._note(error)
            self.simulator = None

    def _weigh(self) -> None:
        self._weighed_at = self.figures.played_ms
        self.figures.note_heap(self._board.free_heap())

    def _on_both(self, action: Callable[[Puppet], None]) -> None:
        action(self._board)
        self._in_simulator(action)

    def _in_simulator(self, action: Callable[[Puppet], None]) -> None:
        """The board plays on without it after a fault, for the sake of the figures."""
        try:
            if self.simulator:
                action(self.simulator)
        except GameError as error:
            self._note(error, "in the simulator, but not on the board")
            self.simulator = None

    def _note(self, error: GameError, where: str = "") -> None:
        self.faults.append(
            f"{where or 'on a ' + self.name}, {self.figures.played_ms / 1000:.1f} s in: {error}"
        )
