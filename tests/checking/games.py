"""Small games for `check` to judge."""

RUNNER = """\
from nibblebox import kit


class Game(kit.RealTime):
    STATE = ("x", "ticks")

    def start(self):
        self.x = self.ticks = 0

    def tick(self):
        self.ticks += 1
        self.x += kit.held("RIGHT")
        pass

    def draw(self):
        kit.box(self.ticks % 50, 30, 8, 8, 0xFF0000)
        kit.text(self.x, 8, 8)
"""
TURN_BASED = RUNNER.replace("RealTime", "TurnBased").replace("tick(self)", "press(self, key)")
SPARE_LINE, TEXT_LINE = 13, 17


def write(place, spare_line="pass", source=RUNNER):
    folder = place / "runner"
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text('MAIN = "main"\n')
    (folder / "main.py").write_text(source.replace("pass", spare_line))
    return folder
