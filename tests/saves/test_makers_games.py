"""Makers' games stay saved, whatever their length and however they are left."""

from tests.making.games import made, playing, said

SUMMING = """
    STATE = ("total",)
    def start(self): self.total = 0
    def press(self, key):
        if key == "UP": print(self.total)
        return {"k": 1}.get(key)
    def play(self, move): self.total = (3 * self.total + self.dice.below(9)) % 100_003
"""


def test_a_game_that_names_its_state_stays_saved_past_a_thousand_moves(tmp_path):
    with playing(made(tmp_path, SUMMING, "TurnBased")) as player:
        player.run(f"type:{'k' * 1080} wait:20000 type:{'k' * 40} wait:20000")
        total = said(player, "UP")
        assert said(player, "cycle idle UP") == total
        assert player.saved.shelf("demo").size() < 400
