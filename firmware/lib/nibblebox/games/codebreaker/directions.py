"""Help, and its first page as the rules screen."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS
from nibblebox.games.codebreaker import main
from nibblebox.games.codebreaker.layout import ART
from nibblebox.ui import draw, menu, screen
from nibblebox.ui.art import Sheet
from nibblebox.ui.help import Help
from nibblebox.ui.layout import PAD
from nibblebox.ui.theme import ACCENT, TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game, Size
    from nibblebox.kit.session import Session

_BARE_TRAY = "_"
_PICTURES = COLOURS + "xo-?.+"


class Directions(Help):
    def __init__(self, name: str = "codebreaker.help") -> None:
        super().__init__(name, __file__)
        self._sheet = Sheet(__file__, ART, _PICTURES)

    def draw_picture(self, letter: str, x: int, y: int) -> None:
        draw.box(x, y - 1, self.picture_size, self.picture_size + 1, TRAY)
        if letter != _BARE_TRAY:
            inset = (self.picture_size - self._sheet.size(letter)[0]) // 2
            self._sheet.draw(letter, x + inset, y + inset, TRAY)


class Rules(Directions):
    def __init__(self, session: Session[Game], size: Size, label: str, go_on: main.Way) -> None:
        super().__init__("codebreaker.rules")
        self._session, self._label, self._go_on = session, label, go_on
        self.document.add_space(PAD)
        words = "New to this? Try a riddle first." if size.is_classic else f"Now: {size.words()}."
        self.document.add_words(words, ACCENT)

    def draw(self) -> None:
        menu.page(self.title)
        self.document.draw()
        draw.footer("^~:Scroll," * self.document.scroll.overflows() + f">:Riddles,A:{self._label},B:Back")

    def press(self, key: str) -> None:
        if key in ("B", "ESC"):
            screen.close()
        elif key == "RIGHT":
            main.to_riddles(self._session, False)
        elif key in ("UP", "DOWN") and self.document.scroll.overflows():
            if self.document.scroll.leaf(1 if key == "DOWN" else -1):
                screen.redraw()
        else:
            self._go_on(self._session)
