"""The example platformer."""

import pytest

from tests.firmware.player import SIZES
from tests.making.games import playing
from tests.making.scamper import SCAMPER, game_of, run


def test_it_can_be_played_from_its_title_to_its_end(monkeypatch):
    with playing(SCAMPER) as player:
        assert player.press().sees("Run home for supper")
        for level, cheeses in enumerate(("30 of 30", "18 of 28", "21 of 27")):
            player.run("wait:300 A idle")
            assert player.sees(f"Level {level + 1} of 3")
            with monkeypatch.context() as patch:  # Painting takes most of the time, and is tested below.
                patch.setattr(player.module("nibblebox.kit"), "tiles", lambda *_: None)
                run(player, level)
            assert player.press().sees(cheeses + " cheeses")
        player.run("wait:300 A idle")
        assert (player.screen, player.sees("Home in time for supper!")) == ("scamper.over", True)


@pytest.mark.parametrize("board", SIZES)
def test_it_plays_at_each_size_and_comes_back_as_it_was(board):
    with playing(SCAMPER, board) as player:
        player.run("idle A idle A down:RIGHT wait:1000 up:RIGHT wait:900")
        assert player.sees("2/30")
        player.run("type:%09 idle type:%09 wait:300")
        before = player.pixels
        player.run("type:%09 idle cycle idle type:%09 wait:300")
        assert player.screen == "scamper.play"
        assert (player.pixels == before).all()


def test_a_slip_leads_back_to_the_flag():
    with playing(SCAMPER) as player:
        player.run("idle A idle A")
        game = game_of(player)
        (flag,) = game.find("F")
        game.x, game.y = flag[0] - 200, flag[1]
        player.run("down:RIGHT")
        while not game.dazed:
            player.wait(50)
        player.run("up:RIGHT wait:1200")
        assert (game.x, game.y) == flag
        player.run("Y idle cycle idle Y")
        assert game_of(player).find("f") == [flag]
