"""A game does the same on every runtime, or its maker is told, with the line."""

import ast
import random
import subprocess
from operator import itemgetter

import pytest

from host_sim import firmware
from host_sim.circuitpython import bytecode
from host_sim.dialect.game import examined
from nibblebox.core import alike
from tests.dialect import cases
from tests.portability.conftest import micropython_program  # noqa: F401


def game_of(source, **others):
    sources = {"main.py": source, **{f"{name}.py": text for name, text in others.items()}}
    return examined({name: text.encode() for name, text in sources.items()}, sources)


@pytest.mark.parametrize(("source", "answer"), cases.MADE_ALIKE)
def test_it_is_made_alike_on_the_same_lines_and_named_only_if_left_as_source(source, answer):
    game = game_of(source)
    rewritten = game.modules["main.py"]
    assert cases.on_a_computer(rewritten) == repr(answer)
    assert ast.parse(rewritten).body[-1].lineno == ast.parse(source).body[-1].lineno
    assert game.as_source and not game.faults


@pytest.mark.parametrize(("source", "answer"), cases.SORTED)
def test_what_can_not_be_traced_is_sorted(source, answer):
    assert cases.on_a_computer(game_of(source).modules["main.py"]) == repr(answer)


def test_compiled_micropython_gives_the_same_answers(micropython_program, tmp_path):  # noqa: F811
    (tmp_path / "__future__.py").write_text("annotations = 0")
    programs = cases.MADE_ALIKE + cases.SORTED
    for n, (source, _) in enumerate(programs):
        files = {f"case{n}.mpy": bytecode.compiled("main.py", game_of(source).modules["main.py"])}
        for name, data in bytecode.for_micropython(files).items():
            (tmp_path / name).write_bytes(data)
    command = [micropython_program, "-c", cases.runner(len(programs))]
    path = {"MICROPYPATH": f"{tmp_path}:{firmware.PACKAGE.parent}"}
    printed = subprocess.run(command, env=path, capture_output=True, text=True, check=True).stdout
    assert cases.answers(printed) == [repr(answer) for _, answer in programs]


@pytest.mark.parametrize(("source", "words"), cases.TOLD)
def test_it_is_told_once_and_not_refused(source, words):
    (fault,) = game_of(source).faults
    assert words in fault.words and not fault.certain
    assert fault.line in (source.count("\n"), source.count("\n") + 1)


@pytest.mark.parametrize("source", cases.LEFT_ALONE)
def test_what_is_alike_already_gets_no_warning_and_no_slower_code(source):
    game = game_of(source)
    assert game.faults == game.as_source == []
    assert b"alike" not in game.modules["main.py"]


def test_a_value_is_followed_from_one_module_to_another():
    main = "from . import shop\nfrom .shop import ROW as row\nlist(shop.PRICES)\n0 in row"
    game = game_of(main, shop="PRICES = {}\nNAMES = {}\nROW = bytearray(1)")
    assert [(fault.name, fault.line) for fault in game.as_source + game.faults] == [
        ("shop.py", 1),
        ("main.py", 4),
    ]


def test_a_set_of_objects_is_named_since_nothing_can_order_it():
    (fault,) = game_of("class Bat: pass\nbats = set()\nbats.add(Bat())\nfor bat in bats: pass").faults
    assert fault.line == 4 and "set of objects" in fault.words


def test_a_line_inside_a_rewritten_dict_keeps_its_number():
    rewritten = game_of("D = {\n    1: 1,\n    2: 1 // 0,\n}\nlist(D)").modules["main.py"]
    with pytest.raises(ZeroDivisionError) as raised:
        exec(rewritten, {})
    assert raised.traceback[-1].lineno + 1 == 3


def test_the_stable_sort_is_a_computers():
    chance = random.Random(1)
    for size in range(40):
        pairs = [(chance.randrange(5), place) for place in range(size)]
        for options in {"key": itemgetter(0)}, {"key": itemgetter(0), "reverse": True}, {}:
            assert alike.stable(pairs, **options) == sorted(pairs, **options)


@pytest.mark.parametrize(
    "source",
    [
        "match a:\n    case 1: pass",
        "try: pass\nexcept* OSError: pass",
        "def f(a, /): pass",
        "f = lambda a, /: a",
        "[*a, 1]",
        "(*a, 1)",
        "{*a, 1}",
        "def f(a): return *a, 1",
        "with (a as b): pass",
        "{**a}",
        "with (a as b, c as d): pass",
        "1if a else 2",
        "'\\N{BULLET}'",
    ],
)
def test_syntax_that_a_board_lacks_is_refused_with_its_line(source):
    (fault,) = game_of("\n\n" + source).faults
    assert fault.certain and "a board's Python lacks" in fault.words
    assert fault.line == 3 + ("except*" in source)


@pytest.mark.parametrize("source", ["-" * 20_000 + "1", "1" + "+1" * 20_000, "a" + ".b" * 201, "[" * 20_000])
def test_what_nests_too_deep_is_refused(source):
    (fault,) = game_of(source).faults
    assert fault.certain and "nest" in fault.words


def test_long_chains_within_the_limit_are_taken():
    source = "a = 'x'" + " + f'{b}'" * 195 + "\nif a: pass\n" + "elif a: pass\n" * 300
    assert game_of(source).faults == []


def test_a_description_is_not_taken_to_have_what_it_only_imports():
    (fault,) = game_of("", __init__="from . import main, levels").faults
    assert (fault.name, fault.words) == ("__init__.py", "there is no levels to import from .")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("from . import levels", "no levels to import from ."),
        ("from .levels import FIRST", "no module levels"),
        ("from .shop import price", "no price to import from .shop"),
        ("from . import SHOP, TITLE\nfrom .Shop import *\nfrom .shop import PRICES, sell", None),
        ("try:\n    from . import levels\nexcept ImportError:\n    pass", None),
    ],
)
def test_a_games_own_imports_must_be_there(source, words):
    game = game_of(source, __init__="TITLE = ''", shop="PRICES = {}\ndef sell(): pass")
    assert [words in fault.words and fault.certain for fault in game.faults] == [True] * bool(words)
