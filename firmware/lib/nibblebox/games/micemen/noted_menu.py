"""A menu with a few quiet words beside its items."""

from nibblebox.ui import draw, font, menu
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, PAD, TEXT
from nibblebox.ui.theme import ACCENT, PAGE, QUIET

_NOTES_RIGHT = BODY_LEFT + BODY_WIDTH - 3 * TEXT + PAD // 2


class NotedMenu(menu.Menu):
    def note(self, place: int) -> str:
        raise NotImplementedError

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if note := self.note(place):
            ink, back = (PAGE, ACCENT) if place == self.chosen else (QUIET, PAGE)
            y += (self.scroll.heights[place] - TEXT) // 2
            draw.text(_NOTES_RIGHT - font.measure(note), y, note, ink, back)
