"""Why the board's picture is not the simulator's."""

from itertools import zip_longest
from pathlib import Path

import numpy as np

from host_sim.checking import faults
from host_sim.checking.puppet import Puppet

_MOST_ATTRIBUTES = 3


def raise_any(board: Puppet, simulator: Puppet, folder: Path) -> None:
    differs = (board.handheld.panel.picture() != simulator.handheld.panel.picture()).any(axis=2)
    if not differs.any():
        return
    ours, theirs = board.drawing(), simulator.drawing()
    y, x = np.argwhere(differs)[0]
    words, place = f"the board's picture is not the simulator's, from x={x}, y={y}", ""
    for number, (call, other) in enumerate(zip_longest(ours.calls, theirs.calls)):
        if call != other:
            words = f"the board draws {call or 'nothing'} where the simulator draws {other or 'nothing'}"
            place = faults.place((simulator if other else board).drawing(number).traceback, folder)
            break
    clues = [
        f"\n    self.{name} is {ours.attributes[name]} on the board, and {value} in the simulator"
        for name, value in theirs.attributes.items()
        if ours.attributes.get(name, value) != value
    ]
    raise faults.GameError(words + "".join(clues[:_MOST_ATTRIBUTES]), place)
