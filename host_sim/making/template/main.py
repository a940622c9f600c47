"""Get the cheese and dodge the cats. Three cheeses earn a dash, which sends any cat flying."""

from nibblebox import kit

SIZE = 16  # of each picture in art.txt
REACH = 11  # Two things touch when they are nearer than this.
SPEED = 3  # pixels a tick
MOST_CATS = 2 + kit.WIDTH * kit.HEIGHT // 8000  # so that a small screen is not crowded
DASH_COST = 3

# The floor is as many whole tiles as fit under the score.
COLUMNS, ROWS = kit.WIDTH // SIZE, (kit.HEIGHT - kit.TEXT_HEIGHT - 4) // SIZE
FLOOR = [("ab" * COLUMNS)[row % 2 :][:COLUMNS] for row in range(ROWS)]
TOP = kit.HEIGHT - ROWS * SIZE
RIGHT, BOTTOM = (COLUMNS - 1) * SIZE, kit.HEIGHT - SIZE


class Game(kit.RealTime):
    HINTS = "<>^~:Run,A:Dash"
    STATE = ("x", "y", "way", "cheese", "cats", "fuel", "dash", "ticks")  # saved as you play

    def start(self) -> None:
        self.x, self.y, self.way = RIGHT // 2, (TOP + BOTTOM) // 2, (1, 0)
        self.cheese = self.far_away()
        self.cats: list[list[float]] = []  # each is x, y, its speed across and down, and ticks left asleep
        self.fuel, self.dash, self.ticks = DASH_COST, 0, 0
        kit.tune("C5 E5 G5 C6:2", 70)

    def press(self, key: str) -> None:
        if key == "A" and self.fuel >= DASH_COST:
            self.fuel, self.dash = self.fuel - DASH_COST, 9
            kit.tune("G4 C5 G5 C6", 30)

    def tick(self) -> None:
        self.run()
        if self.is_near(self.cheese[0], self.cheese[1], SIZE - 2):
            self.score += 1
            self.fuel = min(self.fuel + 1, 2 * DASH_COST)
            self.cheese = self.far_away()
            kit.tune("E6 G6", 50)
        if self.ticks % 90 == 0 and len(self.cats) < MOST_CATS:
            x, y = self.far_away()
            speed = min(1 + self.ticks // 300 / 4, SPEED)  # Later cats are quicker, by exact quarters.
            self.cats.append([x, y, speed if x < self.x else -speed, speed if y < self.y else -speed, 30])
        for cat in self.cats[:]:
            self.prowl(cat)
        self.ticks += 1

    def run(self) -> None:
        way = kit.held("RIGHT") - kit.held("LEFT"), kit.held("DOWN") - kit.held("UP")
        if way != (0, 0):
            self.way = way
        step = 2 * SPEED if self.dash else SPEED if way != (0, 0) else 0
        self.x = max(0, min(self.x + step * self.way[0], RIGHT))
        self.y = max(TOP, min(self.y + step * self.way[1], BOTTOM))
        self.dash = max(0, self.dash - 1)

    def prowl(self, cat: list[float]) -> None:
        x, y, across, down, asleep = cat
        if asleep:
            cat[4] -= 1
        elif self.dash and self.is_near(x, y, SIZE + 2):
            self.cats.remove(cat)
            self.score += 3
            kit.tune("C6 G6 C7:2", 40)
        elif self.is_near(x, y, REACH):
            kit.tune("G4:2 F#4:2 F4:2 E4:5")
            self.end("Caught!")
        else:
            across = across if 0 <= x + across <= RIGHT else -across
            down = down if TOP <= y + down <= BOTTOM else -down
            cat[:4] = [x + across, y + down, across, down]

    def is_near(self, x: float, y: float, reach: int) -> bool:
        return abs(x - self.x) < reach and abs(y - self.y) < reach

    def far_away(self) -> tuple[int, int]:
        while True:
            x, y = SIZE * self.dice.below(COLUMNS), TOP + SIZE * self.dice.below(ROWS)
            if not self.is_near(x, y, 3 * SIZE):
                return x, y

    def draw(self) -> None:
        kit.tiles(FLOOR, {"a": "dark_tile", "b": "light_tile"}, 0, TOP)
        kit.sprite("cheese", self.cheese[0], self.cheese[1])
        for x, y, _, _, asleep in self.cats:
            kit.sprite("sleeping_cat" if asleep else "cat", x, y)
        kit.sprite("dashing_mouse" if self.dash else "mouse", self.x, self.y)
        line = (TOP - kit.TEXT_HEIGHT) // 2
        kit.text(f"Score {self.score}", 4, line, 0xFFC832)
        kit.text(f"Best {self.best}", kit.WIDTH - 4, line, 0x9C98C0, align="right")
        for dash in range(2):
            filled = min(self.fuel - DASH_COST * dash, DASH_COST)
            left = kit.WIDTH // 2 - 19 + 20 * dash
            kit.box(left, line + 2, 18, 6, 0x2E2A4A)
            kit.box(
                left, line + 2, 18 * filled // DASH_COST, 6, 0x50E080 if filled == DASH_COST else 0x9C98C0
            )
