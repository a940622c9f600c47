"""Why the board's picture is not the simulator's."""

from itertools import zip_longest
from pathlib import Path

import numpy as np

from host_sim.checking import faults
from host_sim.checking.habits import Habits
from host_sim.checking.puppet import Call, Drawing, Puppet

_MOST_ATTRIBUTES = 3
_FLOATS = "A board keeps floats to about six digits. Whole numbers, such as sixteenths of a pixel, are exact."
_RANDOM = "Undo and resume can't repeat what `random` gave. Use self.dice."


class RoundingError(faults.GameError):
    """Something is a pixel out, in a game that counts in floats. No player would know."""


def raise_any(board: Puppet, simulator: Puppet, folder: Path, habits: Habits) -> None:
    differs = (board.handheld.panel.picture() != simulator.handheld.panel.picture()).any(axis=2)
    if not differs.any():
        return
    ours, theirs = board.drawing(), simulator.drawing()
    pairs = list(zip_longest(ours.calls, theirs.calls, fillvalue=()))
    unlike = [number for number, (call, other) in enumerate(pairs) if call != other]
    grave = [number for number in unlike if not (habits.floats and _is_near(*pairs[number]))]
    if unlike:
        number = (grave or unlike)[0]
        call, other = pairs[number]
        words = f"the board draws {_written(call)} where the simulator draws {_written(other)}"
        traces = [puppet.drawing(number).traceback for puppet in (simulator, board)]
        place = faults.place(traces[0] or traces[1], folder)
        if not grave:
            raise RoundingError(f"{words}\n    {_FLOATS}", place)
    else:
        y, x = np.argwhere(differs)[0]
        words, place = f"the board's picture is not the simulator's, from x={x}, y={y}", ""
    hints = [_RANDOM] if habits.unrepeatable else [_FLOATS] if habits.floats else []
    raise faults.GameError("\n    ".join([words, *_clues(ours, theirs), *hints]), place)


def _is_near(call: Call, other: Call) -> bool:
    return len(call) == len(other) and all(
        abs(ours - theirs) <= 1 if isinstance(ours, int) and isinstance(theirs, int) else ours == theirs
        for ours, theirs in zip(call, other, strict=True)
    )


def _written(call: Call) -> str:
    arguments = "".join(f"{each}" + ", " * (not str(each).endswith("=")) for each in call[1:])
    return f"{call[0]}({arguments.removesuffix(', ')})" if call else "nothing"


def _clues(ours: Drawing, theirs: Drawing) -> list[str]:
    return [
        f"self.{name} is {ours.attributes[name]} on the board, and {value} in the simulator."
        for name, value in theirs.attributes.items()
        if ours.attributes.get(name, value) != value
    ][:_MOST_ATTRIBUTES]
