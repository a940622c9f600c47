"""The bench's workings, with the simulator as its board. The simulator's times are made up, and exact."""

import ast
import contextlib
import sys
import tomllib
from pathlib import Path

import pytest

from host_sim.bench import table, tour
from host_sim.bench.boards import BOARD, PROBE_SECONDS, CrashError
from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.virtual.flash import BLANK
from host_sim.virtual.handheld import Handheld
from nibblebox import __version__
from tests.desk import PICO_W
from tests.firmware.player import Player
from tests.firmware.scenes import SCENES
from tests.talking.test_uf2 import image as uf2

NO_HEAP = "import gc\ngc.mem_alloc = gc.mem_free = lambda: 0\n"
FUTURE = "from __future__ import annotations\n"
FACTS = {"free": 190 * 1024, "stack": 3072}


class Simulated:
    def __init__(self, folder, games=()):
        self.folder, self.games = folder, games

    def with_game(self, folder, wiring):
        return Simulated(self.folder, [folder])

    def run(self, source):
        (self.folder / "code.py").write_text(NO_HEAP + source.replace(FUTURE, ""))
        with Handheld(BOARD, seed=1, overlay=self.folder, games=self.games) as handheld:
            while handheld.running:
                assert handheld.now_ms < 1000 * PROBE_SECONDS, "the probe never ends"
                handheld.wait(1000)
        assert handheld.flash.image == BLANK, "a probe must leave the board's saves alone"
        return handheld.console


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return table.Bench(Simulated(tmp_path_factory.mktemp("drive")), FACTS)


def figures(group, bench):
    return {row.name.strip(): row.figure for row in table.GROUPS[group](bench)}


def test_the_heap_is_tried_on_every_screen_that_the_games_have(bench):
    seen = figures("heap", bench)
    for flash, keys in SCENES.values():
        with Player(flash=flash(), keyboard=True) as player:
            screen = player.press(keys).screen
        if screen.startswith(("codebreaker.", "micemen.")):
            assert screen in seen, "add it to tour.EVERY_SCREEN"


def test_the_sprites_are_paced_and_drawn(bench):
    eight, sixteen = table.GROUPS["sprites"](bench)
    assert (eight.figure, sixteen.figure) == (30, 30)
    assert 1 < float(eight.note.split()[0]) < float(sixteen.note.split()[0])  # The wire alone takes that.


def test_scrolling_is_compared_with_displayio_by_the_work_in_a_frame(bench):
    class Scrolling(Canned):
        is_emulated = False

        def with_game(self, folder, wiring):
            return self

        def run(self, source):
            if "import displayio" in source:
                return Canned({"frames": 8, "ms": 2400, "napped": 0}).run(source)
            *_, set_ups = ast.literal_eval(source.rpartition("run(*")[2].partition(")\nexcept")[0])
            times = [
                {"ms": 3000, "napped": 0} if down else {"ms": 2000, "napped": 500} for _, down, _ in set_ups
            ]
            return Canned(*({"frames": 60, "height": 224, **each} for each in times)).run(source)

    rows = table.GROUPS["scrolling"](table.Bench(Scrolling(), FACTS))
    expected = [(30, False), (20, True), (3.3, False), (12, False), (30, False)]
    assert [(row.figure, row.missed) for row in rows] == expected


def test_the_champion_is_timed_move_by_move(bench):
    hards = figures("play", bench)["Hard's move in that game, under the shell"]
    # The simulator charges by the slice, and hers are longer. All three moves together would pass the top.
    assert hards < figures("champion", bench)["Rung 8's longest move, with 110 KB free"] < 3 * hards


def test_play_sees_thinking_and_animation(bench):
    rows = figures("play", bench)
    assert rows["The same while the computer thinks"] > 5
    assert rows["Hard's move in that game, under the shell"] > 50
    assert rows["Animation, longest pause"] >= 1000 // rows["Animation, frames a second"] > 0


# The wire alone takes 14 ms for the whole glass, and 9 for the board. The panel needs 120 ms to wake.
@pytest.mark.parametrize(
    ("group", "names", "least"),
    [
        ("start", [], 120),
        ("resume", [], 120),
        ("games", ["codebreaker.rules", "micemen.opening"], 14),
        ("redraw", [], 9),
    ],
)
def test_each_time_includes_the_drawing(bench, group, names, least):
    (_, worst), *details = figures(group, bench).items()
    assert sorted(name for name, _ in details) == sorted(names)
    assert all(least <= ms <= worst for ms in [worst, *dict(details).values()])


def test_each_menu_is_timed_against_its_own_target(bench):
    rows = list(table.menus(bench))
    targets, names = [row.at_most for row in rows], [row.name.strip() for row in rows]
    assert (targets[0], sorted(names[1:3])) == (250, sorted(tour.SLOT_MENUS))
    assert (targets[3], sorted(names[4:])) == (200, sorted(tour.MENUS))
    assert all(3 <= row.figure <= max(rows[0].figure, rows[3].figure) for row in rows)


def test_a_pico_w_is_not_held_to_a_picos_menus(bench):
    (row,) = table.menus(with_board(bench.board, bench, facts={**FACTS, "free": 121 * 1024}))
    assert "not measured" in row.name and not row.missed


@pytest.mark.parametrize(("probe", "more"), [("timing", ()), ("memory", (0,))])
def test_a_tour_that_loses_its_way_stops_and_says_so(bench, probe, more):
    with pytest.raises(UserError, match="expected the screen settings and found launcher"):
        bench.run(probe, "=settings A =launcher", b"", *more)


def test_the_search_probe_makes_a_whole_move_from_each_position(bench):
    assert [move["positions"] > 100 for move in bench.run("search", table.positions())] == [True] * 3


