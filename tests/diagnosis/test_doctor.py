import pytest
import serial

from host_sim import settings_file
from host_sim.building import record
from host_sim.diagnosis import port
from host_sim.talking import repl
from nibblebox import __version__
from tests.desk import put, release, tree
from tests.updating.test_faults import traceback


def faults(desk, *flags):
    before = tree(desk.folder)
    code, out, err = desk.run("doctor", *flags)
    assert (code, err, tree(desk.folder)) == (1, "", before)
    return out


def test_a_healthy_board_is_listed_and_not_disturbed(desk, flashed):
    flashed.screen = "micemen.play"
    put(flashed.root, "lib/nibblebox/core/dice.mpy", b"C\x06 loaded")
    out = desk.succeeds("doctor")
    for words in (
        f"Raspberry Pi Pico at {flashed.root}\n  CircuitPython 10.2.1 for raspberry_pi_pico",
        f"Nibblebox {__version__} installed\n",
        "Changed since then: lib/nibblebox/core/dice.mpy",
        "Wired as diy",
        f"Port {flashed.port}: running {__version__} as diy, at micemen.play",
        "No faults found",
    ):
        assert words in out
    assert set(flashed.received) == set(b"?")


def test_nothing_plugged_in(desk):
    assert "found no board" in desk.fails("doctor")


def test_every_board_is_listed_and_strangers_are_left_alone(desk):
    old, unmounted = desk.board("KEYBOARD", version="8.0.0"), desk.board("HIDDEN")
    desk.partitions.pop()
    desk.bootloader("RP2350")
    out = faults(desk)
    for words in (
        "needs 9.0.0",
        "not installed",
        "RP2350 bootloader at",
        "installs CircuitPython",
        "mount CIRCUITPY",
        "4 faults",
    ):
        assert words in out
    assert old.received == unmounted.received == b""


def test_a_board_given_to_another_program_is_left_alone(desk, flashed):
    put(flashed.root, "code.py", b"import thermostat\n")
    assert "code.py is not its own" in faults(desk)
    assert flashed.received == b""


def test_faults_on_the_drive_each_have_a_cure_and_flash_is_one(desk, flashed):
    desk.ports.clear()
    (flashed.root / "lib/adafruit_rgb_display/rgb.mpy").unlink()
    put(flashed.root, "code.txt", b"")
    put(flashed.root, "settings.toml", b"")
    out = faults(desk, "--drive", flashed.root)
    assert "lacks lib/adafruit_rgb_display/rgb.mpy; run `nibblebox flash`" in out
    assert "code.txt runs in place of ours" in out
    assert "no NIBBLEBOX_BOARD; run `nibblebox flash --board NAME`" in out
    desk.succeeds("flash", "--board", "diy")
    assert "No serial port found" in desk.succeeds("doctor")


def test_wrong_settings_are_named_with_no_port(desk, flashed):
    desk.ports.clear()
    put(
        flashed.root,
        "settings.toml",
        b'NIBBLEBOX_BOARD = "dyi"\nNIBBLEBOX_ROTATION = 45\nNIBBLEBOX_SPEED = 1',
    )
    put(flashed.root, "settings.toml.txt", b"")
    out = faults(desk)
    for words in (
        "no board called 'dyi'",
        "ROTATION must be",
        "SPEED is not a setting",
        "toml.txt is never read",
    ):
        assert words in out


def test_another_version_is_not_a_fault(desk, flashed):
    files = {"lib/nibblebox/__init__.py": b'__version__ = "0.0.9"\n'}
    for name, data in (files | {record.PATH: record.encode(files)}).items():
        put(flashed.root, name, data)
    assert "Nibblebox 0.0.9 installed; this computer has another" in desk.succeeds("doctor")


@pytest.mark.parametrize("state", ["done", "friendly", "raw", "running"])
def test_the_traceback_is_shown_with_its_cure(desk, flashed, monkeypatch, state):
    if state in ("friendly", "raw"):
        monkeypatch.setattr(port, "ANSWER_SECONDS", 0.1)
    flashed.says_at_boot = traceback("ImportError: no module named 'x'")
    flashed.state, flashed.screen, flashed.dies_at_boot = state, "crash", True
    out = faults(desk)
    assert (
        '  Traceback (most recent call last):\n    File "code.py", line 3, in <module>\n  ImportError' in out
    )
    assert "a file is missing: run `nibblebox flash`" in out
    assert "KeyboardInterrupt" not in out and "1 fault found" in out


