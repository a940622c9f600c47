"""The board as a link opens it: the friend's push is played out, and the answer is to be shared."""

from __future__ import annotations

from micropython import const

from nibblebox.games.micemen.hud import ponder
from nibblebox.games.micemen.play import Play
from nibblebox.games.micemen.view import INKS
from nibblebox.games.micemen.words import SIDES
from nibblebox.ui.theme import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_LOOKING_BEATS = const(7)  # at the board as it was


class ByLink(Play):
    def __init__(self, session: Session[Game], ours: int) -> None:
        self._ours, self.place = ours, ("friend", ours)
        super().__init__(session, "")
        if session.moves and self.my_turn:
            self.game, self.my_turn, self.animating = session.after(session.played() - 1), False, True
            self.task = self._show_push(session.move(-1))

    def whose_keys(self) -> int:
        """One push too many must not be made in the friend's name."""
        return self._ours

    def _show_push(self, move: int) -> Iterator[int]:
        yield from ponder(lambda _: True, _LOOKING_BEATS)
        self.push(move, self.game.play)

    def show_board(self) -> None:
        if self.animating:
            self.view.show(self.game, {}, {})
        else:
            super().show_board()

    def cover(self) -> None:
        if self.animating:
            self.begin_turn()
        super().cover()

    def news(self) -> tuple[str, int]:
        side = self.game.side
        if self.animating:
            return f"{SIDES[side]}'s push", INKS[side]
        if side != self._ours and self.game.winner is None:
            return "Share, to send your push", ACCENT
        return super().news()

    def whose_turn(self) -> tuple[str, int]:
        return f"Your turn, as {SIDES[self._ours]}", INKS[self._ours]
