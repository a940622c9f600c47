"""`check`, with a second simulator in the board's place. tests/device has it on real CircuitPython."""

import contextlib
import sys
import threading
from types import SimpleNamespace

import pytest

from host_sim import script
from host_sim.checking import faults, report, verdict
from host_sim.checking.figures import Figures
from host_sim.checking.puppet import Lap, Puppet
from host_sim.checking.trial import Trial
from host_sim.checking.verdict import Check, Verdict
from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.virtual.wiring import read_wiring
from tests.checking import games

BOARD = "pico-lcd13"
RUN_RIGHT = "wait:200 down:RIGHT wait:500 up:RIGHT wait:200"


@pytest.fixture
def play(tmp_path, capsys):
    """Gives the trial, the exit status and the report. Each side's game has its own spare line."""

    def play(steps, on_board="pass", in_simulator="pass", source=games.RUNNER, board=BOARD, time_up=False):
        clock = threading.Event()
        checks = [
            Check(games.write(tmp_path / side, line, source), read_wiring(board), script.parse(steps))
            for side, line in (("a", on_board), ("b", in_simulator))
        ]
        with contextlib.ExitStack() as stack:
            puppets = [Puppet(stack.enter_context(each.simulated()), each.folder, clock) for each in checks]
            trial = Trial("Pico", checks[1].folder, *puppets)
            if time_up:
                clock.set()
            trial.play(checks[0].steps)
        passed = report.tell(Verdict([trial], None, len(checks[0].steps)))
        return trial, int(not passed), capsys.readouterr().out

    return play


@pytest.mark.parametrize("board", [BOARD, "pico-st7735"])
def test_a_sound_game_passes_the_seeded_presses_at_its_own_rate(play, board):
    trial, status, said = play("", board=board)
    assert (status, trial.findings, trial.figures.rates) == (0, [], {30})
    assert trial.figures.frames_a_second == pytest.approx(30, abs=0.5)
    assert all(words in said for words in ("Time to open", "Heap left", "Frames a second", "Passed"))


@pytest.mark.parametrize("value", ["__import__('random').randrange(99)", "int(99 * time.monotonic())"])
def test_chance_and_time_are_the_same_on_both(play, value):
    line = f"import time; self.x = {value}"
    trial, status, _ = play(RUN_RIGHT, f"{line}; time.sleep(0.01)", line)
    assert (status, trial.findings) == (0, [])


@pytest.mark.parametrize(
    ("on_board", "in_simulator", "status"), [("8.99", "9.0", 0), ("7.0", "9.0", 1), ("8", "9", 1)]
)
def test_only_floats_excuse_a_difference_and_only_of_a_pixel(play, on_board, in_simulator, status):
    _, found, said = play("wait:300", f"self.ticks = {on_board}", f"self.ticks = {in_simulator}")
    assert found == status and said.count(f"main.py, line {games.TEXT_LINE - 1}: the board draws box(") == 1


def test_what_the_firmware_would_tell_the_player_is_a_fault(play):
    line = "self.x = 'long ' * 200"
    source = games.RUNNER.replace('self.x += kit.held("RIGHT")', "...").replace("text(self.x", "text(1")
    _, status, said = play("wait:100 Y", line, line, source)
    assert status == 1 and "Not saved" in said


