"""Updating a drive that has been in use: the owner's games, colours, boards and saves all stay."""

import shutil
from pathlib import Path

import pytest

from host_sim.building import proofreading, record
from host_sim.building.payload import THEMES_FILE, payload
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox import __version__
from tests.desk import put, release, tree
from tests.updating.test_flash import pretend_installed

SAVES = (Path(__file__).parents[1] / "saves" / "format1.bin").read_bytes()


def test_a_drive_of_the_first_release_is_updated_with_all_that_its_owner_made(desk, board):
    root = board.root
    release.install(root)
    added = release.make_it_their_own(root)
    board.nvm[:] = SAVES
    assert "Nibblebox 0.1.0 installed; this computer has another" in desk.succeeds("doctor")

    assert f"Nibblebox {__version__} is running on my-tin" in desk.succeeds("flash")
    after = {name: data for name, data in tree(root).items() if not name.startswith("nibblebox-backup")}
    assert after.keys() == {*payload(), *added, "settings.toml", "boot_out.txt", record.PATH}
    assert added.items() <= after.items()
    assert release.ROW in (root / "nibblebox-backup/1" / release.GAMES_FILE).read_bytes()
    assert b"501060" in after[THEMES_FILE]
    assert board.nvm.image == SAVES
    assert f"Nibblebox {__version__} installed\n" in desk.succeeds("doctor")
    assert "No file needed copying" in desk.succeeds("flash")


def test_that_drive_then_plays_with_its_old_saves_its_colours_and_its_own_game(desk):
    release.install(root := desk.drive())
    release.make_it_their_own(root)
    desk.succeeds("flash", "--source")  # which the simulator can run
    with Handheld("my-tin", overlay=root, flash=Flash(SAVES)) as handheld:
        handheld.run("idle type:? until:board=my-tin%20screen=micemen.play")
    # The one step that the changelog asks of a game from then.
    count = root / "lib/nibblebox/games/count"
    (count / "__init__.py").rename(count / "main.py")
    (count / "__init__.py").write_text("KEY = 'n'")
    with Handheld("my-tin", overlay=root) as handheld:
        handheld.run("idle type:n idle type:? until:screen=count.play")
        assert max(handheld.glass().getcolors())[1] == (0x50, 0x10, 0x60)


def copy_by_hand(desk, root, *flags):
    desk.succeeds("build", desk.folder / "built", "--board", "pico-lcd13", *flags)
    shutil.copytree(desk.folder / "built", root, dirs_exist_ok=True)


def console_of(root):
    """The simulator has no displayio to draw last words with, so they are printed. tests/device sees them."""
    printed = []
    put(root, "lib/nibblebox/hal/last_words.py", b"def say(*words):\n    print(*words)\n    raise SystemExit")
    with Handheld("pico-lcd13", overlay=root, echo=printed.append) as handheld:
        handheld.run("wait:2000 type:? wait:200")
    return "".join(printed)


def test_the_first_releases_files_under_an_update_by_hand_are_named_and_cleared(desk, board):
    release.install(board.root)
    copy_by_hand(desk, board.root)
    code, out, _ = desk.run("doctor")
    assert code == 1 and "more run in place of ours" in out
    assert "Kept your" in desk.succeeds("flash")
    desk.succeeds("doctor")


def test_the_firmware_will_not_start_under_an_update_by_hand(desk, tmp_path):
    root = tmp_path / "drive"
    desk.succeeds("build", root, "--board", "pico-lcd13", "--source")
    copy_by_hand(desk, root)
    said = console_of(root)
    assert "Old files hide\nthis update" in said and "nibblebox: stopped: Old files hide" in said
    assert "screen=" not in said


@pytest.mark.parametrize(
    ("name", "trouble"),
    [
        ("lib/nibblebox/core/dice/__init__.py", "hides lib/nibblebox/core/dice.py"),
        (record.UNFINISHED, "The last update was cut short"),
    ],
)
def test_nor_under_an_old_folder_or_after_half_an_update(desk, tmp_path, name, trouble):
    desk.succeeds("build", tmp_path / "drive", "--board", "pico-lcd13", "--source")
    put(tmp_path / "drive", name, b"")
    said = console_of(tmp_path / "drive")
    assert trouble in said and "screen=" not in said


def test_source_copied_by_hand_over_compiled_files_starts(desk, tmp_path):
    desk.succeeds("build", tmp_path / "drive", "--board", "pico-lcd13")
    copy_by_hand(desk, tmp_path / "drive", "--source")
    assert "screen=launcher" in console_of(tmp_path / "drive")


