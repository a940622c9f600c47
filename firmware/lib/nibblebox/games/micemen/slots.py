"""Save and Load: three numbered slots."""

from __future__ import annotations

from nibblebox.core.micemen.options import unpack
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import main, words
from nibblebox.ui import dialog, draw, font, menu, screen, tunes
from nibblebox.ui.draw import BORDER
from nibblebox.ui.layout import BODY_BOTTOM, BODY_TOP, FOOTER_TOP, PAD, TEXT
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, BLUE_INK, INK, QUIET, RED_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_NUMBERS = "123"
_PITCH = min(5 * TEXT - 2, (BODY_BOTTOM - BODY_TOP) // len(_NUMBERS))
_HEIGHT = _PITCH - PAD - BORDER
_TOP = (BODY_TOP + BODY_BOTTOM - len(_NUMBERS) * _PITCH + PAD + BORDER) // 2
_NUMBER_INSET, _WORDS_INSET = TEXT - BORDER, 3 * TEXT - BORDER


class _Slot:
    def __init__(self, found: tuple[bytes, Game | None] | None) -> None:
        self.is_empty = found is None
        self.heading = "Empty" if self.is_empty else "Unreadable"
        self.scores: list[str] = []  # only if it can be loaded
        if found and found[1]:
            options = unpack(found[0])
            self.heading = words.heading(options)
            self.scores = [words.score(found[1], side, options.team) for side in (BLUE, RED)]


class _Slots(menu.Menu):
    def __init__(self, session: Session[Game], name: str, title: str, action: Callable[[], None]) -> None:
        super().__init__(name, title, [(number, "", action) for number in _NUMBERS])
        self.scroll = Scroll([_PITCH] * len(_NUMBERS), _TOP, FOOTER_TOP)
        self.hints = f"^~:Move,A:{title},B:Back"
        self.session = session
        self.slots = [_Slot(session.peek(int(number))) for number in _NUMBERS]

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        draw.frame(self.left, y, self.width, _HEIGHT, ACCENT if place == self.chosen else BAR)
        if not afresh:
            return
        slot, x, middle = self.slots[place], self.left + _WORDS_INSET, y + _HEIGHT // 2
        draw.box(self.left + BORDER, y + BORDER, self.width - 2 * BORDER, _HEIGHT - 2 * BORDER, BAR)
        draw.key_cap(self.left + _NUMBER_INSET, middle - TEXT // 2, _NUMBERS[place], "")
        if slot.scores:
            heading = font.fit(slot.heading, self.width - _WORDS_INSET - BORDER)
            draw.text(x, middle - TEXT - PAD + 1, heading, INK, BAR)
            x = draw.text(x, middle + PAD - 1, slot.scores[BLUE], BLUE_INK, BAR)
            draw.text(x + font.measure("    "), middle + PAD - 1, slot.scores[RED], RED_INK, BAR)
        else:
            draw.text(x, middle - TEXT // 2, slot.heading, QUIET, BAR)


class SaveSlots(_Slots):
    def __init__(self, session: Session[Game]) -> None:
        super().__init__(session, "micemen.save", "Save", self._ask)

    def _ask(self) -> None:
        slot = self.slots[self.chosen]
        if slot.is_empty:
            self._save()
        else:
            dialog.confirm("micemen.confirm", f"Overwrite slot {self.chosen + 1}?", slot.heading, self._save)

    def _save(self) -> None:
        number = self.chosen + 1
        main.to_board(self.session, f"Saved in slot {number}" if self.session.save(number) else "Not saved")


class LoadSlots(_Slots):
    def __init__(self, session: Session[Game]) -> None:
        super().__init__(session, "micemen.load", "Load", self._ask)

    def _ask(self) -> None:
        if not self.slots[self.chosen].scores:
            tunes.play(tunes.REFUSE)
        elif self.session.begun and self.session.game.winner is None:
            warning = "The game in progress will be thrown away."
            dialog.confirm("micemen.confirm", f"Load slot {self.chosen + 1}?", warning, self._load)
        else:
            self._load()

    def _load(self) -> None:
        screen.busy()
        self.session.load(self.chosen + 1)
        main.to_game(self.session)
