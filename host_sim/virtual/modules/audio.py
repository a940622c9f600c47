"""Stands in for `audiobusio` and `audiocore`. A looped sample is heard as one pitch, on the data pin."""

from host_sim.virtual.pin import Pin, PinOwner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class RawSample:
    def __init__(self, buffer: "Sequence[int]", *, sample_rate: int = 8000) -> None:
        self.buffer, self.sample_rate = buffer, sample_rate


class I2SOut(PinOwner):
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        super().__init__(bit_clock, word_select, data)
        self._data = data

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        wave = list(sample.buffer)
        middle = sum(wave) / len(wave)
        cycles = sum(wave[at - 1] <= middle < wave[at] for at in range(len(wave)))
        self._sound(round(sample.sample_rate * cycles / len(wave)) if loop else 0)

    def stop(self) -> None:
        self._sound(0)

    def _sound(self, pitch: int) -> None:
        self._data.frequency, self._data.level = pitch, 0.5 if pitch else 0
        self._data.after_output()
