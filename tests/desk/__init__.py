"""A desk with boards on it. Discovery sees only this desk, and only its own ports may be opened."""

import sys
from types import SimpleNamespace

import psutil
import pytest
import serial

from host_sim import cli
from host_sim.commands import flash
from host_sim.talking import drives, ports
from host_sim.virtual import save_file

PICO = ("raspberry_pi_pico", "Raspberry Pi Pico with rp2040")
PICO_W = ("raspberry_pi_pico_w", "Raspberry Pi Pico W with rp2040")
PICO_2 = ("raspberry_pi_pico2", "Raspberry Pi Pico 2 with rp2350a")
PICOSYSTEM = ("pimoroni_picosystem", "Pimoroni PicoSystem with rp2040")
PYBADGE = ("pybadge", "Adafruit Pybadge with samd51j19")


def tree(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }


def put(root, name, data):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(data)


class Desk:
    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        self.partitions, self.ports, self.other_ports, self.boards = [], [], [], []

    def mount(self, name, fstype="vfat"):
        root = self.folder / name
        root.mkdir(exist_ok=True)
        self.partitions.append(
            SimpleNamespace(device=f"disk-{name}", mountpoint=str(root), fstype=fstype, opts="rw")
        )
        return root

    def drive(self, name="CIRCUITPY", model=PICO, version="10.2.1", fstype="vfat"):
        """As CircuitPython formats it."""
        root = self.mount(name, fstype)
        banner = f"Adafruit CircuitPython {version} on 2026-05-13; {model[1]}"
        put(root, "boot_out.txt", f"{banner}\r\nBoard ID:{model[0]}\r\nUID:{self._uid(name)}\r\n".encode())
        put(root, "code.py", b'print("Hello World!")\n')
        put(root, "settings.toml", b"")
        return root

    def board(self, name="CIRCUITPY", **details):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        from tests.desk.fake_board import FakeBoard

        board = FakeBoard(self.drive(name, **details))
        self.boards.append(board)
        self.ports.append(SimpleNamespace(device=board.port, serial_number=self._uid(name), product="Pico"))
        return board

    def bootloader(self, name="RPI-RP2"):
        root = self.mount(name)
        put(root, "INFO_UF2.TXT", f"UF2 Bootloader v3.0\nModel: Raspberry Pi\nBoard-ID: {name}\n".encode())
        return root

    def run(self, *words):
        code = cli.main([str(word) for word in words])
        return code, *self._capsys.readouterr()

    def succeeds(self, *words):
        code, out, err = self.run(*words)
        assert (code, err) == (0, "")
        return out

    def fails(self, *words):
        """Returns the one line that says why."""
        code, out, err = self.run(*words)
        assert code == 1
        assert len(err.splitlines()) == 1
        assert "is running" not in out
        return err

    def _uid(self, name):
        return name.encode().hex().upper()


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, capsys):
    desk = Desk(tmp_path, capsys)
    real_open = serial.Serial.open

    def open_only_ours(port):
        assert port.port in [board.port for board in desk.boards] or port.port.startswith(str(tmp_path))
        real_open(port)

    monkeypatch.setattr(serial.Serial, "open", open_only_ours)
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: desk.partitions)
    monkeypatch.setattr(drives, "LABELS", tmp_path / "by-label")
    monkeypatch.setattr(ports, "repl_comports", lambda: desk.ports)
    monkeypatch.setattr(ports, "comports", lambda: desk.other_ports)
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "data" / "saves.bin")
    monkeypatch.setattr(flash, "PORT_SECONDS", 0)
    # Hundreds of real syncs would take most of the time; one test watches for them.
    monkeypatch.setattr("os.fsync", lambda handle: None)
    yield desk
    for board in desk.boards:
        board.unplug()


@pytest.fixture
def board(desk):
    return desk.board()


@pytest.fixture
def flashed(desk):
    """A board that runs the firmware, and has heard nothing yet."""
    board = desk.board()
    desk.succeeds("build", board.root, "--board", "diy")
    return board


@pytest.fixture
def answers(monkeypatch):
    """What a person at a terminal will type. When the list runs out, they press Ctrl-D."""
    typed = []

    def next_answer(prompt):
        if not typed:
            raise EOFError
        return typed.pop(0)

    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", next_answer)
    return typed
