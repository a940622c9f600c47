"""The ladder: who is beaten, who is next, and the record against each. And the way to it from the lessons."""

from __future__ import annotations

from nibblebox.core.micemen.options import EASY, LADDER, SPRINT
from nibblebox.games.micemen import labels, main, opponents, progress, ways
from nibblebox.games.micemen.opponents import FACE, LEFT, PORTRAIT, STAIRS_HEIGHT
from nibblebox.games.micemen.words import NAMES
from nibblebox.ui import dialog, draw, font, menu, screen, tunes
from nibblebox.ui.layout import BODY_TOP, BODY_WIDTH, FOOTER_TOP, LINE, PAD, SMALL, TEXT, TITLE_BAR, WIDTH
from nibblebox.ui.theme import ACCENT, BLUE_INK, GAP, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# From the top: the stairs, with room for the cursor above; the chosen mouse; how you stand with it.
_FLOOR = TITLE_BAR + TEXT + STAIRS_HEIGHT + (0 if SMALL else 2)
_CARD_TOP = _FLOOR + 2 * PAD - SMALL
_STANDING_TOP = _CARD_TOP + PORTRAIT + 1 - SMALL


def _in_words(won: int, lost: int, drawn: int, aided: int) -> str:
    if not won + lost + drawn + aided:
        return "No games yet"
    return (
        f"Won {won}" + f" (+{aided} aided)" * (aided > 0) + f", lost {lost}" + f", drew {drawn}" * (drawn > 0)
    )


class Ladder(screen.Screen):
    name = "micemen.ladder"
    place = "ladder", 0
    shows_charge = True

    def __init__(self, session: Session[Game], rung: int = 0) -> None:
        """With no rung, the cursor starts on the next."""
        self._session, self._board = session, session.settings["board"]
        self._won = progress.rungs_won(session)
        self._next = progress.next_rung(self._won)
        self._rung = rung or self._next or len(LADDER)
        self._sheet = opponents.faces()

    def put_away(self) -> int:
        return self._rung

    def take_up(self, state: int) -> None:
        self._rung = progress.RUNGS[state - 1]

    def draw(self) -> None:
        menu.page(f"Ladder: {len(self._won)} of {len(LADDER)} beaten")
        draw.box(0, TITLE_BAR, WIDTH, _FLOOR - TITLE_BAR, GAP)
        for rung in progress.RUNGS:
            opponents.draw_step(self._sheet, rung, self._won, _FLOOR)
            self._draw_above(rung)
        self._draw_chosen()

    def _draw_above(self, rung: int) -> None:
        x, y = opponents.corner(rung, _FLOOR)
        words = "~" if rung == self._rung else "next" * (rung == self._next)
        width = max(FACE, font.measure("next"))
        draw.text(x + (FACE - width) // 2, y - TEXT, words, ACCENT, GAP, width, draw.CENTRED)

    def _draw_chosen(self) -> None:
        rung, is_open = self._rung, progress.is_open(self._rung, self._won)
        opponents.introduce(self._sheet, rung, _CARD_TOP)
        record = _in_words(*progress.record(self._session.counts(), LADDER[rung - 1]))
        if not is_open:
            record = f"Beat {NAMES[LADDER[rung - 2]]} first"
        aim = "Beaten!" if rung in self._won else "Win with no hint or undo"
        draw.text(LEFT, _STANDING_TOP, record, BLUE_INK, PAGE, WIDTH - LEFT)
        if _STANDING_TOP + LINE + TEXT <= FOOTER_TOP:
            draw.text(LEFT, _STANDING_TOP + LINE, aim, QUIET, PAGE, WIDTH - LEFT)
        draw.footer(f"<>:Who,^~:{self._board.value}," + "A:Play," * is_open + "B:Back")

    def press(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self._move_to(1 + (self._rung - (0 if key == "RIGHT" else 2)) % len(LADDER))
        elif key.isdigit() and int(key) in progress.RUNGS:
            self._move_to(int(key))
        elif key in ("UP", "DOWN"):
            self._board.turn(1 if key == "DOWN" else -1)
            self._move_to(self._rung)
        elif key == "A" and not progress.is_open(self._rung, self._won):
            tunes.play(tunes.REFUSE)
        elif key == "A" and ways.is_under_way(self._session):
            dialog.confirm("micemen.confirm", "New game?", labels.THROWN_AWAY, self._start)
        elif key == "A":
            self._start()
        elif key in menu.LEAVING or key == "q":
            main.to_opening(self._session)

    def _move_to(self, rung: int) -> None:
        before, self._rung = self._rung, rung
        tunes.play(tunes.TICK)
        self._draw_above(before)
        self._draw_above(rung)
        self._draw_chosen()

    def _start(self) -> None:
        ways.to_new_game(self._session, LADDER[self._rung - 1], self._board.place, 0)


_GAP = PAD if SMALL else LINE
_DOZY_TOP = BODY_TOP + _GAP - PAD
_WORDS_TOP = _DOZY_TOP + opponents.PORTRAIT + _GAP


class Ready(menu.Menu):
    """After the last lesson: the first rung, on Sprint."""

    place = "ready", 0

    def __init__(self, session: Session[Game]) -> None:
        self._session = session
        self._words = "The first of eight mice to beat.\nA Sprint is short: six mice a side."
        items: list[menu.Item] = [
            ("p", f"Play {NAMES[EASY]} on Sprint", self._start),
            ("s", "All the lessons", lambda: ways.to_lessons(session)),
            ("n", "Not now", self.leave),
        ]
        if ways.is_under_way(session):
            self._words = "The game in progress would be thrown away."
            items.reverse()
        title = "You are ready!" if all(progress.lessons(session.block())) else "Ready for a game?"
        super().__init__("micemen.ready", title, items, _WORDS_TOP + 2 * LINE + _GAP)

    def draw_around(self) -> None:
        super().draw_around()
        opponents.introduce(opponents.faces(1), 1, _DOZY_TOP)
        for row, line in enumerate(font.wrap(self._words, BODY_WIDTH)):
            draw.centred(_WORDS_TOP + LINE * row, line, QUIET)

    def _start(self) -> None:
        board = self._session.settings["board"]
        board.turn(SPRINT - board.place)  # so that the next rungs are Sprints too
        ways.to_new_game(self._session, EASY, SPRINT, 0)

    def leave(self) -> None:
        main.to_opening(self._session)
