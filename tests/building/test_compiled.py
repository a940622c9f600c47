"""Compiled firmware: what stays text, when source goes in its place, and changing one module."""

import pytest

from host_sim import firmware
from host_sim.building.payload import payload
from host_sim.circuitpython import bytecode
from host_sim.errors import UserError
from tests.desk import put, tree
from tests.updating.test_faults import traceback

DICE = "lib/nibblebox/core/dice"


def compiled_on(root):
    return [name for name in tree(root) if name.endswith(".mpy")]


def test_only_what_people_edit_stays_text():
    files, sources = payload(), payload(source=True)
    boards = [f"{firmware.BOARDS_ON_DRIVE}/{path.name}" for path in firmware.board_files().values()]
    stays = {"code.py", "lib/nibblebox/__init__.py", *boards}
    assert {name for name in files if name.endswith(".py")} == stays
    bare = "ui hal hal/boards shell/storage core core/micemen core/codebreaker games"
    for folder in bare.split():
        del sources[f"lib/nibblebox/{folder}/__init__.py"]
    for name, source in sources.items():
        if name in stays or not name.endswith(".py"):
            assert files[name] == source
        else:
            assert files[name[:-2] + "mpy"].startswith(b"C\x06\x00\x1f")
    assert len([name for name in files if not name.endswith(".art")]) == len(sources)


def test_what_will_not_compile_is_named_in_one_line():
    with pytest.raises(UserError, match=r"^lib/a.py will not compile: .*line 2.*SyntaxError[^\n]*$"):
        bytecode.compiled("lib/a.py", b"a = []\nb = [*a, 1]\n")


def test_floats_are_compiled_as_they_were_typed():
    source = (
        b"A = None, ('a long enough string', b'', 1 << 70, (9.8, True))\nB = [.07, 3.4e38, 1_000.1, 5.]\n"
    )
    module = bytecode.compiled("a.py", source)
    for text in b"9.8", b"0.07", b"3.4e+38", b"1000.1", b"5.0":
        assert bytes([8, len(text)]) + text in module


def test_a_module_that_notepad_saved_in_the_checkout_compiles_as_the_clean_one(monkeypatch, tmp_path):
    monkeypatch.setattr(firmware, "PACKAGE", tmp_path)
    put(tmp_path, "a.py", b"a = 1\n")
    clean = payload()
    put(tmp_path, "a.py", b"\xef\xbb\xbfa = 1\r\n")
    assert payload() == clean


def test_changing_between_source_and_compiled_leaves_nothing_behind(desk, flashed):
    before = tree(flashed.root)
    desk.succeeds("flash", "--source")
    assert payload(source=True).items() <= tree(flashed.root).items()
    assert not compiled_on(flashed.root)
    assert "installed\n" in desk.succeeds("doctor")
    desk.succeeds("flash")
    assert tree(flashed.root) == before


@pytest.mark.parametrize(("version", "takes"), [("10.9.0", 7), ("11.0.0", 7), ("11.0.0", 6), ("9.0.0", 6)])
def test_the_board_is_asked_whether_it_takes_the_bytecode(desk, version, takes):
    board = desk.board(version=version)
    board.mpy = 0x300 | takes
    out = desk.succeeds("flash", "--board", "diy")
    assert payload(source=takes != 6).items() <= tree(board.root).items()
    assert ("would refuse our compiled files" in out) == (takes != 6)


def test_a_board_that_refuses_it_all_the_same_gets_source(desk, board):
    def boot_as_the_drive_is(code):
        board.dies_at_boot = bool(compiled_on(board.root))
        board.says_at_boot = traceback("ValueError: archivo .mpy incompatible") * board.dies_at_boot
        return code

    board.before_running = boot_as_the_drive_is
    out = desk.succeeds("flash", "--board", "diy")
    assert "refused our compiled files" in out and "is running" in out
    assert not compiled_on(board.root)


@pytest.mark.parametrize("command", ["flash --drive", "build"])
@pytest.mark.parametrize(("version", "source"), [("9.2.9", False), ("10.3.0", False), ("11.0.0", True)])
def test_with_no_port_a_version_that_we_do_not_know_gets_source(desk, command, version, source):
    root = desk.drive(version=version)
    out = desk.succeeds(*command.split(), root, "--board", "diy")
    assert payload(source).items() <= tree(root).items()
    assert ("may refuse" in out) == source


@pytest.mark.parametrize("command", ["flash --drive", "build"])
def test_a_py_that_hides_a_mpy_is_named_and_set_aside(desk, flashed, command):
    hiding = {f"{DICE}.py": b"# mine\n", "lib/adafruit_rgb_display/rgb.py": b"# from the bundle\n"}
    for name, data in hiding.items():
        put(flashed.root, name, data)
    code, out, _ = desk.run("doctor")
    assert code == 1 and f"rgb.py, {DICE}.py run in place of ours" in out
    assert "Kept your" in desk.succeeds(*command.split(), flashed.root, "--board", "diy")
    assert tree(flashed.root / "nibblebox-backup/2") == hiding
    assert not hiding.keys() & tree(flashed.root).keys()


def test_one_module_can_be_changed_as_the_manual_says(desk, flashed):
    (flashed.root / f"{DICE}.mpy").unlink()
    put(flashed.root, f"{DICE}.py", b"# loaded\n")
    assert f"Changed since then: {DICE}.py\n" in desk.succeeds("doctor")
    put(flashed.root, f"{DICE}.py", b"def\n")
    assert f"{DICE}.py will not compile" in desk.run("doctor")[1]
    desk.succeeds("flash")
    assert tree(flashed.root / "nibblebox-backup/2") == {f"{DICE}.py": b"def\n"}


def test_a_module_compiled_for_micropython_is_named(desk, flashed):
    put(flashed.root, f"{DICE}.mpy", b"M" + payload()[f"{DICE}.mpy"][1:])
    assert f"{DICE}.mpy is damaged, or was not compiled for CircuitPython" in desk.run("doctor")[1]
