"""Seeded matches: the same players, seed and length give the same games on any machine."""

import contextlib
import math
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from host_sim import interrupts
from host_sim.micemen import baseline
from host_sim.micemen.notation import LEVELS
from nibblebox.core.dice import Dice
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import CLASSIC
from nibblebox.core.micemen.rules import BLUE, DRAW, RED, Game
from nibblebox.core.micemen.search import Search

PLAYERS = [*LEVELS, *(f"baseline-{level}" for level in baseline.LENGTHS)]
# The deals above this are the tuner's, so no match is played on a deal that it has seen.
LAST_MATCH_DEAL = 50_000

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


class Result(NamedTuple):
    points: float  # the first player's: 1, 0.5 or 0
    reason: int
    pushes: int
    winner: int


def best_move(search: Search, game: Game, level: int, seed: int) -> int:
    search.begin(game, level, seed)
    while not search.think(1000):
        pass
    return search.move


def play_game(
    player: str, opponent: str, seed: int, fixture: tuple[int, int], board: int = CLASSIC
) -> Result:
    """`fixture` is the deal's number and the side that `player` takes."""
    number, side = fixture
    game, search = Game(deal(number, board)), Search()
    dice = Dice((seed + 2 * number + side) % 2**30)
    pushes = 0
    while game.winner is None:
        name = player if game.side == side else opponent
        if name in LEVELS:
            game.play(best_move(search, game, LEVELS[name], dice.below(1_000_000)))
        else:
            game.play(baseline.choose(game, baseline.LENGTHS[name.removeprefix("baseline-")]))
        pushes += 1
    assert game.reason is not None and game.winner is not None
    return Result(
        0.5 if game.winner == DRAW else float(game.winner == side), game.reason, pushes, game.winner
    )


def fixtures(deals: int, seed: int) -> list[tuple[int, int]]:
    """That many different deals, each from both sides."""
    dice = Dice(seed)
    numbers = list(range(1, LAST_MATCH_DEAL + 1))
    return [
        (number, side)
        for number in [numbers.pop(dice.below(len(numbers))) for _ in range(deals)]
        for side in (BLUE, RED)
    ]


def on_all_cores(work: Callable[[_Task], _Answer], tasks: Iterable[_Task]) -> Iterator[_Answer]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    context = multiprocessing.get_context("spawn")
    # The first lock starts a helper process, and that lets go of any Ctrl-C that is held.
    with interrupts.held():
        context.Lock()
    with contextlib.ExitStack() as stack:
        # Ctrl-C reaches every worker too, even before it can ignore it, and each would print a traceback.
        with interrupts.held():
            pool = stack.enter_context(context.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
        yield from pool.imap(work, tasks)


def play_match(player: str, opponent: str, deals: int, seed: int, board: int = CLASSIC) -> Iterator[Result]:
    return on_all_cores(partial(play_game, player, opponent, seed, board=board), fixtures(deals, seed))


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of the points. It holds up near 0 and 1."""
    z = 1.96
    centre = points + z * z / 2
    spread = z * math.sqrt(points * (games - points) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))
