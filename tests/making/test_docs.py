"""Follows the tutorial, and plays the examples. NIBBLEBOX_RENEW_PICTURES=1 renews the tutorial's pictures."""

import os
import random
import re
import subprocess
import sys

import pytest

from host_sim import firmware
from host_sim.cli import main
from host_sim.making import folder as game_folder
from tests.making.games import DOCS, playing

TUTORIAL = (DOCS / "first-game.md").read_text(encoding="utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)[1]


def picture(player, name):
    assert f"images/first-game-{name}.png" in TUTORIAL
    if os.environ.get("NIBBLEBOX_RENEW_PICTURES"):
        player.glass().save(DOCS / f"images/first-game-{name}.png", optimize=True)


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(block("sh").splitlines()[0].split()[1:]) == 0
    game = tmp_path / "chase"
    with playing(game) as player:
        player.run("down:LEFT wait:400 up:LEFT wait:6200")
        picture(player, "new")
        assert player.sees("Score 0")
        assert player.press("Y q").is_on("Chase")
        picture(player, "launcher")

    right, wrong = re.search("change `(.*?)` to `(.*?)`", TUTORIAL).groups()
    (game / "main.py").write_text((game / "main.py").read_text().replace(right, wrong))
    with playing(game) as player:
        assert player.sees("main.py, line 7")
        picture(player, "mistake")

    (game / "art.txt").write_text((game / "art.txt").read_text() + "\n" + block("text"))
    (game / "main.py").write_text(block("python"))
    with playing(game) as player:
        player.wait(2000)
        assert player.sees("0 caught, best 0")
        picture(player, "own")
    subprocess.run([sys.executable, "chase/test_game.py"], check=True)
    assert main(["build", "drive", "--board", "diy", "--source", "--game", "chase"]) == 0


@pytest.mark.parametrize("board", firmware.board_names())
@pytest.mark.parametrize("name", ["snake", "doubles", "chase"])
def test_the_examples_and_the_template_play_on_every_board(tmp_path, name, board):
    game, chance = DOCS / "examples" / name, random.Random(1)
    if not game.exists():
        main(["new", str(game := tmp_path / name)])
    assert game_folder.added([game]).games()
    assert len((game / "main.py").read_text().splitlines()) < 150
    with playing(game, board) as player:
        first = player.pixels
        player.run(" ".join(chance.choices(["UP", "DOWN", "LEFT", "RIGHT", "A", "B"], k=30)))
        assert (player.pixels != first).any()
        player.run("type:%09 idle cycle idle")
        assert player.screen.startswith(name + ".")
        assert not player.crashed
