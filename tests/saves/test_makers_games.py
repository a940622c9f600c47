"""Makers' games stay saved, whatever their length, however they are left, and however they are edited."""

import pytest

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB
from host_sim.virtual.modules.supervisor import ReloadException
from nibblebox.core.packing import unpack
from nibblebox.shell.storage.contents import Kept
from tests.firmware.player import Player, saves_on
from tests.making.games import DOCS, made, playing, said

SUMMING = """
    STATE = ("total",)
    def start(self): self.total = 0
    def press(self, key):
        if key == "UP": print(self.total, self.best)
        return {"k": 1, "e": 0}.get(key)
    def play(self, move):
        self.total = (3 * self.total + self.dice.below(9)) % 100_003
        if not move:
            self.score = self.best + 1
            self.end()
"""
STATELESS = SUMMING.replace('STATE = ("total",)', "")
RUNNING = """
    STATE, PROGRESS, level, RATE = ("n", "hoard"), ("level",), 0, 10
    def start(self): self.n, self.hoard = 0, b""
    def tick(self): self.n += 1
    def press(self, key):
        if key == "UP": print(self.n, self.level, self.best)
        if key == "LEFT": self.level += 1
        if key == "RIGHT": self.score += 1
        if key == "X": self.hoard = bytes(600)
        if key == "DOWN":
            self.score = self.best + 1
            self.end()
"""


def looked_at(player, steps=""):
    """What the game prints on UP after these steps, and after resuming if it is then paused."""
    player.run(steps + " wait:400")
    words = said(player, "A " * player.screen.endswith(".pause") + "UP")
    return [int(word) for word in words]


def moves(count):
    return f"type:{'k' * count} wait:{8 * count + 300}"


def nearly_full(room):
    flash = Flash()
    saves = saves_on(flash)
    assert saves.shelf("hoarder").keep(1, Kept(b"", b"", bytes(saves.capacity - room)))
    return flash


def edited(game, old, new):
    main = game / "main.py"
    assert old in main.read_text()
    main.write_text(main.read_text().replace(old, new))


# Long games


@pytest.mark.parametrize("body", [SUMMING, STATELESS], ids=["with STATE", "without"])
def test_three_games_of_over_a_thousand_moves_fit_and_come_back(tmp_path, body):
    games, flash, seen = [made(tmp_path, body, "TurnBased", name) for name in "abc"], Flash(), []
    for game in games:
        with playing(game, flash=flash) as player:
            seen.append(looked_at(player, moves(1040)))
            assert not player.crashed
    assert saves_on(flash).used() <= 3500
    for game, before in zip(games, seen, strict=True):
        with playing(game, flash=flash) as player:
            assert looked_at(player) == before


def test_a_game_that_names_its_state_takes_little_room_and_can_still_be_undone(tmp_path):
    with playing(made(tmp_path, SUMMING, "TurnBased")) as player:
        before = looked_at(player, moves(479))
        player.run(f"wait:9000 {moves(41)} wait:9000 cycle idle")
        assert len(player.saved.shelf("demo").kept().moves) <= 240
        assert looked_at(player, "type:" + "%7F" * 41) == before


@pytest.mark.parametrize(
    ("body", "why"),
    [(STATELESS, "names no STATE"), (SUMMING.replace('("total",)', '("score",)'), "does not restore total")],
    ids=["no STATE", "too little"],
)
def test_one_that_cannot_be_folded_tells_its_maker_early_and_its_player_before_any_loss(tmp_path, body, why):
    with playing(made(tmp_path, body, "TurnBased"), flash=nearly_full(400)) as player:
        player.run(moves(240) + " wait:5000")
        assert why in player.console
        played = 240
        while player.screen == "demo.play":
            player.run(moves(1))
            played += 1
        assert player.sees("Moves from here on")
        assert len(player.saved.shelf("demo").kept().moves) == played
        before = player.flash.image
        player.run(f"A {moves(50)} B idle")
        assert (player.flash.image, player.crashed) == (before, False)


# Edits


