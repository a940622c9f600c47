"""settings.toml and boot_out.txt as people and Windows save them."""

import tomllib

import pytest

from host_sim import settings_file
from host_sim.talking import drives
from tests.desk import PICO_2, PICOSYSTEM, put, tree

WAYS = {
    "LF": lambda text: text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "spaces": lambda text: (
        "\n  " + text.replace(" ", " \t").replace(":", " : ").replace("\n", " \n ")
    ).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "curly quotes": lambda text: text.replace('= "', "= “").replace('"', "”").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "Latin-1 comment": lambda text: (text + "# café\n").encode("latin-1"),
}


@pytest.mark.parametrize("way", WAYS)
def test_boot_out_reads_the_same(desk, way):
    root = desk.drive(model=PICO_2, version="10.3.0-alpha.4")
    clean = drives.open_drive(root)
    text = (root / "boot_out.txt").read_text()
    (root / "boot_out.txt").unlink()
    put(root, "BOOT_OUT.TXT", WAYS[way](text))
    drive = drives.open_drive(root)
    assert (drive.build.numbers, drive.build.chip) == ((10, 3, 0), "RP2350")
    assert (drive.board_id, drive.uid) == ("raspberry_pi_pico2", clean.uid)
    assert drive.build.model.lower() == "raspberry pi pico 2"


@pytest.mark.parametrize("way", WAYS)
def test_settings_read_the_same_and_one_line_can_be_changed(tmp_path, way):
    put(tmp_path, "settings.toml", WAYS[way]('NIBBLEBOX_BOARD = "pico-lcd13" # mine\nOTHER = "x"\n'))
    before = settings_file.load(tmp_path)
    assert settings_file.board_in(before) == "pico-lcd13"
    after = settings_file.edited(before, {settings_file.BOARD: "diy"})
    assert settings_file.board_in(after) == "diy"
    assert after.upper().count(b"NIBBLEBOX_BOARD") == 1
    assert after.partition(b"#")[2] == before.partition(b"#")[2]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b'NIBBLEBOX_BOARD = "diy"\n'),
        (b"A = 1\r\nB = 2", b'A = 1\r\nB = 2\r\nNIBBLEBOX_BOARD = "diy"\r\n'),
        (b"# NIBBLEBOX_BOARD = 1\n", b'# NIBBLEBOX_BOARD = 1\nNIBBLEBOX_BOARD = "diy"\n'),
        (b"[a]\nNIBBLEBOX_BOARD = 1\n", b'NIBBLEBOX_BOARD = "diy"\n[a]\nNIBBLEBOX_BOARD = 1\n'),
        (b"NIBBLEBOX_BOARD\n", b'NIBBLEBOX_BOARD = "diy"\n'),
    ],
)
def test_where_the_board_is_written(before, after):
    assert settings_file.edited(before, {settings_file.BOARD: "diy"}) == after


def test_flash_leaves_a_file_whose_first_key_circuitpython_can_read(desk, board):
    settings = 'CIRCUITPY_WIFI_SSID = "café"\nNIBBLEBOX_BOARD = "diy"'
    put(board.root, "settings.toml", settings.encode("utf-8-sig"))
    desk.succeeds("flash")
    assert tomllib.loads((board.root / "settings.toml").read_text("utf-8"))["CIRCUITPY_WIFI_SSID"] == "café"


@pytest.mark.parametrize(
    ("owners", "size"),
    [("", 3072), ("2048", 3072), ("8192 # deep", 8192), ("0x1000", 4096), ('"4096"', 4096), ("lots", 3072)],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_stack_is_made_deep_enough_and_a_larger_one_stays(owners, size, line_end):
    lines = ["A = 1", *[f"CIRCUITPY_PYSTACK_SIZE = {owners}"] * bool(owners), "[table]", "B = 2"]
    after = settings_file.for_a_drive(line_end.join(lines).encode(), {})
    assert tomllib.loads(after.decode()) == {"A": 1, "CIRCUITPY_PYSTACK_SIZE": size, "table": {"B": 2}}
    assert settings_file.for_a_drive(after, {}) == after


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_settings_in_another_encoding_are_named_and_left_alone(desk, encoding):
    root = desk.drive()
    put(root, "settings.toml", '# mine\r\nCIRCUITPY_WIFI_SSID = "café"\r\n'.encode(encoding))
    before = tree(root)
    assert "settings.toml is not UTF-8; save it as UTF-8" in desk.fails("flash", "--board", "diy")
    assert tree(root) == before


@pytest.mark.parametrize(
    ("settings", "is_read"),
    [
        (" CIRCUITPY_PYSTACK_SIZE=0x1000 # deep\r\n", True),
        ("", False),
        ("CIRCUITPY_PYSTACK_SIZE = 2048\nCIRCUITPY_PYSTACK_SIZE = 4096\n", False),
        ('CIRCUITPY_PYSTACK_SIZE = "4096"\n', False),
        ("CIRCUITPY_PYSTACK_SIZE = 4_096\n", False),
        ("circuitpy_pystack_size = 4096\n", False),
        ("\ufeffCIRCUITPY_PYSTACK_SIZE = 4096\n", False),
        ("[mine]\nCIRCUITPY_PYSTACK_SIZE = 4096\n", False),
    ],
)
def test_doctor_reads_the_stacks_size_as_circuitpython_does_and_flash_mends_it(desk, settings, is_read):
    desk.succeeds("build", root := desk.drive(model=PICOSYSTEM), "--board", "picosystem")
    put(root, "settings.toml", settings.encode())
    assert ("lacks the line CIRCUITPY_PYSTACK_SIZE = 3072" in desk.run("doctor")[1]) != is_read
    desk.succeeds("flash")
    desk.succeeds("doctor")


@pytest.mark.parametrize("name", ["Дом", "我的家", "home 🏠"])
def test_another_programs_setting_may_be_in_any_alphabet(desk, name):
    put(root := desk.drive(), "settings.toml", line := f'CIRCUITPY_WIFI_SSID = "{name}"\n'.encode())
    assert "Warning" not in desk.succeeds("flash", "--board", "diy")
    assert (root / "settings.toml").read_bytes().startswith(line)
    desk.succeeds("doctor")
