"""Stands in for `keypad`: scans at an interval, debounces, stamps events and queues a limited number."""

from host_sim.virtual.clock import MS, ticks_at
from host_sim.virtual.pin import Pin, PinOwner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number, self.pressed, self.timestamp = key_number, pressed, timestamp

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return 2 * self.key_number + self.pressed

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, keys: "Keys", capacity: int) -> None:
        self._keys = keys
        self._capacity = capacity
        self._events: list[tuple[int, bool, int]] = []
        self._overflowed = False

    def get_into(self, event: Event) -> bool:
        self._keys.catch_up()
        if not self._events:
            self._keys.clock.poll_in_vain()
            return False
        event.key_number, event.pressed, event.timestamp = self._events.pop(0)
        return True

    def get(self) -> Event | None:
        event = Event()
        return event if self.get_into(event) else None

    def clear(self) -> None:
        self._keys.catch_up()
        self._events.clear()
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        self._keys.catch_up()
        return self._overflowed

    def __len__(self) -> int:
        self._keys.clock.poll()
        self._keys.catch_up()
        return len(self._events)

    def record(self, key_number: int, pressed: bool, timestamp: int) -> None:
        if len(self._events) < self._capacity:
            self._events.append((key_number, pressed, timestamp))
        else:
            self._overflowed = True  # and it is the new event that is lost


class Keys(PinOwner):
    """The chip scans in the background. Here, scans that are due run when a pin changes or someone looks."""

    def __init__(
        self,
        pins: "Sequence[Pin]",
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.020,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        super().__init__(*pins)
        self.key_count = len(pins)
        self.clock = pins[0].clock
        self.events = EventQueue(self, max_events)
        self._value_when_pressed = value_when_pressed
        self._pulled_up = pull and not value_when_pressed
        self._interval = max(1, round(interval * 1000)) * MS
        self._threshold = debounce_threshold
        self._next_scan = self.clock.now + self._interval
        self._settled = True
        # Above zero is down. A key that is held already gives no press, only its release.
        self._counts = [debounce_threshold if self._is_down(pin) else -debounce_threshold for pin in pins]
        for pin in pins:
            pin.before_input = self._unsettle

    def reset(self) -> None:
        """Takes every key to be up, so that held keys give presses."""
        self._unsettle()
        self._counts = [-self._threshold] * self.key_count
        self._scan(self.clock.now)

    def catch_up(self) -> None:
        while not self._settled and self._next_scan <= self.clock.now:
            self._scan(self._next_scan)
            self._next_scan += self._interval

    def _unsettle(self) -> None:
        self.catch_up()
        now = self.clock.now
        if self._next_scan <= now:
            self._next_scan = now + self._interval - (now - self._next_scan) % self._interval
        self._settled = False

    def _is_down(self, pin: Pin) -> bool:
        return pin.reads_high(self._pulled_up) == self._value_when_pressed

    def _scan(self, time: int) -> None:
        self._settled = True
        for number, pin in enumerate(self._pins):
            towards = 1 if self._is_down(pin) else -1
            if self._counts[number] != towards * self._threshold:
                self._settled = False
                self._counts[number] += towards
                if self._counts[number] == 0:
                    self._counts[number] = towards * self._threshold
                    self.events.record(number, towards > 0, ticks_at(time))
