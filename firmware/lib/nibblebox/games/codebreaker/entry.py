"""A row of pegs being chosen, by their letters or with the d-pad."""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker.rules import EMPTY, NOTHING

# How the cursor came to where it is.
_BY_ITSELF = const(0)
_TYPED = const(1)
_STEERED = const(2)


class Entry:
    """A passes over held pegs. Typing does not, so that the row is always what was spelt."""

    def __init__(self, length: int, kinds: str = "", letters: str = "", previous: str = "") -> None:
        """Each of `kinds` is typed as its place in `letters`. An empty hole starts from `previous`."""
        self.kinds, self.letters, self.previous = kinds, letters or kinds.lower(), previous
        self.pegs = [EMPTY] * length
        self.held = [False] * length  # Changing one lets it go.
        self.crossed = ""  # the kinds that turning passes over, which are never all of them
        self.cursor, self._came = 0, _BY_ITSELF
        self.asking = False  # "Correct?"

    def put_away(self) -> str:
        """The pegs, and a digit each for the cursor, "Correct?" and how the cursor came."""
        return "".join(self.pegs) + "%d%d%d" % (self.cursor, self.asking, self._came)

    def take_up(self, state: str) -> None:
        """It has been through the flash, so one that does not fit is passed over."""
        pegs, digits = state[:-3], state[-3:]
        if len(pegs) == len(self.pegs) and not pegs.strip(self.kinds + EMPTY) and digits.isdigit():
            self.fill(pegs, digits[1] == "1" and EMPTY not in pegs)
            self.cursor, self._came = int(digits[0]) % len(pegs), int(digits[2])

    def fill(self, pegs: str, asking: bool) -> None:
        for place, peg in enumerate(pegs):
            self._put(place, peg)
        self.asking, self._came = asking, _BY_ITSELF
        self.cursor = len(pegs) - 1 if asking else (self._free_from(0) or [0])[0]

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything here."""
        if not self.kinds or (self.asking and key not in ("LEFT", "RIGHT", "B")):
            return False
        if key in ("LEFT", "RIGHT"):
            self.cursor, self._came = (self.cursor + (1 if key == "RIGHT" else -1)) % len(self.pegs), _STEERED
            self.asking = False
        elif key in ("UP", "DOWN"):
            self._put(self.cursor, self._turned(1 if key == "UP" else -1))
            self._came = _STEERED
        elif key == "A":
            self._came, peg = _BY_ITSELF, self.pegs[self.cursor]
            self._go_on(self._first() if peg == EMPTY else peg, self._free_from(self.cursor + 1))
        elif key in self.letters:
            self._type(self.kinds[self.letters.find(key)])
        elif key == "B" and self._erase():
            self.asking = False
        else:
            return False
        return True

    def _put(self, place: int, peg: str) -> None:
        if peg != self.pegs[place]:
            self.pegs[place], self.held[place] = peg, False

    def _free_from(self, first: int) -> list[int]:
        return [place for place in range(first, len(self.pegs)) if not self.held[place]]

    def _first(self) -> str:
        """What an empty hole starts from."""
        return self.previous[self.cursor] if self.previous else self.kinds.lstrip(self.crossed)[0]

    def _turned(self, step: int) -> str:
        peg, kinds = self.pegs[self.cursor], self.kinds
        place = kinds.find(self._first() if peg == EMPTY else peg)
        if peg != EMPTY or kinds[place] == NOTHING:  # A gives that one, so a turn should give another.
            place += step
        while kinds[place % len(kinds)] in self.crossed:
            place += step
        return kinds[place % len(kinds)]

    def _type(self, peg: str) -> None:
        if self._came == _BY_ITSELF and all(self.held[: self.cursor]):
            self.cursor = 0
        self._came = _TYPED
        self._go_on(peg, list(range(self.cursor + 1, len(self.pegs))))

    def _go_on(self, peg: str, later: list[int]) -> None:
        """Put a peg in, and go to the first of the `later` places, or to "Correct?" if none is waited for."""
        pegs = self.pegs
        fills_a_gap = pegs[self.cursor] == EMPTY and not any(self.held[place] for place in later)
        self._put(self.cursor, peg)
        if EMPTY not in pegs and (fills_a_gap or not later):
            self.cursor, self.asking = len(pegs) - 1, True
        else:
            self.cursor = later[0] if later else pegs.index(EMPTY)

    def _erase(self) -> bool:
        """The peg at the cursor, or the nearest before it. A held one goes only if it was steered to."""
        for back in range(len(self.pegs)):
            place = (self.cursor - back) % len(self.pegs)
            if self.pegs[place] != EMPTY and (not self.held[place] or (self._came == _STEERED and not back)):
                self.cursor = place
                self._put(place, EMPTY)
                return True
            if self.held[place] and self._came == _TYPED and place < self.cursor + self.asking:
                self.cursor = place  # Its letter is taken back, and it stays.
                return True
        return self.asking
