"""The menus that choose the next game: who sets the code, its size and its number."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import LAST_NUMBER, Size
from nibblebox.games.codebreaker import main
from nibblebox.ui import draw, menu, pause, screen
from nibblebox.ui.layout import BODY_BOTTOM, TEXT, WIDTH
from nibblebox.ui.prefs import Setting
from nibblebox.ui.theme import PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

# A key, a name, and then the pegs, the colours and whether they repeat.
_PRESETS = (
    ("c", "Classic", (4, 6, True)),
    ("m", "Mini", (3, 4, True)),
    ("u", "No repeats", (4, 6, False)),
    ("r", "Rainbow", (4, 8, True)),
    ("g", "Grand", (5, 8, True)),
)


def _replace_game(session: Session[Game], start: Callable[[], None]) -> None:
    pause.replace_game("codebreaker", start, main.is_under_way(session))


def _size_settings(session: Session[Game]) -> list[Setting]:
    return [session.settings[name] for name in ("pegs", "colours", "repeats")]


def _turn_to(setting: Setting, value: object) -> None:
    if setting.value != value:
        setting.turn(setting.choices.index(value) - setting.place)


def _play_at(session: Session[Game], values: Sequence[object]) -> None:
    """The size changes only if its game begins."""

    def start() -> None:
        for setting, value in zip(_size_settings(session), values):
            _turn_to(setting, value)
        main.start(session)

    _replace_game(session, start)


def _explain(words: str) -> None:
    draw.text(0, BODY_BOTTOM - TEXT, words, QUIET, PAGE, WIDTH, draw.CENTRED)


class OtherGames(menu.Menu):
    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        items: list[menu.Item] = [
            menu.setting("", session.settings["setter"]),
            menu.setting("", session.settings["rows"]),
            ("n", "Start a new game", lambda: self._start(0)),
            ("z", "Sizes", lambda: screen.show(Sizes(session))),
            ("g", "Numbered game", self._ask_for_number),
            ("r", "Riddles", lambda: main.to_riddles(session, True)),
        ]
        if session.has_finished():
            items.append(("v", "Review last game", lambda: main.to_review(session)))
        super().__init__("codebreaker.options", "Other games", items)

    def _start(self, number: int) -> None:
        _replace_game(self._session, lambda: main.start(self._session, number))

    def _ask_for_number(self) -> None:
        words = (
            main.chosen_size(self._session).words()
            + ".\nFriends with this size and number get the same code."
        )
        number = 1 + self._session.dice.below(LAST_NUMBER)
        screen.show(
            "nibblebox.ui.number.NumberEntry",
            "codebreaker.number",
            "Numbered game",
            words,
            number,
            self._start,
        )

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if place == self.chosen:
            _explain("From the next game" * isinstance(self.items[place][2], Setting))


class Sizes(menu.Menu):
    hints = "^~:Move,A:Play,B:Back"

    def __init__(self, session: Session[Game]) -> None:
        def item(key: str, name: str, values: tuple[int, int, bool]) -> menu.Item:
            return key, name, lambda: _play_at(session, values)

        items = [item(*preset) for preset in _PRESETS]
        items.append(("o", "Your own size", lambda: screen.show(_OwnSize(session))))
        super().__init__("codebreaker.sizes", "Sizes", items)
        sizes = [values for _, _, values in _PRESETS]
        now = tuple([setting.value for setting in _size_settings(session)])
        self.chosen = sizes.index(now) if now in sizes else len(sizes)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        super().draw_item(place, y, afresh)
        if place == self.chosen:
            _explain(
                Size(*_PRESETS[place][2]).words() if place < len(_PRESETS) else "3 to 5 pegs, 4 to 8 colours"
            )


class _Draft(Setting):
    """A copy of a setting, which is turned without being saved."""

    def __init__(self, saved: Setting) -> None:
        super().__init__(saved.label, saved.choices)
        self.place, self.value = saved.place, saved.value

    def turn(self, step: int = 1) -> None:
        self.place = (self.place + step) % len(self.choices)
        self.value = self.choices[self.place]


class _OwnSize(menu.Menu):
    def __init__(self, session: Session[Game]) -> None:
        drafts = self._drafts = [_Draft(setting) for setting in _size_settings(session)]
        items = [menu.setting("", draft) for draft in drafts]
        items.append(("n", "Start a new game", lambda: _play_at(session, [draft.value for draft in drafts])))
        super().__init__("codebreaker.size", "Your own size", items)

    def press(self, key: str) -> None:
        """With no repeats there must be a colour for each peg, so another setting gives way."""
        super().press(key)
        pegs, colours, repeats = self._drafts
        if colours.value < pegs.value and not repeats.value:
            if self.items[self.chosen][2] is colours:
                _turn_to(pegs, colours.value)
            else:
                _turn_to(colours, pegs.value)
            screen.redraw()