def test_a_slip_in_play_shows_its_line_and_leaves_the_save_as_it_was(tmp_path):
    game = made(tmp_path, SUMMING, "TurnBased")
    with playing(game) as player:
        before = looked_at(player, moves(5))
    edited(game, "if not move:", "if kit.tune('H5') or not move:")
    with playing(game, flash=player.flash) as player:
        assert (player.press().screen, player.sees("main.py, line 10")) == ("crash", True)
        assert "not a note" in player.console
    edited(game, "H5", "A5")
    with playing(game, flash=player.flash) as player:
        assert looked_at(player) == before


@pytest.mark.parametrize(
    ("rule", "screen"), [("if self.total:", "refused"), ("if [0][bool(self.total)]:", "crash")]
)
def test_a_save_that_new_rules_refuse_waits_until_the_player_agrees(tmp_path, rule, screen):
    game = made(tmp_path, SUMMING, "TurnBased")
    with playing(game) as player:
        player.run(moves(9))
    edited(game, "if not move:", rule)
    with playing(game, flash=player.flash) as player:
        assert (player.press().screen, player.crashed) == (screen, screen == "crash")
        assert player.sees("The save does not replay")
        player.choose("New game").press("n")
        assert len(player.saved.shelf("demo").kept().moves) == 9
        assert player.choose("New game").press("y").screen == "demo.play"


@pytest.mark.parametrize("names", ['("n", "hoard", "more")', '("n", "more")'], ids=["added", "renamed"])
def test_a_changed_state_keeps_the_other_names(tmp_path, names):
    game = made(tmp_path, RUNNING)
    with playing(game) as player:
        ticks, *_ = looked_at(player, "wait:2000")
        player.run("Y idle")
    edited(game, '("n", "hoard")', names)
    edited(game, "def start(self):", "def start(self): self.more = 7;")
    edited(game, "print(self.n, self.level, self.best)", "print(self.n, self.more)")
    with playing(game, flash=player.flash) as player:
        assert looked_at(player) == [pytest.approx(ticks, abs=2), 7]


def test_a_folder_renamed_by_case_is_the_same_game(tmp_path):
    game = made(tmp_path, SUMMING, "TurnBased", "Chase")
    with playing(game) as player:
        before = looked_at(player, moves(5))
    with playing(game.rename(tmp_path / "chase"), flash=player.flash) as player:
        assert looked_at(player) == before
        assert len(player.press("k").saved.names()) == 1


# Real time


def test_a_cut_loses_less_than_thirty_seconds(tmp_path):
    with playing(made(tmp_path, RUNNING)) as player:
        for seconds in 27, 29, 55, 57:
            ticks, *_ = looked_at(player, f"RIGHT wait:{1000 * seconds}")
            assert 0 <= ticks - looked_at(player, "cycle idle")[0] < 300


@pytest.mark.parametrize("way", ["Ctrl-C", "a reload", "empty cells", "the window"])
def test_every_way_of_leaving_saves_it(tmp_path, way):
    with playing(made(tmp_path, RUNNING), "diy") as player:
        ticks, *_ = looked_at(player, "RIGHT wait:3000")
        if way == "empty cells":
            player.battery_volts = 2.5
            player.wait(7000)
            assert player.sees("Your game is saved")
            player.battery_volts, ticks = 4.5, ticks + 60
        elif way == "the window":
            player.leave()
        else:
            player.throw(ReloadException()) if way == "a reload" else player.type("\x03")
        assert looked_at(player, "wait:50 cycle idle") == [pytest.approx(ticks, abs=5), 0, 1]


@pytest.mark.parametrize("body", [RUNNING, "RATE = 10"], ids=["too big", "no STATE"])
def test_empty_cells_never_call_it_saved_if_it_is_not(tmp_path, body):
    with playing(made(tmp_path, body), "diy") as player:
        player.run("X")
        player.battery_volts = 2.5
        player.wait(11_000)
        assert not player.sees("Your game is saved")
        assert player.sees("NOT")


def test_a_state_that_outgrows_its_room_gives_both_sizes_and_the_last_that_fitted_stays(tmp_path):
    with playing(made(tmp_path, RUNNING)) as player:
        ticks, *_ = looked_at(player, "wait:2000 Y idle")
        player.run("RIGHT X wait:29000")
        assert player.sees("Not saved") and player.sees("512")
        assert "STATE takes 6" in player.console
        assert looked_at(player, "cycle idle") == [pytest.approx(ticks, abs=1), 0, 1]


