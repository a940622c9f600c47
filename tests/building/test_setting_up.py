"""The Makefile's choice of Python, and the manual's commands."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.desk import put

CHECKOUT = Path(__file__).parents[2]
# It answers the Makefile's question of age with its exit status, and makes a .venv of copies of itself.
PYTHON = """#!/bin/sh
[ "$1" = -c ] && exit {too_old}
rm -rf .venv && mkdir -p .venv/bin && touch .venv/pyvenv.cfg && cp "$0" .venv/bin/python
printf '#!/bin/sh\\necho pip\\n' > .venv/bin/pip
printf '#!/bin/sh\\necho {name} plays\\n' > .venv/bin/nibblebox
chmod +x .venv/bin/*
"""


@pytest.fixture
def make_play(tmp_path):
    """On a computer whose only Pythons are the ones given."""
    if os.name != "posix" or not shutil.which("make"):
        pytest.skip("needs make and a POSIX shell")
    (tmp_path / "bin").mkdir()
    for tool in "make", "test", "rm", "mkdir", "touch", "cp", "chmod":
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    shutil.copy(CHECKOUT / "Makefile", tmp_path)
    put(tmp_path, "pyproject.toml", b"")

    def run(pythons):
        for name, minor in pythons.items():
            put(tmp_path, f"bin/{name}", PYTHON.format(too_old=int(minor < 11), name=name).encode())
            (tmp_path / "bin" / name).chmod(0o755)
        path = {"PATH": str(tmp_path / "bin")}
        done = subprocess.run(["make", "-s", "play"], cwd=tmp_path, env=path, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_an_old_python_is_named_and_a_newer_one_is_then_found(make_play):
    assert "needs Python 3.11 or later" in make_play({"python3": 9})
    assert make_play({"python3.12": 12}) == "pip\npython3.12 plays\n"
    assert make_play({}) == "python3.12 plays\n"


@pytest.mark.parametrize("damage", ["too old", "python", "pip"])
def test_a_venv_that_will_not_do_is_made_again(make_play, tmp_path, damage):
    make_play({"python3": 11})
    if damage == "too old":
        put(tmp_path, ".venv/bin/python", PYTHON.format(too_old=1, name="").encode())
    else:
        (tmp_path / ".venv/bin" / damage).unlink()
    assert make_play({}) == "pip\npython3 plays\n"


@pytest.mark.parametrize("page", ["README.md", "docs/flashing.md"])
def test_the_commands_for_windows_use_nothing_that_either_of_its_shells_lacks(page):
    blocks = re.findall(r"```bat\n(.*?)```", (CHECKOUT / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    for line in "".join(blocks).splitlines():
        # No single quotes, comments or variables; no activating, which PowerShell forbids by default.
        assert re.fullmatch(r'(py|\.\\\.venv\\Scripts\\(?!activate)\w+)( [\w.\\~-]+| "[\w.,\[\]]+")*', line)


def test_the_manual_owns_that_doctor_can_restart_a_game():
    section = (
        (CHECKOUT / "docs/flashing.md").read_text("utf-8").partition("## `doctor`")[2].partition("\n## ")[0]
    )
    assert "does not interrupt" not in section and "CircuitPython restarts" in section
