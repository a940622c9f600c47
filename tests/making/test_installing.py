"""What a drive gets of a maker's game: compiled or as text, beside ours or alone."""

import pytest

from host_sim import game_files
from host_sim.cli import main
from host_sim.diagnosis.findings import Findings
from host_sim.diagnosis.games import examine_games
from tests.firmware.scenes import on_drive
from tests.making.games import made
from tests.portability.conftest import micropython_program  # noqa: F401
from tests.portability.test_compiled import Compiled, write_drive

WALKS_A_DICT = "def start(self):\n    print(list({9: 0, 1: 0, 5: 0}))"


def build(drive, *flags):
    return main(["build", str(drive), "--board", "diy", *map(str, flags)])


def files(folder):
    paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def doctor(drive):
    findings = Findings()
    examine_games(drive, findings)
    return findings


@pytest.fixture
def drive(tmp_path):
    return tmp_path / "drive"


@pytest.fixture
def run(micropython_program, tmp_path):  # noqa: F811
    def run(drive):
        write_drive(tmp_path / "board", files(drive))
        return Compiled(program=micropython_program, folder=tmp_path / "board")

    return run


def test_a_game_is_compiled_and_as_source_its_differences_are_named(tmp_path, drive, capsys):
    game = made(tmp_path, WALKS_A_DICT)
    assert build(drive, "--game", game) == 0
    assert set(files(drive / "games/demo")) == {"__init__.mpy", "main.mpy", "art.txt", "art.art"}
    assert "Warning" not in capsys.readouterr().out
    assert doctor(drive).faults == []
    assert build(drive, "--game", game, "--source") == 0
    assert files(drive / "games/demo") == files(game)
    warning = "main.py, line 4: from source, a board keeps no order in this dict"
    assert warning in capsys.readouterr().out
    assert warning in doctor(drive).facts[-1]


@pytest.mark.parametrize("edit", [b"", b"# edited on the drive\n"])
def test_source_that_would_run_in_place_of_a_compiled_game_is_kept_aside(tmp_path, drive, capsys, edit):
    game = made(tmp_path, "pass")
    build(drive, "--game", game, "--source")
    text = (game / "main.py").read_bytes() + edit
    (drive / "games/demo/main.py").write_bytes(text)
    assert build(drive, "--game", game) == 0
    assert not list(drive.glob("games/demo/*.py"))
    assert files(drive / "nibblebox-backup")["1/games/demo/main.py"] == text
    assert "games/demo/main.py" in capsys.readouterr().out


def test_a_game_that_lives_on_the_drive_keeps_its_text(drive):
    game = made(drive / "games", "pass")
    before = files(game)
    assert build(drive, "--game", game) == 0
    assert files(game) == before


def test_source_put_beside_a_compiled_module_runs_and_outlasts_an_update(tmp_path, drive, run):
    build(drive, "--game", made(tmp_path, "pass"), "--only")
    edited = made(tmp_path, "print('edited')") / "main.py"
    (drive / "games/demo/main.py").write_bytes(edited.read_bytes())
    with run(drive) as player:
        assert "edited" in player.press().console
    assert build(drive) == 0
    assert (drive / "games/demo/main.py").exists()


def test_a_compiled_games_crash_names_its_file_and_line(tmp_path, drive, run):
    build(drive, "--game", made(tmp_path, "def start(self):\n    list({1: 1,\n2: 1 // 0})"), "--only")
    with run(drive) as player:
        assert player.press().sees("main.py, line 5")
        assert player.press("A").screen == "launcher"


def test_only_holds_one_game_and_starts_in_it_until_the_next_whole_install(tmp_path, drive, run):
    build(drive, "--game", made(tmp_path, "pass", name="other"))
    other, whole = files(drive / "games"), set(files(drive / "lib"))
    assert build(drive, "--game", made(tmp_path, "pass", "TurnBased"), "--only") == 0
    assert [name for name in files(drive / "lib") if "micemen" in name or "codebreaker" in name] == []
    assert [path.name for path in (drive / "games").iterdir()] == ["demo"]
    assert files(drive / "nibblebox-backup") == {f"1/games/{name}": data for name, data in other.items()}
    with run(drive) as player:
        assert player.press().screen == "demo.play"
        assert player.press("Y q").screen == "launcher"
        assert player.press("t").screen == "statistics"
        player.cycle()
        assert player.press().screen == "demo.play"
    assert build(drive) == 0
    assert set(files(drive / "lib")) == whole


@pytest.mark.parametrize("names", [[], ["one", "two"]])
def test_only_needs_one_game(tmp_path, drive, capsys, names):
    assert build(drive, "--only", *(f"--game={made(tmp_path, 'pass', name=name)}" for name in names)) == 1
    assert "--only goes with one --game" in capsys.readouterr().err


def test_a_subpackage_that_is_a_link_is_copied(tmp_path, drive):
    game = made(tmp_path, "from .common import rules")
    (game / "common").symlink_to(on_drive(tmp_path / "elsewhere", {"rules.py": ""}))
    assert build(drive, "--game", game) == 0
    assert "common/rules.mpy" in files(drive / "games/demo")


def huge(game):
    with (game / "words.txt").open("wb") as file:
        file.truncate(4 << 30)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda game: on_drive(game, {"levels.py": "from . import maps"}), "line 1: there is no maps"),
        (lambda game: on_drive(game, {"Main.py": ""}), "Main.py and main.py are one name"),
        (lambda game: on_drive(game, {"why?.txt": ""}), "can't have the name 'why?.txt'"),
        (lambda game: on_drive(game, {"maps./1.txt": ""}), "can't have the name 'maps.'"),
        (lambda game: (game / "maps").symlink_to("gone"), "maps is a link that leads nowhere"),
        (lambda game: (game / "again").symlink_to("."), "over 6 folders deep, or in a loop"),
        (
            lambda game: on_drive(game, {f"{n}.txt": "" for n in range(game_files.MOST_FILES)}),
            "over 500 files",
        ),
        (lambda game: on_drive(game, {"deep.py": "a = " + "-" * 20_000 + "1"}), "nests over 200 deep"),
        (lambda game: on_drive(game, {"long.py": "a = 1\n" * 40_000}), "over 200 KB of Python"),
        (huge, "holds over 512 KB"),
    ],
)
def test_what_a_board_would_refuse_is_named_by_build_and_by_doctor(tmp_path, drive, capsys, spoil, words):
    spoil(game := made(tmp_path / "games", "pass"))
    assert build(drive, "--game", game) == 1
    assert words in capsys.readouterr().err and not drive.exists()
    assert [words in fault for fault in doctor(tmp_path).faults] == [True]
