"""Holding pegs and crossing out colours, on the board itself."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import EMPTY
from nibblebox.games.codebreaker.layout import PROMPT_TOP
from nibblebox.ui import tunes
from nibblebox.ui.theme import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.games.codebreaker.entry import Entry
    from nibblebox.games.codebreaker.view import View


class Noting:
    """A cursor on either the pegs or the colours."""

    def __init__(self, entry: Entry, view: View, on_colours: bool) -> None:
        self._entry, self._view, self._across = entry, view, view.layout.across
        self._on_colours = on_colours
        self._cursor = 0 if on_colours or entry.asking else entry.cursor

    def show(self) -> None:
        entry, view, cursor = self._entry, self._view, self._cursor
        view.show_entry(entry, -1 if self._on_colours else cursor, False)
        view.say(PROMPT_TOP, "Cross out:" if self._on_colours else "Hold pegs:", ACCENT)
        view.show_colours(entry.crossed, cursor if self._on_colours else -1)

    def hints(self) -> str:
        if self._on_colours:
            crossed = self._entry.kinds[self._cursor] in self._entry.crossed
            return f"~:Pegs,A:{'Put back' if crossed else 'Cross out'},B:Done"
        return f"^:Colours,A:{'Let go' if self._entry.held[self._cursor] else 'Hold'},B:Done"

    def press(self, key: str) -> bool:
        """Returns whether the player is still at it."""
        entry = self._entry
        if key not in ("B", "ESC", "Y", "k", "x"):
            tunes.play(tunes.TICK if self._take(key) else tunes.REFUSE)
            return True
        if entry.held[entry.cursor] and not entry.asking:
            entry.fill("".join(entry.pegs), False)
            if EMPTY in entry.pegs:
                entry.cursor = entry.pegs.index(EMPTY)
        return False

    def _take(self, key: str) -> bool:
        """Returns whether the key meant anything here."""
        entry = self._entry
        if key in ("LEFT", "RIGHT"):
            places = len(entry.kinds if self._on_colours else entry.pegs)
            self._cursor = (self._cursor + (1 if key == "RIGHT" else -1)) % places
        elif key in ("UP", "DOWN"):
            self._change_line(self._across if key == "DOWN" else -self._across)
        elif key in entry.letters:
            self._on_colours, self._cursor = True, entry.letters.index(key)
            return self._cross()
        elif key != "A":
            return False
        else:
            return self._cross() if self._on_colours else self._hold()
        return True

    def _change_line(self, step: int) -> None:
        colours, column = len(self._entry.kinds), self._cursor % self._across
        if not self._on_colours:
            last_line = (colours - 1) // self._across * self._across
            self._on_colours, self._cursor = True, min(colours - 1, column + last_line * (step < 0))
        elif 0 <= self._cursor + step < colours:
            self._cursor += step
        else:
            self._on_colours, self._cursor = False, min(column, len(self._entry.pegs) - 1)

    def _cross(self) -> bool:
        """The code has some colour, so the last one stays."""
        entry = self._entry
        colour = entry.kinds[self._cursor]
        if colour in entry.crossed:
            entry.crossed = entry.crossed.replace(colour, "")
        elif len(entry.crossed) + 1 < len(entry.kinds):
            entry.crossed += colour
        else:
            return False
        return True

    def _hold(self) -> bool:
        """An empty hole holds the peg that shows faintly in it."""
        entry, here = self._entry, self._cursor
        if entry.pegs[here] == EMPTY:
            if not entry.previous:
                return False
            entry.pegs[here] = entry.previous[here]
        entry.held[here] = not entry.held[here]
        return True
