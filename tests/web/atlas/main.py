"""Scrolls a map from a file, a few pixels for each press. The test makes its art and its map."""

from nibblebox import kit


class Game(kit.TurnBased):
    def start(self):
        self.x = self.y = 0
        with kit.open("map.txt") as file:
            self.rows = file.read().split()

    def press(self, key):
        self.x += 5 * (key == "RIGHT")
        self.y += 11 * (key == "DOWN")

    def draw(self):
        kit.tiles(self.rows, {"0": "land0", "1": "land1"}, -self.x, -self.y)
        kit.sprite("land1", 40, 30, "x", 2)
