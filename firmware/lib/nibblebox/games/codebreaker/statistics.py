"""The console's codes, by size and by the guesses that each took; and the riddles' streaks.

Each size has a run of counters: codes not solved, one for each bar of its chart, and codes solved with hints.
The classic size has a bar for every row. That would be too many for 29 sizes, so the others have six.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker.rules import CLASSIC, Size
from nibblebox.games.codebreaker import notes
from nibblebox.games.codebreaker.progress import LEVELS, Progress, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Chart, Report, Session

_CLASSIC_BARS = const(12)
_BARS = const(6)
_USUAL_ROWS = const(10)


def _run(size: Size) -> tuple[int, int, int]:
    """The size's first counter, the guesses that its first bar stands for, and how many bars it has."""
    if size.is_classic:
        return 0, 1, _CLASSIC_BARS
    return _CLASSIC_BARS + 2 + (_BARS + 2) * place_of(size), size.pegs - 1, _BARS


def counter(game: Game, aided: bool) -> int:
    first, fewest, bars = _run(game.size)
    if not game.won:
        return first
    return first + 1 + (bars if aided else min(bars - 1, max(0, len(game.guesses) - fewest)))


def stars(game: Game, aided: bool) -> int:
    """Four for as few guesses as the hints take on average, and five for fewer."""
    par = (3 * (game.size.pegs + game.size.colours) + 3) // 7
    over = len(game.guesses) - par
    if aided or over > 3 or not game.won:
        return int(game.won)
    return 5 if over < 0 else max(2, 4 - over)


def record(session: Session[Game], aided: int) -> int:
    """Count a game that is over. Returns its stars."""
    if not aided & notes.PLAYED_BEFORE:
        session.count(counter(session.game, aided > 0))
    return stars(session.game, aided > 0)


def report(counts: dict[int, int], block: bytes) -> Report:
    """A page for each size that has been played, and one for the riddles."""
    rows = _size_report(CLASSIC, counts)
    for pegs in range(3, 6):
        for colours in range(4, 9):
            for repeats in (True, False) if colours >= pegs else (True,):
                size = Size(pegs, colours, repeats)
                if not size.is_classic:
                    rows += _size_report(size, counts)
    streaks = [Progress(block).streak(level + 1) for level in range(len(LEVELS))]
    if any(best for _, _, best in streaks):
        rows += [None, "Riddles", ("", "Streak", "Best")]
        rows += [(name,) + streak[1:] for name, streak in zip(LEVELS, streaks)]
    return rows[1:] or ["No codes cracked yet"]


def _size_report(size: Size, counts: dict[int, int]) -> Report:
    first, fewest, bars = _run(size)
    unsolved, *by_bar, aided = [counts.get(first + place, 0) for place in range(bars + 2)]
    solved = sum(by_bar)
    if not (solved or unsolved or aided):
        return []
    rows: Report = [None, size.words()]
    rows.append(f"{solved} of {solved + unsolved} solved" + f", and {aided} with hints" * (aided > 0))
    labels = [str(fewest + place) for place in range(bars)]
    if size.is_classic:
        guesses = sum([(fewest + place) * count for place, count in enumerate(by_bar)])
        tenths = (20 * guesses // max(1, solved) + 1) // 2
        rows.append(("Guesses per code", f"{tenths // 10}.{tenths % 10}" if solved else "-"))
    else:
        labels[0], labels[-1] = "1-" + labels[0], labels[-1] + "+"
    chart: Chart = [(label, count, True) for label, count in zip(labels, by_bar)]
    while len(chart) > _USUAL_ROWS and not chart[-1][1]:
        chart.pop()  # so that the labels have room
    rows.append(chart + [("X", unsolved, False)])
    return rows
