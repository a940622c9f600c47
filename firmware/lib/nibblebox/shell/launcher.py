"""The first screen: the games, the settings and the statistics."""

from __future__ import annotations

from nibblebox.hal import drive
from nibblebox.shell import catalogue
from nibblebox.ui import draw, font, legend, menu
from nibblebox.ui.art import Sheet
from nibblebox.ui.draw import BORDER
from nibblebox.ui.layout import FOOTER_TOP, LINE, MIDDLE, PAD, ROW, TEXT, TITLE_BAR, WIDTH
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.shell.storage.saves import Saves

_ICON_WIDTH, _ICON_HEIGHT = 22, 20
_SCALE, _LIST_TOP = TEXT // 4, 2 * TITLE_BAR + ROW + PAD - 1
# The logo's scale and top, the list's top, and the height of a game's card: with room to spare, and without.
_ROOMY = (_SCALE, TITLE_BAR - PAD + 1, _LIST_TOP, (_SCALE - 1) * _ICON_HEIGHT + 3 * PAD + BORDER)
_COMPACT = (_SCALE - 1, PAD, TITLE_BAR + 2 * PAD + 2, max(2 * LINE + 3, _ICON_HEIGHT + 2 * BORDER) + PAD)

_GAMES = catalogue.installed()  # Any change to the drive restarts the program.


class Launcher(menu.Menu):
    hints = "^~:Move,A:Choose"

    def __init__(self, saves: Saves, failed: list[str], choose: Callable[[str], None]) -> None:
        self._failed = failed

        def item(game: catalogue.Description) -> menu.Item:
            return game.key, game.title, lambda: choose(game.package)

        others = [
            menu.link("s", "Settings", "nibblebox.shell.settings.settings_menu", saves),
            menu.link("t", "Statistics", "nibblebox.shell.statistics.Statistics", saves, _GAMES),
        ]
        super().__init__("launcher", "", [item(game) for game in _GAMES] + others)
        for place, game in enumerate(_GAMES):
            if game.name == saves.last_played:
                self.chosen = place
        for measures in _ROOMY, _COMPACT:
            self._logo_scale, self._logo_top, top, card = measures
            self.scroll = Scroll([card] * len(_GAMES) + [ROW] * len(others), top, FOOTER_TOP)
            if not self.scroll.overflows():
                break

    def draw_around(self) -> None:
        draw.box(0, 0, WIDTH, FOOTER_TOP)
        logo, scale = Sheet(__file__, "logo.txt"), self._logo_scale
        logo.draw("logo", MIDDLE - logo.size("logo")[0] * scale // 2, self._logo_top, PAGE, scale)
        menu.draw_charge(PAGE)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        if place >= len(_GAMES):
            super().draw_item(place, y, afresh)
            return
        height = self.scroll.heights[place] - PAD
        draw.frame(self.left, y, self.width, height, ACCENT if place == self.chosen else BAR)
        if afresh:
            draw.box(self.left + BORDER, y + BORDER, self.width - 2 * BORDER, height - 2 * BORDER, BAR)
            self._draw_game(_GAMES[place], y + height // 2, (height - 2 * BORDER) // _ICON_HEIGHT)

    def _draw_game(self, game: catalogue.Description, middle: int, scale: int) -> None:
        x, right = self.left + LINE // 2, self.left + self.width - 2 * PAD
        broken = game.broken or game.name in self._failed
        top = middle - _ICON_HEIGHT * scale // 2
        if not broken and drive.exists(drive.beside(game.file, "icon.txt")):
            icon = Sheet(game.file, "icon.txt")
            width, height = icon.size("icon")
            if width <= _ICON_WIDTH and height <= _ICON_HEIGHT:
                left = x + (_ICON_WIDTH - width) * scale // 2
                icon.draw("icon", left, middle - height * scale // 2, BAR, scale)
            else:
                icon.report(f"an icon may be {_ICON_WIDTH} letters by {_ICON_HEIGHT} at most")
        else:
            back, mark = (WARNING, "!") if broken else (QUIET, font.literal(game.title[:1]))
            draw.card(x, top, _ICON_WIDTH * scale, _ICON_HEIGHT * scale, back)
            draw.text(x + 1, middle - TEXT // 2, mark, BAR, back, _ICON_WIDTH * scale - 1, draw.CENTRED)
        x += _ICON_WIDTH * scale + LINE // 2
        about = "It has a fault" if broken else font.literal(game.about)
        y = middle - (TEXT + scale if about else TEXT // 2)
        draw.text(x, y, font.fit(font.literal(game.title), right - TEXT - x), INK, BAR)
        if legend.letters:
            draw.text(right - TEXT, y, game.key, QUIET, BAR, TEXT, draw.CENTRED)
        draw.text(x, middle + scale, font.fit(about, right + PAD - x), WARNING if broken else QUIET, BAR)

    def leave(self) -> None:
        """There is nothing behind the launcher."""
