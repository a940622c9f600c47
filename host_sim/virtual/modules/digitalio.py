"""Stands in for `digitalio`."""

from host_sim.virtual.modules import Module
from host_sim.virtual.pin import Pin, PinOwner

Direction = Module(INPUT="input", OUTPUT="output")
DriveMode = Module(PUSH_PULL="push-pull", OPEN_DRAIN="open drain")
Pull = Module(UP="up", DOWN="down")


class DigitalInOut(PinOwner):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self.pin = pin
        self.switch_to_input()

    def switch_to_input(self, pull: str | None = None) -> None:
        self._output = self.pin.driven = False
        self.pull = pull

    def switch_to_output(self, value: bool = False, drive_mode: str = DriveMode.PUSH_PULL) -> None:
        self._output = self.pin.driven = True
        self.value = value

    @property
    def direction(self) -> object:
        return Direction.OUTPUT if self._output else Direction.INPUT

    @direction.setter
    def direction(self, direction: object) -> None:
        if direction == Direction.OUTPUT:
            self.switch_to_output()
        else:
            self.switch_to_input()

    @property
    def value(self) -> bool:
        self.pin.clock.poll()
        return self.pin.level > 0 if self._output else self.pin.reads_high(self.pull == Pull.UP)

    @value.setter
    def value(self, value: bool) -> None:
        if not self._output:
            raise AttributeError("Cannot set value when direction is input.")
        self.pin.level = 1 if value else 0
        self.pin.after_output()
