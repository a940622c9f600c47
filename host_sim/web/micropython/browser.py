"""Joins the firmware to app/machine.js, which calls the functions at the end.

Only numbers and strings cross, and seldom: a call from one language to the other is slow.
"""

import json
import struct
import sys
from collections import deque

from host_sim.virtual.circuit import Circuit
from host_sim.virtual.clock import MS, US, Clock
from host_sim.virtual.micropython import gaps
from host_sim.virtual.modules import Module, table
from host_sim.virtual.modules.supervisor import ReloadException

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TYPED_FOR_MISSING = {"X": "i", "Y": "\t"}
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


class _Handheld:
    def __init__(self, wiring: "dict[str, Any]", saves: bytes) -> None:
        self.clock, self.nvm, self.buttons = _PageClock(), bytearray(saves), wiring["buttons"]
        self.wire = _Wire()
        typed: deque[int] = deque((), _MOST_TYPED)  # noqa: RUF037
        self.console = Module(typed=typed, write=sys.stdout.write)
        self.held: set[str] = set()
        parts: Any = Module(**wiring)
        self.circuit = Circuit(parts, self.clock, self.wire, [])  # type: ignore[arg-type]
        self.circuit.supply(parts.battery_volts, False)
        self.told: dict[str, object] = {"saves": saves, "tone": 0}
        modules: Any = sys.modules
        modules.update(table.hardware(self.circuit.board, self.clock))
        modules.update(table.system(self.clock, self.console, self.nvm))  # type: ignore[arg-type]

    def changes(self) -> "dict[str, Any]":
        state = {"saves": bytes(self.nvm), "tone": self.circuit.tone, "light": self.wire.brightness}
        news = {name: value for name, value in state.items() if value != self.told.get(name)}
        self.told = state
        if "saves" in news:
            news["saves"] = self.nvm.hex()
        return news


def _load(module: str) -> "Any":
    __import__(module)
    return sys.modules[module]


_handheld: _Handheld
_loop: "Any"
_links: "Any"
_screen: "Any"


def power_on(wiring_json: str, saves_hex: str) -> None:
    global _handheld, _loop, _links, _screen
    gaps.fill("/drive")
    _handheld = _Handheld(json.loads(wiring_json), bytes.fromhex(saves_hex))
    _loop = _load("nibblebox.shell").start()
    _links = _load("nibblebox.shell.links").Links(_loop.routes)
    _screen = _load("nibblebox.ui.screen")


def set_clock(ms: float) -> None:
    _handheld.clock.follow(ms)


def tick() -> "Any":
    """The milliseconds to wait before the next, or -1 if the firmware asks to be started again."""
    try:
        return _loop.tick()
    except ReloadException:
        return -1


def move_button(button: str, down: bool) -> None:
    if button in _handheld.buttons:
        (_handheld.held.add if down else _handheld.held.discard)(button)
        _handheld.circuit.hold(_handheld.held)
    elif down:
        type_text(_TYPED_FOR_MISSING.get(button, ""))


def type_text(text: str) -> None:
    _handheld.console.typed.extend(text.encode())


def follow(game: str, value: str) -> None:
    _links.follow(game, value)


def take_wire() -> str:
    wire, _handheld.wire.written = _handheld.wire.written, bytearray()
    return wire.hex() if wire else ""  # For no bytes, MicroPython gives b"".


def take_news() -> str:
    """As JSON: what has changed since the last call and, if a screen is open, how things stand."""
    news = _handheld.changes()
    if _links.complaint:
        news["complaint"], _links.complaint = _links.complaint, ""
    try:
        top = _screen.top()
    except IndexError:  # One has closed, and the next tick opens another.
        return json.dumps(news)
    news.update(screen=str(top.name), working=top.task is not None, link=_links.on_screen())
    return json.dumps(news)
