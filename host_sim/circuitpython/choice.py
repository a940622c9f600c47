"""The two flags that choose a CircuitPython: `--model` downloads one, and `--uf2` names a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim.circuitpython import download, uf2
from host_sim.circuitpython.models import MODELS, Model
from host_sim.errors import UserError


def add_flags(parser: ArgumentParser, purpose: str) -> None:
    either = parser.add_mutually_exclusive_group()
    words = f"{purpose}: version {download.VERSION}, downloaded for one of {', '.join(MODELS)}"
    either.add_argument("--model", metavar="MODEL", type=str.lower, choices=MODELS, help=words)
    either.add_argument("--uf2", metavar="FILE", type=Path, help="the same, from this file")


def image(arguments: Namespace) -> uf2.Image | None:
    if arguments.model:
        return download.image(arguments.model)
    return uf2.read_image(arguments.uf2) if arguments.uf2 else None


def check_fit(model: Model, board: str) -> None:
    """Before the download, which may be slow."""
    if not model.fits(board):
        raise UserError(f"a {model.title} does not fit --board {board}")
