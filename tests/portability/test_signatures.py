"""Every documented call takes its arguments as the manual writes them, from source and once compiled."""

import ast
import re

import pytest

from host_sim import firmware
from host_sim.building.payload import payload
from host_sim.making import folder as game_folder
from tests.desk import put
from tests.firmware.player import Player
from tests.making.games import DOCS
from tests.portability.test_compiled import Compiled, write_drive

# No body runs: each call is refused, and the complaint tells which place a name has.
PROBE = """
from nibblebox import kit
from nibblebox.ui import draw, menu, screen

def is_among(call, name, first):
    try:
        call(*[0] * first, **{name: 0}, nonsense=0)
    except TypeError as error:
        return "multiple values" in str(error)

def enter(session, resuming):
    self = kit.RealTime()
    self.dice = session.dice
    for path, names in CALLS:
        call = eval(path, dict(globals(), session=session, self=self))
        for place, name in enumerate(names):
            is_there = is_among(call, name, place + 1) and not is_among(call, name, place)
            print("probe:", path, name, is_there)
"""


def in_the_manual():
    """Calls that head a row of a table."""
    cells = re.findall(r"^\| (`.*?) \|", (DOCS / "games.md").read_text(encoding="utf-8"), re.MULTILINE)
    for path, parameters in re.findall(
        r"`((?:kit|self|session|screen|draw|menu)\.[\w.]+)\(([^`]*)\)`", " ".join(cells)
    ):
        yield path, ast.parse(f"def f({parameters}): ...").body[0]


def in_the_source(file, prefix, names=None):
    """The manual names these, and leaves their parameters to the file."""
    for node in ast.walk(ast.parse((firmware.PACKAGE / file).read_text(encoding="utf-8"))):
        if isinstance(node, ast.FunctionDef) and (names is None or node.name in names):
            yield prefix + node.name, node


def documented():
    functions = [
        *in_the_manual(),
        *in_the_source("kit/session.pyi", "session."),
        *in_the_source("ui/screen.py", "screen.", ("show", "close", "switch")),
        *in_the_source("ui/menu.py", "menu.", ("page",)),
        *in_the_source("ui/draw.py", "draw.", ("text", "footer")),
    ]
    calls = [(path, [each.arg for each in node.args.args if each.arg != "self"]) for path, node in functions]
    return [(path, names) for path, names in calls if names]  # To look a property up would run it.


@pytest.fixture(params=["source", "compiled"])
def refused(request, micropython_program, tmp_path):
    def run(calls):
        game = tmp_path / "probe"
        put(game, "__init__.py", b'TITLE = "Probe"\n')
        put(game, "main.py", f"CALLS = {calls!r}\n{PROBE}".encode())
        if request.param == "compiled":
            write_drive(tmp_path / "drive", payload() | game_folder.added([game]).games())
            player = Compiled(program=micropython_program, folder=tmp_path / "drive")
        else:
            player = Player(games=[game])
        with player:
            player.press("p")
        answers = re.findall(r"probe: (\S+) (\S+) (True|False)", player.console)
        assert len(answers) == sum(len(names) for _, names in calls), player.console
        return [(path, name) for path, name, verdict in answers if verdict == "False"]

    return run


def test_each_argument_is_taken_by_place_and_by_name(refused):
    calls = documented()
    assert ("self.dice.below", ["limit"]) in calls and len(calls) > 25
    mistaken = [("kit.box", ["y", "x"]), ("self.dice.below", ["n"])]
    assert refused(calls + mistaken) == [(path, name) for path, names in mistaken for name in names]
