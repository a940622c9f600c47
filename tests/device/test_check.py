"""`nibblebox check`, whole."""

import os
import re

import pytest

from host_sim.checking import verdict
from host_sim.cli import main
from tests.checking import games
from tests.making.games import DOCS


@pytest.fixture
def check(circuitpython, capsys, monkeypatch):
    monkeypatch.setattr(verdict, "CHIPS_SECONDS", 1800)  # However busy this computer is.

    def check(folder, *flags):
        status = main(["check", str(folder), "--uf2", os.environ["NIBBLEBOX_UF2"], *flags])
        return status, capsys.readouterr().out

    return check


@pytest.mark.parametrize(
    "folder", sorted(DOCS.glob("examples/*/__init__.py")), ids=lambda path: path.parent.name
)
def test_the_examples_pass(check, folder):
    status, said = check(folder.parent)
    assert status == 0 and "simulator draws" not in said, said
    # The platformer fills a Pico W, where its frames depend on how the heap's holes happen to fall.
    warnings = re.findall(r"Warning: [^.]*", said)
    if folder.parent.name == "scamper":
        assert warnings in ([], ["Warning: a Pico W drops frames"]), said
        assert float(re.search(r"Frames a second +([\d.]+)", said)[1]) > 27, said
    else:
        assert not warnings, said
    on_pico, on_pico_w = map(int, re.search(r"Heap left +(\d+) KB +(\d+) KB", said).groups())
    assert on_pico > on_pico_w > 0


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("self.x += int(2.0**24 + 1) % 2", f"main.py, line {games.TEXT_LINE}: the board draws text("),
        ("self.all = bytearray(100_000)", f"main.py, line {games.SPARE_LINE}: out of memory"),
        ("while True: self.x = (self.x, 1)", "runner, in tick(): out of memory"),
        ("while self.ticks > 3: self.x = 1", f"main.py, line {games.SPARE_LINE}: this has run for 10 s"),
    ],
    ids=["small floats", "memory", "every byte", "hang"],
)
def test_what_goes_wrong_on_a_board_is_given_with_its_line(check, tmp_path, line, expected):
    status, said = check(games.write(tmp_path, line), "--script", "wait:500")
    assert status == 1 and expected in said, said


def test_a_quick_leak_runs_out_of_memory(check, tmp_path):
    status, said = check(games.write(tmp_path, "KEPT.append(bytes(20))", games.RUNNER + "\n\nKEPT = []\n"))
    assert status == 1 and "out of memory" in said, said


def test_a_slow_leak_is_told_of_with_its_rate(check, tmp_path):
    _, said = check(games.write(tmp_path, "KEPT[0] = (KEPT[0], 1)", games.RUNNER + "\n\nKEPT = [0]\n"))
    assert int(re.search(r"kept falling, by (\d+) bytes", said)[1]) == pytest.approx(16 * 30, rel=0.25)


def test_chance_time_and_rounding_raise_no_false_alarm(check, tmp_path):
    line = "self.x = random.randrange(99) + int(9 * time.monotonic()); self.ticks -= 0.7"
    status, said = check(
        games.write(tmp_path, line, f"import random, time\n{games.RUNNER}"), "--script", "wait:2000"
    )
    assert status == 0, said


def test_a_turn_based_game_that_uses_random_fails_since_it_could_not_be_resumed(check, tmp_path):
    folder = games.write(tmp_path, "import random; self.x = random.getrandbits(29)", games.TURN_BASED)
    status, said = check(folder, "--script", "A")
    assert status == 1 and "Use self.dice" in said
