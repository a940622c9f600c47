"""Kept with a game, besides its moves: held pegs, crossed-out colours, and what help was had.

play.py adds the row that is being entered.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.codebreaker.rules import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Size

# The bits of `aided`.
HINTED = const(1)
PLAYED_BEFORE = const(2)  # a numbered game


def packed(size: Size, aided: int, crossed: str, holds: str) -> bytes:
    """`aided`; a bit for each crossed-out colour; and for each place, its held peg plus 1, or 0."""
    bits = sum([1 << size.initials.index(colour) for colour in crossed])
    return bytes([aided, bits] + [size.initials.find(peg) + 1 for peg in holds])


def unpacked(size: Size, data: bytes) -> tuple[int, str, str]:
    """Whatever the flash held."""
    data += bytes(2 + size.pegs)
    crossed = [colour for peg, colour in enumerate(size.initials) if data[1] >> peg & 1]
    holds = [size.initials[peg - 1] if 0 < peg <= size.colours else EMPTY for peg in data[2 : 2 + size.pegs]]
    return data[0], "".join(crossed) * (len(crossed) < size.colours), "".join(holds)
