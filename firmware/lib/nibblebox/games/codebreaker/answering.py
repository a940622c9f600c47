"""Roles reversed: the player thinks of a code and answers the console's guesses."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import move_of
from nibblebox.games.codebreaker.entry import BLACK, EMPTY, NOTHING, WHITE, Entry
from nibblebox.games.codebreaker.play import Play
from nibblebox.ui import screen, tunes

_CRACKED_TUNE = "C6:4 G5:4 E6:4 A5:4 G6:4 -:6 C7:16"


class Answering(Play):
    name = "codebreaker.answer"
    other_pegs = NOTHING + BLACK + WHITE

    def begin_row(self) -> None:
        super().begin_row()
        self.entry, self.prompt = Entry(self.size.pegs), "Thinking"
        self._clash: list[int] = []  # the rows whose answers cannot all be right
        self._answer_so_far = ""
        guesses = self.game.guesses
        if self.game.won:
            self.task = self.finish(f"Got it in {len(guesses)}!", self.size.spell(guesses[-1]), _CRACKED_TUNE)
        else:
            self.think(lambda: self.solve(self._go_on))

    def put_away(self) -> object:
        self.cover()
        return "" if self._clash or self.ended else "".join(self.entry.pegs)

    def take_up(self, state: str) -> None:
        self._answer_so_far = state

    def _go_on(self, guess: int | None, clash: list[int]) -> None:
        if guess is None:
            self._clash, self.prompt, self.codes_left = clash, "No code fits", ""
            self._name_clash()
        elif self.game.over:
            self.task = self.finish("You win!", "", tunes.WIN)
        else:
            self._guess, self.proposed, self.prompt = guess, self.size.spell(guess), "Your answer:"
            self.entry = Entry(self.size.pegs, self.other_pegs, "-bw")
            self.entry.fill(self._answer_so_far, False)
            self.entry.cursor = max(0, self._answer_so_far.find(EMPTY))
            self.note = "" if self.game.guesses else "Think of a code"

    def hints(self) -> str:
        if self._clash and not self.entry.kinds:
            return "A:Explain,B:Take back,Y:Menu"
        return super().hints()

    def accept(self) -> None:
        pegs, size = self.entry.pegs, self.size
        black, white = pegs.count(BLACK), pegs.count(WHITE)
        if self._clash:
            screen.show(
                "nibblebox.games.codebreaker.mending.wrong_row",
                self.game,
                size.code_spelt(pegs),
                self._go_back,
            )
        elif not size.is_result(black, white):
            screen.show("nibblebox.games.codebreaker.mending.impossible_answer", self)
        else:
            self.session.play(move_of(self._guess, size.result_of(black, white)))
            self.begin_row()

    def other_key(self, key: str) -> None:
        if self.ended:
            pass
        elif key == "B" and self.game.guesses:
            self._go_back(len(self.game.guesses) - 1)
        elif key == "A" and self._clash and not self.entry.kinds:
            self._name_clash()

    def _name_clash(self) -> None:
        screen.show(
            "nibblebox.games.codebreaker.mending.clashing_rows",
            self._clash,
            self._ask_for_code,
            self._go_back,
        )

    def _ask_for_code(self) -> None:
        screen.return_to(self)
        self.entry, self.prompt = Entry(self.size.pegs, self.size.initials), "Your code:"

    def _go_back(self, row: int, mended: int | None = None) -> None:
        """Later rows go too, since the console chose them by this row's answer."""
        screen.return_to(self)
        self.session.undo(len(self.game.guesses) - row)
        if mended is not None:
            self.session.play(mended)
        self.begin_row()
