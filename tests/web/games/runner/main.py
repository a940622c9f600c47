"""Prints what happens to it. Its score counts its ticks, and a square shows while A is held."""

from nibblebox import kit


class Game(kit.RealTime):
    STATE = ("holding",)

    def start(self):
        self.holding, self.run = "", 0

    def resumed(self):
        print("resumed at", self.score)

    def tick(self):
        self.score += 1
        print("tick", self.score)
        holding = " ".join([key for key in ("UP", "RIGHT", "A", "B", "X") if kit.held(key)])
        self.run = self.run + 1 if holding == self.holding else 0
        self.holding = holding
        if self.run == 8:  # longer than a typed key seems to be held
            print("holding", holding)

    def draw(self):
        if kit.held("A"):
            kit.box(0, 0, 8, 8, 0xFF0000)
