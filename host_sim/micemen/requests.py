"""The engine's requests about Mice Men. Each takes the words after its name, or raises ValueError."""

import functools
import random
import zlib
from collections.abc import Callable

from host_sim.micemen.notation import (
    BOARDS,
    LEVELS,
    format_move,
    format_position,
    format_side,
    parse_move,
    parse_position,
    parse_side,
)
from nibblebox.core.micemen import puzzles
from nibblebox.core.micemen.board import COLUMNS
from nibblebox.core.micemen.deal import LAST_DEAL, deal
from nibblebox.core.micemen.options import LADDER
from nibblebox.core.micemen.rules import DRAW, Game
from nibblebox.core.micemen.search import Search


def requests(seed: int | None) -> dict[str, Callable[[list[str]], str]]:
    return {"deal": _deal, "puzzle": _puzzle, "state": _state, "best": functools.partial(_best, seed=seed)}


def _number(text: str, what: str, last: int) -> int:
    digits = text.lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10 and int(digits) <= last):
        raise ValueError(f"a {what} number is from 1 to {last}, not {text!r}")
    return int(digits)


def _deal(words: list[str]) -> str:
    if len(words) not in (1, 2):
        raise ValueError(f"deal takes NUMBER [{'|'.join(BOARDS)}]")
    number = _number(words[0], "deal", LAST_DEAL)
    board = words[1].lower() if words[1:] else "classic"
    if board not in BOARDS:
        raise ValueError(f"a board is one of {', '.join(BOARDS)}, not {words[1]!r}")
    return format_position(Game(deal(number, BOARDS[board])))


def _puzzle(words: list[str]) -> str:
    if len(words) != 1:
        raise ValueError("puzzle takes one NUMBER")
    start, pushes = puzzles.load(_number(words[0], "puzzle", puzzles.COUNT))
    return f"{format_position(Game(start))} {pushes}"


def _replay(position: str, side: str, *moves: str) -> Game:
    game = parse_position(position.lower(), parse_side(side.lower()))
    for number, text in enumerate(moves, 1):
        move = parse_move(text.lower())
        try:
            game.play(move)
        except ValueError as error:
            raise ValueError(f"move {number}, {text}: {error}") from None
    return game


def _state(words: list[str]) -> str:
    if len(words) < 2:
        raise ValueError("state takes POSITION SIDE [MOVE...]")
    game = _replay(*words)
    if game.winner is not None:
        return f"{format_position(game)} over {'draw' if game.winner == DRAW else format_side(game.winner)}"
    columns = ",".join(str(column) for column in range(COLUMNS) if game.open_columns() >> column & 1)
    return f"{format_position(game)} {format_side(game.side)} {columns}"


def _best(words: list[str], seed: int | None) -> str:
    if len(words) < 3:
        raise ValueError("best takes LEVEL POSITION SIDE [MOVE...]")
    if words[0].lower() not in LEVELS:
        raise ValueError(f"a level is easy, medium, hard or a rung from 1 to {len(LADDER)}, not {words[0]!r}")
    game = _replay(*words[1:])
    if game.winner is not None:
        raise ValueError("the game is over")
    # Mixed with the position, so that one seed does not give the same luck on every turn.
    luck = random.getrandbits(32) if seed is None else zlib.crc32(game.snapshot(), seed)
    search = Search()
    search.begin(game, LEVELS[words[0].lower()], luck >> 2)
    while not search.think(1000):
        pass
    return format_move(search.move)
