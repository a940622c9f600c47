"""`nibblebox check`: what a board would make of a game, with no board."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from host_sim import firmware, script
from host_sim.bench.boards import BOARD
from host_sim.bench.row import KB
from host_sim.checking import presses, verdict
from host_sim.checking.figures import Figures
from host_sim.checking.trial import Trial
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
    text = presses.seeded(wiring.buttons) if arguments.script is None else arguments.script
    if not (steps := script.parse(text, wiring.buttons)):
        raise UserError("--script has no steps; try 'A down:RIGHT wait:3000'")
    node.insist()
    circuitpython = image.read_uf2(arguments.uf2 or download.image().path)

    print(f"Checking {folder.name} on an emulated {wiring.name}; it takes up to two minutes.\n", flush=True)
    shape = "{percentage:3.0f}%|{bar}| {elapsed}"
    # A log gets a line now and then, where a terminal has a bar.
    seconds = 0.1 if sys.stderr.isatty() else 10
    with tqdm(total=1, bar_format=shape, leave=False, mininterval=seconds, miniters=0) as bar:
        trials = verdict.check(
            folder, wiring.name, circuitpython, steps, lambda done: bar.update(done - bar.n)
        )
    return report(trials, len(steps))


def report(trials: Sequence[Trial], steps: int) -> int:
    columns = [{"": trial.name, **_cells(trial.figures)} for trial in trials]
    if len(titles := dict.fromkeys(title for column in columns for title in column)) > 1:
        for title in titles:
            print(f"{title:<18}" + "".join(f"{column.get(title, '-'):>12}" for column in columns))
        print()
    for trial in trials:
        if trial.ran_out_of_time:
            print(f"Time ran out on the {trial.name}, after {trial.steps_done} of {steps} steps.")
    if faults := [fault for trial in trials for fault in trial.faults]:
        print(*(fault[0].upper() + fault[1:] for fault in faults), sep="\n")
        return 1
    if not all(trial.steps_done for trial in trials):
        raise UserError("too little was played to say; try again when this computer is less busy")
    seconds = min(trial.figures.played_ms for trial in trials) / 1000
    same = "the simulator drew the same" if trials[0].simulator else "a restart ended the comparison early"
    print(f"Passed: no fault in {seconds:.1f} s of play, and {same}. A real board is somewhat slower.")
    return 0


def _cells(figures: Figures) -> dict[str, str]:
    """Whatever was measured, by its title."""
    cells = {}
    if figures.open_ms is not None:
        cells["Time to open"] = f"{figures.open_ms:,} ms"
    if figures.least_free is not None:
        cells["Heap left"] = f"{figures.least_free // KB} KB"
    if figures.frames_a_second is not None:
        cells["Slowest frame"] = f"{figures.slowest_ms:,} ms"
        cells["Frames a second"] = f"{figures.frames_a_second:.1f}"
    if rates := sorted({round(rate) for rate in figures.rates}):
        cells["  RATE asks for"] = f"{rates[0]}" + f" to {rates[-1]}" * (len(rates) > 1)
    return cells
