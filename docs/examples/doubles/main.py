"""Slide the numbers, and equal ones join: the rules of 2048. There is no code here to save or undo."""

from nibblebox import kit

KEYS = ("LEFT", "RIGHT", "UP", "DOWN")  # A move is a place in this.
# For each move, its four lines of cells, each from the edge that they slide to.
LINES = [
    [[first + line * apart + place * step for place in range(4)] for line in range(4)]
    for first, apart, step in ((0, 4, 1), (3, 4, -1), (0, 1, 4), (12, 1, -4))
]
COLOURS = (0xF8F0D8, 0xFFE0A0, 0xFFB860, 0xFF9050, 0xFF7070, 0xF080C0, 0xB898FF, 0x78B8FF, 0x60E0C0, 0xA0E860)

TOP = kit.TEXT_HEIGHT + 8
PITCH = min(kit.WIDTH, kit.HEIGHT - TOP) // 4
LEFT = (kit.WIDTH - 4 * PITCH) // 2


def slid(cells: list[int], move: int) -> tuple[list[int], int]:
    """The cells after a move, and the points that it earns."""
    after, points = [0] * 16, 0
    for line in LINES[move]:
        numbers = [cells[cell] for cell in line if cells[cell]]
        for cell in line:
            if numbers:
                after[cell] = numbers.pop(0)
                if numbers and numbers[0] == after[cell]:
                    after[cell] += numbers.pop(0)
                    points += after[cell]
    return after, points


class Game(kit.TurnBased):
    HINTS = "<>^~:Slide"
    STATE = ("cells", "newest")  # With this, a game of any length stays saved.
    PROGRESS = ("wins",)
    wins = 0

    def start(self) -> None:
        self.cells = [0] * 16
        self.add_number()
        self.add_number()

    def add_number(self) -> None:
        empty = [cell for cell in range(16) if not self.cells[cell]]
        self.newest = empty[self.dice.below(len(empty))]
        self.cells[self.newest] = 2 if self.dice.below(10) else 4

    def can(self, move: int) -> bool:
        return slid(self.cells, move)[0] != self.cells

    def press(self, key: str) -> int | None:
        if key in KEYS and self.can(KEYS.index(key)):
            return KEYS.index(key)
        return None

    def play(self, move: int) -> None:
        self.cells, points = slid(self.cells, move)
        self.score += points
        self.add_number()
        kit.tune("E5 A5" if points else "A4", 30)
        if self.settings["goal"] in self.cells:
            self.wins += 1
            kit.tune("C5 E5 G5 C6:4")
            self.end(f"{self.settings['goal']}! That is win {self.wins}.")
        elif all(self.cells) and not any(self.can(move) for move in range(4)):
            self.end("No moves left")

    def draw(self) -> None:
        kit.text(f"Score {self.score}", 4, 4, 0xFFC832)
        kit.text(f"Goal {self.settings['goal']}", kit.WIDTH - 4, 4, 0x9C98C0, align="right")
        for cell, number in enumerate(self.cells):
            x, y = LEFT + cell % 4 * PITCH, TOP + cell // 4 * PITCH
            colour = COLOURS[(len(bin(number)) - 4) % len(COLOURS)] if number else 0x2E2A4A
            kit.box(x + 1, y + 1, PITCH - 2, PITCH - 2, colour)
            if number:
                size = 2 if kit.text_width(number, 2) < PITCH - 4 else 1
                ink = 0xC04020 if cell == self.newest else 0x181425
                top = y + (PITCH - size * kit.TEXT_HEIGHT) // 2
                kit.text(number, x + PITCH // 2, top, ink, align="centre", size=size)
