"""Positions, sides and moves as text. Whatever is wrong raises a ValueError that names the cause."""

import re

from nibblebox.core.micemen.board import COLUMNS, ROWS
from nibblebox.core.micemen.options import CLASSIC, EASY, HARD, LADDER, MEDIUM, OPEN, SPRINT
from nibblebox.core.micemen.rules import Game
from nibblebox.core.micemen.snapshot import pack

BOARDS = {"classic": CLASSIC, "open": OPEN, "sprint": SPRINT}
# By name, or by rung.
LEVELS = {"easy": EASY, "medium": MEDIUM, "hard": HARD} | {
    str(rung): level for rung, level in enumerate(LADDER, 1)
}
_SIDES = ("b", "r")


def parse_side(text: str) -> int:
    if text not in _SIDES:
        raise ValueError(f"a side is b or r, not {text!r}")
    return _SIDES.index(text)


def format_side(side: int) -> str:
    return _SIDES[side]


def parse_move(text: str) -> int:
    match = re.fullmatch(r"(1[0-8]|[0-9])([ud])", text)
    if not match:
        raise ValueError(f"a move is a column from 0 to 18, then u or d, not {text!r}")
    return int(match[1]) * 2 + (match[2] == "d")


def format_move(move: int) -> str:
    return f"{move >> 1}{'ud'[move & 1]}"


def parse_position(text: str, side: int) -> Game:
    """A game at this position with `side` to move, its locks and count-downs fresh."""
    rows = text.split("/")
    if len(rows) != ROWS:
        raise ValueError(f"a position has {ROWS} rows, not {len(rows)}")
    masks = {cell: [0] * COLUMNS for cell in "#.br"}
    for row, cells in enumerate(rows):
        if len(cells) != COLUMNS:
            raise ValueError(f"row {row} has {len(cells)} cells, not {COLUMNS}")
        for column, cell in enumerate(cells):
            if cell not in masks:
                raise ValueError(f"a cell is one of # . b r, not {cell!r}")
            masks[cell][column] |= 1 << row
    for cell, name in zip(_SIDES, ("blue", "red"), strict=True):
        if not 1 <= text.count(cell) <= 12:
            raise ValueError(f"{name} has {text.count(cell)} mice, not 1 to 12")
    return Game(pack(masks["#"], (masks["b"], masks["r"]), side))


def format_position(game: Game) -> str:
    layers = list(zip("#br", (game.cheese, *game.mice), strict=True))

    def cell(column: int, row: int) -> str:
        return next((mark for mark, masks in layers if masks[column] >> row & 1), ".")

    return "/".join("".join(cell(column, row) for column in range(COLUMNS)) for row in range(ROWS))
