"""Which CircuitPython a board runs, by its banner, and whether that will do."""

import re
from dataclasses import dataclass

from host_sim.circuitpython.models import how_to_install
from host_sim.errors import UserError

# Before this, a write to nvm could crash an RP2350 into safe mode.
_OLDEST_ON_RP2350 = (9, 2, 1)
_OLDEST = (9, 0, 0)

_BANNER = re.compile(
    r"CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})[\w.+-]*)(?: on [\d-]+ ?; ?([ -~]{1,80}?) with (\w+))?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Build:
    version: str
    numbers: tuple[int, ...]
    model: str  # "Raspberry Pi Pico W"
    chip: str  # "RP2040"

    def check(self, where: object, board_id: str = "") -> None:
        oldest = _OLDEST_ON_RP2350 if self.chip == "RP2350" else _OLDEST
        if self.numbers < oldest:
            cure = how_to_install(board_id) if board_id else "--model MODEL downloads one that will do"
            raise UserError(
                f"{where} has CircuitPython {self.version}, and Nibblebox needs "
                f"{'.'.join(map(str, oldest))} or later; {cure}"
            )


def read_banner(text: str) -> Build | None:
    # An image also names its version in help(), without the board.
    found = max(_BANNER.finditer(text), key=lambda match: bool(match[5]), default=None)
    if not found:
        return None
    # The RP2350's package, A or B, makes no difference here.
    chip = re.sub("^(RP2350).$", r"\1", (found[6] or "").upper())
    return Build(found[1], tuple(map(int, found.group(2, 3, 4))), found[5] or "board", chip)
