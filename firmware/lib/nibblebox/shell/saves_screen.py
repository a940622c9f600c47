"""How full the saves are, and each game's share. Here a game's data can be deleted, even once it has gone."""

from __future__ import annotations

from nibblebox.hal import memory
from nibblebox.ui import dialog, draw, font, screen
from nibblebox.ui.layout import BODY_LEFT, BODY_TOP, BODY_WIDTH, LINE, PAD, TEXT
from nibblebox.ui.menu import Menu
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.shell.storage.saves import Saves
    from nibblebox.ui.menu import Item

_WORDS_TOP = BODY_TOP + PAD
_GAUGE_TOP = _WORDS_TOP + LINE + PAD // 2
_LIST_TOP = _GAUGE_TOP + TEXT + 3 * PAD
_INSET = 2 * PAD


class SavesScreen(Menu):
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        installed = memory.call("nibblebox.shell.catalogue.installed")
        self._titles = {game.name.lower(): game.title for game in installed}
        self._gather()

    def _gather(self) -> None:
        saves = self._saves
        self._sizes = {name: saves.shelf(name).size() for name in saves.names()}
        self._names = sorted(self._sizes, key=lambda name: (-self._sizes[name], name))
        self._used = saves.used()
        # Games in progress may take the saves past their capacity.
        self._whole = max(saves.capacity, self._used)
        items: list[Item] = [("", self._label(name), self._ask) for name in self._names]
        super().__init__("saves", "Saves", items or [("", "Back", screen.close)], _LIST_TOP)
        self.hints = "^~:Move,A:Delete,B:Back" if items else "B:Back"

    def _title(self, name: str) -> str:
        return font.literal(self._titles.get(name.lower()) or name)

    def _label(self, name: str) -> str:
        room = self.width - 3 * _INSET - font.measure("100%")
        absent = "" if name.lower() in self._titles else " (absent)"
        return font.fit(self._title(name), room - font.measure(absent)) + absent

    def _percent(self, size: int) -> str:
        return f"{-(-100 * size // self._whole)}%"

    def draw_around(self) -> None:
        super().draw_around()
        words = self._percent(self._used) + " full" if self._names else "No game has any data"
        draw.text(BODY_LEFT, _WORDS_TOP, words)
        self._draw_gauge()

    def _draw_gauge(self) -> None:
        """The games lie side by side in the order of the list, with the chosen one lit."""
        draw.box(BODY_LEFT, _GAUGE_TOP, BODY_WIDTH, TEXT, BAR)
        before = 0
        for place, name in enumerate(self._names):
            x = BODY_WIDTH * before // self._whole
            before += self._sizes[name]
            width = max(1, BODY_WIDTH * before // self._whole - x - 1)
            draw.box(BODY_LEFT + x, _GAUGE_TOP, width, TEXT, ACCENT if place == self.chosen else QUIET)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if self._names:
            share = self._percent(self._sizes[self._names[place]])
            ink, back = (PAGE, ACCENT) if place == self.chosen else (INK, PAGE)
            x = self.left + self.width - _INSET - font.measure(share)
            draw.text(x, y + (self.scroll.heights[place] - TEXT) // 2, share, ink, back)

    def move_to(self, place: int) -> None:
        super().move_to(place)
        self._draw_gauge()

    def _ask(self) -> None:
        title = self._title(self._names[self.chosen])
        words = f"{title} will lose its saved games, progress, settings and statistics."
        dialog.confirm("saves.delete", "Delete its data?", words, self._delete)

    def _delete(self) -> None:
        screen.close()
        self._saves.delete(self._names[self.chosen])
        self._gather()
