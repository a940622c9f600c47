"""A page of choices, which scrolls if it must; and the title bar that most pages have."""

from __future__ import annotations

from nibblebox.hal import battery, memory
from nibblebox.ui import draw, font, legend, screen
from nibblebox.ui.layout import (
    BODY_BOTTOM,
    BODY_LEFT,
    BODY_TOP,
    BODY_WIDTH,
    FOOTER_TOP,
    LINE,
    PAD,
    ROW,
    TEXT,
    TITLE_BAR,
    WIDTH,
)
from nibblebox.ui.prefs import Setting
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, RED_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # A letter key or "", a label, and either something to do or a setting to turn.
    Item = tuple[str, str, Callable[[], object] | Setting]

LEAVING = ("B", "Y", "ESC")  # the keys that go back

_TIGHTEST, _LOOSEST = LINE + 1, ROW + PAD - 1  # from one item to the next
_INSET = 2 * PAD  # from an item's edge to its words
_TITLE_LEFT, _TITLE_TOP = TEXT - PAD // 2, (TITLE_BAR - TEXT) // 2
_GAUGE_STEP = TEXT // 2 - 1  # for each of its four bars
_GAUGE_WIDTH, _GAUGE_HEIGHT = 4 * _GAUGE_STEP + 3, TEXT - 1
_GAUGE_LEFT = WIDTH - _GAUGE_WIDTH - _GAUGE_HEIGHT


def page(title: str) -> None:
    """Clear the screen down to the footer, under a title bar."""
    draw.box(0, 0, WIDTH, TITLE_BAR, BAR)
    draw.text(_TITLE_LEFT, _TITLE_TOP, font.fit(title, _GAUGE_LEFT - _TITLE_LEFT), ACCENT, BAR)
    draw_charge(BAR)
    draw.box(0, TITLE_BAR, WIDTH, FOOTER_TOP - TITLE_BAR)


def draw_charge(back: int) -> None:
    x, y, bars = _GAUGE_LEFT, _TITLE_TOP, battery.bars
    if bars == battery.ON_USB:
        draw.text(x + 2, y, "USB", QUIET, back)
    elif bars is not None:
        colour = QUIET if bars else RED_INK
        draw.card(x, y, _GAUGE_WIDTH, _GAUGE_HEIGHT, colour)
        draw.box(x + _GAUGE_WIDTH, y + TEXT // 4, 2, _GAUGE_HEIGHT - TEXT // 2, colour)
        draw.box(x + 1, y + 1, _GAUGE_WIDTH - 2, _GAUGE_HEIGHT - 2, back)
        draw.box(x + 2, y + 2, max(2, bars * _GAUGE_STEP - 1), _GAUGE_HEIGHT - 4, colour)


def setting(letter: str, turned: Setting) -> Item:
    return letter, turned.label, turned


def link(letter: str, label: str, opener: screen.Opener, *arguments: object) -> Item:
    """An item that opens a screen."""
    return letter, label, lambda: screen.show(opener, *arguments)


def _sound(name: str) -> None:
    tunes = memory.load("nibblebox.ui.tunes")  # Late, since power-on waits for the launcher.
    tunes.play(getattr(tunes, name))


class Menu(screen.Screen):
    shows_charge = True
    back = PAGE
    hints = "^~:Move,A:Choose,B:Back"
    left, width = BODY_LEFT, BODY_WIDTH

    def __init__(self, name: str, title: str, items: list[Item], top: int = BODY_TOP) -> None:
        self.name, self.title, self.items = name, title, items
        self.chosen = 0
        pitch = max(_TIGHTEST, min(_LOOSEST, (BODY_BOTTOM - top) // len(items)))
        self.scroll = Scroll([pitch] * len(items), top, FOOTER_TOP)

    def draw(self) -> None:
        self.scroll.reveal(self.chosen)
        self.draw_around()
        self._draw_items()
        self.draw_keys()

    def draw_keys(self) -> None:
        draw.footer(self.hints.replace("^~:Move", "^~:More") if self.scroll.overflows() else self.hints)

    def draw_around(self) -> None:
        page(self.title)

    def _draw_items(self) -> None:
        for place in self.scroll.in_view():
            self.draw_item(place, self.scroll.y(place), True)
        self.scroll.draw_bar(self.left + self.width + PAD)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        """`afresh` is on a cleared background; otherwise only the cursor has come or gone."""
        letter, label, action = self.items[place]
        chosen, pitch = place == self.chosen, self.scroll.heights[place]
        ink, quiet, back = (PAGE, PAGE, ACCENT) if chosen else (INK, QUIET, self.back)
        if chosen or not afresh:
            draw.card(self.left, y, self.width, pitch - 1, back)
        y += (pitch - TEXT) // 2
        left, x = self.left + _INSET, self.left + self.width - _INSET - TEXT
        if letter and legend.letters and self.covers:  # A dialog's y would be taken for the Y button.
            draw.text(x + (TEXT - font.measure(letter)) // 2, y, letter, quiet, back)
        if isinstance(action, Setting):
            # The choice may take two thirds of the row, and the label has the rest.
            arrow, x = font.measure(" >"), x - PAD
            words = font.fit(font.literal(action.words()), 2 * (x - left) // 3 - 2 * arrow)
            x -= font.measure(words) + 2 * arrow
            draw.text(x if chosen else x + arrow, y, "< " + words + " >" if chosen else words, ink, back)
            label = font.fit(font.literal(label), x - left)
        draw.text(left, y, label, ink, back)

    def press(self, key: str) -> None:
        if key in ("UP", "DOWN"):
            self.move_to((self.chosen + (1 if key == "DOWN" else -1)) % len(self.items))
            _sound("TICK")
            return
        for place, item in enumerate(self.items):
            if item[0] == ("i" if key == "X" else key):  # The console sends I as X.
                self.move_to(place)
                key = "A"
                break
        action = self.items[self.chosen][2]
        if key in LEAVING:
            self.leave()
        elif not isinstance(action, Setting):
            if key == "A":
                action()
        elif key in ("A", "LEFT", "RIGHT"):
            action.turn(-1 if key == "LEFT" else 1)
            _sound("ACCEPT")
            self.draw_item(self.chosen, self.scroll.y(self.chosen), False)

    def move_to(self, place: int) -> None:
        before, self.chosen = self.chosen, place
        if self.scroll.reveal(place):
            self.scroll.clear(self.back, self.left, self.width)
            self._draw_items()
        elif place != before:
            self.draw_item(place, self.scroll.y(place), False)
            self.draw_item(before, self.scroll.y(before), False)

    def leave(self) -> None:
        screen.close()
