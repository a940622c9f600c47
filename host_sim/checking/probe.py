"""What code.py runs in a check, on the chip and in the simulator alike. So it is in the firmware's dialect.

It stands in for the keypad and the clock. A lap is from one look at the keypad to the next, and the clock
moves only between laps: on the chip by the time that the lap took, and in the simulator by what the chip
said. So the chip runs at its own pace, dropped frames and all, and the simulator meets each press at the very
same tick. Between laps it takes orders from puppet.py, a line each, while the clock stands still.
"""

from __future__ import annotations

import gc
import random
import sys
import time
import traceback
from binascii import crc32

import board
import keypad
import supervisor
import usb_cdc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from host_sim.bench.probes.ballast import leave_free

TICKED, DREW, MARKS = 1, 2, 4  # A lap is noted as its milliseconds times MARKS, plus what the game did in it.
TICKS = 0x1FFFFFFF
OURS = "\x1echeck:"  # starts a line that no game would print
DRAWING = ("tiles", "sprite", "box", "text")

console: Any = usb_cdc.console


class Edge:
    key_number = timestamp = 0
    pressed = False


class Time:
    """Serves as `time`, which no two runs would otherwise agree on."""

    def __init__(self) -> None:
        self.ms, self.sleep = 0, time.sleep

    def monotonic_ns(self) -> int:
        self.ms += 1  # so that a loop which waits for it ends
        return self.ms * 1_000_000

    def monotonic(self) -> float:
        return self.monotonic_ns() * 1024 // 1_000_000_000 / 1024  # exact, even as a board's float

    def __getattr__(self, name: str) -> Any:
        return getattr(time, name)


class Probe:
    """Serves as `supervisor`, `keypad`, its Keys and their queue of events."""

    Event = Edge

    def __init__(self) -> None:
        self.events, self.runtime, self.reload = self, supervisor.runtime, supervisor.reload
        self.edges: list[tuple[int, bool]] = []
        self.laps: list[int] = []
        self.to_follow: list[int] = []
        self.now = self.ms_left = self.marks = self.lap_began = self.lacking = 0
        self.game: Any = None
        self.time = Time()

    def ticks_ms(self) -> int:
        return self.now

    def Keys(self, pins: Any, **options: Any) -> Probe:  # noqa: N802
        self.pins, self.keys = list(pins), keypad.Keys(pins, **options)  # Its scanning takes time too.
        self.deinit = self.keys.deinit
        return self

    def get_into(self, event: Edge) -> bool:
        if self.ms_left or self.to_follow:
            self.end_lap()
        if not (self.ms_left or self.to_follow):
            self.take_orders()
        if not self.edges:
            return False
        event.key_number, event.pressed = self.edges.pop(0)
        event.timestamp = self.now
        return True

    def end_lap(self) -> None:
        if self.to_follow:
            ms = self.to_follow.pop(0) // MARKS
        else:
            began, self.lap_began = self.lap_began, supervisor.ticks_ms()
            ms = self.lap_began - began & TICKS
            # What has been typed must all be read, or it would be taken for an order.
            self.ms_left = max(self.ms_left - ms, 1 if self.edges or console.in_waiting else 0)
        self.now += ms
        self.time.ms = max(self.time.ms, self.now)
        self.laps.append(ms * MARKS + self.marks)
        self.marks = 0

    def take_orders(self) -> None:
        answer: object = self.laps, getattr(self.game, "RATE", 0)
        while not (self.ms_left or self.to_follow):
            if answer is not None:
                print(OURS, (answer,))
            answer = self.obey(*read_line().split())
        self.laps, self.marks = [], 0
        self.watch_the_game()
        self.lap_began = supervisor.ticks_ms()

    def obey(self, verb: str, *words: str) -> object:
        if verb in ("down", "up"):
            self.edges.append((self.pins.index(getattr(board, words[0])), verb == "down"))
        elif verb == "weigh":
            gc.collect()
            return gc.mem_free() + self.lacking  # type: ignore[attr-defined]
        elif verb == "describe":
            return describe(self.game, int(words[0]))
        else:
            wait_for(int(words[0]))  # bytes for the firmware, which come after the line
            if verb == "lead":
                self.ms_left = int(words[1])
            else:
                self.to_follow = [int(word) for word in words[1:]]
        return None

    def watch_the_game(self) -> None:
        for name in sys.modules:
            kind: Any = name.startswith("games.") and getattr(sys.modules[name], "Game", None)
            if hasattr(kind, "HINTS") and not hasattr(kind, "is_watched"):
                kind.is_watched, kind.draw = True, self.marking(kind.draw, DREW)
                if hasattr(kind, "RATE"):
                    kind.tick = self.marking(kind.tick, TICKED)

    def marking(self, method: Callable[[Any], None], mark: int) -> Callable[[Any], None]:
        def marked(game: Any) -> None:
            self.game = game
            self.marks |= mark
            try:
                method(game)
            except MemoryError:
                # A heap that is quite full has no room for a traceback.
                print(OURS, "full in", "tick" if mark == TICKED else "draw")
                raise

        return marked