def test_progress_outlasts_a_cut_as_soon_as_it_shows(tmp_path):
    with playing(made(tmp_path, RUNNING)) as player:
        for level in 1, 2:
            assert looked_at(player, "wait:600 LEFT wait:110 cycle idle")[1] == level
        assert looked_at(player, "LEFT wait:300 " * 200 + "cycle idle")[1] == 202


@pytest.mark.parametrize(
    ("body", "kind", "ending"), [(RUNNING, "RealTime", "DOWN"), (SUMMING, "TurnBased", "type:e")]
)
def test_each_best_score_is_in_the_flash_by_the_time_it_shows(tmp_path, body, kind, ending):
    with playing(made(tmp_path, body, kind), flash=nearly_full(200)) as player:
        for best in range(1, 80):
            player.run(ending + " wait:50")
            assert unpack(player.saved.shelf("demo").block())[0] == best
            player.run("wait:600 A")
        assert player.flash.erases
        assert looked_at(player, "cycle idle")[-1] == best


@pytest.mark.parametrize("score", [2**31, 10**30])
def test_any_score_is_saved(tmp_path, score):
    with playing(made(tmp_path, RUNNING.replace("score += 1", f"score = {score}"))) as player:
        assert looked_at(player, "RIGHT Y idle cycle idle")[2] == score
        assert not player.crashed


def test_an_erase_waits_for_a_pause_while_there_is_room(tmp_path):
    with playing(made(tmp_path, RUNNING)) as player:
        while len(player.flash.image.rstrip(b"\xff")) < 3050:
            player.run("LEFT wait:260")
        player.run("wait:29000")
        assert player.flash.erases == 0
        player.run("Y idle")
        assert (player.screen, player.flash.erases) == ("demo.pause", 1)


@pytest.mark.parametrize("progress", ["()", '("level",)'], ids=["timed saves", "progress at every tick"])
def test_no_game_takes_more_than_a_hundred_erases_an_hour(tmp_path, progress):
    """The largest state, all of it new at each tick, in saves that are full."""
    greedy = f"""
        STATE, PROGRESS, level, RATE = ("hoard",), {progress}, 0, 2
        def start(self): self.hoard = b""
        def tick(self):
            self.level += 1
            self.hoard = bytes([self.level % 256]) * 460
    """
    with playing(made(tmp_path, greedy), flash=nearly_full(620)) as player:
        player.run("A wait:60000 " * 9)
        assert player.screen == "demo.play"
        assert 8 <= player.flash.erases <= 100 * 9 // 60
        assert sum(player.flash.drive.erases) == 2 * player.flash.erases


# Restarts


def test_a_cramped_heap_does_not_restart_while_anything_is_unsaved(tmp_path):
    games, flash = [made(tmp_path, SUMMING, "TurnBased")], Flash(spare=())  # A spare would hold it.
    with Player(games=games, flash=flash, heap_kb=CRAMPED_KB) as player:
        player.press("d").flash.failing = True
        player.press("k A kk")
        before = looked_at(player)
        assert player.press("Y q").screen == "launcher"
        player.flash.failing = False
        assert looked_at(player.press("d"), "Y idle type:q idle cycle idle type:d idle") == before


def test_the_turn_based_example_names_all_of_its_position():
    with playing(DOCS / "examples" / "doubles") as player:
        stage, slid = player.module("nibblebox.ui.screen").top(), player.module("games.doubles.main").slid

        def room(cells, depth):
            after = [moved for move in range(4) if (moved := slid(cells, move)[0]) != cells]
            return cells.count(0) + (
                max((room(each, depth - 1) for each in after), default=-9) if depth else 0
            )

        for _ in range(240):
            cells = stage.game.cells
            best = max(filter(stage.game.can, range(4)), key=lambda move: room(slid(cells, move)[0], 2))
            player.tap(player.module("games.doubles.main").KEYS[best])
        before = player.press().glass()
        player.run("wait:9000 cycle idle")
        assert (len(player.saved.shelf("doubles").kept().moves), player.glass()) == (200, before)
