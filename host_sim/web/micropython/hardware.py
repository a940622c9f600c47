"""What the simulator's stand-ins stand on, in a browser: a clock, a flash and the wire to a panel."""

import struct
import sys
from collections import deque

from host_sim.virtual.circuit import Circuit
from host_sim.virtual.clock import MS, US, Clock
from host_sim.virtual.modules import Module, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_TYPED = 256


class _PageClock(Clock):
    """It follows the page's, so work costs what it really takes. A browser can't block, so a sleep jumps."""

    _slept = 0

    def follow(self, ms: float) -> None:
        self.now = max(self.now, int(ms * 1000) * US + self._slept)

    def sleep(self, seconds: float) -> None:
        self._slept += round(seconds * 1000) * MS
        super().sleep(seconds)

    def poll_in_vain(self) -> None:
        self.poll()

    def send(self, size: int, hertz: int) -> None:
        pass


class _Wire:
    """In the panel's place. It holds each write for app/panel.js: whether it is data, its size, and it."""

    def __init__(self) -> None:
        self.written = bytearray()
        self.brightness = 0.0

    def receive(self, is_data: bool, data: bytes) -> None:
        self.written += struct.pack(">BI", is_data, len(data))
        self.written += data

    def reset(self) -> None:
        pass


class Hardware:
    def __init__(self, wiring: "dict[str, Any]", saves: bytes) -> None:
        """The stand-ins' modules are then there to be imported."""
        self.clock, self.wire, self.buttons = _PageClock(), _Wire(), wiring["buttons"]
        self.typed: deque[int] = deque((), _MOST_TYPED)  # noqa: RUF037
        self.nvm, self._saves_told = bytearray(saves), saves
        self._held: set[str] = set()
        self._told: dict[str, object] = {"tone": 0}
        self._circuit = Circuit(Module(**wiring), self.clock, self.wire, [])  # type: ignore[arg-type]
        self._circuit.supply(wiring["battery_volts"], False)
        console = Module(typed=self.typed, write=sys.stdout.write)
        modules: Any = sys.modules
        modules.update(table.hardware(self._circuit.board, self.clock))
        modules.update(table.system(self.clock, console, self.nvm))  # type: ignore[arg-type]

    def move(self, button: str, down: bool) -> None:
        (self._held.add if down else self._held.discard)(button)
        self._circuit.hold(self._held)

    def changes(self) -> "dict[str, Any]":
        """Since the last call."""
        state: dict[str, object] = {"tone": self._circuit.tone, "light": self.wire.brightness}
        news = {name: value for name, value in state.items() if value != self._told.get(name)}
        self._told = state
        if self.nvm != self._saves_told:
            self._saves_told = bytes(self.nvm)
            news["saves"] = self.nvm.hex()
        return news
