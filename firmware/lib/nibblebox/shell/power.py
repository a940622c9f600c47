"""Spares the battery: dims the panel, puts it to sleep and then the chip, and watches the charge."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import battery, buttons, clock, memory, panel
from nibblebox.hal.wiring import fields
from nibblebox.ui import prefs, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DIM_MS = const(60_000)
_SLEEP_MS = const(120_000)
_DEEP_SLEEP_MS = const(600_000)
_BATTERY_MS = const(10_000)
_DIM_PERCENT = const(8)
_BRIGHTNESS_STEP = const(25)


class Power:
    def __init__(self, leave: Callable[[], bool], waking: bool) -> None:
        """`waking` from deep sleep, presses made before the picture is back do nothing."""
        self._leave, self._waking = leave, waking
        self._pressed_at, self._measured_at = clock.now(), clock.ago(_BATTERY_MS)
        self.asleep = self._warned = False

    def rouse(self) -> bool:
        """Note a key. True if it woke the panel, and so should do nothing else."""
        woke, self.asleep, self._pressed_at = self.asleep, False, clock.now()
        return woke or self._waking

    def set_backlight(self) -> None:
        idle = clock.since(self._pressed_at)
        # It stays asleep however long that lasts, though the clock wraps.
        self.asleep = self.asleep or idle >= _SLEEP_MS
        if self.asleep:
            panel.light(0)
        else:
            panel.light(_DIM_PERCENT if idle >= _DIM_MS else 100 - _BRIGHTNESS_STEP * prefs.BRIGHTNESS.place)

    def watch(self) -> None:
        """Whenever no key is waiting: asleep, at rest or in the middle of an animation."""
        if not buttons.undecided:
            self._waking = False
        if clock.since(self._measured_at) >= _BATTERY_MS:
            self._measured_at, bars = clock.now(), battery.bars
            battery.measure()
            if bars != battery.bars and screen.top().shows_charge:
                screen.redraw()
            idle = clock.since(self._pressed_at) >= _DEEP_SLEEP_MS
            if battery.millivolts and (idle or battery.millivolts < fields["BATTERY_EMPTY_MV"]):
                self._warned |= memory.call(
                    "nibblebox.shell.switching_off.check", self._leave, self.rouse, idle
                )

    def warn(self) -> None:
        low = battery.bars == 0
        if low and not self._warned:
            screen.show("nibblebox.shell.news.low_battery")
        self._warned = low
