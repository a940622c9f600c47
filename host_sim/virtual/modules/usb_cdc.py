"""`usb_cdc.console`: the same bytes as sys.stdin, but just as they were sent."""

from host_sim.virtual.clock import MS, Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.virtual.console import Console


class Serial:
    connected = True

    def __init__(self, console: "Console", clock: Clock) -> None:
        self.timeout: float | None = 1.0
        self._console = console
        self._clock = clock

    @property
    def in_waiting(self) -> int:
        self._clock.poll()
        return len(self._console.typed)

    def read(self, size: int = 1) -> bytes:
        """Gives fewer bytes if `timeout` seconds pass first."""
        typed, start = self._console.typed, self._clock.now
        while len(typed) < size and (self.timeout is None or self._clock.now - start < self.timeout * 1e9):
            self._clock.spend(MS)
        return bytes(typed.popleft() for _ in range(min(size, len(typed))))

    def readinto(self, buffer: bytearray) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: bytes) -> int:
        self._console.write(bytes(data).decode("utf-8", "replace"))
        return len(data)

    def reset_input_buffer(self) -> None:
        self.read(len(self._console.typed))
