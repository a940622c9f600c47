"""One GPIO pin: where a stand-in module meets whatever is wired to it."""

from host_sim.virtual.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Self


def _nothing() -> None:
    pass


class Pin:
    def __init__(self, name: str, clock: Clock) -> None:
        self.name = name
        self.clock = clock
        self.in_use = False
        # What the chip does to the pin.
        self.level = 0.0  # the share of the time that it is high
        self.driven = False
        self.frequency = 0
        self.spi_mode = 0
        self.after_output: Callable[[], None] = _nothing
        self.on_bytes: Callable[[bytes], None] | None = None
        # What the circuit does to it. None is an open circuit.
        self.volts: float | None = None
        self.before_input: Callable[[], None] = _nothing

    def __repr__(self) -> str:
        return f"board.{self.name}"

    def apply(self, volts: float | None) -> None:
        self.before_input()
        self.volts = volts

    def let_go(self) -> None:
        self.level, self.driven = 0, False
        self.after_output()

    def reads_high(self, pulled_up: bool) -> bool:
        return pulled_up if self.volts is None else self.volts > 1.65


class PinOwner:
    """Holds pins until deinit(), as each of CircuitPython's hardware objects does."""

    def __init__(self, *pins: Pin) -> None:
        for number, pin in enumerate(pins):
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.in_use or pin in pins[:number]:
                raise ValueError(f"{pin.name} in use")
        self._pins = pins
        for pin in pins:
            pin.in_use = True

    def deinit(self) -> None:
        for pin in self._pins:
            pin.in_use = False
            pin.before_input = _nothing
            pin.let_go()
        self._pins = ()

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()
