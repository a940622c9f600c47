"""What the desk says of a board's Python is so, on real CircuitPython."""

from pathlib import Path

import pytest

from host_sim.circuitpython import bytecode
from nibblebox.core import alike
from tests.dialect import cases
from tests.dialect.test_alike import game_of


@pytest.fixture
def answers(power_on):
    def run(modules, suffix="py"):
        files = {f"lib/case{n}.{suffix}": module for n, module in enumerate(modules)}
        files["lib/nibblebox/core/alike.py"] = Path(alike.__file__).read_bytes()
        pico = power_on(files | {"code.py": cases.runner(len(modules)).encode()})
        pico.until("that is all")
        return cases.answers(pico.console)

    return run


def test_each_program_is_alike_once_compiled_and_not_before(answers):
    sources, right = zip(*((source, repr(answer)) for source, answer in cases.MADE_ALIKE), strict=True)
    compiled = [bytecode.compiled("main.py", game_of(source).modules["main.py"]) for source in sources]
    assert answers(compiled, "mpy") == list(right)
    as_written = answers([source.encode() for source in sources])
    assert [source for source, a, b in zip(sources, as_written, right, strict=True) if a == b] == []


def test_the_warnings_are_of_real_differences_and_the_rest_has_none(answers):
    told = [source for source, words in cases.TOLD if words != "multiply"]  # That one is a browser's.
    sources = [*told, *cases.LEFT_ALONE]
    found = zip(sources, answers([source.encode() for source in sources]), strict=True)
    assert [source for source, answer in found if answer == cases.on_a_computer(source)] == cases.LEFT_ALONE
