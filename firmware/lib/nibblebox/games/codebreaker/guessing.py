"""The classic game: the console holds the code."""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker.rules import EMPTY, move_of
from nibblebox.games.codebreaker import notes
from nibblebox.games.codebreaker.entry import Entry
from nibblebox.games.codebreaker.layout import NOTE_TOP
from nibblebox.games.codebreaker.play import Play
from nibblebox.games.codebreaker.view import thinking
from nibblebox.hal import memory
from nibblebox.ui import screen
from nibblebox.ui.theme import QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.games.codebreaker.noting import Noting

_STEPS_A_SLICE = const(8)  # of the count, between looks at the buttons


class Guessing(Play):
    prompt = "Your choice:"
    _hinting: object = None  # the job, while it is a hint
    _noting: Noting | None = None

    def begin_row(self) -> None:
        super().begin_row()
        guesses, size = self.game.guesses, self.size
        self._aided, crossed, holds = notes.unpacked(size, self.session.notes())
        entry = self.entry = Entry(size.pegs, size.initials, "", size.spell(guesses[-1]) if guesses else "")
        entry.pegs, entry.held, entry.crossed = list(holds), [peg != EMPTY for peg in holds], crossed
        entry.fill(holds, False)
        self.resume()
        if self._aided & notes.PLAYED_BEFORE and not guesses:
            self.note = "For practice"

    # Showing

    def show(self) -> None:
        super().show()
        if self.session.settings["counting"].value and not (self.codes_left or self.job or self._noting):
            self.think(self._count)

    def show_choice(self) -> None:
        if self._noting:
            self._noting.show()
        else:
            super().show_choice()

    def hints(self) -> str:
        entry = self.entry
        if self._noting:
            return self._noting.hints()
        if entry.asking:
            return "<>:Change,~:Hold,A:Yes,B:Erase"
        copies = entry.previous and entry.pegs[entry.cursor] == EMPTY
        return f"^~:Turn,A:{'Copy' if copies else 'Next'},B:Erase,Y:Menu"

    def remark(self) -> tuple[str, int]:
        if self.job and self.job is self._hinting:
            return thinking(0), QUIET
        if self.entry.asking and not self.note:
            guess = self.size.code_spelt(self.entry.pegs)
            if guess in self.game.guesses:
                return f"Same as row {self.game.guesses.index(guess) + 1}", WARNING
        return super().remark()

    # What keys do

    def press(self, key: str) -> None:
        if not self._noting:
            super().press(key)
        else:
            if not self._noting.press(key):
                self._noting = None
            self.show_changes()
            if key == "Y":
                self.pause()
        self._keep_notes()

    def _keep_notes(self) -> None:
        entry = self.entry
        holds = "".join([peg if held else EMPTY for peg, held in zip(entry.pegs, entry.held)])
        self.annotate(notes.packed(self.size, self._aided, entry.crossed, holds))

    def accept(self) -> None:
        guess = self.size.code_spelt(self.entry.pegs)
        self.play(move_of(guess, self.size.score(self.game.secret or 0, guess)))

    def pegs_changed(self) -> None:
        if self.job is self._hinting:
            self.job = self.task = None  # A hint that is on its way must not replace these pegs.

    def other_key(self, key: str) -> None:
        if key == "X":
            self.think(lambda: self.solve(self._offer))
            self._hinting = self.job
            self.view.say(NOTE_TOP, *self.remark())
        elif key == "p" and self.entry.previous:
            self.pegs_changed()
            self.entry.fill(self.entry.previous, False)
        elif key in ("k", "x", "DOWN"):  # Down gets here only at "Correct?".
            self.job = self.task = None
            self._noting = memory.call(
                "nibblebox.games.codebreaker.noting.Noting", self.entry, self.view, key == "x"
            )

    def _offer(self, guess: int | None, clash: list[int]) -> None:
        self.entry.fill(self.size.spell(guess or 0), True)
        self.note, self._aided = "Try this", self._aided | notes.HINTED
        screen.guard()
        self._keep_notes()

    def _count(self) -> Iterator[int]:
        sieve = memory.call("nibblebox.core.codebreaker.sieve.Sieve", self.size, self.game.scored())
        for step, _ in enumerate(sieve.sift()):
            if not step % _STEPS_A_SLICE:
                if not self.remark()[0]:
                    self.view.say(NOTE_TOP, thinking(step // _STEPS_A_SLICE), QUIET)
                yield 0
        self.job = None
        self.counted(sieve.count)
        self.show_changes()
