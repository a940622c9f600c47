"""What is the same whoever holds the code: the board, "Correct?", the menu and the solver."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.games.codebreaker.layout import HEADING_TOP, NOTE_TOP, PROMPT_TOP
from nibblebox.games.codebreaker.view import View, thinking
from nibblebox.hal import memory
from nibblebox.ui import prefs, screen, tunes
from nibblebox.ui.theme import ACCENT, INK, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.games.codebreaker.entry import Entry
    from nibblebox.kit.session import Session

_MENU_KEYS = "Ynhq"  # the pause menu, and those of its letters that work from the board


class Play(screen.Screen):
    name = "codebreaker.play"
    extra_art: tuple[str, ...] = ()
    code = ""  # as much of it as shows
    entry: Entry
    prompt: str

    def __init__(self, session: Session[Game]) -> None:
        self.session = session
        self.size, number = session.game.size, session.game.number
        self.link = f"game-{self.size.name}-{number}" if number else ""
        self.view = View(self.size, True, self.extra_art)
        self.begin_row()

    def begin_row(self) -> None:
        """Take up the session's game as it now stands."""
        game = self.game = self.session.game
        self.task = None
        self.job: Callable[[], Iterator[int]] | None = None
        self.proposed = self.note = self.codes_left = ""
        self.heading = f"Guess {min(len(game.guesses) + 1, game.rows)} of {game.rows}"

    # Half a row is kept with the game, since a riddle or a lesson would take a bookmark's place.

    def put_away(self) -> object:
        return 0

    def annotate(self, notes: bytes) -> None:
        self.session.annotate(notes + bytes([len(self.game.guesses)]) + self.entry.put_away().encode())

    def resume(self) -> None:
        """Takes up the half row, unless it is left over from another."""
        data = self.session.notes()[2 + self.size.pegs :]
        if data and data[0] == len(self.game.guesses) and max(data) < 128:
            self.entry.take_up(data[1:].decode())

    # For each kind of game to fill in

    def accept(self) -> None:
        """The player has said that the pegs are correct."""

    def other_key(self, key: str) -> None:
        """One that means nothing to the pegs or to the menu."""

    def pegs_changed(self) -> None:
        """The player has turned, typed or erased one."""

    def hints(self) -> str:
        return "<>:Change,A:Yes,B:Erase" if self.entry.asking else "^~:Turn,A:Next,B:Erase,Y:Menu"

    def remark(self) -> tuple[str, int]:
        """The words under the pegs, and their ink."""
        counted = self.codes_left if self.session.settings["counting"].value else ""
        return self.note or counted or "No repeats" * (not self.size.repeats), QUIET

    # Showing

    def draw(self) -> None:
        self.view.clear(self.game.number)
        self.show()

    def cover(self) -> None:
        self.view.let_go()
        if self.job:
            self.think(self.job)

    def show_changes(self) -> None:
        if screen.showing(self):
            self.show()

    def show(self) -> None:
        """Draw whatever has changed."""
        view = self.view
        self.show_choice()
        view.show_board(self.game, self.proposed)
        view.show_code(self.code)
        view.say(HEADING_TOP, self.heading, ACCENT)
        view.say(NOTE_TOP, *self.remark())
        view.show_keys(self.hints())

    def show_choice(self) -> None:
        view, entry, asking = self.view, self.entry, self.entry.asking
        view.show_entry(entry, entry.cursor if entry.kinds and not asking else -1)
        view.say(PROMPT_TOP, "Correct?" if asking else self.prompt, ACCENT if asking else INK)
        view.show_colours(entry.crossed)

    # Work between keys

    def think(self, job: Callable[[], Iterator[int]] | None) -> None:
        """Start work that can be begun again, should something else need its memory."""
        self.job, self.task = job, self._work(job)

    def _work(self, job: Callable[[], Iterator[int]] | None) -> Iterator[int]:
        """A cramped heap has room for the art or for a job, so the glass is brought up to date first."""
        self.show_changes()
        if job:
            if memory.cramped:
                self.view.let_go()
            yield from job()

    def solve(self, take: Callable[[int | None, list[int]], None]) -> Iterator[int]:
        """Gives `take` the solver's guess, or None and the rows that clash."""
        game, slices = self.game, 0
        self.view.say(NOTE_TOP, thinking(slices), QUIET)
        last_row = len(game.guesses) == game.rows - 1
        solver = memory.call("nibblebox.core.codebreaker.solver.Solver", self.size, game.scored(), last_row)
        while not solver.think():
            slices += 1
            self.view.say(NOTE_TOP, thinking(slices), QUIET)
            yield 0
        self.counted(solver.count)
        # The art needs the solver's room, which a board frees only once this generator has gone.
        self.task = self._hand_over(take, solver.guess, solver.clash)

    def _hand_over(
        self, take: Callable[[int | None, list[int]], None], guess: int | None, clash: list[int]
    ) -> Iterator[int]:
        yield 0
        self.job = None
        take(guess, clash)
        self.show_changes()

    def counted(self, count: int) -> None:
        self.codes_left = "1 code fits" if count == 1 else f"{count} codes fit"

    # The end of a row, and of the game

    def play(self, move: int) -> None:
        self.session.play(move)
        if main.is_over(self.game):
            self.finish()
        else:
            self.begin_row()

    def finish(self) -> None:
        """The last marks show at once. The result then goes on drawing where this screen stops."""
        on_glass = screen.showing(self)
        if on_glass:
            self.view.show_board(self.game, "")
        screen.switch("nibblebox.games.codebreaker.result.Result", self.session, True, on_glass)

    # What keys do

    def press(self, key: str) -> None:
        self.note = ""
        entry, interrupts = self.entry, memory.cramped and self.job
        if entry.asking and screen.is_guarded():
            pass  # The key was meant for a peg, and a hint has come first.
        elif entry.asking and key in ("A", "y"):
            entry.asking = False
            tunes.play(tunes.ACCEPT)
            self.accept()
        elif entry.asking and key == "n":
            entry.asking = False
        elif key == "ESC":
            screen.close_all()
        elif key in "sc":
            self.note = prefs.shortcut(key)
            tunes.play(tunes.ACCEPT)
        elif key in _MENU_KEYS:
            self.pause(key)
        elif entry.press(key):
            self.pegs_changed()
            tunes.play(tunes.TICK)
        else:
            self.other_key(key)
        if interrupts:
            self.think(self.job)  # Its memory is free for the art only once this key has been dealt with.
        else:
            self.show_changes()

    def pause(self, key: str = "") -> None:
        screen.show("nibblebox.games.codebreaker.pause.pause", key, self.session, self.press)
