"""The bench's probes, checked from outside."""

import pytest

from host_sim.bench import table, tour
from host_sim.bench.boards import BOARD, PICO_KB, CrashError, RealBoard, findings, program
from host_sim.emulator.pico import drive_files
from host_sim.errors import UserError
from host_sim.talking.repl import Repl
from host_sim.virtual.clock import MS
from host_sim.virtual.flash import BLANK


@pytest.fixture
def files():
    return drive_files(BOARD, seed=1)


def test_the_probes_figures_agree_with_a_run_that_has_no_probe(power_on, files):
    def probe(*arguments):
        probed = power_on({**files, "code.py": program(*arguments).encode()})
        probed.until("Code done running")
        return findings(probed.console)

    (start,) = probe("start", "=launcher", b"")
    keypad, press = probe("timing", "DOWN", b"")
    (look,) = probe("memory", "=launcher", b"", PICO_KB * 1024)  # roomy, as the plain run is

    plain = power_on(files)
    began = plain.now_ms
    plain.run("type:? until:live= until:%0A wait:50 type:? until:live= until:%0A")  # The second is at rest.
    assert start["started"] == pytest.approx(plain.panel.last_byte_at / MS - began, abs=150)
    assert look["size"] == pytest.approx(int(plain.console.rpartition("live=")[2].split()[0]), abs=1024)
    blits, pressed = plain.panel.blits, plain.now_ms
    plain.down("DOWN")
    while plain.panel.blits == blits and plain.now_ms < pressed + 100:
        plain.wait(0.25)
    worst = keypad["scan"] + max(press["laps"]) + press["answer"]
    assert press["answer"] - 1 <= plain.now_ms - pressed <= worst + 1


def test_the_emulator_wakes_from_every_sleep_on_usb(power_on):
    code = b"""
import supervisor, time
while not supervisor.runtime.serial_connected: time.sleep(0.01)
late = 0
for ms in list(range(1, 11)) * 20:
    began = time.monotonic_ns()
    time.sleep(ms / 1000)
    late = max(late, time.monotonic_ns() - began - ms * 1_000_000)
print("late", late, supervisor.runtime.usb_connected)
"""
    pico = power_on({"code.py": code})
    pico.until("Code done running")
    late, on_usb = pico.console.partition("late ")[2].split()[:2]
    assert (int(late) < 2 * MS, on_usb) == (True, "True")


def test_a_probe_runs_through_a_serial_port_and_leaves_the_saves_alone(plug_in, files, monkeypatch):
    monkeypatch.setattr("host_sim.bench.boards.PROBE_SECONDS", 1200)
    pico, port = plug_in({**files, "code.py": b""})
    with Repl(port) as repl:
        board = RealBoard(repl)
        assert table.about(board)["board"] == "raspberry_pi_pico"
        _, *found = findings(board.run(program("timing", "=micemen.play UP watch", tour.saves())))
        with pytest.raises(CrashError, match="ValueError"):
            findings(board.run(program("search", [b"not a game"])))
        writes = len(pico.writes)
        board.run("from nibblebox.hal import spare\nspare.hold([bytearray(512)] * 8)")
        assert len(pico.writes) == writes
    tour.check_route(found)
    assert found[1]["frames"] + found[2]["frames"]
    assert pico.nvm == BLANK


def test_a_board_without_the_firmware_is_told_how_to_get_it(plug_in):
    _, port = plug_in({"code.py": b""})
    with Repl(port) as repl, pytest.raises(UserError, match="nibblebox flash"):
        table.about(RealBoard(repl))
