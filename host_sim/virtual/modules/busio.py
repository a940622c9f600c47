"""Stands in for `busio`: an SPI bus that takes the time that an RP2040's does."""

import math

from host_sim.virtual.pin import Pin, PinOwner

_BYTES = (bytes, bytearray)
_CHIP_HZ = 125_000_000


class SPI(PinOwner):
    def __init__(self, clock: Pin, MOSI: Pin | None = None, MISO: Pin | None = None) -> None:  # noqa: N803
        super().__init__(clock, *(pin for pin in (MOSI, MISO) if pin is not None))
        self._clock, self._clock_pin = clock.clock, clock
        self._listener = clock.on_bytes if MOSI is not None and MOSI.on_bytes == clock.on_bytes else None
        self._locked = False
        self._baudrate = self.frequency = 250_000

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def configure(self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if 2 * polarity + phase != self._clock_pin.spi_mode:
            self._clock_pin.spi_mode = 2 * polarity + phase
            self._clock_pin.after_output()
        if baudrate != self._baudrate:
            self._baudrate = baudrate
            self.frequency = _CHIP_HZ // (2 * math.ceil(_CHIP_HZ / 2 / baudrate))

    def write(self, buffer: bytes, *, start: int = 0, end: int | None = None) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        # The common case is kept short: a test may make tens of millions of writes.
        whole = type(buffer) in _BYTES and start == 0 and end is None
        data = buffer if whole else bytes(memoryview(buffer)[start:end])
        if self._listener and data:
            self._listener(data)
        self._clock.send(len(data), self.frequency)
