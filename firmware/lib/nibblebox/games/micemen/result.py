"""The end of a game: who won, why, and what to do next."""

from __future__ import annotations

from nibblebox.core.micemen.options import HARD, TWO_PLAYERS, unpack
from nibblebox.core.micemen.rules import ALL_HOME, BLUE, DRAW, LAST_MICE, RED
from nibblebox.games.micemen import main, scenery, statistics
from nibblebox.games.micemen.layout import SCENERY_MOUSE, SCENERY_TILE
from nibblebox.games.micemen.words import LEVELS, SIDES, heading
from nibblebox.ui import draw, font, menu, screen
from nibblebox.ui.layout import FOOTER_TOP, LINE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, GAP, INK, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# The verdict beside the winner's mouse, on a strip of cheese; then the reason, and the choices.
_STRIP_TOP = SCENERY_MOUSE + 3 * PAD
_WHY_TOP = _STRIP_TOP + SCENERY_TILE + 2 * PAD
_ITEMS_TOP = _WHY_TOP + 2 * LINE + PAD


class Result(menu.Menu):
    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        options = self._options = unpack(session.options)
        winner, level, aided = session.game.winner or BLUE, options.level, bool(session.notes())
        title = "A draw" if winner == DRAW else SIDES[winner] + " wins!"
        if level != TWO_PLAYERS:
            session.count(statistics.counter(options.board, level, winner, aided))
            if winner == BLUE:
                title = "You win!" + " (aided)" * aided
        items: list[menu.Item] = [
            ("r", "Rematch", lambda: self._play(level, options.deal)),
            ("v", "Review", lambda: screen.switch("nibblebox.games.micemen.review.Review", session)),
            ("n", "New game", lambda: main.to_opening(session)),
            ("", "See the board", self.leave),
            ("q", "Quit", screen.close_all),
        ]
        if winner == BLUE and level < HARD:
            items.insert(0, ("e", "Next level: " + LEVELS[level + 1], lambda: self._play(level + 1, 0)))
        super().__init__("micemen.result", title, items, _ITEMS_TOP)

    def draw_around(self) -> None:
        game = self._session.game
        draw.box(0, 0, WIDTH, _STRIP_TOP, GAP)
        draw.box(0, _STRIP_TOP, WIDTH, FOOTER_TOP - _STRIP_TOP)
        draw.centred(_STRIP_TOP // 2 - TEXT - 1, self.title, ACCENT, GAP)
        draw.centred(_STRIP_TOP // 2 + PAD, heading(self._options), QUIET, GAP)
        scenery.winner(game.winner or BLUE, _STRIP_TOP)
        for row, line in enumerate(font.wrap(_why(game, self._options.team), WIDTH - PAD)):
            draw.centred(_WHY_TOP + LINE * row, line, INK)
        screen.guard()

    def _play(self, level: int, deal: int) -> None:
        main.to_new_game(self._session, level, self._options.board, deal)

    def press(self, key: str) -> None:
        if not screen.is_guarded():  # It was not asked for, so a press already on its way is no answer.
            super().press(key)

    def leave(self) -> None:
        main.to_board(self._session)


def _why(game: Game, team: int) -> str:
    why = "Stalemate: 40 pushes with no step."
    if game.reason == ALL_HOME:
        why = f"{SIDES[game.winner or BLUE]} got all {team} mice home first."
    elif game.reason == LAST_MICE:
        why = "The last two mice ran out of pushes."
    return f"{why}\nTo go: Blue {game.to_go(BLUE)}, Red {game.to_go(RED)}"