def wait_for(count: int) -> None:
    while console.in_waiting < count:
        time.sleep(0.001)


def read_line() -> str:
    line = b""
    while not line.endswith(b"\n"):
        wait_for(1)
        line += console.read(1)
    return line.decode()


def describe(game: Any, wanted: int) -> object:
    """What draw() asks of the kit, and the game's plain attributes. Call number `wanted` gets a traceback."""
    calls: list[tuple[object, ...]] = []
    if not game:
        return calls, {}, ""

    def noting(name: str) -> Callable[..., None]:
        def note(first: object, *others: object, **named: object) -> None:
            if len(calls) == wanted:
                raise LookupError
            values = [brief(value) for value in (str(first) if name == "text" else first,) + others]  # noqa: RUF005
            for key in sorted(named):
                values += [key + "=", brief(named[key])]
            calls.append(tuple([name] + values))  # noqa: RUF005

        return note

    # A game may have them from the kit, or by `from nibblebox.kit import sprite`.
    kit = sys.modules["nibblebox.kit"]
    homes = [kit] + [sys.modules[name] for name in sys.modules if name.startswith("games.")]
    found = [(home, name, getattr(kit, name)) for home in homes for name in DRAWING]
    found = [(home, name, real) for home, name, real in found if getattr(home, name, None) is real]
    for home, name, _ in found:
        setattr(home, name, noting(name))
    trace = ""
    try:
        game.draw()
    except Exception as error:
        trace = "".join(traceback.format_exception(error))
    for home, name, real in found:
        setattr(home, name, real)
    plain = {name: repr(value)[:40] for name, value in game.__dict__.items() if isinstance(value, (int, str))}
    return calls, plain, trace


def brief(value: Any) -> object:
    """Alike on both, unless it would be drawn differently."""
    if isinstance(value, (int, float)):
        return int(value // 1)
    if isinstance(value, dict):
        return "{...}"
    if isinstance(value, str) or value is None:
        return repr(value)
    total = 0
    for row in value:
        total = crc32((row if isinstance(row, str) else repr(list(row))).encode(), total)
    return f"<grid {total % 10000}>"


def run(size: int, seed: int | None) -> None:
    """The firmware starts with `size` bytes of heap, if that is given."""
    probe: Any = Probe()
    sys.modules["keypad"] = sys.modules["supervisor"] = probe
    sys.modules["time"] = probe.time
    if seed is not None:
        random.seed(seed)
    if size:
        leave_free(size)
        # The official build has no more than a Pico's share, and this program has taken some of it.
        probe.lacking = max(0, size - gc.mem_free())  # type: ignore[attr-defined]
    print(OURS, "starting")
    try:
        from nibblebox.shell import main

        main()
    except KeyboardInterrupt as interrupt:
        traceback.print_exception(interrupt)  # It says where a game that hangs has got to.
