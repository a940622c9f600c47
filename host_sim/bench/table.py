"""What is measured, its target, and how each figure comes from the probes' findings.

To add rows, write a function of a Bench and name it in GROUPS.
"""

import functools
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from host_sim.bench import frames, tour
from host_sim.bench.boards import PICO_KB, Board, CrashError, Finding, findings, heap_of, program
from host_sim.bench.row import KB, Row, in_kb
from host_sim.errors import UserError
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.rules import Game

FREE_KB = 110

_RESTING, _WORKING = 0, 1  # as the probe numbers them
_MORE_FREE_KB = 10
_NEAR_ENOUGH_KB = 2


@dataclass
class Bench:
    board: Board
    facts: Finding  # from about()
    free_kb: int = FREE_KB

    @functools.cached_property
    def saves(self) -> bytes:
        return tour.saves()

    def run(self, probe: str, *arguments: object) -> list[Finding]:
        found = findings(self.board.run(program(probe, *arguments)))
        tour.check_route(found)
        return found

    def squeeze(self, free_kb: int) -> list[Finding]:
        """Visits every screen twice, with so little room, and through any restarts that that causes."""
        steps, saves = (tour.EVERY_SCREEN * 2).split(), self.saves
        looks: list[Finding] = []
        while True:
            found = self.run("memory", " ".join(steps), saves, self.heap(free_kb))
            looks += [each for each in found if "name" in each]
            if "nvm" not in found[-1]:
                return looks
            saves = bytes.fromhex("".join(each.get("nvm", "") for each in found)).rstrip(b"\xff")
            steps = steps[found[-1]["count"] :]

    def heap(self, free_kb: int) -> int:
        return heap_of(free_kb, self.facts["stack"])


def about(board: Board) -> Finding:
    try:
        return findings(board.run(program("about")))[0]
    except CrashError as error:
        raise UserError(f"{error}; install Nibblebox with `nibblebox flash`") from None


def start(bench: Bench) -> Iterator[Row]:
    yield Row("Start to the launcher", bench.run("start", "=launcher", b"")[0]["started"], "ms", 700)


def resume(bench: Bench) -> Iterator[Row]:
    started = bench.run("start", "=micemen.play", bench.saves)[0]["started"]
    yield Row(f"Start to a game resumed at push {tour.PUSHES}", started, "ms", 1200)


def games(bench: Bench) -> Iterator[Row]:
    times = [time for route in tour.GAMES for time in _times_to_draw(bench.run("timing", route, b""))]
    yield from _worst("Launcher to a game's first screen, drawn", times, "ms", 550)


def menus(bench: Bench) -> Iterator[Row]:
    if bench.facts["free"] < bench.heap(PICO_KB - _MORE_FREE_KB):
        yield Row("Menus: not measured", 0, note=f"their target is for a Pico's {PICO_KB} KB")
        return
    times = _times_to_draw(bench.run("timing", tour.EVERY_SCREEN, bench.saves, bench.heap(PICO_KB)))
    for title, names, most in ("Save and Load", tour.SLOT_MENUS, 250), ("Any other menu", tour.MENUS, 200):
        chosen = [time for time in times if time[0] in names]
        yield from _worst(f"{title}, with {PICO_KB} KB free", chosen, "ms", most)


def redraw(bench: Bench) -> Iterator[Row]:
    microseconds = bench.run("timing", "=micemen.play redraw", bench.saves)[-1]["redraw"]
    yield Row("Redrawing the Mice Men board", round(microseconds / 1000, 1), "ms", 22)


