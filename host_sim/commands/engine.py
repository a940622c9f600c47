"""`nibblebox engine`: the core as a line protocol, for matches against other programs."""

import codecs
import io
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from host_sim.arguments import seed
from host_sim.engine import answer
from host_sim.errors import UserError

LONGEST_LINE = 1_000_000  # characters


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", type=seed, help="fix the choices of `best`")
    parser.epilog = (
        "Requests, one a line: deal NUMBER; state POSITION SIDE [MOVE...]; "
        "best easy|medium|hard|1-8 POSITION SIDE [MOVE...]; score CODE GUESS; hint [GUESS:BW...]"
    )


def run(arguments: Namespace) -> int:
    if sys.stdin is None:
        raise UserError("the engine reads requests from standard input, which is closed")
    with open(sys.stdin.fileno(), "rb", closefd=False) as source:
        for line in _lines(_text(source)):
            too_long = f"error: a request is at most {LONGEST_LINE:,} characters long"
            print(too_long if line is None else answer(line, arguments.seed), flush=True)
    return 0


def _text(source: io.BufferedReader) -> Iterator[str]:
    """As it arrives."""
    return codecs.iterdecode(iter(source.read1, b""), "utf-8-sig", errors="replace")


def _lines(chunks: Iterator[str]) -> Iterator[str | None]:
    """Gives None as soon as a line is too long, and drops the rest of it.

    Python's own reader keeps a line back after a CR, to see if an LF follows. A client would wait for ever.
    """
    line: str | None = ""
    after_cr = False
    for chunk in chunks:
        parts = re.split(r"\r\n?|\n", chunk.removeprefix("\n") if after_cr else chunk)
        after_cr = chunk.endswith("\r")
        for number, part in enumerate(parts):
            if number:
                if line is not None:
                    yield line
                line = ""
            if line is not None:
                line += part
                if len(line) > LONGEST_LINE:
                    line = None
                    yield None
    if line:
        yield line
