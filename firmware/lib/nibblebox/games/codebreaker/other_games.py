"""The menus that choose the next game: who sets the code, its size and its number."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import LAST_NUMBER, Size
from nibblebox.games.codebreaker import main
from nibblebox.ui import draw, menu, pause, screen
from nibblebox.ui.layout import BODY_BOTTOM, TEXT, WIDTH
from nibblebox.ui.theme import PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session
    from nibblebox.ui.prefs import Setting

# A key, a name, and then the pegs, the colours and whether they repeat.
_PRESETS = (
    ("c", "Classic", (4, 6, True)),
    ("m", "Mini", (3, 4, True)),
    ("u", "No repeats", (4, 6, False)),
    ("r", "Rainbow", (4, 8, True)),
    ("g", "Grand", (5, 8, True)),
)


def other_games(session: Session[Game]) -> menu.Menu:
    size = [session.settings[name] for name in ("pegs", "colours", "repeats")]

    def new_game(number: int) -> None:
        pause.replace_game("codebreaker", lambda: main.start(session, number), main.is_under_way(session))

    def ask_for_number() -> None:
        words = "Friends who choose the same size and number get the same code."
        number = 1 + session.dice.below(LAST_NUMBER)
        screen.show(
            "nibblebox.ui.number.NumberEntry",
            "codebreaker.number",
            "Numbered game",
            words,
            number,
            lambda number: new_game(max(1, number)),
        )

    items: list[menu.Item] = [
        menu.setting("", session.settings["setter"]),
        menu.setting("", session.settings["rows"]),
        ("n", "Start a new game", lambda: new_game(0)),
        ("z", "Sizes", lambda: screen.show(_Sizes(size, lambda: new_game(0)))),
        ("g", "Numbered game", ask_for_number),
        ("r", "Riddles", lambda: main.to_riddles(session, True)),
    ]
    return menu.Menu("codebreaker.options", "Other games", items)


def _turn_to(setting: Setting, value: object) -> None:
    if setting.value != value:
        setting.turn(setting.choices.index(value) - setting.place)


class _Sizes(menu.Menu):
    hints = "^~:Move,A:Play,B:Back"

    def __init__(self, settings: list[Setting], new_game: Callable[[], None]) -> None:
        def item(key: str, name: str, values: tuple[int, int, bool]) -> menu.Item:
            def play() -> None:
                for setting, value in zip(settings, values):
                    _turn_to(setting, value)
                new_game()

            return key, name, play

        items = [item(*preset) for preset in _PRESETS]
        items.append(("o", "Your own size", lambda: screen.show(_OwnSize(settings, new_game))))
        super().__init__("codebreaker.sizes", "Sizes", items)
        sizes, now = [values for _, _, values in _PRESETS], tuple([setting.value for setting in settings])
        self.chosen = sizes.index(now) if now in sizes else len(sizes)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if place == self.chosen:
            words = (
                Size(*_PRESETS[place][2]).words() if place < len(_PRESETS) else "3 to 5 pegs, 4 to 8 colours"
            )
            draw.text(0, BODY_BOTTOM - TEXT, words, QUIET, PAGE, WIDTH, draw.CENTRED)


class _OwnSize(menu.Menu):
    def __init__(self, settings: list[Setting], new_game: Callable[[], None]) -> None:
        items = [menu.setting("", setting) for setting in settings]
        super().__init__("codebreaker.size", "Your own size", items + [("n", "Start a new game", new_game)])
        self._settings = settings

    def press(self, key: str) -> None:
        """With no repeats there must be a colour for each peg, so another setting gives way."""
        super().press(key)
        pegs, colours, repeats = self._settings
        if colours.value < pegs.value and not repeats.value:
            if self.items[self.chosen][2] is colours:
                _turn_to(pegs, colours.value)
            else:
                _turn_to(colours, pegs.value)
            screen.redraw()
