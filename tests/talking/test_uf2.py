import errno
import shutil
import struct

import pytest

from host_sim.talking import bootloader
from tests.desk import PICO, PICO_2, PICO_W, put, tree

RP2040, ABSOLUTE, RP2350, SAMD51 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0x55114460


def blocks(program, family=RP2040, address=0x10000000):
    pages = [program[at : at + 256] for at in range(0, len(program), 256)]
    magic = (0x0A324655, 0x9E5D5157, 0x2000)
    return b"".join(
        struct.pack("<8I476sI", *magic, address + 256 * n, 256, n, len(pages), family, page, 0x0AB16F30)
        for n, page in enumerate(pages)
    )


def image(model=PICO, version="10.2.1", family=RP2040):
    # The banner straddles two blocks.
    banner = f"Adafruit CircuitPython {version} on 2026-05-13; {model[1]}"
    welcome = f"Welcome to Adafruit CircuitPython {version}!".encode().ljust(230, b"\0")
    return blocks(welcome + banner.encode() + bytes(500), family)


@pytest.fixture
def file(tmp_path):
    put(tmp_path, "image.uf2", image())
    return tmp_path / "image.uf2"


def restart_on_write(desk, monkeypatch, root, then, error=None):
    """The bootloader takes the image and goes, as on a board."""
    taken = []

    def write(path, data):
        assert path.parent == root
        taken.append(data)
        shutil.rmtree(root)
        then()
        if error:
            raise error

    monkeypatch.setattr(bootloader, "write_through", write)
    return taken


@pytest.mark.parametrize("error", [None, OSError(errno.EIO, "Input/output error")])
def test_from_the_box_to_playing_in_one_command(desk, monkeypatch, file, error):
    bystander, root = desk.board("ANOTHER"), desk.bootloader()
    taken = restart_on_write(desk, monkeypatch, root, desk.board, error)
    assert "running on diy" in desk.succeeds("flash", "--uf2", file, "--board", "diy", "--drive", root)
    assert taken == [image()]
    assert not (bystander.root / "lib").exists()


def test_a_pico_2s_image_may_open_with_a_block_of_no_chip(desk, monkeypatch, file):
    file.write_bytes(blocks(bytes(256), ABSOLUTE) + image(PICO_2, family=RP2350))
    restart_on_write(desk, monkeypatch, desk.bootloader("RP2350"), lambda: desk.board(model=PICO_2))
    assert "is running" in desk.succeeds("flash", "--uf2", file, "--board", "diy")


def test_an_old_circuitpython_is_sent_to_its_bootloader_and_replaced(desk, monkeypatch, file, tmp_path):
    board = desk.board(version="8.2.10")

    def enter_bootloader():
        shutil.rmtree(board.root)
        desk.bootloader()

    board.at_1200_baud = enter_bootloader
    restart_on_write(desk, monkeypatch, tmp_path / "RPI-RP2", desk.drive)
    board.nvm[:4] = b"NIBL"
    out = desk.succeeds("flash", "--uf2", file, "--board", "diy")
    assert out.index("A copy of the board's saves") < out.index("Writing") < out.index("CircuitPython 10.2.1")


def test_with_no_port_it_says_how_to_reach_the_bootloader(desk, file):
    desk.drive()
    assert "hold BOOTSEL" in desk.fails("flash", "--uf2", file)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (image(PICO_2, family=RP2350), "is for RP2350, but the RP2040 bootloader"),
        (image(family=SAMD51), "is for neither RP2040 nor RP2350"),
        (image()[:-512], "cut short"),
        (image()[:-100], "cut short"),
        (b"", "not a UF2"),
        (b"<!DOCTYPE html>" * 100, "not a UF2"),
        (image(version="8.2.10"), "needs 9.0.0"),
        (blocks(b"MicroPython v1.28.0"), "not CircuitPython"),
        (blocks(b"an eraser", address=0x20000000), "not CircuitPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_not_written(desk, file, data, words):
    root = desk.bootloader()
    file.write_bytes(data)
    assert words in desk.fails("flash", "--uf2", file)
    assert list(tree(root)) == ["INFO_UF2.TXT"]


def test_a_missing_image(desk, tmp_path):
    assert "there is no file" in desk.fails("flash", "--uf2", tmp_path / "typo.uf2")


def test_another_models_image_would_wipe_the_drive(desk, file):
    desk.board(model=PICO_W)
    assert "could wipe the Raspberry Pi Pico W" in desk.fails("flash", "--uf2", file)


def test_a_board_that_does_not_come_back(desk, monkeypatch, file):
    monkeypatch.setattr(bootloader, "MOUNT_SECONDS", 0)
    root = desk.bootloader()
    assert "no CIRCUITPY drive appeared" in desk.fails("flash", "--uf2", file)
    assert tree(root)["circuitpython.uf2"] == image()
