"""The classic size's best guesses. A file for each kind of opening is read afresh, so it takes no RAM."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import CLASSIC

OPENING = "RRYB"  # the best of them
PATH = __file__[: __file__.rindex("book.")] + "strategy-%s.txt"
_MOST_LINES, _LONGEST_LINE = 120, 100


def look_up(rows: list[tuple[int, int]]) -> int | None:
    """The guess to play next, if every guess since the opening was the book's own, but for a disguise.

    Renaming the colours or reordering the places changes nothing. So the opening's commonest colour is put
    first, and colours are named in the order in which they come.
    """
    first = CLASSIC.pegs_of(rows[0][0] if rows else 0)
    places = sorted(range(4), key=lambda at: (-first.count(first[at]), first[at], at))
    played = [[pegs[place] for place in places] for pegs in [CLASSIC.pegs_of(guess) for guess, _ in rows]]
    colours: list[int] = []
    for pegs in played + [list(range(CLASSIC.colours))]:
        for peg in pegs:
            if peg not in colours:
                colours.append(peg)

    opening = CLASSIC.spell(CLASSIC.code_of([colours.index(peg) for peg in played[0]])) if rows else OPENING
    results = ["%d%d" % CLASSIC.blacks_and_whites(result) for _, result in rows]
    row, key = 0, b": "
    try:
        with open(PATH % opening, "rb") as file:
            for _ in range(_MOST_LINES):  # A position comes after those that lead to it.
                line = file.readline(_LONGEST_LINE)
                if not line.startswith(key):
                    continue
                pegs = [colours[CLASSIC.initials.index(chr(letter))] for letter in line[len(key) :].strip()]
                if len(pegs) != 4 or (row < len(rows) and pegs != played[row]):
                    break
                if row == len(rows):
                    return CLASSIC.code_of([pegs[places.index(place)] for place in range(4)])
                row += 1
                key = (" ".join(results[:row]) + ": ").encode()
    except (OSError, ValueError):
        pass  # A file that is missing or damaged has no answer, and the solver then searches for one.
    return None