def play(bench: Bench) -> Iterator[Row]:
    first, *steps = bench.run("timing", tour.PLAY, bench.saves)
    in_mice_men = takewhile(lambda step: step["step"] != "=launcher", steps)
    pauses = [ms for step in steps for ms in step["frames"]]
    yield Row("Button to first pixel", _slowest_answer(first, steps, _RESTING), "ms", 25)
    yield Row("The same while the computer thinks", _slowest_answer(first, steps, _WORKING), "ms", 25)
    yield Row("Animation, frames a second", 1000 * len(pauses) // max(1, sum(pauses)), at_least=50)
    yield Row("Animation, longest pause", max(pauses, default=0), "ms", 40)
    yield Row("Hard's move in that game, under the shell", sum(s["worked"] for s in in_mice_men), "ms", 2000)


def champion(bench: Bench) -> Iterator[Row]:
    route = f"=micemen.play {3 * (tour.CHAMPIONS_MOVE + ' ')}"
    first, _, *steps = bench.run("timing", route, tour.champions_game(), bench.heap(bench.free_kb))
    length = len(tour.CHAMPIONS_MOVE.split())
    moves = [sum(step["worked"] for step in steps[at : at + length]) for at in range(0, len(steps), length)]
    yield Row(f"Rung 8's longest move, with {bench.free_kb} KB free", max(moves), "ms", 7000)
    yield Row("Button to first pixel meanwhile", _slowest_answer(first, steps, _WORKING), "ms")


def search(bench: Bench) -> Iterator[Row]:
    moves = bench.run("search", positions())
    count, seconds = sum(move["positions"] for move in moves), sum(move["ns"] for move in moves) / 1e9
    yield Row("Mice Men positions a second", round(count / seconds))
    yield Row("Hard's longest move of three, alone", max(move["ns"] for move in moves) // 10**6, "ms", 2000)
    yield Row("Allocated while searching", sum(abs(move["allocated"]) for move in moves), "B", 0)
    yield Row("Mice Men rules and search", in_kb(max(move["live"] for move in moves)), "KB", 16)


def heap(bench: Bench) -> Iterator[Row]:
    """Tours with the chosen heap, and again with more if that runs out."""
    most_kb = bench.facts["free"] // KB
    free_kb = min(bench.free_kb, most_kb)
    while True:
        try:
            looks = bench.squeeze(free_kb)
            break
        except CrashError as error:
            if "MemoryError" not in str(error) or free_kb == most_kb:
                raise
            yield Row("Free heap that was too little", free_kb, "KB", note=str(error))
            free_kb = min(free_kb + _MORE_FREE_KB, most_kb)
    yield Row("Free heap enough for every screen, twice", free_kb, "KB", FREE_KB)
    at_rest = [abs(look["count"]) for look in looks if look["step"].startswith("=")]
    yield Row("Allocated on a screen at rest", max(at_rest), "B", 0)
    sizes = [(look["name"], in_kb(look["size"])) for look in looks]
    yield from _worst("Live heap on the fullest screen", sizes, "KB")


def least_heap(bench: Bench) -> Iterator[Row]:
    """Halves the gap between a heap that is enough and one that is not, which is at first the live heap."""
    most_kb = bench.facts["free"] // KB
    free_kb, enough, too_little = min(bench.free_kb, most_kb), 0, 0
    while True:
        try:
            looks = bench.squeeze(free_kb)
            enough, too_little = free_kb, max(too_little, *(look["size"] // KB for look in looks))
            yield Row("  enough", free_kb, "KB")
        except CrashError as error:
            if "MemoryError" not in str(error) or free_kb == most_kb:
                raise
            too_little = free_kb
            yield Row("  too little", free_kb, "KB", note=str(error))
        if enough and enough - too_little <= _NEAR_ENOUGH_KB:
            break
        free_kb = (enough + too_little) // 2 if enough else min(free_kb + _MORE_FREE_KB, most_kb)
    yield Row("Least free heap that was enough", enough, "KB", FREE_KB)


GROUPS: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "start": start,
    "resume": resume,
    "games": games,
    "menus": menus,
    "redraw": redraw,
    "play": play,
    "sprites": lambda bench: frames.sprites(bench.board, bench.facts["stack"], bench.free_kb),
    "scrolling": lambda bench: frames.scrolling(bench.board, bench.facts["stack"], bench.free_kb),
    "champion": champion,
    "search": search,
    "heap": heap,
    "least-heap": least_heap,
}
USUAL = [name for name in GROUPS if name != "least-heap"]


def positions() -> list[bytes]:
    """Three deals, after 0, 15 and 30 pushes that do not depend on how the computer plays."""
    starts = []
    for number in 1, 2, 3:
        game, chance = Game(deal(number)), random.Random(number)
        for _ in range(15 * (number - 1)):
            game.play(chance.choice([move for move in range(38) if game.open_columns() >> move // 2 & 1]))
        starts.append(game.snapshot())
    return starts


def _times_to_draw(found: list[Finding]) -> list[tuple[str, float]]:
    """Each screen that a key opened, and how long it then took."""
    steps = pairwise(found)
    return [(look["name"], key["drawn"]) for key, look in steps if "name" in look and "drawn" in key]


def _worst(title: str, figures: list[tuple[str, float]], unit: str, at_most: int | None = None) -> list[Row]:
    """The greatest figure, and beneath it each name's greatest."""
    by_name = dict(sorted(figures, key=lambda pair: pair[1]))
    details = [Row(f"  {name}", by_name[name], unit) for name in sorted(by_name, key=lambda n: -by_name[n])]
    return [Row(title, details[0].figure, unit, at_most), *details]


def _slowest_answer(first: Finding, steps: list[Finding], state: int) -> int:
    """At worst a press just misses a scan, then just misses a lap of the main loop, and the longest one."""
    presses = [step for step in steps if step["state"] == state and step["step"] in tour.PROMPT]
    if not presses or any("answer" not in step for step in presses):
        raise UserError("the bench pressed a button and saw no answer; it needs the firmware unchanged")
    longest_lap = max(step["laps"][state] for step in steps)
    return int(first["scan"] + longest_lap + max(step["answer"] for step in presses))
