"""The end of a game: who won, why, and what to do next."""

from __future__ import annotations

from nibblebox.core.micemen.options import LADDER, TWO_PLAYERS, unpack
from nibblebox.core.micemen.rules import ALL_HOME, BLUE, LAST_MICE, RED
from nibblebox.games.micemen import labels, main, opponents, progress, scenery, ways
from nibblebox.games.micemen.words import SIDES
from nibblebox.ui import draw, font, menu, screen
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, FOOTER_TOP, LINE, PAD, SMALL, WIDTH
from nibblebox.ui.theme import ACCENT, GAP, INK, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# The verdict between the players, on a strip of cheese; then the reason, and the choices.
_VERDICT_TOP = 1 if SMALL else PAD + 1
_STRIP_TOP = _VERDICT_TOP + 3 * LINE + 1
_WHY_TOP = _STRIP_TOP + scenery.TILE + 2 * PAD
_FACE = opponents.FACE * (1 if SMALL else 2)


def begin(session: Session[Game]) -> Result | None:
    """Count the game, and open its result: a triumph, if it is the first to beat its rung."""
    options, winner = unpack(session.options), session.game.winner or BLUE
    if options.level != TWO_PLAYERS:
        before = progress.rungs_won(session)
        outcome = progress.AIDED_WIN if winner == BLUE and session.notes() else winner
        session.count(progress.counter(options.board, options.level, outcome))
        if progress.rungs_won(session) != before:
            screen.switch("nibblebox.games.micemen.triumph.Triumph", session)
            return None
    return Result(session)


class Result(menu.Menu):
    top = _WHY_TOP + 2 * LINE + PAD

    def __init__(self, session: Session[Game]) -> None:
        self.session = session
        options = self.options = unpack(session.options)
        winner, level = session.game.winner, options.level
        items: list[menu.Item] = [
            ("r", "Rematch", lambda: ways.to_new_game(session, level, options.board, options.deal)),
            ("v", "Review", lambda: ways.to_review(session, session)),
            ("n", "New game", lambda: main.to_opening(session)),
            ("", "See the board", self.leave),
            ("q", "Quit", screen.close_all),
        ]
        title = labels.verdict(winner or BLUE, level, " wins!")
        if level != TWO_PLAYERS:
            items.insert(2, ("l", "Ladder", lambda: ways.to_ladder(session, LADDER.index(level) + 1)))
            if winner == BLUE:
                title = "You win!" + " (aided)" * bool(session.notes())
                won = progress.rungs_won(session)
                above = [
                    rung for rung in progress.RUNGS[LADDER.index(level) + 1 :] if progress.is_open(rung, won)
                ]
                if above:
                    label = "Next: " + labels.against(LADDER[above[0] - 1])
                    items.insert(0, ("e", label, lambda: self.go_on(above[0])))
        super().__init__("micemen.result", title, items, self.top)

    @property
    def link(self) -> str:
        return str(main.shared(self.session)[0])

    @property
    def link_words(self) -> str:
        return str(main.shared(self.session)[1])

    def go_on(self, rung: int) -> None:
        ways.to_new_game(self.session, LADDER[rung - 1], self.options.board, 0)

    def draw_around(self) -> None:
        game, options = self.session.game, self.options
        draw.box(0, 0, WIDTH, _STRIP_TOP, GAP)
        draw.box(0, _STRIP_TOP, WIDTH, FOOTER_TOP - _STRIP_TOP)
        for row, line in enumerate((self.title, labels.against(options.level), labels.dealt(options))):
            draw.centred(_VERDICT_TOP + LINE * row, line, QUIET if row else ACCENT, GAP)
        if options.level == TWO_PLAYERS:
            scenery.winner(game.winner or BLUE, _STRIP_TOP)
        else:
            scenery.winner(BLUE, _STRIP_TOP)
            rung, x = LADDER.index(options.level) + 1, BODY_LEFT + BODY_WIDTH - (scenery.MOUSE + _FACE) // 2
            opponents.draw_portrait(opponents.faces(rung), rung, x, _STRIP_TOP - _FACE, GAP, _FACE)
        for row, line in enumerate(font.wrap(_why(game, options.team), WIDTH - PAD)):
            draw.centred(_WHY_TOP + LINE * row, line, INK)
        screen.guard()

    def press(self, key: str) -> None:
        if not screen.is_guarded():  # It was not asked for, so a press already on its way is no answer.
            super().press(key)

    def leave(self) -> None:
        main.to_board(self.session)


def _why(game: Game, team: int) -> str:
    why = "Stalemate: 40 pushes with no step."
    if game.reason == ALL_HOME:
        why = f"{SIDES[game.winner or BLUE]} got all {team} mice home first."
    elif game.reason == LAST_MICE:
        why = "The last two mice ran out of pushes."
    return f"{why}\nTo go: Blue {game.to_go(BLUE)}, Red {game.to_go(RED)}"