def test_a_crash_that_does_not_come_again_is_still_a_fault(desk, flashed):
    flashed.screen = "crash"
    assert "crash screen" in faults(desk)


def test_a_stopped_board_is_started(desk, flashed):
    flashed.state = "done"
    assert "not running, so restarted" in desk.succeeds("doctor", "--port", flashed.port)
    assert flashed.state == "running"


def test_safe_mode(desk, flashed):
    flashed.state, flashed.safe_mode = "done", "USER"
    assert "safe mode (USER)" in faults(desk)


def test_a_busy_port_and_a_silent_one(desk, flashed, monkeypatch):
    with serial.Serial(flashed.port, exclusive=True):
        assert "is busy; close the program" in faults(desk)
    monkeypatch.setattr(port, "ANSWER_SECONDS", 0.1)
    monkeypatch.setattr(repl, "PATIENCE", 0.3)
    flashed.state = "hung"
    assert "does not answer" in faults(desk)


@pytest.mark.parametrize("source", [b"WIDTH = 240\nBUTTONS = {\n", bytes(512)])
@pytest.mark.parametrize("name", ["__init__.py", "hal/boards/my_tin.py"])
def test_a_file_that_will_not_compile_is_named_with_no_port(desk, flashed, name, source):
    desk.ports.clear()
    put(flashed.root, "settings.toml", settings_file.fresh("my-tin", None))
    put(flashed.root, release.TIN, (flashed.root / release.LCD13).read_bytes())
    put(flashed.root, f"lib/nibblebox/{name}", source)
    out = faults(desk)
    assert f"{name} will not compile" in out and "1 fault found" in out


THEMES = "lib/nibblebox/ui/themes.txt"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b"c8e858", b"green", "line 8: green is not a colour"),
        (b"c8e858", b"", "line 8: 4 colours for 5 themes"),
        (b"name  Cheddar", b"nome  Cheddar", "line 3: the first row must be `name`"),
    ],
)
def test_a_mistyped_theme_is_named_even_if_it_is_not_in_use(desk, flashed, old, new, fault):
    put(flashed.root, THEMES, (flashed.root / THEMES).read_bytes().replace(old, new))
    out = faults(desk)
    assert fault in out and "1 fault found" in out


def test_a_theme_edited_in_notepad_is_no_fault(desk, flashed):
    edited = (flashed.root / THEMES).read_bytes().replace(b"c8e858", b"00FF00").replace(b"\n", b"\r\n")
    put(flashed.root, THEMES, b"\xef\xbb\xbf" + edited)
    assert "No faults found" in desk.succeeds("doctor")


def test_every_text_file_is_read_and_an_added_games_too(desk, flashed):
    for name, data in {
        "games/snake/__init__.py": b"",
        "games/snake/main.py": b'sheet = Sheet(__file__, "worm.txt")\n',
        "games/snake/worm.txt": b"head\nww\nww\nw\n",
        "games/snake/icon.txt": b"icon\n" + b"w" * 23,
        "games/snake/help.txt": "Rules\nEat the p\xe2t\xe9.".encode("cp1252"),
        "games/snake/words.txt": b"its own\nformat\xff",
        "lib/nibblebox/shell/logo.txt": b"lgoo\nww\n",
        "lib/nibblebox/core/codebreaker/strategy-RRYB.txt": b"",
    }.items():
        put(flashed.root, name, data)
    out = faults(desk)
    for words in (
        "Fault: games/snake/worm.txt, line 4: this row has 1 letters, not 2",
        "Fault: games/snake/icon.txt: an icon may be",
        "Fault: games/snake/help.txt, line 2: this is not UTF-8",
        "Fault: shell/logo.txt: it has no picture called logo",
        "strategy-RRYB.txt is damaged",
        "5 faults",
    ):
        assert words in out


def test_a_tile_that_has_lost_a_row_is_named(desk, flashed):
    path = next(flashed.root.rglob("tiles*.txt"))
    path.write_text(path.read_text().rstrip().rpartition("\n")[0])
    assert " letters by " in faults(desk)


def test_a_fault_in_an_added_games_art_is_named_once(desk, flashed):
    put(flashed.root, "games/demo/__init__.py", b'MAIN = "main"\n')
    put(flashed.root, "games/demo/main.py", b"")
    put(flashed.root, "games/demo/art.txt", b"dot\n%\n")
    assert faults(desk).count("games/demo/art.txt, line 2: % is not a colour's letter") == 1
