"""Which buttons a real-time game should take to be down."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import buttons, clock

_CHATTER_MS = const(30)
_TYPED_MS = const(150)  # A terminal tells of no release.

_BITS = dict.fromkeys(("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X"), 0)  # in buttons.held
for _place, _name in enumerate(buttons.NAMES):
    if _name != "Y":
        _BITS["A" if _name == "PRESS" else _name] |= 1 << _place

# For each press not yet released: when it came, the least that it lasts, and whether a tick has seen it.
down: dict[str, list[int]] = {}


def is_held(key: str) -> bool:
    if key not in _BITS:
        raise ValueError(f"{key!r} is not a button: they are UP, DOWN, LEFT, RIGHT, A, B and X")
    return key in down or is_pressed(key)


def is_pressed(key: str) -> bool:
    """On the board itself."""
    return buttons.held & _BITS[key] != 0


def note(key: str) -> bool:
    """A key has come. False if it is a letter."""
    if key in _BITS:
        down[key] = [clock.now(), _CHATTER_MS if is_pressed(key) else _TYPED_MS, False]
    return key in _BITS


def released() -> list[str]:
    """Before each tick: those that have come up since the last."""
    keys = []
    for key, press in down.items():
        if press[2] and not is_pressed(key) and clock.since(press[0]) >= press[1]:
            keys.append(key)
        press[2] = True
    for key in keys:
        del down[key]
    return keys
