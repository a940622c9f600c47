"""Run, jump and gather cheese. levels.txt has the maps, and art/ the pictures."""

from nibblebox import kit

ZOOM = 2 if kit.WIDTH >= 240 else 1  # so that every screen shows about as much of a level

# Places and speeds are whole numbers, in sixteenths of the art's pixels. A creature's place is its feet.
TILE, PIXEL = 128, 16 // ZOOM
HALF, TALL = 44, 120  # the mouse's body: half its width, and its height
RUN, GRIP, CRAWL = 28, 7, 8
GRAVITY, JUMP, HOP, SPRING, FASTEST_FALL = 7, 80, 30, 114, 84
GRACE = 4  # ticks by which a jump may be early or late

# The cells of levels.txt, as each row of tiles.8x8.png has them: three kinds of ground, a ledge, spikes,
# cheese, a toadstool, a flag and a raised one, the way out, and scenery. m is the mouse, b a beetle, v a bat.
CELLS = "=#+-^oSFfD()*/:\\"
SOLID, FENCES = ("=", "#", "+"), ("=", "#", "+", "^", "F", "f")  # to the mouse, and to a beetle
BEETLE, BAT = ("beetle0", "beetle1"), ("bat0", "bat1")
SKIES = (0x4C9CE8, 0x241C34, 0x1C2050)
MUSIC = (
    "G5 - E5 G5 C6:2 G5:2 A5 - F5 A5 C6:2 -:2 B5 - G5 B5 D6:2 B5 G5 C6 G5 E5 G5 C5:2 -:2 "
    "E5 F5 G5 - A5 G5 E5:2 F5 G5 A5 - C6 A5 F5:2 D5 E5 F5 A5 G5:2 B5:2 C6:3 -:5",
    "D5 - F5 - A5 G#5 A5 - D5 - F5 - Bb5:2 A5 - C#5 - E5 - G5 F5 E5 - F5 E5 D5 C#5 D5:2 -:2",
    "A5:2 C6 E6 D6:2 C6 B5 G5:2 B5 D6 C6:2 B5 G5 F5:2 A5 C6 B5 A5 G#5 B5 A5:2 E5:2 A5:2 -:2",
)


