"""The `nibblebox` command. Each subcommand is a module with add_arguments(parser) and run(arguments)."""

import argparse
import contextlib
import importlib
import io
import os
import sys
from pathlib import Path
from typing import NoReturn

from host_sim import interrupts
from host_sim.arguments import path
from host_sim.errors import UserError, printable
from nibblebox import __version__

COMMANDS = {
    "play": "play in the simulator (the default)",
    "new": "start a game of your own, in a folder",
    "check": "play a game on an emulated board: its speed, its memory and its faults",
    "build": "write all that a CIRCUITPY drive needs to a folder, or to one UF2 file",
    "flash": "install the firmware on a board, and verify it",
    "saves": "copy the saved games from or to a board, or show what a saves file holds",
    "doctor": "say what is plugged in, what is wrong and how to mend it",
    "web": "write a site that plays the firmware in a browser",
    "engine": "answer the engine protocol on standard input",
    "arena": "measure the Mice Men computer's strength",
    "bench": "measure speed and memory on CircuitPython",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    # No abbreviations: a script that relied on one would break when a flag is added.
    parser = _Parser(prog="nibblebox", description="A pocket console for CircuitPython.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"nibblebox {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # Only the chosen one is imported, so that `engine` does not wait for pygame.
        if name == words[0]:
            with interrupts.held():  # Inside an import, Ctrl-C can become another error, or be lost.
                module = importlib.import_module(f"host_sim.commands.{name}")
            command.register("type", Path, path)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def _prepare_output() -> None:
    """Neither a closed stream nor a letter that its encoding lacks should stop a command."""
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 - open until we exit
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Without this Python complains again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _fail(cause: object) -> int:
    # First, so that a log of both streams has them in order.
    with contextlib.suppress(OSError):
        _flush_output()
    if cause:
        print(f"nibblebox: {printable(cause)}", file=sys.stderr)
    return 1


def _run(words: list[str]) -> int:
    try:
        arguments = _parse(words)
    finally:
        _flush_output()  # --help leaves by SystemExit
    status = int(arguments.run(arguments))
    _flush_output()
    return status


def main(words: list[str] | None = None) -> int:
    _prepare_output()
    try:
        return _run(sys.argv[1:] if words is None else words)
    except UserError as error:
        return _fail(error)
    except BrokenPipeError:
        return _fail(None)  # the reader has gone, as after `| head`
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
    except KeyboardInterrupt as interrupt:
        _fail(interrupt if isinstance(interrupt, interrupts.Interrupted) else None)
        return 130