def test_the_simulator_plays_on_to_find_a_late_fault(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(verdict, "ALONE_SECONDS", 600)  # However busy this computer is.
    alone = Check(games.write(tmp_path, "1 // (600 - self.ticks)"), read_wiring(BOARD)).alone(lambda done: 0)
    (finding,) = alone.findings
    assert finding.at_ms > 20_000 and f"line {games.SPARE_LINE}: ZeroDivisionError" in finding.words


@pytest.mark.parametrize(
    ("looks", "leak"),
    [
        ((9000, 8000, 7000, 6000), 500),
        ((9000, 8000, 7000, 20000, 19000), 500),
        ((9000, 8000, 7000, 6000, 6000, 6000, 6000), 0),
        ((9000, 8000, 7000), 0),
        ((9000, 5000, 5000, 4000), 0),
    ],
)
def test_only_a_heap_that_keeps_falling_is_a_leak(looks, leak):
    figures = Figures()
    for free in looks:
        figures.note_heap(free)
        figures.note_laps([Lap(2000, False, False)], 30)
    assert figures.leak == leak


def test_the_simulator_keeps_in_step_with_a_board_that_drops_frames(play):
    trial, status, said = play(f"{RUN_RIGHT} wait:2000", on_board="import time; time.sleep(0.04)")
    assert status == 0 and "drops frames" in said
    assert trial.figures.frames_a_second < 10 and trial.figures.slowest_ms >= 120  # three ticks


def test_a_difference_is_traced_to_the_line_that_drew_it(play):
    _, status, said = play(RUN_RIGHT, on_board="self.x = min(self.x, 4)")
    assert status == 1
    assert f"main.py, line {games.TEXT_LINE}: the board draws text('4', 8, 8) where the simulator" in said
    assert "self.x is 4 on the board" in said and "self.ticks" not in said


@pytest.mark.parametrize(
    ("side", "line", "where", "words"),
    [
        ("on_board", "1 // (5 - self.x)", "Failed on a Pico", "ZeroDivisionError"),
        ("on_board", "raise MemoryError", "Failed on a Pico", "out of memory"),
        ("in_simulator", "1 // (5 - self.x)", "only the simulator failed", "ZeroDivisionError"),
        ("on_board", "while self.x: __import__('time').sleep(1)", "on a Pico", "this has run for 10 s"),
    ],
)
def test_a_fault_is_given_with_its_place(play, side, line, where, words):
    _, status, said = play(RUN_RIGHT, **{side: line})
    assert status == 1 and where in said and f"main.py, line {games.SPARE_LINE}: {words}" in said


def test_typing_waiting_for_words_and_pictures_work_as_in_any_script(play, tmp_path):
    steps, line = f"idle type:%1B[C until:got%20RIGHT shot:{tmp_path}/a.png", "print('got', key)"
    trial, status, said = play(steps, line, line, games.TURN_BASED)
    assert (status, trial.steps_done, (tmp_path / "a.png").is_file()) == (0, 4, True)
    assert "Frames a second" in said and "RATE" not in said


def test_a_scripts_first_press_reaches_the_game(play):
    line = "print('got', key)"
    assert play("A until:got%20A", line, line, games.TURN_BASED)[1] == 0


def test_a_game_may_print_anything(play):
    line = "print('check: (', 'caf\\xe9', end='')"
    assert play(RUN_RIGHT, line, line)[1] == 0


def test_a_check_that_had_no_time_to_play_does_not_pass(play):
    with pytest.raises(UserError, match="too little was played"):
        play(RUN_RIGHT, time_up=True)


@pytest.mark.parametrize(
    "wait", [[Lap(400, False, True), Lap(500, False, False)], [Lap(6, False, False)] * 99]
)
def test_the_wait_after_a_pause_or_at_a_card_is_not_a_slow_frame(wait):
    figures, frame = Figures(), [Lap(30, False, False), Lap(20, True, True)]
    figures.note_laps([*frame * 3, *wait, *frame * 3], 20)
    assert (figures.frames_a_second, figures.slowest_ms) == (20, 20)


def test_a_boards_traceback_leads_to_the_games_last_line(tmp_path):
    heard = """Traceback (most recent call last):
  File "games/runner/main.py", line 9, in draw
  File "/games/runner/parts/hero.py", line 4, in show
  File "/lib/nibblebox/kit/__init__.py", line 90, in sprite
KeyError: ghost
"""
    with pytest.raises(faults.GameError) as caught:
        faults.raise_any(heard, tmp_path / "runner")
    assert str(caught.value) == f"{tmp_path / 'runner/parts/hero.py'}, line 4: KeyError: ghost"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--script", "JUMP"], "step 1, 'JUMP'"),
        (["--script", ""], "no steps"),
        (["--board", "pi-bonnet"], "try pico-lcd13"),
        ([], "[emulator]"),
    ],
)
def test_what_stands_in_the_way_is_named_before_any_download(tmp_path, monkeypatch, capsys, flags, cause):
    monkeypatch.setitem(sys.modules, "rp2040py.device.bootrom", None)
    monkeypatch.delattr("host_sim.circuitpython.download.image")
    assert main(["check", str(games.write(tmp_path)), *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("command", ["check", "bench"])
def test_with_no_uf2_the_download_is_used(tmp_path, monkeypatch, capsys, command):
    monkeypatch.setattr("host_sim.emulator.node.insist", lambda: None)
    monkeypatch.setattr(
        "host_sim.circuitpython.download.image", lambda: SimpleNamespace(path=tmp_path / "got.uf2")
    )
    assert main([command, *[str(games.write(tmp_path))] * (command == "check")]) == 1
    assert "got.uf2" in capsys.readouterr().err
