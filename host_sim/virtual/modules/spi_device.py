"""Stands in for `adafruit_bus_device.spi_device`, which is built into the boards."""

from host_sim.virtual.modules.busio import SPI
from host_sim.virtual.modules.digitalio import DigitalInOut


class SPIDevice:
    def __init__(
        self,
        spi: SPI,
        chip_select: DigitalInOut | None = None,
        *,
        baudrate: int = 100_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        # Unlike the library of the same name, the built-in one takes no look-alike.
        if not (chip_select is None or isinstance(chip_select, DigitalInOut)):
            raise TypeError("chip_select must be of type DigitalInOut or None")
        self._spi = spi
        self._select = chip_select
        self._baudrate, self._polarity, self._phase = baudrate, polarity, phase
        if chip_select:
            chip_select.switch_to_output(True)

    def __enter__(self) -> SPI:
        if not self._spi.try_lock():
            raise RuntimeError("the SPI bus is locked, and a board would wait for ever")
        self._spi.configure(baudrate=self._baudrate, polarity=self._polarity, phase=self._phase)
        if self._select:
            self._select.pin.level = 0
        return self._spi

    def __exit__(self, kind: object, exception: object, trace: object) -> None:
        if self._select:
            self._select.pin.level = 1
        self._spi.unlock()
