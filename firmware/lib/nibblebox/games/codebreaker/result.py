"""The board once the game has ended: the code is uncovered, a win is celebrated, and "Play again?"."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import EMPTY
from nibblebox.games.codebreaker import again, notes
from nibblebox.games.codebreaker.entry import Entry
from nibblebox.games.codebreaker.layout import PROMPT_TOP
from nibblebox.games.codebreaker.pegs import PEG, STAR, STARS
from nibblebox.games.codebreaker.play import Play
from nibblebox.hal import memory
from nibblebox.ui import draw, screen, tunes
from nibblebox.ui.theme import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

_TUMBLERS = "C5:4 -:12 D5:4 -:12 E5:4 -:12 F5:4 -:12 G5:4"  # a note for each peg of the code
_CRACKED_BY_CONSOLE = "C6:4 G5:4 E6:4 A5:4 G6:4 -:6 C7:16"


class Result(Play):
    extra_art = "star", "nostar"

    def __init__(self, session: Session[Game], is_news: bool = False, on_glass: bool = False) -> None:
        """It is `on_glass` if the board is there already, and so need not be cleared."""
        super().__init__(session)
        game, played = self.game, len(self.game.guesses)
        self._on_glass, self._stars, self._help_had = on_glass, 0, ""
        self.entry = Entry(self.size.pegs)
        if game.secret is None:
            self.name = "codebreaker.answer"
            self.heading = f"Got it in {played}!" if game.won else "You win!"
            self._secret = self.size.spell(game.guesses[-1]) * game.won
            tune = _CRACKED_BY_CONSOLE if game.won else tunes.WIN
        else:
            aided = notes.unpacked(self.size, session.notes())[0]
            self._stars = memory.call("nibblebox.games.codebreaker.statistics.record", session, aided)
            self._help_had = "Played before" if aided & notes.PLAYED_BEFORE else "With a hint" * (aided > 0)
            self.heading = f"Solved in {played}!" if game.won else "Out of guesses"
            self._secret = self.size.spell(game.secret)
            tune = _TUMBLERS if game.won else tunes.LOSE
        self._uncover(0 if is_news else self.size.pegs)
        self.task = self._announce(tune) if is_news else None

    def take_up(self, state: object) -> None:
        self._on_glass, self.task = False, None
        self._uncover(self.size.pegs)

    def _uncover(self, pegs: int) -> None:
        self.code = self._secret[:pegs]
        self.entry.fill(self.code + EMPTY * (self.size.pegs - len(self.code)), False)

    def _announce(self, tune: str) -> Iterator[int]:
        """A peg at a time, for long enough that a hurrying thumb stops."""
        tunes.play(tune)
        for pegs in range(self.size.pegs):
            self._uncover(pegs + 1)
            self.show_changes()
            yield 160
        self.task = None
        if self._stars:
            words = self._help_had or self.heading[:-1]
            screen.show(
                "nibblebox.games.codebreaker.celebration.Celebration", self.session, self._stars, words
            )
        else:
            self.show_changes()
            screen.guard()

    def draw(self) -> None:
        if not self._on_glass:
            self.view.clear(self.game.number)
        self._on_glass = False
        self.show()

    def hints(self) -> str:
        return "" if self.task else again.hints(self.session)

    def remark(self) -> tuple[str, int]:
        words, ink = super().remark()
        return self.note or self._help_had or words, ink

    def show_choice(self) -> None:
        view = self.view
        view.show_entry(self.entry, -1)
        view.say(PROMPT_TOP, "" if self.task else "Play again?", ACCENT)
        if self.task or not self._stars:
            view.show_colours("")
        elif view.is_new("colours", self._stars):
            self._draw_stars()

    def _draw_stars(self) -> None:
        """In place of the colours."""
        at, art = self.view.layout, self.view.art()
        top, left = at.colours[0][1], at.side_left + (at.side_width - STARS * (STAR + 2)) // 2 + 1
        draw.box(at.side_left, top, at.side_width, at.colours[-1][1] + PEG - top)
        for place in range(STARS):
            art.draw("star" if place < self._stars else "nostar", left + (STAR + 2) * place, top)

    def press(self, key: str) -> None:
        if not (self.task or screen.is_guarded() or again.answer(self.session, key)):
            super().press(key)
