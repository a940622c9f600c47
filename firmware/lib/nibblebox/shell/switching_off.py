"""When to go into deep sleep, and the warning that comes first if the cells are empty."""

from __future__ import annotations

import supervisor
from micropython import const

from nibblebox.hal import battery, clock, deep_sleep
from nibblebox.hal.wiring import fields
from nibblebox.ui import draw, font, screen
from nibblebox.ui.layout import BODY_WIDTH, FOOTER_TOP, LINE, WIDTH
from nibblebox.ui.theme import INK, RED_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_WARNING_MS = const(10_000)
_LOOK_MS = const(500)
_READINGS = const(5)
_USB_MV = const(4600)  # VSYS on USB is above this, and on three cells below it
_RECOVERED_MV = const(200)  # above empty; resting alone lifts spent cells by less


def check(leave: Callable[[], bool], rouse: Callable[[], object], idle: bool) -> bool:
    """True if the warning is on its way."""
    if screen.top().name == Empty.name:
        return True
    if _is_empty():
        rouse()
        screen.show(Empty, leave())
        return True
    if idle and _on_battery() and leave():
        deep_sleep.enter()
    return False


def _is_empty() -> bool:
    for _ in range(_READINGS):  # One low reading may be noise.
        battery.measure()
        if not _below(fields["BATTERY_EMPTY_MV"]):
            return False
    return True


def _on_battery() -> bool:
    if supervisor.runtime.usb_connected:
        return False
    return bool(battery.millivolts and (fields.get("USB_SENSE") or battery.millivolts < _USB_MV))


def _below(millivolts: int) -> bool:
    return _on_battery() and battery.millivolts < millivolts


class Empty(screen.Screen):
    name = "empty"

    def __init__(self, saved: bool) -> None:
        self._words = (
            "Your game is saved." if saved else "Your latest moves could NOT be saved.",
            "Plug it in to charge." if fields.get("BATTERY_CHARGER") else "Change the cells, or plug in USB.",
            "Switching off..." if deep_sleep.POSSIBLE else "Please switch off.",
        )
        self.task = self._count_down()

    def draw(self) -> None:
        lines = [line for words in self._words for line in font.wrap(words, BODY_WIDTH)]
        top = (FOOTER_TOP - LINE * (len(lines) + 2)) // 2
        draw.box(0, 0, WIDTH, FOOTER_TOP)
        draw.centred(top, "Battery empty", RED_INK)
        for place, line in enumerate(lines):
            draw.centred(top + LINE * (place + 2), line, INK)
        draw.footer("Y:Play on anyway")
        screen.guard()

    def press(self, key: str) -> None:
        # For cells that the board file does not expect. It holds until the next start.
        if key == "Y" and not screen.is_guarded():
            fields["BATTERY_EMPTY_MV"] = 0
            screen.close()

    def _count_down(self) -> Iterator[int]:
        began = clock.now()
        while _below(fields["BATTERY_EMPTY_MV"] + _RECOVERED_MV):
            if clock.since(began) >= _WARNING_MS:
                deep_sleep.enter()
            yield _LOOK_MS
            battery.measure()
        screen.close()
