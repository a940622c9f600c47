"""Virtual time. The stand-ins import this, so it is in MicroPython's dialect too."""

US, MS = 1_000, 1_000_000  # the clock counts nanoseconds

_POLL_COST = 20 * US
_SLICE_COST = 5 * MS
_TICKS_AT_POWER_ON = 0x1FFF_0000  # CircuitPython's choice, so that the first wrap comes after 65 seconds
_TICKS_MASK = 2**29 - 1


class Clock:
    """Time passes only when it is spent."""

    def __init__(self) -> None:
        self.now = 0
        self._busy = False

    def spend(self, duration: int) -> None:
        self.now += duration

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._busy = self._busy and not seconds
        self.spend(round(seconds * 1000) * MS or _POLL_COST)

    def read(self) -> int:
        """As the program does, at a cost, so that a loop that waits on the clock comes to an end."""
        self.poll()
        return self.now

    def poll(self) -> None:
        self.spend(_POLL_COST)

    def poll_in_vain(self) -> None:
        """Python's own work is not timed, so a lap of the main loop with no sleep counts as a slice of it."""
        cost = _SLICE_COST if self._busy else _POLL_COST
        self._busy = True
        self.spend(cost)

    def send(self, size: int, hertz: int) -> None:
        """A write of so many bytes to a bus, with the driver's Python around it."""
        self.spend(100 * US + size * 8_000_000_000 // hertz)


def ticks_at(time: int) -> int:
    """What supervisor.ticks_ms() reads at `time`."""
    return (time // MS + _TICKS_AT_POWER_ON) & _TICKS_MASK
