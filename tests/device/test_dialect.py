"""What the desk says of a board's Python is so, on real CircuitPython."""

from pathlib import Path

import pytest

from host_sim.circuitpython import bytecode
from host_sim.emulator.pico import drive_files
from host_sim.virtual.handheld import Handheld
from nibblebox.core import alike
from tests.dialect import cases
from tests.dialect.test_alike import game_of
from tests.making.games import made


@pytest.fixture
def answers(power_on):
    def run(modules, suffix="py"):
        files = {f"lib/case{n}.{suffix}": module for n, module in enumerate(modules)}
        files["lib/nibblebox/core/alike.py"] = Path(alike.__file__).read_bytes()
        pico = power_on(files | {"code.py": f"input()\n{cases.runner(len(modules))}".encode()})
        pico.wait(2000)  # for the console, before which all that is printed is lost
        pico.type(b"\r")
        pico.until("that is all")
        return cases.answers(pico.console)

    return run


def test_each_program_is_alike_once_compiled_and_not_before(answers):
    sources, right = zip(
        *((source, repr(answer)) for source, answer in cases.MADE_ALIKE + cases.SORTED), strict=True
    )
    compiled = [bytecode.compiled("main.py", game_of(source).modules["main.py"]) for source in sources]
    assert answers(compiled, "mpy") == list(right)
    as_written = answers([source.encode() for source in sources])
    assert [source for source, a, b in zip(sources, as_written, right, strict=True) if a == b] == []


def test_the_warnings_are_of_real_differences_and_the_rest_has_none(answers):
    told = [source for source, words in cases.TOLD if "browser" not in words and "Python 9" not in words]
    sources = [*told, *cases.LEFT_ALONE]
    found = zip(sources, answers([source.encode() for source in sources]), strict=True)
    assert [source for source, answer in found if answer == cases.on_a_computer(source)] == cases.LEFT_ALONE


MARKET = """
PRICES = {"brie": 1, "feta": 2, "edam": 3, "gouda": 4, "comte": 5}
def start(self):
    self.bought = {}
def press(self, key):
    return 0 if key == "A" else None
def play(self, move):
    unsold = {name for name in self.PRICES if name not in self.bought}
    self.bought[sorted(unsold, key=len, reverse=True)[move]] = list(self.PRICES)[len(self.bought)]
def draw(self):
    kit.text("{bought} " f"{' '.join(self.bought)}", 0, 0)
    kit.text(" ".join(self.bought.values()), 0, 20)
"""


@pytest.mark.parametrize("state", ["", "STATE = ['bought']"])
def test_a_game_plays_and_resumes_as_at_the_desk(power_on, tmp_path, state):
    game = made(tmp_path, state + MARKET, "TurnBased")
    pico = power_on(drive_files("pico-lcd13", 7, games=[game]))
    with Handheld("pico-lcd13", seed=7, games=[game]) as simulator:
        for steps in "idle:1500 type:d idle:1500 A A A idle", "cycle idle:1500 A idle":
            for handheld in pico, simulator:
                handheld.run(steps)
            assert simulator.status()["screen"] == "demo.play"
            assert pico.glass().tobytes() == simulator.glass().tobytes()
