"""Stops the chip until a button is pressed or USB is plugged in. It then starts as at power-on."""

from __future__ import annotations

import supervisor
from digitalio import DigitalInOut, Pull
from micropython import const

from nibblebox.hal import battery, buttons, clock, panel, speaker
from nibblebox.hal.wiring import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

POSSIBLE = True
try:
    import alarm
except ImportError:  # as on a Pico 2
    POSSIBLE = False

_STUCK_MS = const(2000)


def enter() -> None:
    """Returns only if the chip can't, or if a button has just been pressed."""
    if not POSSIBLE or len(buttons.keys.events) or buttons.undecided:
        return
    buttons.keys.deinit()
    pins = list(fields["BUTTONS"].values())
    free = [pin for pin in pins if not _is_down(pin)]
    speaker.hush()
    panel.light(0)
    # One that stays down, as in a full pocket, is left out: it would wake the chip again and again.
    began = clock.now()
    while len(free) < len(pins) and clock.since(began) < _STUCK_MS:
        if [pin for pin in pins if pin not in free and not _is_down(pin)]:
            supervisor.reload()  # It was a press after all.
        clock.nap(10)
    # By level, since an edge that comes while the chip is stopping is missed.
    _stop([alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in free] + _usb_alarms())


def _usb_alarms() -> list[Any]:
    if battery.usb_sense:
        battery.usb_sense.deinit()
        try:
            return [alarm.pin.PinAlarm(fields["USB_SENSE"], value=True)]
        except TypeError:  # A Pico W's is a pin of its radio, which can't wake the chip.
            pass
    return []


def _is_down(pin: Any) -> bool:
    button = DigitalInOut(pin)
    button.switch_to_input(Pull.UP)
    down = not button.value
    button.deinit()
    return down


def _stop(alarms: list[Any]) -> None:
    """Many modules light up if their backlight's pin floats, and CircuitPython lets go of every pin but
    an alarm's. So that pin gets an alarm too, and is driven low once the alarms are set.
    """
    backlight = None
    if panel.lamp:
        panel.lamp.deinit()
        alarms.append(alarm.pin.PinAlarm(fields["BACKLIGHT"], value=True))
        backlight = DigitalInOut(fields["BACKLIGHT"])
    try:
        alarm.exit_and_deep_sleep_until_alarms(*alarms)
    finally:
        if backlight:
            backlight.switch_to_output(False)
