"""What moves, apart from how it is drawn, so that the kit and displayio can be given the same work."""

SIZE = 16  # of each picture
PICTURES = {".": "sky", "c": "cloud", "b": "brick", "g": "grass", "e": "earth", "o": "coin"}
# A stride of 5 through these puts a different tile beside nearly every one, so no run of them is a saving.
_MIX = "..cbge.obe.gc"
COLUMNS, ROWS = 48, 28
MAP = ["".join([_MIX[(5 * x + 3 * y) % len(_MIX)] for x in range(COLUMNS)]) for y in range(ROWS)]
_TICKS_A_POINT = 20


class World:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.frames = 0  # counted by whoever draws it
        self.set_up(0, 0, 0)

    def set_up(self, across: int, down: int, ghosts: int) -> None:
        """The view moves so many pixels in each tick."""
        self.view = [0, 0, across, down]
        self.ghosts = [
            [53 * n % (self.width - SIZE), 37 * n % (self.height - SIZE), 1 + n % 3, 2 - n % 2 * 4]
            for n in range(ghosts)
        ]
        self.ticks = self.score = 0

    def tick(self) -> None:
        _bounce([self.view], COLUMNS * SIZE - self.width, ROWS * SIZE - self.height)
        _bounce(self.ghosts, self.width - SIZE, self.height - SIZE)
        self.ticks += 1
        self.score = self.ticks // _TICKS_A_POINT


def _bounce(things: list[list[int]], right: int, bottom: int) -> None:
    for thing in things:
        x, y, across, down = thing
        if not 0 <= x + across <= right:
            across = thing[2] = -across
        if not 0 <= y + down <= bottom:
            down = thing[3] = -down
        thing[0], thing[1] = x + across, y + down
