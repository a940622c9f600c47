"""A finished game on the board again, a push at a time, with a better push where there was one."""

from __future__ import annotations

from nibblebox.core.micemen.options import unpack
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen.hud import Hud
from nibblebox.games.micemen.table import Table
from nibblebox.games.micemen.view import INKS, View
from nibblebox.ui import screen, tunes
from nibblebox.ui.layout import HEIGHT
from nibblebox.ui.theme import ACCENT, INK, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import History

_STEPS = {"LEFT": -1, "RIGHT": 1, "UP": -10, "DOWN": 10}


class Replay(Table):
    name = "micemen.replay"
    pushing = False

    def __init__(
        self, history: History[Game], at: list[int], mistakes: list[tuple[int, int, str]], place: object
    ) -> None:
        """`at` holds the push to start from, and is kept at the one showing. `place` is the review's."""
        super().__init__(View())
        self._history, self._at, self._hud = history, at, Hud()
        self.place, self._found = place, mistakes
        self._team = unpack(history.options).team
        self._mistakes = {push: (better, cost) for push, better, cost in mistakes}
        self._set_up(at[0], False)

    def put_away(self) -> object:
        return self._found or None, self._at, 0, True

    def _set_up(self, push: int, is_better: bool) -> None:
        self._at[0], self._is_better = push, is_better
        game = self.game = self._history.after(push)
        self._move = self._mistakes[push][0] if is_better else self._history.move(push)
        self._before = game.to_go(BLUE), game.to_go(RED)
        self.leave_tracks(None, [])
        self.hinted, self.animating, self.task = None, False, self._act()
        self.show_changes()

    def _act(self) -> Iterator[int]:
        yield 0
        self.push(self._move, self.game.play)

    def begin_turn(self) -> None:
        self.hinted = self._move if self._is_better else None
        self.show_changes()

    def draw(self) -> None:
        self.view.clear(0, HEIGHT)
        self._hud.forget()
        self.show()

    def show_poles(self) -> None:
        self.view.draw_poles(BLUE, 0, 0, 0)

    def show(self) -> None:
        game, hud, mistake = self.game, self._hud, self._mistakes.get(self._at[0])
        self.show_board()
        hud.show_race(self.view, game, self._team)
        turn = "Better" if self._is_better else f"Turn {self._at[0] // 2 + 1}"
        if self.last is None:
            hud.say(turn, ACCENT if self._is_better else INKS[game.side])
        elif mistake and not self._is_better:
            hud.say("That " + mistake[1], WARNING)
        else:
            blue, red = [self._before[side] - game.to_go(side) for side in (BLUE, RED)]
            hud.say(f"{turn}: Blue +{blue}, Red +{red}", ACCENT if self._is_better else INK)
        use = "As played" if self._is_better else "Better push" if mistake else "Again"
        hud.show_keys(f"<>:Step,A:{use},B:Back")

    def press(self, key: str) -> None:
        push = self._at[0]
        if key in ("B", "Y", "ESC", "q"):
            screen.close()
        elif key == "A":
            self._set_up(push, push in self._mistakes and not self._is_better)
        elif key in _STEPS:
            wanted = max(0, min(push + _STEPS[key], self._history.played() - 1))
            if wanted == push:
                tunes.play(tunes.REFUSE)
            else:
                self._set_up(wanted, False)
