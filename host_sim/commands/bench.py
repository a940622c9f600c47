"""`nibblebox bench`: speed and memory on real CircuitPython, against their targets."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from host_sim.arguments import whole_number
from host_sim.bench import table
from host_sim.bench.boards import Board, EmulatedBoard, RealBoard
from host_sim.bench.row import KB, line
from host_sim.circuitpython import download
from host_sim.emulator import image, node
from host_sim.errors import UserError
from host_sim.talking.repl import Repl
from nibblebox import __version__


def add_arguments(parser: ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--port", metavar="PORT", help="a board that runs Nibblebox; its saves are left alone")
    where.add_argument(
        "--uf2",
        metavar="FILE",
        type=Path,
        help="CircuitPython for the Pico, to be emulated (default: downloaded once)",
    )
    parser.add_argument(
        "--rows",
        metavar="NAME,...",
        type=_groups,
        help=f"some of {', '.join(table.GROUPS)} (default: all but least-heap)",
    )
    parser.add_argument(
        "--heap",
        metavar="KB",
        type=whole_number(16, 1024),
        help=f"the free heap that the heap rows start from (default: {table.FREE_KB})",
    )
    parser.add_argument("--source", action="store_true", help="emulate a drive of .py files")
    parser.add_argument("--rp2040js", action="store_true", help="the emulator; there is no other")


def run(arguments: Namespace) -> int:
    if arguments.port is None:
        node.insist()
        board = EmulatedBoard(image.read_uf2(arguments.uf2 or download.image().path), arguments.source)
        report(board, "an emulated", arguments)
    elif arguments.source:
        raise UserError("--source is for the emulator; a real board runs what is on its drive")
    else:
        with Repl(arguments.port) as repl:
            report(RealBoard(repl), "a", arguments)
    return 0


def report(board: Board, kind: str, arguments: Namespace) -> None:
    facts = table.about(board)
    if facts["nibblebox"] != __version__:
        raise UserError(
            f"the board has version {facts['nibblebox']}, not {__version__}; run `nibblebox flash`"
        )
    print(f"Nibblebox {__version__} on {kind} {facts['board']}, CircuitPython {facts['circuitpython']}")
    print(f"{facts['free'] // KB} KB of heap is free at the start.\n")
    print(line("", "Measured", "Target"), flush=True)
    bench = table.Bench(board, facts, arguments.heap or table.FREE_KB)
    for group in arguments.rows or table.USUAL:
        for row in table.GROUPS[group](bench):
            print(row, flush=True)


def _groups(text: str) -> list[str]:
    names = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    if not names or any(name not in table.GROUPS for name in names):
        raise ArgumentTypeError(f"choose from {', '.join(table.GROUPS)}, not {text!r}")
    return names