class Canned:
    def __init__(self, *found):
        self.found = found

    def run(self, source):
        return "".join(f"bench: {finding}\n" for finding in self.found)


def with_board(board, bench, **options):
    other = table.Bench(board, **{"facts": FACTS, **options})
    other.saves = bench.saves
    return other


def step(name, state=0, laps=(0, 0), frames=(), worked=0, **more):
    return {"step": name, "state": state, "laps": laps, "frames": frames, "worked": worked, **more}


def test_figures_are_the_worst_that_the_tour_saw(bench):
    board = Canned(
        {"scan": 5},
        step("LEFT", answer=2, laps=(9, 0)),
        step("A", answer=4, laps=(8, 0)),
        step("B", answer=90),
        step("watch", frames=(16, 17, 26)),
        step("RIGHT", state=1, answer=3, laps=(0, 11), frames=(41,), worked=1500),
        step("=launcher", laps=(0, 23)),
        step("X", answer=1, worked=700),
    )
    assert [(row.figure, row.missed) for row in table.play(with_board(board, bench))] == [
        (5 + 9 + 4, False),
        (5 + 23 + 3, True),
        (40, True),
        (41, True),
        (1500, False),
    ]


class Starved:
    """Crashes as CircuitPython does until it has so much heap, counting the deeper stack."""

    def __init__(self, free_kb):
        self.free_kb = free_kb

    def run(self, source):
        *_, free = ast.literal_eval(source.rpartition("run(*")[2].partition(")\nexcept")[0])
        error = "MemoryError" * (free + 1536 < self.free_kb * 1024)
        crash = f'Traceback (most recent call last):\n  File "x.py", line 1, in f\n{error}\n'
        look = {"step": "=launcher", "name": "launcher", "size": 70 * 1024 + 16, "count": 0}
        return crash if error else f"bench: {look}\n"


def test_a_tour_goes_on_after_a_restart_with_the_saves_as_they_were(bench):
    class Restarting:
        def __init__(self):
            self.starts = []

        def run(self, source):
            steps, saves, _ = ast.literal_eval(source.rpartition("run(*")[2].partition(")\nexcept")[0])
            self.starts.append((steps.split(), saves))
            look = {"step": "=launcher", "name": "launcher", "size": len(self.starts)}
            leaving = [{"count": 5, "nvm": part} for part in ("0102", "03ff")] * (len(self.starts) == 1)
            return "".join(f"bench: {found}\n" for found in [look, *leaving])

    board = Restarting()
    assert [look["size"] for look in with_board(board, bench).squeeze(110)] == [1, 2]
    assert board.starts[1] == (board.starts[0][0][5:], b"\1\2\3")


def test_a_tour_that_runs_out_is_tried_with_more(bench):
    rows = table.heap(with_board(Starved(122), bench, free_kb=111))
    assert [(row.figure, row.missed) for row in rows] == [
        *[(111, False), (121, False)],
        *[(131, True), (0, False), (70.1, False), (70.1, False)],
    ]


@pytest.mark.parametrize("needed", [71, 93, 110, 125])
def test_the_least_heap_is_found_to_within_2_kb(bench, needed):
    *tries, least = table.least_heap(with_board(Starved(needed), bench))
    assert needed <= least.figure <= needed + 1 and len(tries) <= 6


@pytest.mark.parametrize("group", ["heap", "least-heap"])
def test_a_board_that_has_too_little_is_reported(bench, group):
    with pytest.raises(CrashError, match="MemoryError"):
        figures(group, with_board(Starved(125), bench, facts={"free": 118 * 1024, "stack": 3072}))


def test_only_the_chosen_rows_are_run(bench, monkeypatch, capsys):
    facts = {**FACTS, "nibblebox": __version__, "board": "pico", "circuitpython": "10"}
    monkeypatch.setattr(table, "about", lambda board: facts)
    monkeypatch.setattr("host_sim.emulator.image.read_uf2", lambda path: b"")
    monkeypatch.setattr("host_sim.commands.bench.EmulatedBoard", lambda *_: bench.board)
    assert main(["bench", "--uf2", "any.uf2", "--rows", "redraw,start"]) == 0
    rows = capsys.readouterr().out.partition("Target\n")[2].splitlines()
    assert [row.split()[0] for row in rows] == ["Redrawing", "Start"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--uf2 x --rows stat", "choose from start"), ("--port x --source", "is for the emulator")],
)
def test_a_wrong_flag_is_named(flags, cause, capsys):
    with contextlib.suppress(SystemExit):
        main(["bench", *flags.split()])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no file"),
        (b"", "not a UF2"),
        (b"<html>", "not a UF2"),
        (uf2()[:300], "cut short"),
        (uf2()[:-512], "cut short"),
        (uf2() + bytes(512), "damaged"),
        (uf2(PICO_W), "not CircuitPython for the first Pico"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_gets_one_line(tmp_path, capsys, content, cause):
    path = tmp_path / "image.uf2"
    if content is not None:
        path.write_bytes(content)
    assert main(["bench", "--uf2", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_without_the_extra_it_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "rp2040py.device.bootrom", None)
    (tmp_path / "image.uf2").write_bytes(uf2())
    assert main(["bench", "--uf2", str(tmp_path / "image.uf2")]) == 1
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (package,) = project["optional-dependencies"]["emulator"]
    assert f"'.[emulator]'; with pipx, pipx inject nibblebox {package};" in capsys.readouterr().err


def test_a_port_that_is_not_there_gets_one_line(tmp_path, capsys):
    assert main(["bench", "--port", str(tmp_path / "tty")]) == 1
    assert "there is no port" in capsys.readouterr().err
