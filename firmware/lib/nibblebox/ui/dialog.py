"""A few words in a box over the screen, with the answers to choose from."""

from __future__ import annotations

from nibblebox.ui import draw, font, screen
from nibblebox.ui.draw import BORDER
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, FOOTER_TOP, LINE, PAD, ROW, TEXT, TITLE_BAR
from nibblebox.ui.menu import Menu
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.ui.menu import Item

# From the box's top edge, and below its last answer.
_TITLE_DOWN = TITLE_BAR // 2
_WORDS_DOWN = _TITLE_DOWN + TEXT + 2 * PAD
_FOOT = 2 * PAD + BORDER

_MIDDLE = BODY_LEFT, BODY_WIDTH
_TITLE_LINES = 2


class Dialog(Menu):
    covers = False
    back = BAR

    def __init__(
        self, name: str, title: str, words: str, items: list[Item], span: tuple[int, int] = _MIDDLE
    ) -> None:
        """`span` is the box's left edge and its width."""
        super().__init__(name, title, items)
        self._span, margin = span, 3 * PAD if span[1] >= BODY_WIDTH else BORDER + 1
        self.left, self.width = span[0] + margin, span[1] - 2 * margin
        self._titles = font.wrap(title, span[1] - 2 * BORDER)[:_TITLE_LINES]
        bare = _WORDS_DOWN + LINE * (len(self._titles) - 1) + 2 * PAD + _FOOT
        # The words come first; answers that then do not fit can scroll.
        self._lines = font.wrap(words, self.width - PAD)[: (FOOTER_TOP - bare - ROW) // LINE]
        bare += LINE * len(self._lines)
        answers = ROW * min(len(items), (FOOTER_TOP - bare) // ROW)
        self._height = bare + answers
        self._top = (FOOTER_TOP - self._height) // 2
        bottom = self._top + self._height - _FOOT
        self.scroll = Scroll([ROW] * len(items), bottom - answers, bottom)
        if len(items) == 1:
            self.hints = "A:" + items[0][1]

    def draw_around(self) -> None:
        (left, width), y = self._span, self._top
        draw.frame(left, y, width, self._height, ACCENT)
        draw.box(left + BORDER, y + BORDER, width - 2 * BORDER, self._height - 2 * BORDER, BAR)
        for lines, ink, down in (self._titles, ACCENT, _TITLE_DOWN), (self._lines, INK, _WORDS_DOWN - LINE):
            for line in lines:
                draw.text(left + (width - font.measure(line)) // 2, y + down, line, ink, BAR)
                y += LINE


class News(Dialog):
    """A dialog that nobody asked for, so a press that was already on its way does not answer it."""

    def draw(self) -> None:
        super().draw()
        screen.guard()

    def press(self, key: str) -> None:
        if not screen.is_guarded():
            super().press(key)


def confirm(name: str, title: str, words: str, action: Callable[[], object]) -> None:
    """Ask before something is lost. The cursor starts on No."""
    screen.show(Dialog(name, title, words, [("n", "No", screen.close), ("y", "Yes", action)]))


def notice(title: str, words: str) -> None:
    screen.show(News("notice", title, words, [("", "OK", screen.close)]))
