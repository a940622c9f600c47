"""Roles reversed: the player thinks of a code and answers the console's guesses."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import BLACK, NOTHING, WHITE, move_of
from nibblebox.games.codebreaker.entry import Entry
from nibblebox.games.codebreaker.play import Play
from nibblebox.ui import screen


class Answering(Play):
    name = "codebreaker.answer"
    extra_art = "big" + BLACK, "big" + WHITE, "big" + NOTHING

    def begin_row(self) -> None:
        super().begin_row()
        self.entry, self.prompt = Entry(self.size.pegs), "Thinking"
        self._clash: list[int] = []  # the rows whose answers cannot all be right
        self.think(lambda: self.solve(self._go_on))

    def press(self, key: str) -> None:
        super().press(key)
        if self.proposed:
            self.annotate(bytes(2 + self.size.pegs))

    def _go_on(self, guess: int | None, clash: list[int]) -> None:
        if guess is None:
            self._clash, self.prompt, self.codes_left = clash, "No code fits", ""
            self._name_clash()
        elif self.game.over:
            self.finish()
        else:
            self._guess, self.proposed, self.prompt = guess, self.size.spell(guess), "Your answer:"
            self.entry = Entry(self.size.pegs, NOTHING + BLACK + WHITE, "-bw")
            self.resume()
            self.note = "" if self.game.guesses else "Think of a code"

    def hints(self) -> str:
        if self._clash and not self.entry.kinds:
            return "A:Explain,B:Take back,Y:Menu"
        return super().hints()

    def accept(self) -> None:
        pegs, size = self.entry.pegs, self.size
        black, white = pegs.count(BLACK), pegs.count(WHITE)
        if self._clash:
            screen.show("nibblebox.games.codebreaker.mending.wrong_row", self, size.code_spelt(pegs))
        elif not size.is_result(black, white):
            screen.show("nibblebox.games.codebreaker.mending.impossible_answer", self)
        else:
            self.play(move_of(self._guess, size.result_of(black, white)))

    def other_key(self, key: str) -> None:
        if key == "B" and self.game.guesses:
            screen.show("nibblebox.games.codebreaker.mending.take_back", self)
        elif key == "A" and self._clash and not self.entry.kinds:
            self._name_clash()

    def _name_clash(self) -> None:
        screen.show("nibblebox.games.codebreaker.mending.clashing_rows", self, self._clash)

    # For mending.py's dialogs

    def ask_for_code(self) -> None:
        screen.return_to(self)
        self.entry, self.prompt = Entry(self.size.pegs, self.size.initials), "Your code:"

    def go_back(self, row: int, mended: int | None = None) -> None:
        """Later rows go too, since the console chose them by this row's answer."""
        screen.return_to(self)
        self.session.annotate(b"")
        self.session.undo(len(self.game.guesses) - row)
        self.begin_row()
        if mended is not None:
            self.play(mended)
