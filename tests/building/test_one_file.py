"""`nibblebox build FILE --uf2`. tests/device boots the result on real CircuitPython."""

import struct
from collections import Counter

import fatfs
import pytest

from host_sim import cli
from host_sim.building import fat
from tests.talking.test_uf2 import ABSOLUTE, RP2040, RP2350, blocks, image

FLASH, SECTOR = 0x1000_0000, 4096
PICO = "Raspberry Pi Pico with rp2040"


def circuitpython(model=PICO, version="10.2.1"):
    return image(("", model), version, RP2350 if "rp2350" in model else RP2040)


def unpacked(data):
    """Each block's address, number, count, family and page."""
    return list(struct.iter_unpack("<12xI4x3I256s224x", data))


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def build(download, *flags, board="diy", target="all.uf2"):
        (tmp_path / "download.uf2").write_bytes(download)
        return cli.main(["build", target, "--board", board, "--uf2", "download.uf2", *flags])

    return build


def files_on(drive):
    volume = fatfs.create_extended_partition(fatfs.RamDisk(bytearray(drive), sector_size=512))
    volume.mount()
    try:
        paths = [f"{folder.rstrip('/')}/{name}" for folder, _, names in volume.walk() for name in names]
        return {path[1:]: volume.read_file(path) for path in paths}
    finally:
        volume.unmount()


@pytest.mark.parametrize(
    ("model", "board", "drive_at", "megabytes"),
    [
        (PICO, "diy", 0x100000, 2),
        ("Raspberry Pi Pico W with rp2040", "pico-lcd13", 0x181000, 2),
        ("Raspberry Pi Pico 2 with rp2350a", "diy", 0x100000, 4),
        ("Raspberry Pi Pico 2 W with rp2350a", "diy", 0x181000, 4),
        ("Pimoroni PicoSystem with rp2040", "picosystem", 0x100000, 16),
    ],
)
def test_it_holds_circuitpython_and_the_drive_in_whole_sectors_and_spares_the_saves(
    build, tmp_path, capsys, model, board, drive_at, megabytes
):
    assert cli.main(["new", "chase"]) == 0
    flags = "--seed", "5", "--game", "chase"
    assert build(circuitpython(model), *flags, board=board) == 0
    said = capsys.readouterr().out
    assert "replaces everything on the CIRCUITPY drive" in said
    assert "use `nibblebox flash`" in said

    joined, original = unpacked((tmp_path / "all.uf2").read_bytes()), unpacked(circuitpython(model))
    family = original[0][3]
    assert [block[1:4] for block in joined] == [(n, len(joined), family) for n in range(len(joined))]
    pages = {address - FLASH: page for address, *_, page in joined}
    assert list(pages) == sorted(pages)
    assert all(pages[address - FLASH] == page for address, *_, page in original)
    sectors = Counter(address // SECTOR for address in pages)
    assert set(sectors.values()) == {16}
    assert drive_at // SECTOR - 1 not in sectors

    size = (megabytes << 20) - drive_at
    drive = b"".join(pages.get(at, b"\xa5" * 256) for at in range(drive_at, drive_at + size, 256))
    assert int.from_bytes(drive[19:21], "little") * 512 == size
    assert b"CIRCUITPY  \x08" in drive
    assert cli.main(["build", "folder", "--board", board, *flags]) == 0
    folder = tmp_path / "folder"
    built = {it.relative_to(folder).as_posix(): it.read_bytes() for it in folder.rglob("*") if it.is_file()}
    assert {name: data for name, data in files_on(drive).items() if name[0] != "."} == built


def test_a_pico_2s_opening_block_is_kept_as_it_is(build, tmp_path):
    opening = blocks(b"\xef" * 256, ABSOLUTE, 0x10FFFF00)
    assert build(opening + circuitpython("Raspberry Pi Pico 2 with rp2350a")) == 0
    joined = (tmp_path / "all.uf2").read_bytes()
    assert joined.startswith(opening)
    assert {block[2:4] for block in unpacked(joined)[1:]} == {(len(joined) // 512 - 1, RP2350)}


@pytest.mark.parametrize(
    ("download", "options", "complaint"),
    [
        (circuitpython("Adafruit Feather RP2040 with rp2040"), {}, "where that keeps its drive is not known"),
        (circuitpython(version="8.2.10"), {}, "needs 9.0.0 or later"),
        (blocks(bytes(600)), {}, "is not CircuitPython"),
        (b"<html>", {}, "is not a UF2 image"),
        (circuitpython()[:-512], {}, "cut short"),
        (circuitpython() + blocks(bytes(256), address=FLASH + 0xFF000), {}, "holds more than CircuitPython"),
        (circuitpython(), {"board": "picosystem"}, "does not fit --board picosystem"),
        (circuitpython("Pimoroni PicoSystem with rp2040"), {}, "does not fit --board diy"),
        (circuitpython(), {"board": "pi-bonnet"}, "with no drive"),
        (circuitpython(), {"target": "download.uf2"}, "is your download"),
        (circuitpython(), {"target": "notes.txt"}, "exists and is not a UF2"),
        (circuitpython(), {"target": "."}, "is a folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_and_nothing_is_written(build, tmp_path, capsys, download, options, complaint):
    (tmp_path / "notes.txt").write_text("mine")
    assert build(download, **options) == 1
    assert complaint in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "notes.txt": b"mine",
        "download.uf2": download,
    }


@pytest.mark.parametrize(
    ("name", "size", "complaint"), [("levels.bin", 400_000, "is too small"), ("é.bin", 1, "rename the file")]
)
def test_a_game_that_the_drive_cannot_hold_is_refused(build, tmp_path, capsys, name, size, complaint):
    assert cli.main(["new", "chase"]) == 0
    (tmp_path / "chase" / name).write_bytes(bytes(size))
    assert build(circuitpython("Raspberry Pi Pico W with rp2040"), "--game", "chase") == 1
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "all.uf2").exists()


@pytest.mark.parametrize("files", [{"big": bytes(600_000)}, {f"a/{n}": b"x" for n in range(1100)}])
def test_a_full_drive_is_never_passed_off_as_whole(files):
    with pytest.raises(fat.FullError):
        fat.image("CIRCUITPY", 512 * 1024, files)


def test_an_image_ends_with_its_last_file():
    assert fat.image("CIRCUITPY", 1 << 20, {"a": b"x" * 512}).endswith(b"x" * 512)
