"""Save and Load: three numbered slots."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import COLUMNS, PUSHED, ROWS
from nibblebox.core.micemen.options import unpack
from nibblebox.core.micemen.rules import BLUE, RED, Game
from nibblebox.games.micemen import labels, main
from nibblebox.hal import panel
from nibblebox.ui import dialog, draw, font, menu, screen, tunes
from nibblebox.ui.draw import BORDER
from nibblebox.ui.layout import BODY_BOTTOM, BODY_TOP, FOOTER_TOP, LINE, PAD, SMALL, TEXT
from nibblebox.ui.scroll import Scroll
from nibblebox.ui.theme import ACCENT, BAR, BLUE_INK, GAP, INK, QUIET, RED_INK, TRAY, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from nibblebox.kit.session import History, Session

_NUMBERS = "123"
_PITCH = min(5 * TEXT, (BODY_BOTTOM - BODY_TOP) // len(_NUMBERS))
_HEIGHT = _PITCH - PAD
_TOP = (BODY_TOP + BODY_BOTTOM - len(_NUMBERS) * _PITCH + PAD) // 2
_NUMBER_INSET, _WORDS_INSET = 2 * PAD, 2 * TEXT + PAD
_WORDS_PITCH = TEXT + 1 if SMALL else LINE

_DOT = 2 if SMALL else 3  # a cell, in the picture of a board
_PUSHES_A_STEP = const(12)


class _Slot:
    """Its words are known at once. Its picture needs a replay, which is done between keys."""

    def __init__(self, history: History[Game] | None) -> None:
        self.history, self.lines = history, ["Empty"]
        self.game: Game | None = None
        if history:
            try:
                options, first = unpack(history.options), Game(history.start)
            except ValueError:
                self.lines = ["Unreadable"]
                return
            # A long game's first pushes are folded into its start, and so can't be counted.
            turn = f"Turn {history.played() // 2 + 1}" + "+" * (first.board[PUSHED] > 0)
            self.team = options.team
            self.lines = [labels.against(options.level), labels.dealt(options), turn]

    def is_readable(self) -> bool:
        return len(self.lines) > 1

    def replay(self) -> Iterator[int]:
        if self.history and self.is_readable():
            game = Game(self.history.start)
            try:
                for count, move in enumerate(self.history.moves):
                    if count % _PUSHES_A_STEP == 0:
                        yield 0
                    game.play(move)
                self.game = game
            except ValueError:
                self.lines = ["Unreadable"]


def _picture(game: Game) -> Iterator[bytearray]:
    """Column by column."""
    palette = {ink: pixel(ink) * _DOT for ink in (GAP, TRAY, BLUE_INK, RED_INK)}
    cheese, mice = game.cheese, game.mice
    for column in range(COLUMNS):
        inks = bytearray([GAP] * ROWS)
        for mask, ink in (
            (cheese[column], TRAY),
            (mice[BLUE][column], BLUE_INK),
            (mice[RED][column], RED_INK),
        ):
            for row in range(ROWS if mask else 0):
                if mask >> row & 1:
                    inks[row] = ink
        piece = panel.expand(inks, palette)
        for _ in range(_DOT):
            yield piece


class _Slots(menu.Menu):
    def __init__(self, session: Session[Game], name: str, title: str, action: Callable[[], None]) -> None:
        super().__init__(name, title, [(number, "", action) for number in _NUMBERS])
        self.scroll = Scroll([_PITCH] * len(_NUMBERS), _TOP, FOOTER_TOP)
        self.hints = f"^~:Move,A:{title},B:Back"
        self.session = session
        self.slots = [_Slot(session.slot(int(number))) for number in _NUMBERS]
        self.task = self._replay()

    def _replay(self) -> Iterator[int]:
        for place, slot in enumerate(self.slots):
            yield from slot.replay()
            if slot.game:
                self._draw_reached(slot, slot.game, self.scroll.y(place))
            elif slot.history:
                self.draw_item(place, self.scroll.y(place), True)

    def draw_item(self, place: int, y: int, afresh: bool) -> None:
        slot = self.slots[place]
        if afresh:
            draw.box(self.left + BORDER, y + BORDER, self.width - 2 * BORDER, _HEIGHT - 2 * BORDER, BAR)
            draw.key_cap(self.left + _NUMBER_INSET, y + (_HEIGHT - TEXT) // 2, _NUMBERS[place], "")
            top = y + (_HEIGHT - TEXT - _WORDS_PITCH * (len(slot.lines) - 1) + 1) // 2
            for row, line in enumerate(slot.lines):
                ink = INK if slot.is_readable() and row != 1 else QUIET
                draw.text(self.left + _WORDS_INSET, top + _WORDS_PITCH * row, line, ink, BAR)
            if slot.game:
                self._draw_reached(slot, slot.game, y)
        draw.frame(self.left, y, self.width, _HEIGHT, ACCENT if place == self.chosen else BAR)

    def _draw_reached(self, slot: _Slot, game: Game, y: int) -> None:
        """The mice that are home, after the turn, and the board."""
        x = self.left + _WORDS_INSET + font.measure(slot.lines[-1])
        for side, ink in (BLUE, BLUE_INK), (RED, RED_INK):
            home = f"{slot.team - game.running(side)}/{slot.team}"
            x = draw.text(x + PAD + 1, y + (_HEIGHT - TEXT + 1) // 2 + _WORDS_PITCH, home, ink, BAR)
        width, height = COLUMNS * _DOT, ROWS * _DOT
        margin = (_HEIGHT - height) // 2
        panel.send(self.left + self.width - margin - width, y + margin, width, height, _picture(game), True)


class SaveSlots(_Slots):
    def __init__(self, session: Session[Game], cursors: list[int]) -> None:
        """The board gets its cursors back."""
        super().__init__(session, "micemen.save", "Save", self._ask)
        self._cursors = cursors

    def _ask(self) -> None:
        slot = self.slots[self.chosen]
        if slot.history:
            dialog.confirm(
                "micemen.confirm", f"Overwrite slot {self.chosen + 1}?", ", ".join(slot.lines), self._save
            )
        else:
            self._save()

    def _save(self) -> None:
        number = self.chosen + 1
        note = f"Saved in slot {number}" if self.session.save(number) else "Not saved"
        main.to_board(self.session, note, self._cursors)


class LoadSlots(_Slots):
    def __init__(self, session: Session[Game]) -> None:
        super().__init__(session, "micemen.load", "Load", self._ask)

    def _ask(self) -> None:
        if not self.slots[self.chosen].is_readable():
            tunes.play(tunes.REFUSE)
        elif self.session.begun and self.session.game.winner is None:
            dialog.confirm("micemen.confirm", f"Load slot {self.chosen + 1}?", labels.THROWN_AWAY, self._load)
        else:
            self._load()

    def _load(self) -> None:
        screen.busy()
        session, saved = self.session, self.slots[self.chosen].history
        # To go back in the same game, past an answer of Red's, is an undo by another road.
        if (
            saved
            and session.begun
            and saved.options == session.options
            and saved.played() + 1 < session.played()
        ):
            session.annotate_slots(main.AIDED)
        if session.load(self.chosen + 1):
            if session.game.winner is None and session.is_counted():  # Its end has been seen.
                session.annotate(main.AIDED)
            main.to_game(session)
        else:
            self.slots[self.chosen].lines = ["Unreadable"]
            screen.return_to(self)
            screen.redraw()
