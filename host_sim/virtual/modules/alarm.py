"""Stands in for `alarm`: deep sleep on pin levels, as an RP2040 does it."""

from host_sim.virtual.modules import Module
from host_sim.virtual.pin import Pin, PinOwner


class PinAlarm:
    def __init__(self, pin: Pin, value: bool, *, pull: bool = False) -> None:
        PinOwner(pin).deinit()  # The pin must be free, but is not claimed.
        self.pin, self.value, self.pull = pin, value, pull

    @property
    def ringing(self) -> bool:
        pin = self.pin
        high = pin.level > 0 if pin.driven else pin.reads_high(self.pull and not self.value)
        return high == self.value


class DeepSleepRequest(BaseException):
    """How CircuitPython stops a program in order to sleep."""

    def __init__(self, alarms: tuple[PinAlarm, ...]) -> None:
        self.alarms = alarms


def _exit_and_deep_sleep_until_alarms(*alarms: PinAlarm) -> None:
    for alarm in alarms:
        alarm.pin.let_go()
    raise DeepSleepRequest(alarms)


def module(wake_alarm: PinAlarm | None) -> Module:
    return Module(
        exit_and_deep_sleep_until_alarms=_exit_and_deep_sleep_until_alarms,
        pin=Module(PinAlarm=PinAlarm),
        wake_alarm=wake_alarm,
    )
