"""The commands that talk to a board, against real CircuitPython's REPL, through pyserial."""

import pytest

from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.talking import console, on_board
from host_sim.talking.repl import Repl
from host_sim.virtual import save_file
from host_sim.virtual.flash import BLANK
from host_sim.virtual.handheld import Handheld
from nibblebox import __version__

BOARD = "pico-lcd13"
COUNTING = b"import time\nwhile True:\n    print('tick')\n    time.sleep(0.05)\n"


def test_code_runs_on_a_parked_board_which_then_restarts(plug_in):
    _, port = plug_in({"code.py": COUNTING})
    with Repl(port) as repl:
        assert repl.listen("tick", repl.patience)
        with repl.parked():
            assert repl.run("print(6 * 7)") == "42\n"
            assert on_board.safe_mode_reason(repl) is None
            with pytest.raises(UserError, match="ZeroDivisionError"):
                repl.run("1 / 0")
        assert repl.listen("tick", repl.patience)


def test_a_board_whose_program_has_ended_can_be_parked_twice(plug_in):
    _, port = plug_in({"code.py": b"pass\n"})
    for _ in range(2):
        with Repl(port) as repl:
            repl.park()
            assert repl.run("print('parked')") == "parked\n"


def test_the_boards_checksums_find_changed_and_missing_files(plug_in):
    files = {"code.py": COUNTING, "lib/long_name/data.bin": bytes(range(256)) * 5, "empty.txt": b""}
    _, port = plug_in(files)
    with Repl(port) as repl, repl.parked():
        assert on_board.wrong_files(repl, files) == []
        expected = {**files, "code.py": COUNTING + b"#", "gone.py": b""}
        assert on_board.wrong_files(repl, expected) == ["code.py", "gone.py"]


def test_a_crash_at_start_is_heard(plug_in):
    _, port = plug_in({"code.py": b"import absent\n"})
    with Repl(port) as repl:
        with repl.parked():
            pass
        assert console.ask_status(repl, console.BOOT_SECONDS) is None
        (traceback,) = console.tracebacks(repl.heard)
    assert "absent" in console.summary(traceback)


def test_saves_go_to_the_flash_chip_and_come_back(plug_in, tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "saves.bin")
    with Handheld(BOARD, seed=1) as simulator:
        simulator.run("idle type:m idle type:e idle:1000 UP idle:1000")
    assert simulator.flash.image != BLANK
    (tmp_path / "played.bin").write_bytes(simulator.flash.image)
    pico, port = plug_in({"code.py": COUNTING})
    assert main(["saves", "restore", str(tmp_path / "played.bin"), "--port", port]) == 0
    assert pico.nvm == simulator.flash.image
    assert main(["saves", "backup", str(tmp_path / "back.bin"), "--port", port]) == 0
    assert (tmp_path / "back.bin").read_bytes() == simulator.flash.image


def test_flash_verifies_the_files_and_sees_the_firmware_start(plug_in, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "saves.bin")
    # The emulator has no USB storage: the board gets a copy of the folder that stands for its drive.
    drive = tmp_path / "CIRCUITPY"
    assert main(["build", str(drive), "--board", BOARD]) == 0
    files = {p.relative_to(drive).as_posix(): p.read_bytes() for p in drive.rglob("*") if p.is_file()}
    _, port = plug_in(files)
    with Repl(port) as repl, repl.parked():
        (drive / "boot_out.txt").write_text(repl.run("print(open('/boot_out.txt').read())"))

    assert main(["flash", "--drive", str(drive), "--port", port]) == 0
    assert f"Nibblebox {__version__} is running on {BOARD}" in capsys.readouterr().out
    assert main(["doctor", "--drive", str(drive), "--port", port]) == 0
