"""What is pressed when no script is given: the same every time."""

import random
from collections.abc import Collection

from host_sim import script

_WAYS = ("RIGHT", "RIGHT", "RIGHT", "LEFT", "UP", "DOWN")  # Most worlds lie to the right.
_ACTIONS = ("A", "A", "A", "B", "X")


def seeded(buttons: Collection[str]) -> tuple[list[script.Step], list[script.Step]]:
    """Some 14 seconds for a chip, and nearly three minutes that may follow them.

    The first get past a title and a card, run, play, pause, cut the power, and play on in what comes back.
    The rest cut it only late, since a game may start afresh after each cut.
    """
    chance = random.Random(1)
    actions = [action for action in _ACTIONS if action in buttons]

    def moves(count: int) -> str:
        return " ".join(
            f"down:{way} wait:{chance.randrange(100, 300)} {chance.choice(actions)} wait:160 up:{way} wait:40"
            for way in chance.choices(_WAYS, k=count)
        )

    run = "down:RIGHT " + "wait:300 down:A wait:300 up:A " * 4 + "up:RIGHT wait:40"
    pause = "Y" if "Y" in buttons else "down:A down:B wait:700 up:A up:B"
    cut = f"{pause} wait:200 cycle B wait:500"
    first = f"A {run} {moves(6)} {cut} {moves(14)}"
    rest = " ".join([moves(300), *(f"{cut} {moves(5)}" for _ in range(6))])
    return script.parse(first, buttons), script.parse(rest, buttons)
