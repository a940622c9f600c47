"""Stand-ins for CircuitPython's built-in modules, each under the name that the firmware imports.

The simulator runs them on CPython and the page on MicroPython, so they keep to what both have. So do
pin.py, clock.py and circuit.py, which are what they stand on.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Module:
    """Has the given names, and then those of `rest`."""

    def __init__(self, rest: object = None, **names: object) -> None:
        self._rest = rest
        for name, value in names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._rest, name)
