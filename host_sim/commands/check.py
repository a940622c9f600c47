"""`nibblebox check`: what a board would make of a game, with no board."""

import contextlib
import functools
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from host_sim import firmware, script
from host_sim.bench.boards import BOARD
from host_sim.checking import report
from host_sim.checking.verdict import Check, Progress
from host_sim.circuitpython import download
from host_sim.emulator import chip, image, node
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.virtual.wiring import read_wiring


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the game's")
    boards = ", ".join(firmware.board_names())
    parser.add_argument("--board", metavar="NAME", default=BOARD, help=f"{boards} (default: {BOARD})")
    parser.add_argument(
        "--uf2", metavar="FILE", type=Path, help="CircuitPython for the Pico (default: it is downloaded once)"
    )
    parser.add_argument(
        "--script", metavar="STEPS", help="such as 'A down:RIGHT wait:3000' (default: seeded presses)"
    )


def run(arguments: Namespace) -> int:
    (located,) = game_folder.located([arguments.folder])
    folder = arguments.folder if arguments.folder.name == located.name else located
    wiring = read_wiring(arguments.board)
    chip.check_wiring(wiring)
    steps = script.parse(arguments.script or "", wiring.buttons)
    if arguments.script is not None and not steps:
        raise UserError("--script has no steps; try 'A down:RIGHT wait:3000'")
    node.insist()
    circuitpython = image.read_uf2(arguments.uf2 or download.image().path)

    print(f"Checking {folder.name} on an emulated {wiring.name}; it takes up to two minutes.", flush=True)
    with _bar() if sys.stderr.isatty() else _fifths() as progress:
        verdict = Check(folder, wiring, steps).run(circuitpython, progress)
    print()
    return 0 if report.tell(verdict) else 1


@contextlib.contextmanager
def _bar() -> Iterator[Progress]:
    """It appears at the first progress, when the build has finished with its own."""
    with contextlib.ExitStack() as shown:

        @functools.cache
        def bar() -> "tqdm[Any]":
            shape = "{percentage:3.0f}%|{bar}| {elapsed}"
            return shown.enter_context(tqdm(total=1, bar_format=shape, leave=False, miniters=0))

        yield lambda done: bar().update(done - bar().n)


@contextlib.contextmanager
def _fifths() -> Iterator[Progress]:
    """For a log, a line at a time."""
    marks = [20, 40, 60, 80]

    def progress(done: float) -> None:
        while marks and marks[0] <= 100 * done:
            print(f"{marks.pop(0)}%", file=sys.stderr, flush=True)

    yield progress
