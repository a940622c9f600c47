"""Turns the firmware's main loop, presses its buttons and times its answers. The steps are in ../tour.py.

It stands in for the keypad; and for nvm, so that a board's own saves are left alone.
"""

from __future__ import annotations

import gc
import sys
import time

import keypad
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.bench.probes.ballast import leave_free

RESTING, WORKING, ANIMATING = range(3)
TICKS = 0x1FFFFFFF


class Edge:
    key_number = timestamp = 0
    pressed = False


class Hardware:
    """Serves as `keypad`, its Keys, their queue of events, `microcontroller` and `supervisor`."""

    Event = Edge

    def __init__(self, saves: bytes) -> None:
        self.nvm = bytearray(saves + b"\xff" * (4096 - len(saves)))
        self.events = self
        self.edge: tuple[int, bool] | None = None

    def Keys(self, pins: Any, **options: Any) -> Hardware:  # noqa: N802
        self.keys = keypad.Keys(pins, **options)  # Its scanning takes time too.
        self.scan = round(options["interval"] * 1000)
        return self

    def reload(self) -> None:
        """On a cramped heap the way to the launcher is a restart, which would end the probe."""

    def get_into(self, event: Edge) -> bool:
        if not self.edge:
            return False
        event.key_number, event.pressed = self.edge
        event.timestamp, self.edge = ticks_ms(), None
        return True


class Probe:
    def __init__(self, hardware: Hardware) -> None:
        from nibblebox.shell import start

        self.tick = start().tick
        from nibblebox.ui.screen import stack

        sys.modules["nibblebox.shell.routes"].supervisor = hardware  # type: ignore[attr-defined]
        top, is_settled = stack.top, stack.is_settled
        while not is_settled():
            self.tick()
        print("bench:", {"scan": hardware.scan})

        from nibblebox.hal import buttons, console, panel

        self.hardware, self.buttons, self.top = hardware, buttons.NAMES, top
        self.is_settled = is_settled
        self.panel: Any = panel
        self.address, self.hook, self.poll, console.poll = (
            panel.address,
            self.first_pixel,
            console.poll,
            self.key,
        )
        self.typed: str | None = "BUTTONS"  # so that typing a route's letters does not change the footer
        self.state, self.drew_at, self.frame_at = RESTING, -1, -1
        self.found: dict[str, Any] = {}
        self.tick()
        while not is_settled():  # A menu draws itself again for that, which is not the first key's doing.
            self.tick()

    def key(self) -> str | None:
        typed, self.typed = self.typed, None
        return self.poll() or typed

    def first_pixel(self, spi: Any, x: int, y: int, width: int, height: int, sideways: bool) -> None:
        """It unhooks itself, so that the rest of the lap's drawing costs no more than usual."""
        self.panel.address = self.address
        self.address(spi, x, y, width, height, sideways)
        self.drew_at = ticks_ms()

    def screen(self) -> Any:
        try:
            return self.top()
        except IndexError:  # All have closed, and the next tick opens one.
            return None

    def lap(self, keyed: bool = False) -> int:
        """One tick and its nap, which is returned."""
        self.panel.address, self.drew_at = self.hook, -1
        began = ticks_ms()
        nap: int = self.tick()
        self.ticked_at = ticks_ms()
        if nap:
            time.sleep(nap / 1000)
        took, found = ticks_ms() - began & TICKS, self.found
        before, top = self.state, self.screen()
        self.state = (
            ANIMATING if getattr(top, "animating", False) else WORKING if top and top.task else RESTING
        )
        if not keyed:
            if self.state == before != ANIMATING:
                found["laps"][before] = max(found["laps"][before], took)
            if before == WORKING:
                found["worked"] += took
        # The computer's cursor rests on each pole on purpose. The mice's frames start with the push's arrows.
        if self.state != ANIMATING or not top.view.marks:
            self.frame_at = -1
        elif before == ANIMATING and self.drew_at >= 0:
            if self.frame_at >= 0:
                found["frames"].append(self.drew_at - self.frame_at & TICKS)
            self.frame_at = self.drew_at
        return nap

    def answer(self) -> None:
        """One tick takes the key, and the next few draw any screen that it has opened."""
        began = ticks_ms()
        laps = 0
        while laps < 2 or not self.is_settled():
            laps += 1
            nap = self.lap(True)
            if self.drew_at >= 0:
                self.found.setdefault("answer", self.drew_at - began & TICKS)
                self.found["drawn"] = self.ticked_at - began & TICKS
            if nap:
                break

    def wait(self, ms: int) -> None:
        began = ticks_ms()
        while ticks_ms() - began & TICKS < ms:
            self.lap()

    def take(self, step: str) -> dict[str, Any]:
        found = self.found = {"step": step, "state": self.state, "laps": [0, 0], "worked": 0, "frames": []}
        if step in self.buttons:
            for pressed in True, False:
                self.hardware.edge = self.buttons.index(step), pressed
                self.answer()
                self.wait(40)
        elif step == "watch":
            while self.state == ANIMATING:
                self.lap()
        elif step == "redraw":
            found["redraw"] = redraw(self.top())
        elif step[0] in "=~":
            self.lap(True)
            while step[0] == "=" and not (self.state == RESTING and self.is_settled()):
                self.lap()
            self.lap(True)
            found["name"] = self.top().name
        else:
            self.typed = step
            self.answer()
        return found


def redraw(play: Any) -> int:
    """Microseconds to draw every column of the Mice Men board."""
    draw_column = play.view.draw_column
    gc.collect()  # One that fell inside would double the figure.
    began = time.monotonic_ns()
    for column in range(19):
        draw_column(column)
    return (time.monotonic_ns() - began) // 1000


def run(steps: str, saves: bytes, size: int = 0) -> None:
    """The firmware starts with `size` bytes of heap, if that is given."""
    hardware = sys.modules["keypad"] = sys.modules["microcontroller"] = Hardware(saves)  # type: ignore[assignment]
    if size:
        leave_free(size)
    probe = Probe(hardware)
    for step in steps.split():
        found = probe.take(step)
        print("bench:", found)
        if found.get("name", step[1:]) != step[1:]:
            break
