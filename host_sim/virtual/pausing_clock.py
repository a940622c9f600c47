"""The hand-over between the firmware and whoever drives it."""

from collections.abc import Callable

from greenlet import getcurrent, greenlet

from host_sim.virtual.clock import Clock
from host_sim.virtual.flash import PowerCut


class PausingClock(Clock):
    """The program is a greenlet, which is paused in spend() when its time is up."""

    def __init__(self) -> None:
        super().__init__()
        self._pause_at = 0
        self._program: greenlet | None = None
        self._driver = getcurrent()
        self.stopping = False

    @property
    def running(self) -> bool:
        return self._program is not None and not self._program.dead

    def start(self, program: Callable[[], None]) -> None:
        self._program = greenlet(program)

    def run_for(self, duration: int) -> None:
        self._pause_at = self.now + duration
        if self._program is not None and self.running:
            self._driver = self._program.parent = getcurrent()
            self._program.switch()
        self.now = self._pause_at

    def throw(self, exception: BaseException) -> None:
        """Raises `exception` in the program, where it is paused."""
        if self._program:
            self._pause_at = self.now
            self._driver = self._program.parent = getcurrent()
            self._program.throw(exception)

    def stop(self) -> None:
        self.stopping = True
        self.throw(PowerCut())
        self._program = None

    def spend(self, duration: int) -> None:
        end = self.now + duration
        while end >= self._pause_at:
            if self.stopping:
                raise PowerCut
            self.now = self._pause_at
            self._driver.switch()
        self.now = end
