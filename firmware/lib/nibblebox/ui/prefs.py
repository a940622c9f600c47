"""Settings that the player can turn. The console's own are here; a game has its own in its description."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    Declared = tuple[str, str, Sequence[Any]]  # in a description: a name, a label and the choices

    class Store(Protocol):
        def setting(self, index: int) -> int: ...
        def set(self, index: int, value: int) -> bool: ...


class Setting:
    """The first choice is the default. Saves hold the chosen one's place, so add choices only at the end."""

    def __init__(self, label: str, choices: Sequence[Any]) -> None:
        self.label, self.choices = label, choices

    def keep_in(self, store: Store, index: int) -> None:
        """Take up the saved choice, whatever the flash held, and save each change."""
        self._store, self._index = store, index
        self._take(store.setting(index))

    def _take(self, place: int) -> None:
        self.place = place % len(self.choices)
        self.value: Any = self.choices[self.place]

    def turn(self, step: int = 1) -> None:
        self._take(self.place + step)
        self._store.set(self._index, self.place)

    def words(self) -> str:
        return "On" if self.value is True else "Off" if self.value is False else str(self.value)


SOUND = Setting("Sound", (True, False))
COLOURS = Setting("Colours", ())  # themes.txt has the choices
BRIGHTNESS = Setting("Brightness", ("100%", "75%", "50%", "25%"))
ANIMATION = Setting("Animation", ("Normal", "Fast", "Slow"))

CONSOLE_SETTINGS = (SOUND, COLOURS, BRIGHTNESS, ANIMATION)  # in the order in which saves hold them


def shortcut(key: str) -> str:
    """S turns the sound and C the colours, from any board. Returns the news."""
    if key == "s":
        SOUND.turn()
        return "Sound: " + SOUND.words()
    COLOURS.turn()
    return COLOURS.words()
