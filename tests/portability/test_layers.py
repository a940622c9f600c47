"""Imports run one way: shell to games to kit to ui to hal, and games to core."""

import pytest

from tests.portability.imports import imports, package_of
from tests.portability.sources import LIB, sources

BELOW = {
    "shell": {"games", "kit", "ui", "hal", "core"},
    "games": {"kit", "ui", "hal", "core"},
    "kit": {"ui", "hal", "core"},
    "ui": {"hal"},
    "hal": set(),
    "core": set(),
    "__init__.py": set(),
}
# No hardware, no clock and no other source of chance.
OPEN_TO_CORE = {"__future__", "array", "collections", "micropython", "struct", "typing"}


def wrong_imports(path, source):
    """`path` is from the top of the nibblebox package."""
    layer = path.split("/")[0]
    allowed = BELOW[layer] | {layer}
    for name in imports(source, package_of(path)):
        top, second, *_ = [*name.split("."), ""]
        if top == "nibblebox":
            if second in BELOW and second not in allowed:
                yield f"{path} imports {name}"
        elif layer == "core" and top not in OPEN_TO_CORE:
            yield f"{path} imports {name}"


def test_the_firmware_keeps_to_its_layers():
    found = [fault for file in sources(LIB / "nibblebox").items() for fault in wrong_imports(*file)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("games/a/b.py", "import nibblebox.shell.saves"),
        ("ui/a.py", "from nibblebox.games import micemen"),
        ("ui/a.py", "from nibblebox.core.dice import Dice"),
        ("hal/a.py", "from nibblebox import ui"),
        ("ui/a.py", "from nibblebox import kit"),
        ("kit/a.py", "from nibblebox.shell import session"),
        ("hal/boards/a.py", "from ...ui import text"),
        ("hal/__init__.py", "from .. import shell"),
        ("core/a.py", "from nibblebox.hal import clock"),
        ("core/a.py", "import time"),
        ("core/a.py", "from random import randrange"),
        ("games/a.py", "if TYPE_CHECKING:\n    from nibblebox.shell.loop import Shell"),
        ("ui/a.py", "def f():\n    import nibblebox.shell"),
        ("ui/a.py", "screen.show('nibblebox.shell.crash.Crash')"),
        ("ui/a.py", "__import__('nibblebox.games.' + name)"),
        ("ui/a.py", "__import__(f'nibblebox.games.{name}')"),
        ("__init__.py", "from . import shell"),
    ],
)
def test_an_import_the_wrong_way_is_refused(path, source):
    assert len(list(wrong_imports(path, source))) == 1


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("shell/a.py", "from nibblebox import __version__, games, hal"),
        ("games/a/b.py", "from nibblebox.core.dice import Dice\nfrom ...ui import text"),
        ("hal/a.py", "import board\nfrom . import clock"),
        ("core/a.py", "from micropython import const"),
    ],
)
def test_an_import_the_right_way_is_accepted(path, source):
    assert list(wrong_imports(path, source)) == []