class Game(kit.RealTime):
    HINTS = "<>:Run,A:Jump"
    STATE = ("level", "ticks", "out", "flag", "taken", "cheese", "foes")
    STATE += ("x", "y", "across", "down", "facing", "footing", "dazed", "eye")

    def start(self) -> None:
        self.footing = self.urge = 0  # the ticks left in which to jump, and in which A still asks to
        self.facing, self.puff = "", (0, 0, -99)  # where something burst, and when
        kit.title_screen("mouse0")
        self.begin(0)

    def begin(self, level: int) -> None:
        self.level, self.ticks, self.cheese, self.out = level, 0, 0, False
        self.taken: list[int] = []  # cheeses and flags: a column times 32, plus a row
        self.load()
        self.foes = [[x, y, -CRAWL * (kind == "b")] for kind in "bv" for x, y in self.find(kind)]
        self.flag = self.find("m")[0]
        self.get_up()
        kit.card(self.name, f"Level {level + 1} of {len(SKIES)}")

    def resumed(self) -> None:
        """The map is too big to save, and follows from what is saved."""
        self.load()
        for place in self.taken:
            self.take(place // 32, place % 32)

    def load(self) -> None:
        """A level is its name and its rows, and a blank line parts it from the next."""
        self.rows: list[str] = []
        with kit.open("levels.txt") as file:
            level = 0
            while level <= self.level and (line := file.readline()):
                level += line == "\n"
                if level == self.level and line != "\n":
                    self.rows.append(line.strip())
        self.name = self.rows.pop(0)
        self.width, self.height = len(self.rows[-1]) * TILE, len(self.rows) * TILE
        self.cheeses = sum([cells.count("o") for cells in self.rows])
        self.pictures = {cell: f"tiles{self.level * len(CELLS) + at}" for at, cell in enumerate(CELLS)}
        self.BACKGROUND = SKIES[self.level]
        kit.music(MUSIC[self.level], 140)

    def find(self, cell: str) -> list[tuple[int, int]]:
        """Where a creature would stand in each such cell."""
        found = []
        for row, cells in enumerate(self.rows):
            column = -1
            while (column := cells.find(cell, column + 1)) >= 0:
                found.append((column * TILE + TILE // 2, (row + 1) * TILE))
        return found

    def take(self, column: int, row: int) -> None:
        cells = self.rows[row]
        self.rows[row] = cells[:column] + ("f" if cells[column] == "F" else ".") + cells[column + 1 :]

    def at(self, x: int, y: int) -> object:
        return kit.tile_at(self.rows, x, y, TILE) if 0 <= x < self.width else "#"

    def get_up(self) -> None:
        self.x, self.y = self.flag
        self.across, self.down, self.dazed, self.eye = 0, 0, 0, self.y

    def press(self, key: str) -> None:
        if key == "A":
            self.urge = GRACE

    def tick(self) -> None:
        self.ticks += 1
        if self.out:
            self.begin(self.level + 1)
        elif self.dazed > 1:
            self.dazed, self.y, self.down = self.dazed - 1, self.y + self.down, self.down + GRAVITY
        elif self.dazed:
            self.get_up()
        else:
            self.run()
            self.fall()
            self.eye += (self.y - self.eye) // 5  # The camera lags, so that a jump does not jerk it.
            for foe in self.foes:
                if abs(foe[0] - self.x) < 14 * TILE:  # The others wait, out of sight.
                    self.meet(foe)
            self.touch()

    def run(self) -> None:
        wanted = RUN * (kit.held("RIGHT") - kit.held("LEFT"))
        self.across += max(-GRIP, min(wanted - self.across, GRIP))
        if wanted:
            self.facing = "x" if wanted < 0 else ""
        nose = self.x + self.across + (HALF if self.across > 0 else -HALF)
        if self.at(nose, self.y - 1) in SOLID or self.at(nose, self.y - TALL) in SOLID:
            self.across = 0
        self.x += self.across

    def fall(self) -> None:
        if self.urge and self.footing > 0:
            self.down, self.urge, self.footing = -JUMP, 0, 0
            kit.tune("G5 C6", 30)
        elif self.down < -HOP and self.footing == 0 and not kit.held("A"):
            self.down = -HOP  # Letting go cuts a jump short, but not a toadstool's bounce.
        self.urge, self.footing = max(0, self.urge - 1), self.footing - (self.footing > 0)
        self.down = min(self.down + GRAVITY, FASTEST_FALL)
        y = self.y + self.down
        edge = y if self.down > 0 else y - TALL
        left, right = self.at(self.x - HALF, edge), self.at(self.x + HALF, edge)
        solid = left in SOLID or right in SOLID
        if self.down > 0 and (solid or "-" in (left, right)) and self.y <= y // TILE * TILE:
            y, self.down, self.footing = y // TILE * TILE, 0, GRACE
        elif self.down < 0 and solid:
            y, self.down = self.y, 0
        self.y = y

    def spot(self, foe: list[int]) -> tuple[int, int]:
        """A bat goes neither way, but bobs above its place."""
        return foe[0], foe[1] if foe[2] else foe[1] - 10 * abs(self.ticks % 64 - 32)

    def meet(self, foe: list[int]) -> None:
        x, y, way = foe
        if way and (self.at(x + 8 * way, y - 1) in FENCES or self.at(x + 8 * way, y) not in ("=", "-")):
            foe[2] = -way
        foe[0] += foe[2]
        if abs(x - self.x) < TILE:
            x, y = self.spot(foe)
            if not kit.overlap((self.x - HALF, self.y - TALL, 2 * HALF, TALL), (x - 48, y - 96, 96, 88)):
                return
            if self.down > 0:
                self.foes.remove(foe)
                self.score, self.down, self.footing, self.puff = self.score + 20, -JUMP, 0, (x, y, self.ticks)
                kit.tune("C6 G5 E6", 40)
            else:
                self.slip()

    def touch(self) -> None:
        column, row = self.x // TILE, (self.y - TALL // 2) // TILE
        cell = self.at(self.x, row * TILE)
        if cell == "S" and self.down >= 0:
            self.down, self.footing = -SPRING, -1
            kit.tune("C5 E5 G5 C6 E6", 30)
        elif cell == "D":
            self.leave()
        elif self.y > self.height + TILE or (cell == "^" and (self.y - 1) % TILE > TILE // 2):
            self.slip()
        for near in range((self.y - TALL) // TILE, row + 5):
            cell = self.at(self.x, near * TILE)
            if cell == "F" or (cell == "o" and near * TILE < self.y):  # A flag can't be jumped over.
                self.take(column, near)
                self.taken.append(column * 32 + near)
                self.puff = column * TILE + TILE // 2, (near + 1) * TILE, self.ticks
                if cell == "F":
                    self.flag = self.puff[:2]
                    kit.tune("C6 E6 G6:3", 60)
                else:
                    self.cheese, self.score = self.cheese + 1, self.score + 10
                    kit.tune("E6 B6:2", 40)

    def slip(self) -> None:
        self.dazed, self.down, self.score = 26, -60, max(0, self.score - 20)
        kit.tune("G5 F5 D5 C5:3", 70)

    def leave(self) -> None:
        seconds = self.ticks // 30
        bonus = 3 * max(0, 90 - seconds) + 200 * (self.cheese == self.cheeses)
        self.score, self.out = self.score + bonus, True
        kit.music("")
        kit.tune("C6 E6 G6 C7:2 G6 C7:4", 90)
        kit.card(f"Bonus {bonus}", f"{self.cheese} of {self.cheeses} cheeses\nin {seconds} seconds", "tiles5")
        if self.level + 1 == len(SKIES):
            self.end("Home in time for supper!")

    def draw(self) -> None:
        x, y = self.x // PIXEL + 16 * ZOOM, self.eye // PIXEL - 8 * ZOOM
        self.left, self.top = kit.camera(x, y, self.width // PIXEL, self.height // PIXEL)
        kit.tiles(self.rows, self.pictures, -self.left, -self.top, ZOOM)
        step = self.ticks // 3 % 2
        for foe in self.foes:
            if abs(foe[0] - self.x) < 20 * TILE:
                x, y = self.spot(foe)
                self.put((BEETLE if foe[2] else BAT)[step], x, y, 7, "x" if foe[2] < 0 else "")
        if 0 <= (age := self.ticks - self.puff[2]) < 6:
            self.put("puff0" if age < 3 else "puff1", self.puff[0], self.puff[1], 9, "")
        picture = "mouse2" if self.footing < GRACE else "mouse1" if self.across and step else "mouse0"
        self.put(picture, self.x, self.y, 10, self.facing + "y" if self.dazed else self.facing)
        kit.sprite("tiles5", 4, kit.TEXT_HEIGHT - 7)
        kit.text(f"{self.cheese}/{self.cheeses}", 15, 3)
        kit.text(self.score, kit.WIDTH - 4, 3, align="right")

    def put(self, picture: str, x: int, y: int, tall: int, flip: str) -> None:
        """Each creature's picture is 10 pixels wide, and stands on its place."""
        x, y = x // PIXEL - self.left, y // PIXEL - self.top
        kit.sprite(picture, x - 5 * ZOOM, y - tall * ZOOM, flip, ZOOM)
