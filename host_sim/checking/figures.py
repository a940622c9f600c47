"""What a run has measured."""

from dataclasses import dataclass, field
from itertools import pairwise

from host_sim.checking.puppet import Lap

_IDLE_LAP_MS = 10  # The main loop naps for 5.
_LATE_MS = 200  # A game that idles this long past its next tick is waiting for the player.
# A leak is so many falls of so many bytes, and that share of all changes. The rest may be the kit's giving
# up its caches.
_LEAK_FALLS, _LEAK_BYTES, _LEAK_SHARE = 3, 128, 0.6
_APART_MS = 1000  # Closer looks at the heap say nothing of a trend.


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
    _idle_ms: int = 0  # since the last frame
    _heap: list[tuple[int, int]] = field(default_factory=list)  # when and how much, since the last start

    def note_laps(self, laps: list[Lap], rate: float) -> None:
        """`rate` is 0 for a turn-based game, whose frames come as fast as they can be drawn."""
        for lap in laps:
            self.played_ms += lap.ms
            if not lap.drew:
                self._idle_ms += lap.ms if lap.ms <= _IDLE_LAP_MS else 0
                continue
            if not rate:
                self._note_frame(lap, lap.ms)
            elif lap.ticked and self._last_frame_at is not None and self._idle_ms < 1000 / rate + _LATE_MS:
                self._note_frame(lap, self.played_ms - self._last_frame_at)
                self.rates.add(rate)
            # A picture with no tick follows a pause, a title or an ending. The wait for those is no frame.
            self._last_frame_at, self._idle_ms = self.played_ms if lap.ticked else None, 0

    def note_start(self) -> None:
        self._last_frame_at, self._heap = None, []

    def note_heap(self, free: int) -> None:
        self.least_free = free if self.least_free is None else min(free, self.least_free)
        if not self._heap or self.played_ms - self._heap[-1][0] >= _APART_MS:
            self._heap.append((self.played_ms, free))

    @property
    def frames_a_second(self) -> float | None:
        return 1000 * self._frames / max(1, self._frames_ms) if self._frames else None

    @property
    def leak(self) -> float:
        """The bytes that go each second, if the free heap has kept falling."""
        changes = [(a[1] - b[1], b[0] - a[0]) for a, b in pairwise(self._heap)]
        rates = [1000 * fall / ms for fall, ms in changes if fall >= _LEAK_BYTES]
        if len(rates) < max(_LEAK_FALLS, _LEAK_SHARE * len(changes)):
            return 0
        # Among the gentler falls, since the others include what the kit has cached meanwhile.
        return sorted(rates)[len(rates) // 4]

    def _note_frame(self, lap: Lap, since_last_ms: int) -> None:
        self._frames += 1
        self._frames_ms += since_last_ms
        self.slowest_ms = max(self.slowest_ms or 0, lap.ms)
