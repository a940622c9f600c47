"""What is pressed when no script is given: the same every time."""

import random
from collections.abc import Collection, Iterator
from itertools import islice

from host_sim import script

_WAYS = ("RIGHT", "RIGHT", "RIGHT", "LEFT", "UP", "DOWN")  # Most worlds lie to the right.
_ACTIONS = ("A", "A", "A", "B", "X")
_MOVES_BEFORE_PAUSE, _MOVES_AFTER = 6, 14


def seeded(buttons: Collection[str]) -> list[script.Step]:
    """They get past a title and a card, run, play, pause, cut the power, and play on in what comes back."""
    moves = _moves(buttons, 1)
    before, after = (" ".join(islice(moves, count)) for count in (_MOVES_BEFORE_PAUSE, _MOVES_AFTER))
    run = "down:RIGHT " + "wait:300 down:A wait:300 up:A " * 4 + "up:RIGHT"
    pause = "Y" if "Y" in buttons else "down:A down:B wait:700 up:A up:B"
    return script.parse(f"A {run} {before} {pause} wait:200 cycle B wait:500 {after}", buttons)


def endless(buttons: Collection[str]) -> Iterator[script.Step]:
    """More play, to follow those."""
    for move in _moves(buttons, 2):
        yield from script.parse(move, buttons)


def _moves(buttons: Collection[str], seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    actions = [action for action in _ACTIONS if action in buttons]
    while True:
        way, action = chance.choice(_WAYS), chance.choice(actions)
        yield f"down:{way} wait:{chance.randrange(100, 300)} {action} wait:200 up:{way}"
