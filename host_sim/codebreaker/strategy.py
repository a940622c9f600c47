"""Computes the strategy for each kind of opening: the fewest guesses in all, within the best worst case.

python -m host_sim.codebreaker.strategy
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host_sim.codebreaker.notation import format_result, parse_code
from nibblebox.core.codebreaker import book
from nibblebox.core.codebreaker.rules import CLASSIC

CODES, WIN = CLASSIC.codes, CLASSIC.win
MOST_GUESSES = {"RRYB": 5, "RYBG": 5, "RRYY": 5, "RRRY": 5, "RRRR": 6}  # by opening
IMPOSSIBLE = 10**6
HEADER = """\
# Codebreaker's best play: the results so far (blacks, whites), then the next guess.
# A position is left out if one of its possible codes tells all the others apart.
# Written by: python -m host_sim.codebreaker.strategy
"""

Codes = NDArray[np.intp]


@cache
def _scores() -> NDArray[np.uint8]:
    """Indexed by code and guess, either way round."""
    table = np.zeros((CODES, CODES), np.uint8)
    for code in range(CODES):
        table[code, code:] = table[code:, code] = [CLASSIC.score(code, guess) for guess in range(code, CODES)]
    return table


@cache
def _result_bits() -> NDArray[np.int32]:
    return np.left_shift(1, _scores(), dtype=np.int32)


def distinct_guesses(history: list[int]) -> Codes:
    """All guesses, less those that merely mirror another. `history` brings in its colours in order."""
    played = [CLASSIC.pegs_of(guess) for guess in history]
    twins = tuple(at for at in range(1, CLASSIC.pegs) if all(pegs[at] == pegs[at - 1] for pegs in played))
    return _in_order(len({peg for pegs in played for peg in pegs}), twins)


@cache
def _in_order(used: int, twins: tuple[int, ...]) -> Codes:
    """Colours from `used` up appear in order, and no twin has a lower peg than the place before it."""

    def is_in_order(pegs: list[int]) -> bool:
        in_turn = all(peg <= max([used - 1, *pegs[:at]]) + 1 for at, peg in enumerate(pegs))
        return in_turn and all(pegs[at - 1] <= pegs[at] for at in twins)

    return np.array([code for code in range(CODES) if is_in_order(CLASSIC.pegs_of(code))])


def _parts(codes: Codes, guess: int) -> Iterator[tuple[int, Codes]]:
    """The codes that would remain after each result but a win."""
    results = _scores()[guess, codes]
    for result in np.flatnonzero(np.bincount(results)[:WIN]):
        yield int(result), codes[results == result]


def _floors(codes: Codes) -> NDArray[np.intp]:
    """For each guess, the total if it were followed by nothing but perfect ones.

    Then one code of each part takes two guesses and the rest take three; a win takes one.
    """
    results = np.bitwise_or.reduce(_result_bits()[codes])
    floors: NDArray[np.intp] = 3 * len(codes) - np.bitwise_count(results).astype(np.intp) - (results >> WIN)
    return floors


class Planner:
    """Branch and bound. A total is the number of guesses still to make, summed over the codes."""

    def __init__(self, most_guesses: int) -> None:
        self._most_guesses = most_guesses
        self._floor: dict[tuple[bytes, int], int] = {}

    def floor(self, codes: Codes, left: int) -> int:
        """No total with `left` guesses is lower than this. With fewer than three, it is exact."""
        size = len(codes)
        if size == 1 or left == 1:
            return 1 if size == 1 else IMPOSSIBLE
        key = codes.tobytes(), left
        if key not in self._floor:
            floors = _floors(codes)
            if left == 2:
                # Every part must be a single code.
                apart = np.bitwise_count(np.bitwise_or.reduce(_result_bits()[codes])) == size
                floors = floors[apart]
            self._floor[key] = int(floors.min(initial=IMPOSSIBLE))
        return self._floor[key]

    def best(self, codes: Codes, history: list[int], limit: int = IMPOSSIBLE) -> tuple[int, int | None]:
        """The lowest total and its guess, or `limit` and None if no total is below that."""
        guesses = distinct_guesses(history)
        floors = _floors(codes)
        choice = None
        for guess in guesses[np.argsort(floors[guesses], kind="stable")].tolist():
            if floors[guess] >= limit:
                break
            total = self.total(codes, [*history, guess], limit)
            if total < limit:
                limit, choice = total, guess
        return limit, choice

    def total(self, codes: Codes, history: list[int], limit: int = IMPOSSIBLE) -> int:
        """The lowest total that starts with the last guess of `history`, exact if it is below `limit`."""
        left = self._most_guesses - len(history)
        parts = sorted((part for _, part in _parts(codes, history[-1])), key=len, reverse=True)
        total = len(codes)
        for part in parts:
            total += self.floor(part, left)
            if total >= limit:
                return total
        for part in parts if left > 2 else ():
            floor = self.floor(part, left)
            if floor >= 2 * len(part):
                total += self.best(part, history, limit - total + floor)[0] - floor
                if total >= limit:
                    break
        return total

    def lines(self, codes: Codes, history: list[int], results: list[int]) -> Iterator[str]:
        """The file's lines for the last guess of `history`, and for all that follows it."""
        yield f"{' '.join(map(format_result, results))}: {CLASSIC.spell(history[-1])}\n"
        for result, part in _parts(codes, history[-1]):
            if _floors(part).min() >= 2 * len(part):
                _, guess = self.best(part, history)
                assert guess is not None, "the opening needs more guesses than it is allowed"
                yield from self.lines(part, [*history, guess], [*results, result])


def compute(opening: str) -> str:
    planner = Planner(MOST_GUESSES[opening])
    return HEADER + "".join(planner.lines(np.arange(CODES), [parse_code(opening)], []))


def main() -> None:
    for opening in MOST_GUESSES:
        path = Path(book.PATH % opening)
        print(f"Wrote {path}: {path.write_bytes(compute(opening).encode())} bytes", flush=True)


if __name__ == "__main__":
    main()
