"""The classic game: the console holds the code."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import move_of
from nibblebox.games.codebreaker import notes
from nibblebox.games.codebreaker.entry import EMPTY, Entry
from nibblebox.games.codebreaker.layout import NOTE_TOP, PROMPT_TOP
from nibblebox.games.codebreaker.play import Play
from nibblebox.games.codebreaker.view import thinking
from nibblebox.hal import memory
from nibblebox.ui import screen, tunes
from nibblebox.ui.theme import ACCENT, QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.games.codebreaker.noting import Noting
    from nibblebox.ui.menu import Item

_TUMBLERS = "C5:4 -:12 D5:4 -:12 E5:4 -:12 F5:4 -:12 G5:4"  # a note for each peg of the code
_STEPS_A_SLICE = 8  # of the count, between looks at the buttons


class Guessing(Play):
    _hinting: object = None  # the job, while it is a hint
    _noting: Noting | None = None
    _celebrating = False  # over the whole board, whose keys still work

    def begin_row(self) -> None:
        super().begin_row()
        game, size = self.game, self.size
        self._secret = game.secret or 0
        self._aided, crossed, holds = notes.unpacked(size, self.session.notes())
        entry = self.entry = Entry(
            size.pegs, size.initials, "", size.spell(game.guesses[-1]) if game.guesses else ""
        )
        entry.pegs, entry.held, entry.crossed = list(holds), [peg != EMPTY for peg in holds], crossed
        entry.fill(holds, False)
        self.prompt = "Your choice:"
        if game.over:
            self.stars = memory.call(
                "nibblebox.games.codebreaker.statistics.record", self.session, self._aided
            )
            heading = f"Solved in {len(game.guesses)}!" if game.won else "Out of guesses"
            self.finish(heading, size.spell(self._secret))

    def put_away(self) -> object:
        return "" if self.ended else self.entry.put_away()

    def take_up(self, state: str) -> None:
        if not self.ended:
            self.entry.take_up(state)

    def ending(self) -> Iterator[int]:
        stars, self.stars = self.stars, 0
        yield from self.reveal(_TUMBLERS if stars else tunes.LOSE)
        if stars:
            self.view.let_go()
            self.stars, self._celebrating = stars, True
            words = self._help_had() or f"Solved in {len(self.game.guesses)}"
            code = self.size.spell(self._secret)
            yield from memory.call("nibblebox.games.codebreaker.celebration.celebrate", code, stars, words)
            screen.redraw()

    def _stop_celebrating(self) -> None:
        if self._celebrating:
            self._celebrating, self.task = False, None
            screen.redraw()

    def _help_had(self) -> str:
        return "Played before" if self._aided & notes.PLAYED_BEFORE else "With a hint" * (self._aided > 0)

    # Showing

    def draw(self) -> None:
        self._stop_celebrating()
        super().draw()

    def cover(self) -> None:
        self._stop_celebrating()
        super().cover()

    def show(self) -> None:
        super().show()
        if self.session.settings["counting"].value and not (
            self.codes_left or self.task or self.ended or self._noting
        ):
            self.think(self._count)

    def show_choice(self) -> None:
        view, noting = self.view, self._noting
        if noting:
            view.show_entry(self.entry, -1 if noting.on_colours else noting.cursor, False)
            view.say(PROMPT_TOP, noting.prompt(), ACCENT)
            view.show_colours(self.entry.crossed, noting.cursor if noting.on_colours else -1)
        else:
            super().show_choice()

    def hints(self) -> str:
        entry = self.entry
        if self._noting:
            return self._noting.hints()
        if self.ended:
            return super().hints()
        if entry.asking:
            return "<>:Change,~:Hold,A:Yes,B:Erase"
        copies = entry.previous and entry.pegs[entry.cursor] == EMPTY
        return f"^~:Turn,A:{'Copy' if copies else 'Next'},B:Erase,Y:Menu"

    def remark(self) -> tuple[str, int]:
        if self.stars and self._aided and not self.note:
            return self._help_had(), QUIET
        if self.entry.asking and not self.note:
            guess = self.size.code_spelt(self.entry.pegs)
            if guess in self.game.guesses:
                return f"Same as row {self.game.guesses.index(guess) + 1}", WARNING
        return super().remark()

    def aids(self) -> list[Item]:
        if self.game.over:
            return super().aids()
        items: list[Item] = [
            ("i", "Hint", self._hint),
            ("p", "Copy previous guess", self._copy_previous),
            ("k", "Hold or cross out", lambda: self._note(False)),
        ]
        if not self.game.guesses:
            del items[1]
        return items

    # What keys do

    def press(self, key: str) -> None:
        if not screen.is_guarded():
            self._stop_celebrating()
        if not self._noting:
            super().press(key)
        elif key in ("B", "ESC", "Y", "k", "x"):
            self._stop_noting()
            if key == "Y":
                self.pause()
        else:
            tunes.play(tunes.TICK if self._noting.press(key) else tunes.REFUSE)
            self.show_changes()
        self._keep_notes()

    def _keep_notes(self) -> None:
        entry = self.entry
        if self.session.game is self.game and not self.ended:
            holds = "".join([peg if held else EMPTY for peg, held in zip(entry.pegs, entry.held)])
            self.session.annotate(notes.packed(self.size, self._aided, entry.crossed, holds))

    def accept(self) -> None:
        guess = self.size.code_spelt(self.entry.pegs)
        if self.game.number and not self.game.guesses:
            self._aided |= memory.call("nibblebox.games.codebreaker.statistics.remember", self.session)
            self._keep_notes()
        self.play(move_of(guess, self.size.score(self._secret, guess)))

    def pegs_changed(self) -> None:
        if self.job is self._hinting:
            self.task = None  # A hint that is on its way must not replace these pegs.

    def other_key(self, key: str) -> None:
        if key == "X":
            self._hint()
        elif key == "p" and self.entry.previous:
            self._copy_previous()
        elif key in ("k", "x", "DOWN"):  # Down gets here only at "Correct?".
            self._note(key == "x")

    def _note(self, on_colours: bool) -> None:
        screen.return_to(self)
        self.task, self.note = None, ""
        across = self.view.layout.across
        self._noting = memory.call(
            "nibblebox.games.codebreaker.noting.Noting", self.entry, across, on_colours
        )

    def _stop_noting(self) -> None:
        entry, self._noting = self.entry, None
        if entry.held[entry.cursor] and not entry.asking:
            entry.fill("".join(entry.pegs), False)
            if EMPTY in entry.pegs:
                entry.cursor = entry.pegs.index(EMPTY)
        self.show_changes()

    def _hint(self) -> None:
        screen.return_to(self)
        self.think(lambda: self.solve(self._offer))
        self._hinting = self.job

    def _copy_previous(self) -> None:
        screen.return_to(self)
        self.entry.fill(self.entry.previous, False)
        self._keep_notes()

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
        self.counted(sieve.count)
        self.show_changes()
