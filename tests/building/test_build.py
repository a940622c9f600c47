import shutil
import tomllib

import pytest

from host_sim import firmware
from host_sim.building import record
from host_sim.building.payload import payload
from host_sim.updating import space
from host_sim.updating.plan import make_plan
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.importer import Importer
from tests.desk import put, tree


def test_the_folder_holds_all_that_a_drive_needs(desk, tmp_path):
    desk.succeeds("build", tmp_path / "new" / "drive", "--board", "Pico_LCD13", "--seed", "7", "--source")
    built = tree(tmp_path / "new" / "drive")
    assert tomllib.loads(built["settings.toml"].decode()) == {
        "CIRCUITPY_PYSTACK_SIZE": 3072,
        "NIBBLEBOX_BOARD": "pico-lcd13",
        "NIBBLEBOX_SEED": 7,
    }
    assert built["code.py"] == firmware.CODE_PY.read_bytes()
    assert b"MIT" in built["lib/adafruit_rgb_display/LICENSE"]
    for name, data in tree(firmware.PACKAGE).items():
        if name.endswith((".py", ".txt")):
            assert built[f"lib/nibblebox/{name}"] == data


def test_just_those_modules_of_the_display_library_that_the_firmware_imports_are_shipped(monkeypatch):
    # The firmware unloads them once the panel has started, so watch them arrive.
    asked_for, load = set(), Importer.load
    monkeypatch.setattr(Importer, "load", lambda self, name: asked_for.add(name) or load(self, name))
    with Handheld() as handheld:
        handheld.idle()
    loaded = [name for name in asked_for if name.startswith("adafruit_rgb_display")]
    shipped = [
        name for name in payload(source=True) if name.startswith("lib/adafruit") and name.endswith(".py")
    ]
    modules = [name[4:-3].removesuffix("/__init__").replace("/", ".") for name in shipped]
    assert sorted(modules) == sorted(loaded)


def test_data_files_are_shipped_and_litter_is_not(monkeypatch, tmp_path):
    shipped = ["a.py", "art/mice.txt", "art/font.bin", "tunes.dat"]
    litter = ["a.pyi", "py.typed", "__pycache__/a.pyc", "a.py~", ".a.py.swp", "art/._mice.txt", ".cache/b.py"]
    for name in shipped + litter:
        put(tmp_path, name, b"x")
    monkeypatch.setattr(firmware, "PACKAGE", tmp_path)
    files = payload(source=True)
    ours = [name.removeprefix("lib/nibblebox/") for name in files if name.startswith("lib/nibblebox/")]
    assert sorted(ours) == sorted([*shipped, "spare.bin"])


def test_every_shipped_name_survives_the_record_and_a_fat_drive(tmp_path):
    files = payload()
    put(tmp_path, record.PATH, record.encode(files))
    assert record.read(tmp_path) == record.checksums(files)
    assert len({name.lower() for name in files}) == len(files)


def test_building_again_without_a_seed_stops_using_the_old_one(desk, tmp_path):
    desk.succeeds("build", tmp_path, "--board", "diy", "--seed", "7")
    desk.succeeds("build", tmp_path, "--board", "picosystem")
    assert tomllib.loads((tmp_path / "settings.toml").read_text()) == {
        "NIBBLEBOX_BOARD": "picosystem",
        "CIRCUITPY_PYSTACK_SIZE": 3072,
    }


@pytest.mark.parametrize("name", ["gameboy", "", "../diy", "__init__"])
def test_an_unknown_board_makes_nothing(desk, tmp_path, name):
    assert "pico-lcd13" in desk.fails("build", tmp_path / "drive", "--board", name)
    assert not (tmp_path / "drive").exists()


def test_a_file_is_not_a_folder(desk, tmp_path):
    put(tmp_path, "notes", b"mine")
    assert "is a file" in desk.fails("build", tmp_path / "notes", "--board", "diy")


def test_the_source_is_not_built_over(desk, tmp_path, monkeypatch):
    copy = shutil.copytree(firmware.PACKAGE, tmp_path / "lib" / "nibblebox")
    monkeypatch.setattr(firmware, "PACKAGE", copy)
    assert "own source" in desk.fails("build", tmp_path, "--board", "diy")


def test_a_shadow_in_a_folder_is_named_and_left(desk, tmp_path):
    put(tmp_path, "nibblebox/README.md", b"a checkout")
    assert "Leave nibblebox off the drive" in desk.succeeds("build", tmp_path, "--board", "diy")
    assert (tmp_path / "nibblebox/README.md").exists()


def test_it_fits_the_smallest_drive(tmp_path):
    """CircuitPython formats a Pico W's as 980 clusters of 512 bytes. Some 30 KB are left for added games."""
    assert space.bytes_needed(make_plan(tmp_path, payload(), b""), cluster=512) < 456 * 1024
