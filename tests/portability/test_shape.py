"""Who may know whom: no circles, no game known to the shell, and one way to load code late."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from nibblebox.shell.catalogue import installed
from tests.portability.imports import graph, module_name
from tests.portability.sources import LIB, sources

FILES = sources(LIB / "nibblebox")
# The calls that take a path and then its arguments, and the place of the path.
LOADERS = {"show": 0, "switch": 0, "call": 0, "link": 2}


def circle(files):
    try:
        TopologicalSorter(graph(files)).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_imports_run_in_a_circle():
    assert circle(FILES) is None


@pytest.mark.parametrize(
    "back",
    [
        "import nibblebox.ui.a",
        "from . import a",
        "def late():\n    from nibblebox.ui.a import thing",
        "if TYPE_CHECKING:\n    from nibblebox.ui.a import Thing",
        "memory.call('nibblebox.ui.a.Thing')",
        "from nibblebox.ui import SOMETHING",
    ],
)
def test_a_circle_is_found(back):
    files = {"ui/__init__.py": "from .a import thing", "ui/a.py": "from . import b", "ui/b.py": ""}
    assert circle(files) is None
    assert circle(files | {"ui/b.py": back})


def games_named(text):
    words = [word for game in installed() for word in (game.name, game.title)]
    return re.findall("|".join(words), text, re.IGNORECASE)


def test_the_shell_names_no_game():
    paths = [path for layer in ("shell", "ui", "hal") for path in (LIB / "nibblebox" / layer).rglob("*.py")]
    assert paths
    assert [(path, found) for path in paths if (found := games_named(path.read_text()))] == []


def test_a_games_name_is_found():
    assert games_named('draw("Mice men"); import games.codebreaker') == ["Mice men", "codebreaker"]


def test_no_function_imports():
    late = [
        f"{path}:{node.lineno}"
        for path, source in FILES.items()
        for function in ast.walk(ast.parse(source))
        # It runs before the check that hal.memory is not an old version's.
        if isinstance(function, ast.FunctionDef) and path != "hal/leftovers.py"
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert late == []


def definitions(source):
    return {
        node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }


def arguments_taken(definition):
    """The fewest and the most, or None for a class that inherits its __init__."""
    own = 0
    if isinstance(definition, ast.ClassDef):
        definition, own = (
            next((node for node in definition.body if getattr(node, "name", "") == "__init__"), None),
            1,
        )
    if definition is None or definition.args.vararg:
        return None
    most = len(definition.args.args) - own
    return most - len(definition.args.defaults), most


def test_every_path_names_something_that_takes_those_arguments():
    """mypy cannot see through a string."""
    defined = {module_name(path): definitions(source) for path, source in FILES.items()}
    checked = 0
    for path, source in FILES.items():
        for node in ast.walk(ast.parse(source)):
            if not isinstance(node, ast.Call):
                continue
            for place, argument in enumerate(node.args):
                if re.fullmatch(r"nibblebox(\.\w+){2,}", str(getattr(argument, "value", ""))):
                    if getattr(node.func, "attr", "") == "load":
                        assert argument.value in defined, f"{path}:{node.lineno}"
                        continue
                    module, _, name = argument.value.rpartition(".")
                    assert name in defined.get(module, ()), f"{path}:{node.lineno}"
                    given, taken = node.args[place + 1 :], arguments_taken(defined[module][name])
                    passes_on = LOADERS.get(getattr(node.func, "attr", "")) == place
                    if taken and passes_on and not any(isinstance(each, ast.Starred) for each in given):
                        assert taken[0] <= len(given) <= taken[1], f"{path}:{node.lineno}"
                        checked += 1
    assert checked > 20
