"""The console's codes, by size and by the guesses that each took; and the riddles' streaks.

Each size has a run of counters: codes not solved, one for each bar of its chart, and codes solved with hints.
The classic size has a bar for every row. That would be too many for 29 sizes, so the others have six.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker.rules import CLASSIC, Size
from nibblebox.games.codebreaker.streaks import LEVELS, Streak

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Chart, Report

_CLASSIC_BARS = const(12)
_BARS = const(6)


def _run(size: Size) -> tuple[int, int, int]:
    """The size's first counter, the guesses that its first bar stands for, and how many bars it has."""
    if size.is_classic:
        return 0, 1, _CLASSIC_BARS
    place = 10 * (size.pegs - 3) + 2 * (size.colours - 4) + (not size.repeats)
    return _CLASSIC_BARS + 2 + (_BARS + 2) * place, size.pegs - 1, _BARS


def counter(game: Game, aided: bool) -> int:
    first, fewest, bars = _run(game.size)
    if not game.won:
        return first
    return first + 1 + (bars if aided else min(bars - 1, max(0, len(game.guesses) - fewest)))


def report(counts: dict[int, int], block: bytes) -> Report:
    rows = _size_report(CLASSIC, counts)
    for pegs in range(3, 6):
        for colours in range(4, 9):
            for repeats in (True, False) if colours >= pegs else (True,):
                size = Size(pegs, colours, repeats)
                if not size.is_classic:
                    rows += _size_report(size, counts)
    if block:
        rows.append(("", "Streak", "Best"))
        for level, name in enumerate(LEVELS):
            streak = Streak(block, level + 1)
            rows.append((name + " riddles", streak.length, streak.best))
    return rows


def _size_report(size: Size, counts: dict[int, int]) -> Report:
    first, fewest, bars = _run(size)
    unsolved, *by_bar, aided = [counts.get(first + place, 0) for place in range(bars + 2)]
    solved = sum(by_bar)
    if not (size.is_classic or solved or unsolved or aided):
        return []
    rows: Report = [] if size.is_classic else [size.words()]
    rows.append(f"{solved} of {solved + unsolved} solved" + f", and {aided} with hints" * (aided > 0))
    labels = [str(fewest + place) for place in range(bars)]
    if size.is_classic:
        guesses = sum([(fewest + place) * count for place, count in enumerate(by_bar)])
        tenths = (20 * guesses // max(1, solved) + 1) // 2
        rows.append(("Guesses per code", f"{tenths // 10}.{tenths % 10}" if solved else "-"))
    else:
        labels[0], labels[-1] = "1-" + labels[0], labels[-1] + "+"
    chart: Chart = [(label, count, True) for label, count in zip(labels, by_bar)]
    rows.append(chart + [("X", unsolved, False)])
    return rows
