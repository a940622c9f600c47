import ast

import pytest

from host_sim.dialect import fstrings, lacks
from tests.portability.sources import FIRMWARE, sources

FOR_MYPY = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Any, cast\n"
MISSING_MODULES = (
    "typing dataclasses enum abc itertools functools copy heapq collections.abc os.path host_sim"
)


def faults(source, own_methods=frozenset()):
    """Stricter than for a maker's game, which is rewritten. Syntax is left to the compiler."""
    tree = ast.parse(source)
    found = lacks.names(tree, own_methods | lacks.methods(tree))
    for line, module, name in lacks.modules(lacks.running(tree)):
        found.append((line, f"{module}.{name}" if name else f"the module {module}"))
    found += [(line, "this f-string") for line in fstrings.misread(source.encode())]
    steps = [node for node in lacks.running(tree) if isinstance(node, ast.Slice) and node.step]
    return found + [(node.lineno, "a slice with a step") for node in steps]


def test_the_firmware_uses_nothing_that_a_board_lacks():
    files = sources(FIRMWARE)
    own_methods = set().union(*(lacks.methods(ast.parse(source)) for source in files.values()))
    found = [
        f"firmware/{path}:{line}: a board lacks {fault}"
        for path, source in files.items()
        for line, fault in faults(source, own_methods)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("with (\n    a,\n    b,\n): pass", "brackets"),
        ("class A(metaclass=B): pass", "keywords in a class"),
        ("f'{a!a}'", "!a"),
        ("""f'{f"{a}"}'""", "this f-string"),
        ("import micropython\n@micropython.native\ndef f(): pass", "micropython.native"),
        ("from micropython import viper", "micropython.viper"),
        *((f"import {name}", f"the module {name}") for name in MISSING_MODULES.split()),
        ("def f():\n    from itertools import chain", "the module itertools"),
        (FOR_MYPY + "else:\n    import enum", "the module enum"),
        (FOR_MYPY + "a = cast(int, b)", "only under TYPE_CHECKING"),
        ("from collections import Counter", "collections.Counter"),
        ("import random\nrandom.shuffle(a)", "random.shuffle"),
        ("import random as dice\ndice.sample(a, 2)", "random.sample"),
        ("from random import shuffle", "random.shuffle"),
        ("import os\nos.path.join(a)", "os.path"),
        ("import os\nos.ilistdir()", "os.ilistdir"),
        ("import os\nos.replace(a, b)", "os.replace"),
        ("import time\ntime.ticks_ms()", "time.ticks_ms"),
        *((f"a.{name}(2)", name) for name in ("ljust", "rjust", "zfill", "removeprefix", "translate")),
        ("a.bit_count()", "bit_count"),
        ("a.title()", "title"),
        ("a[::2]", "a slice with a step"),
        ("a[::-1] = b", "a slice with a step"),
        ("next(a, None)", "next() with two"),
        ("iter(a, b'')", "iter() with two"),
        ("zip(a, b, strict=True)", "keywords in zip"),
        ("a.split(maxsplit=1)", "keywords in split"),
        ("a.decode(errors='replace')", "keywords in decode"),
        ("try: pass\nexcept FileNotFoundError: pass", "FileNotFoundError"),
        ("format(a, 'x')", "format"),
        ("Row = tuple[int, int]", "tuple[...]"),
        ("isinstance(a, int | str)", "| between types"),
    ],
)
def test_it_refuses(source, fault):
    [(_, found)] = faults(source)
    assert fault in found


@pytest.mark.parametrize(
    "source",
    [
        FOR_MYPY + "def f(a: list[Any]) -> tuple[int, ...]:\n    b: dict[str, Any] = {}",
        "first, *rest = a\nf(*a, **b)",
        "with a as b, c as d: pass",
        "with (a or b).open() as c: pass",
        "next(a)\na[1:2]\na.bit_length()\nmax(a, default=0)",
        "if (n := len(a)) > 1: print(f'{n!r:>{width}}')",
        "class Menu:\n    def title(self): pass\nMenu().title()",
        "def f(format): return format",
        "import os, board\nfrom micropython import const\nos.urandom(board.GP2)",
    ],
)
def test_it_accepts(source):
    assert faults(source) == []


def test_it_gives_the_line():
    assert faults("a = 1\n\nb = a[::2]") == [(3, "a slice with a step")]
