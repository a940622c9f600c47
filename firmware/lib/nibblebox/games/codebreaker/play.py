"""What is the same whoever holds the code: "Correct?", the end of a game, the menu and the solver."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.games.codebreaker.entry import EMPTY, Entry
from nibblebox.games.codebreaker.layout import HEADING_TOP, NOTE_TOP, PROMPT_TOP
from nibblebox.games.codebreaker.view import View, thinking
from nibblebox.hal import memory
from nibblebox.ui import prefs, screen, tunes
from nibblebox.ui.theme import ACCENT, INK, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session
    from nibblebox.ui.menu import Item

_MENU_KEYS = "Ynhq"  # the pause menu, and those of its letters that work from the board


class Play(screen.Screen):
    name = "codebreaker.play"
    place = ("board",)
    other_pegs = ""  # that are entered, besides the colours
    entry: Entry
    prompt: str

    def __init__(self, session: Session[Game]) -> None:
        self.session = session
        self.size, number = session.game.size, session.game.number
        self.link = f"game-{self.size.name}-{number}" if number else ""
        self.view = View(self.size, self.size.initials + self.other_pegs)
        self.begin_row()

    def begin_row(self) -> None:
        """Take up the session's game as it now stands."""
        self.game = self.session.game
        self.task = None
        self.job: Callable[[], Iterator[int]] | None = None
        self.ended, self.stars = False, 0
        self.proposed = self._code = self.note = self.codes_left = ""
        self._heading = f"Guess {min(len(self.game.guesses) + 1, self.game.rows)} of {self.game.rows}"

    # For each kind of game to fill in

    def accept(self) -> None:
        """The player has said that the pegs are correct."""
        raise NotImplementedError

    def other_key(self, key: str) -> None:
        raise NotImplementedError

    def ending(self) -> Iterator[int]:
        """What is shown when a move has just ended the game."""
        raise NotImplementedError

    def pegs_changed(self) -> None:
        """The player has turned, typed or erased one."""

    def hints(self) -> str:
        if self.ended:
            return "~:Review," * main.is_over(self.game) + "A:Yes,B:No"
        return "<>:Change,A:Yes,B:Erase" if self.entry.asking else "^~:Turn,A:Next,B:Erase,Y:Menu"

    def remark(self) -> tuple[str, int]:
        """The words under the pegs, and their ink."""
        counted = self.codes_left if self.session.settings["counting"].value else ""
        return self.note or counted or "No repeats" * (not self.size.repeats), QUIET

    def aids(self) -> list[Item]:
        """What the pause menu offers besides its own items."""
        return [("v", "Review", lambda: main.to_review(self.session))] * main.is_over(self.game)

    # Showing

    def draw(self) -> None:
        self.view.clear(self.game.number)
        self.show()

    def cover(self) -> None:
        self.view.let_go()
        if self.task and self.job and not self.ended:
            self.think(self.job)

    def show_changes(self) -> None:
        if screen.showing(self):
            self.show()

    def show(self) -> None:
        """Draw whatever has changed."""
        view = self.view
        self.show_choice()
        view.show_board(self.game, self.proposed)
        view.show_code(self._code)
        view.say(HEADING_TOP, self._heading, ACCENT)
        view.say(NOTE_TOP, *self.remark())
        view.show_keys(self.hints())

    def show_choice(self) -> None:
        view, entry, asking = self.view, self.entry, self.entry.asking
        view.show_entry(entry, entry.cursor if entry.kinds and not asking else -1)
        view.say(PROMPT_TOP, "Correct?" if asking else self.prompt, ACCENT if asking or self.ended else INK)
        if self.stars:
            view.show_stars(self.stars)
        else:
            view.show_colours(entry.crossed)

    # Work between keys

    def think(self, job: Callable[[], Iterator[int]]) -> None:
        """Start work that can be begun again, should something else need its memory."""
        self.job, self.task = job, job()

    def solve(self, take: Callable[[int | None, list[int]], None]) -> Iterator[int]:
        """Gives `take` the solver's guess, or None and the rows that clash."""
        game, slices = self.game, 0
        self.view.say(NOTE_TOP, thinking(slices), QUIET)
        if memory.cramped:
            self.view.let_go()
        last_row = len(game.guesses) == game.rows - 1
        solver = memory.call("nibblebox.core.codebreaker.solver.Solver", self.size, game.scored(), last_row)
        while not solver.think():
            slices += 1
            self.view.say(NOTE_TOP, thinking(slices), QUIET)
            yield 0
        self.counted(solver.count)
        # The art's reader needs the solver's room, which a board frees only once this generator has gone.
        self.task = self._hand_over(take, solver.guess, solver.clash)

    def _hand_over(
        self, take: Callable[[int | None, list[int]], None], guess: int | None, clash: list[int]
    ) -> Iterator[int]:
        yield 0
        take(guess, clash)
        self.show_changes()

    def counted(self, count: int) -> None:
        self.codes_left = "1 code fits" if count == 1 else f"{count} codes fit"

    # The end of a row, and of the game

    def play(self, move: int) -> None:
        self.session.play(move)
        self.begin_row()
        if self.ended:
            self.task = self.ending()
            next(self.task)  # At once, or all that it leads up to would flash up.

    def finish(self, heading: str, code: str) -> None:
        self.ended, self._heading, self.codes_left = True, heading, ""
        self.entry = Entry(self.size.pegs)
        self._uncover(code, "Play again?")

    def _uncover(self, code: str, prompt: str) -> None:
        self._code, self.prompt = code, prompt
        self.entry.fill((code + EMPTY * self.size.pegs)[: self.size.pegs], False)

    def reveal(self, tune: str) -> Iterator[int]:
        """Uncover the code a peg at a time, for long enough that a hurrying thumb stops."""
        code, prompt = self._code, self.prompt
        tunes.play(tune)
        for shown in range(1, self.size.pegs + 1):
            self._uncover(code[:shown], "")
            self.show_changes()
            yield 160
        self.prompt = prompt
        self.show_changes()
        screen.guard()

    # What keys do

    def press(self, key: str) -> None:
        self.note = ""
        entry = self.entry
        if self.game.over and (self.task or screen.is_guarded()):
            pass  # The result is on its way.
        elif self.ended and key in ("A", "y"):
            main.start(self.session)
        elif self.ended and key in ("B", "n"):
            screen.switch("nibblebox.games.codebreaker.surprise.Surprise")
            self.session.drop()
        elif self.ended and key in ("DOWN", "v") and main.is_over(self.game):
            main.to_review(self.session)
        elif entry.asking and screen.is_guarded():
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
        elif not self.ended:
            self.other_key(key)
        self.show_changes()

    def pause(self, key: str = "") -> None:
        screen.show("nibblebox.games.codebreaker.pause.pause", key, self.session, self.aids)
