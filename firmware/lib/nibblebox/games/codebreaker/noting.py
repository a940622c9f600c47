"""Holding pegs and crossing out colours, on the board itself."""

from __future__ import annotations

from nibblebox.games.codebreaker.entry import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.games.codebreaker.entry import Entry


class Noting:
    """A cursor on either the pegs or the colours. `across` is how many colours stand in a line."""

    def __init__(self, entry: Entry, across: int, on_colours: bool) -> None:
        self._entry, self._across = entry, across
        self.on_colours = on_colours
        self.cursor = 0 if on_colours or entry.asking else entry.cursor

    def prompt(self) -> str:
        return "Cross out:" if self.on_colours else "Hold pegs:"

    def hints(self) -> str:
        if self.on_colours:
            crossed = self._entry.kinds[self.cursor] in self._entry.crossed
            return f"~:Pegs,A:{'Put back' if crossed else 'Cross out'},B:Done"
        return f"^:Colours,A:{'Let go' if self._entry.held[self.cursor] else 'Hold'},B:Done"

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything here."""
        entry = self._entry
        if key in ("LEFT", "RIGHT"):
            places = len(entry.kinds if self.on_colours else entry.pegs)
            self.cursor = (self.cursor + (1 if key == "RIGHT" else -1)) % places
        elif key in ("UP", "DOWN"):
            self._change_line(self._across if key == "DOWN" else -self._across)
        elif key in entry.letters:
            self.on_colours, self.cursor = True, entry.letters.index(key)
            return self._cross()
        elif key != "A":
            return False
        else:
            return self._cross() if self.on_colours else self._hold()
        return True

    def _change_line(self, step: int) -> None:
        colours, column = len(self._entry.kinds), self.cursor % self._across
        if not self.on_colours:
            last_line = (colours - 1) // self._across * self._across
            self.on_colours, self.cursor = True, min(colours - 1, column + last_line * (step < 0))
        elif 0 <= self.cursor + step < colours:
            self.cursor += step
        else:
            self.on_colours, self.cursor = False, min(column, len(self._entry.pegs) - 1)

    def _cross(self) -> bool:
        """The code has some colour, so the last one stays."""
        entry = self._entry
        colour = entry.kinds[self.cursor]
        if colour in entry.crossed:
            entry.crossed = entry.crossed.replace(colour, "")
        elif len(entry.crossed) + 1 < len(entry.kinds):
            entry.crossed += colour
        else:
            return False
        return True

    def _hold(self) -> bool:
        """An empty hole holds the peg that shows faintly in it."""
        entry, here = self._entry, self.cursor
        if entry.pegs[here] == EMPTY:
            if not entry.previous:
                return False
            entry.pegs[here] = entry.previous[here]
        entry.held[here] = not entry.held[here]
        return True
