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
    monkeypatch.setattr(verdict, "SECONDS", 1800)  # However busy this computer is.

    def check(folder, *flags):
        status = main(["check", str(folder), "--uf2", os.environ["NIBBLEBOX_UF2"], *flags])
        return status, capsys.readouterr().out

    return check


@pytest.mark.parametrize(
    "folder", sorted(DOCS.glob("examples/*/__init__.py")), ids=lambda path: path.parent.name
)
def test_the_examples_pass(check, folder):
    status, said = check(folder.parent)
    assert status == 0, said
    on_pico, on_pico_w = map(int, re.search(r"Heap left +(\d+) KB +(\d+) KB", said).groups())
    assert on_pico > on_pico_w > 0


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("self.x += int(2.0**24 + 1) % 2", f"line {games.TEXT_LINE}: the board draws text("),
        ("self.all = bytearray(100_000)", f"line {games.SPARE_LINE}: out of memory"),
        ("while self.ticks > 3: self.x = 1", f"line {games.SPARE_LINE}: this has run for 6 s"),
    ],
    ids=["small floats", "memory", "hang"],
)
def test_what_goes_wrong_on_a_board_is_given_with_its_line(check, tmp_path, line, expected):
    status, said = check(games.write(tmp_path, line), "--script", "wait:500")
    assert status == 1 and f"main.py, {expected}" in said
