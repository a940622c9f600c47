"""A quick player of both games, for tests that start the whole firmware many times."""

from tests.firmware.codebreaker import CodebreakerPlayer
from tests.firmware.mice_men import MiceMenPlayer


class Console(MiceMenPlayer):
    """`game` is the game of Mice Men that the flash holds, and `code` the one of Codebreaker."""

    code = CodebreakerPlayer.game

    def __init__(self, flash, **others):
        super().__init__(flash=flash, keyboard=True, **others)

    def push_by_chance(self, dice):
        """And wait for any reply."""
        before = self.flash.steps
        self.press("RIGHT " * dice.randrange(3) + dice.choice(["UP", "DOWN"]))
        self.idle(700)
        return self.flash.steps > before

    def guess_by_chance(self, dice):
        self.press("".join(dice.choices("rybgwm", k=4)) + "y")

    def dismiss_notices(self):
        while self.screen == "notice":
            self.press("A")
        return self

    def to_launcher(self):
        for _ in range(6):
            if self.press().dismiss_notices().screen == "launcher":
                return self
            self.press("ESC")
        raise AssertionError(f"there is no way out of {self.screen}")


def play_an_evening(console, dice):
    """Whole games of both kinds, with saves, a load, undos and settings. One of each is left under way."""
    console.press("ssa ESC c A")
    while not console.code.over:
        console.guess_by_chance(dice)
    for slot, level in enumerate("et", start=1):
        console.to_launcher().press("m" + level)
        for turn in range(1000):
            console.push_by_chance(dice)
            if console.screen != "micemen.play":
                break
            console.press({6: "B", 9: f"v{slot}"}.get(turn, ""))
        assert console.screen == "micemen.result"
        console.press("q")
    console.to_launcher().press("c A")
    for _ in range(3):
        console.guess_by_chance(dice)
    console.to_launcher().press("ml1")
    for _ in range(4):
        console.push_by_chance(dice)
    console.press("v3").push_by_chance(dice)
    assert console.screen == "micemen.play"
    assert not console.crashed
