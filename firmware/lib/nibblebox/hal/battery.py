"""The battery's charge, where the board can measure it."""

from __future__ import annotations

from digitalio import DigitalInOut
from micropython import const

from nibblebox.hal.wiring import fields

ON_USB = 5
_NOISE_MV = const(45)  # A bar changes only this far past its step, so that it does not blink.

_sense = usb_sense = None
if fields.get("BATTERY"):
    from analogio import AnalogIn

    _sense = AnalogIn(fields["BATTERY"])
    if fields.get("USB_SENSE"):
        usb_sense = DigitalInOut(fields["USB_SENSE"])
    _ = _sense.value  # A Pico W's first reading may be low.
_steps: list[int] = fields.pop("BATTERY_STEPS")  # the millivolts at which each bar lights
# Far below empty the chip could not run, so the pin is not seeing what powers it. On a Pico W with another
# board's CircuitPython, such as the Sprig's, both pins are the radio's, and this one reads next to nothing.
_unconnected_mv: int = fields["BATTERY_EMPTY_MV"] // 2

bars: int | None = None  # 0 (low) to 4, or ON_USB; None with no gauge
millivolts = 0  # as last measured; 0 on USB, or with no gauge


def measure() -> None:
    global bars, millivolts
    millivolts = int((_sense.value * 3300 >> 16) * fields.get("BATTERY_DIVIDER", 1)) if _sense else 0
    if millivolts <= _unconnected_mv:
        bars, millivolts = None, 0
    elif usb_sense and usb_sense.value:
        bars, millivolts = ON_USB, 0
    else:
        margin = 0 if bars is None or bars == ON_USB else _NOISE_MV
        shown, bars = bars or 0, 0
        for step in _steps:
            bars += millivolts >= (step - margin if bars < shown else step + margin)


measure()