def test_doctor_passes_on_why_the_firmware_stopped(desk, flashed):
    flashed.screen = flashed.screen_at_boot = None
    flashed.says_at_boot = "nibblebox: stopped: Old files hide this update. Run `nibblebox flash`\n"
    flashed.state = "done"
    assert "Fault: Old files hide this update" in desk.run("doctor", "--port", flashed.port)[1]


def test_a_game_that_was_installed_from_its_makers_checkout_stays(desk, flashed):
    game = {
        "lib/nibblebox/games/count/__init__.py": b"MOVE_BYTES = 1\n",
        "lib/nibblebox/core/count/rules.py": b"class Game: pass\n",
    }
    for name, data in game.items():
        pretend_installed(flashed.root, name, data)
    for _ in range(2):
        desk.succeeds("flash")
        assert game.items() <= tree(flashed.root).items()


def table(themes):
    rows = [line.partition(b";")[0].split() for line in themes.splitlines()]
    return {row[0]: row[1:] for row in rows if row}


def test_edited_themes_stay_in_use_and_gain_the_colours_that_they_lack(desk, flashed):
    ours = table(payload()[THEMES_FILE])
    put(flashed.root, THEMES_FILE, b"name Mine " + ours[b"name"][2] + b"\r\n. 501060 000001 ; page")
    assert f"Your {THEMES_FILE} stays in use" in desk.succeeds("flash")
    merged = (flashed.root / THEMES_FILE).read_bytes()
    expected = {letter: [row[0], row[2]] for letter, row in ours.items()}
    assert table(merged) == expected | {b"name": [b"Mine", ours[b"name"][2]], b".": [b"501060", b"000001"]}
    assert not proofreading.of_themes(flashed.root / THEMES_FILE)
    assert "No file needed copying" in desk.succeeds("flash")
    (flashed.root / THEMES_FILE).unlink()
    desk.succeeds("flash")
    assert (flashed.root / THEMES_FILE).read_bytes() == payload()[THEMES_FILE]


def test_themes_that_are_an_older_versions_or_are_broken_are_replaced(desk, flashed):
    pretend_installed(flashed.root, THEMES_FILE, b"name Old\n. 000000\n")
    assert "themes.txt" not in desk.succeeds("flash")
    assert (flashed.root / THEMES_FILE).read_bytes() == payload()[THEMES_FILE]
    put(flashed.root, THEMES_FILE, b"name Mine\n. purple\n")
    assert f"Kept your {THEMES_FILE}" in desk.succeeds("flash")
    assert (flashed.root / THEMES_FILE).read_bytes() == payload()[THEMES_FILE]


def test_the_saves_are_copied_to_this_computer_once(desk, board):
    board.nvm[:] = SAVES
    for _ in range(2):
        out = desk.succeeds("flash", "--board", "diy")
        [copy] = (desk.folder / "data").iterdir()
        assert f"A copy of the board's saves is in {copy}\n" in out
        assert copy.read_bytes() == SAVES


def test_nothing_is_installed_until_the_saves_are_safe(desk, board):
    board.nvm[:] = SAVES
    put(desk.folder, "data", b"a file, where the folder belongs")
    before = tree(board.root)
    assert "can't keep the old saves" in desk.fails("flash", "--board", "diy")
    assert tree(board.root) == before


def test_blank_saves_are_not_copied(desk, board):
    assert "saves" not in desk.succeeds("flash", "--board", "diy").replace(str(desk.folder), "")
    assert not (desk.folder / "data").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_in_the_owners_python_is_named_and_the_file_is_left_alone(desk, flashed, encoding):
    put(flashed.root, release.TIN, source := "# café\r\nWIDTH = 240\r\n".encode(encoding))
    cure = "my_tin.py; save it as UTF-8, with no byte order mark"
    code, out, _ = desk.run("doctor")
    assert code == 1 and cure in out
    assert cure in desk.fails("flash", "--board", "my-tin")
    desk.succeeds("flash")
    assert (flashed.root / release.TIN).read_bytes() == source


@pytest.mark.parametrize("name", ["My Tin", "diy (1)", "diy - Copy"])
def test_a_board_file_may_have_spaces_in_its_name(desk, board, name):
    put(board.root, f"lib/nibblebox/hal/boards/{name}.py", payload()[release.LCD13])
    assert f"running on {name.lower()}\n" in desk.succeeds("flash", "--board", name)
    assert f"as {name.lower()}, at launcher" in desk.succeeds("doctor")


@pytest.mark.parametrize("name", ["tin.v2", "tin #2", "boîte", "jo's"])
def test_a_name_that_a_board_could_not_load_is_refused(desk, board, name):
    put(board.root, f"lib/nibblebox/hal/boards/{name}.py", b"")
    assert f"can't load {name}.py" in desk.fails("flash", "--board", name)
