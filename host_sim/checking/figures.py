"""What a run has measured."""

from dataclasses import dataclass, field

from host_sim.checking.puppet import Lap


@dataclass
class Figures:
    open_ms: int | None = None
    least_free: int | None = None  # bytes
    slowest_ms: int | None = None  # of the frames' work
    played_ms: int = 0
    rates: set[float] = field(default_factory=set)  # that RATE has had
    _frames: int = 0
    _frames_ms: int = 0
    _last_frame_at: int | None = None

    def note_laps(self, laps: list[Lap], rate: float) -> None:
        """`rate` is 0 for a turn-based game, whose frames come as fast as they can be drawn."""
        for lap in laps:
            self.played_ms += lap.ms
            if not lap.drew:
                continue
            if not rate:
                self._note_frame(lap, lap.ms)
            elif lap.ticked and self._last_frame_at is not None:
                self._note_frame(lap, self.played_ms - self._last_frame_at)
                self.rates.add(rate)
            # A picture with no tick follows a pause, a title or an ending. The wait for those is no frame.
            self._last_frame_at = self.played_ms if lap.ticked else None

    def note_power_cut(self) -> None:
        self._last_frame_at = None

    def note_heap(self, free: int) -> None:
        self.least_free = free if self.least_free is None else min(free, self.least_free)

    @property
    def frames_a_second(self) -> float | None:
        return 1000 * self._frames / max(1, self._frames_ms) if self._frames else None

    def _note_frame(self, lap: Lap, since_last_ms: int) -> None:
        self._frames += 1
        self._frames_ms += since_last_ms
        self.slowest_ms = max(self.slowest_ms or 0, lap.ms)
