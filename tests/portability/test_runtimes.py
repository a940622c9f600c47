"""The core, run under MicroPython and with its integers checked."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from nibblebox.core.micemen.options import LADDER
from tests.portability.small_integers import CHECK, checked, small
from tests.portability.sources import FIRMWARE, LIB, sources

HERE = Path(__file__).parent
TRANSCRIPT = HERE / "scripts" / "transcript.py"
LOCKED_SEARCH = HERE / "scripts" / "locked_search.py"
# Both games at once, compiling included. On a 64-bit PC most objects are twice their size on the chip.
HEAP_KB = 120


def run(*command, **environment):
    return subprocess.run(
        command,
        cwd=FIRMWARE.parent,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
    )


def output(done):
    assert done.returncode == 0, done.stdout[-500:] + done.stderr
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def micropython(micropython_program):
    folders = os.pathsep.join(map(str, [LIB, HERE / "micropython_lib", HERE / "scripts"]))
    return lambda *arguments: run(micropython_program, *arguments, MICROPYPATH=folders)


@pytest.fixture(scope="module")
def transcript():
    lines = output(run(sys.executable, TRANSCRIPT))
    for start in "dice", "deal", "push 0", "push 1", "push 2", "winner", "hint", "code", "clash":
        assert any(line.startswith(start) for line in lines), start
    return lines


def test_micropython_plays_the_same_games_in_a_capped_heap(micropython, transcript):
    assert output(micropython("-X", f"heapsize={HEAP_KB}K", TRANSCRIPT)) == transcript


def test_the_cap_is_one_that_binds(micropython):
    assert "MemoryError" in micropython("-X", f"heapsize={HEAP_KB // 2}K", TRANSCRIPT).stdout


def test_the_mice_men_search_allocates_nothing(micropython):
    assert output(micropython(LOCKED_SEARCH)) == [f"finished {level}" for level in LADDER]


def test_a_search_that_allocated_would_be_caught(micropython):
    wasteful = "class Search:\n def think(self, positions): return [positions]\n"
    done = micropython("-c", wasteful + "import locked_search\nlocked_search.choose(Search())")
    assert "heap is locked" in done.stdout


def test_every_integer_in_the_core_is_small(transcript):
    done = run(sys.executable, "-m", "tests.portability.small_integers", TRANSCRIPT)
    assert output(done) == transcript
    modules = set(sources(LIB / "nibblebox" / "core")) - {"packing.py"}  # which holds any number of a maker's
    assert done.stderr.count("checking") == len(modules), "a module never ran"


@pytest.mark.parametrize(
    "source",
    [
        "a = 0x40000000",
        "a = (big * big) % 7",
        "a = (1 << 29) * 2 >> 1",
        "a = -big * 1024 - 1",
        "a = [big]\na[0] <<= 10",
        "a = sum([big] * 1024)",
        "def f(b): return b * b & 1\nf(big)",
        "a = big / 2",
    ],
)
def test_a_large_integer_is_caught_even_in_passing(source):
    with pytest.raises(OverflowError):
        exec(checked(source, "example"), {CHECK: small, "big": 1 << 20})


def test_the_extremes_of_a_small_integer_pass():
    names = {CHECK: small, "big": 1 << 20}
    exec(checked("least = -big * 1024\nmost = ~least", "example"), names)
    assert (names["least"], names["most"]) == (-(2**30), 2**30 - 1)
