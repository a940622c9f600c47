"""What a game made with the kit has in its pause menu."""

from __future__ import annotations

from nibblebox.hal import drive
from nibblebox.ui import draw, font, menu, prefs
from nibblebox.ui.pause import Pause, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class KitPause(Pause):
    def __init__(
        self, description: Any, settings: dict[str, prefs.Setting], ended: bool, start: Callable[[], None]
    ) -> None:
        stem, file = description.__name__.rpartition(".")[2], description.__file__
        self._own = [menu.setting("", settings[row[0]]) for row in getattr(description, "SETTINGS", ())]
        items = [new_game(stem, start, not ended)] + self._own + [menu.setting("s", prefs.SOUND)]
        if drive.exists(drive.beside(file, "help.txt")):
            items.append(menu.link("h", "Help", "nibblebox.ui.help.Help", stem + ".help", file))
        super().__init__(stem, font.literal(getattr(description, "TITLE", stem)), items)

    def _is_on_its_own(self) -> bool:
        return self.items[self.chosen] in self._own

    def draw_keys(self) -> None:
        """A game keeps the settings that it started with, or its moves would not replay."""
        if self._is_on_its_own():
            draw.footer("B:Back,<>:From the next game")
        else:
            super().draw_keys()

    def move_to(self, place: int) -> None:
        was_on_its_own = self._is_on_its_own()
        super().move_to(place)
        if was_on_its_own != self._is_on_its_own():
            self.draw_keys()
