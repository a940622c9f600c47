"""The computer's end of probe.py: a handheld, emulated or simulated, that moves only when told to."""

import ast
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from host_sim.checking import faults
from host_sim.emulator.pico import Pico
from host_sim.virtual.handheld import Handheld

STUCK_SECONDS = 10  # of the board's own time. A large game on a cramped heap may take 5 to open.

_TICKED, _DREW, _MARKS = 1, 2, 4  # as the probe numbers them
_ANSWER = re.compile(rb"\x1echeck: (\(.*\))\r?\n")
_STARTING, _ENDED = "\x1echeck: starting\n", b"Code done running"
_LOOK_MS = 5
_CTRL_C = b"\x03"

Call = tuple[
    str | int, ...
]  # A function's name, and its arguments: in brief, and each name before its value.


class OutOfTimeError(Exception):
    """The check has had all the time that it may take."""


class Lap(NamedTuple):
    ms: int
    ticked: bool
    drew: bool


@dataclass(frozen=True)
class Drawing:
    calls: list[Call]  # of the kit, by draw()
    attributes: dict[str, str]
    traceback: str


class Puppet:
    """Any of its methods may raise faults.GameError. `folder` is the game's."""

    def __init__(self, handheld: Pico | Handheld, folder: Path, time_up: threading.Event) -> None:
        self.handheld = handheld
        self.restarts = 0  # that the firmware chose to make
        self.printed = ""  # by the firmware and the game
        self.rate = 0.0  # the game's RATE, if it has one
        self._folder, self._time_up = folder, time_up
        self._read = 0

    def start(self) -> None:
        """Waits for the first screen."""
        restarts = self.restarts
        self._answer()
        self.restarts = restarts

    def set_button(self, button: str, is_down: bool) -> None:
        self._order("down" if is_down else "up", self.handheld.wiring.buttons[button])

    def lead(self, ms: int, typed: bytes) -> list[Lap]:
        """Runs whole laps for at least that long."""
        self._order("lead", len(typed), ms, then=typed)
        laps, self.rate = self._answer()
        return [Lap(lap // _MARKS, bool(lap & _TICKED), bool(lap & _DREW)) for lap in laps]

    def follow(self, laps: Sequence[Lap], typed: bytes) -> None:
        self._order("follow", len(typed), *(lap.ms * _MARKS for lap in laps), then=typed)
        self._answer()

    def free_heap(self) -> int:
        self._order("weigh")
        return int(self._answer())

    def drawing(self, traced_call: int = -1) -> Drawing:
        self._order("describe", traced_call)
        return Drawing(*self._answer())

    def _order(self, *words: object, then: bytes = b"") -> None:
        self.handheld.type(" ".join(map(str, words)).encode() + b"\n" + then)

    def _answer(self) -> Any:
        handheld = self.handheld
        give_up_at = handheld.now_ms + 1000 * STUCK_SECONDS
        while not (answer := _ANSWER.search(handheld.printed, self._read)):
            if handheld.printed.find(_ENDED, self._read) >= 0:
                self._hear(len(handheld.printed))
                raise faults.GameError("the program ended")
            if handheld.now_ms > give_up_at:
                self._hear(len(handheld.printed))
                handheld.type(_CTRL_C)
                handheld.wait(500)
                place = faults.place(self._text_to(len(handheld.printed)), self._folder)
                raise faults.GameError(f"this has run for {STUCK_SECONDS} s without returning", place)
            if self._time_up.is_set():
                raise OutOfTimeError
            handheld.wait(_LOOK_MS)
        self._hear(answer.start())
        self._read = answer.end()
        return ast.literal_eval(answer[1].decode(errors="replace"))[0]

    def _hear(self, end: int) -> None:
        heard, self._read = self._text_to(end), end
        self.printed += heard
        self.restarts += heard.count(_STARTING)
        faults.raise_any(heard, self._folder)

    def _text_to(self, end: int) -> str:
        return self.handheld.printed[self._read : end].decode(errors="replace").replace("\r\n", "\n")
