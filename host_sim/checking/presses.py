"""What is pressed when no script is given: the same every time."""

import random
from collections.abc import Collection

_WAYS = ("RIGHT", "RIGHT", "RIGHT", "LEFT", "UP", "DOWN")  # Most worlds lie to the right.
_ACTIONS = ("A", "A", "A", "B", "X")
_MOVES_BEFORE_PAUSE, _MOVES_AFTER = 12, 2


def seeded(buttons: Collection[str]) -> str:
    """It gets past a title, plays, pauses, cuts the power, and plays on in the game that comes back."""
    chance = random.Random(1)
    actions = [action for action in _ACTIONS if action in buttons]

    def moves(count: int) -> str:
        ways = chance.choices(_WAYS, k=count)
        return " ".join(
            f"down:{way} wait:{chance.randrange(100, 300)} {chance.choice(actions)} wait:200 up:{way}"
            for way in ways
        )

    pause = "Y" if "Y" in buttons else "down:A down:B wait:700 up:A up:B"
    return f"A {moves(_MOVES_BEFORE_PAUSE)} {pause} wait:200 cycle B wait:500 {moves(_MOVES_AFTER)}"
