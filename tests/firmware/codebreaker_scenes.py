"""Codebreaker's screens, and how to get to each: the flash to start from, and the keys to press."""

from host_sim.virtual.flash import Flash
from tests.firmware.codebreaker import hiding
from tests.firmware.player import CODEBREAKER, saves_on


def answers(*results):
    return " ".join(result + " A" * (4 - len(result)) + " y" for result in results)


def played_at_two_sizes():
    flash = Flash()
    shelf = saves_on(flash).shelf(CODEBREAKER)
    for counter in 4, 5, 238, 240, 241, 241, 241, 242, 242, 245:
        shelf.count(counter)
    return flash


SCENES = {
    "codebreaker-statistics": (played_at_two_sizes, "t RIGHT"),
    "codebreaker-rules": (Flash, "c"),
    "codebreaker-grand-rules": (lambda: hiding("OTMBO", 12, "5x8"), "ESC c"),
    "codebreaker-mini-rules": (lambda: hiding("GRB", 8, "3x4", setter=1, pegs=2, colours=3), "grb y ESC c"),
    "codebreaker-lesson-1": (Flash, "c LEFT UP"),
    "codebreaker-lesson-2": (Flash, "c LEFT ryb A ryg"),
    "codebreaker-lesson-3": (Flash, "c LEFT ryb A ryg A gyb"),
    "codebreaker-play": (lambda: hiding("GMBG", counting=1), "rryb y bgww y gbmr y gm UP"),
    "codebreaker-correct": (lambda: hiding("GMBG", 8), "rryb y bgww"),
    "codebreaker-won": (lambda: hiding("GMBG", 12), "rryb y bgww y gbmr y gmbg y"),
    "codebreaker-pause": (lambda: hiding("GMBG"), "rryb y Y"),
    "codebreaker-options": (lambda: hiding("GMBG"), "Y o"),
    "codebreaker-answer": (lambda: hiding(None), answers("bw") + " bw A"),
    "codebreaker-clash": (lambda: hiding(None), answers("bbb", "")),
    "codebreaker-take-back": (lambda: hiding(None), answers("bw") + " B"),
    "codebreaker-mend": (lambda: hiding(None), answers("bbb", "") + " f mmmm y"),
    "codebreaker-surprise": (lambda: hiding("RRRR"), "rrrr y n"),
    **{f"codebreaker-help-{page + 1}": (lambda: hiding("GMBG"), "h" + " A" * page) for page in range(6)},
    "codebreaker-repeat": (lambda: hiding("GMBG"), "rryb y bgww y rryb"),
    "codebreaker-hold": (lambda: hiding("GMBG"), "rrww y x r w B gmyb DOWN A RIGHT A RIGHT"),
    "codebreaker-grand": (
        lambda: hiding("OTMBO", 12, "5x8", 99999, counting=1),
        "rrybg y ggwwr y x r g w B otmyy DOWN A RIGHT A B y otb",
    ),
    "codebreaker-grand-lost": (lambda: hiding("OTMBO", 12, "5x8"), "rybgw y mmoot y otmob y tomyo y " * 3),
    "codebreaker-grand-answer": (lambda: hiding(None, 12, "5x8"), "bw A A A y bw"),
    "codebreaker-cross": (lambda: hiding("OTMB", 8, "4x8u"), "rygw y x r y g"),
    "codebreaker-mini": (lambda: hiding("GRB", 8, "3x4", 7), "rry y brg y UP"),
    "codebreaker-sizes": (lambda: hiding("GMBG"), "Y o z DOWN DOWN"),
    "codebreaker-size": (lambda: hiding("GMBG"), "Y o z o"),
    "codebreaker-number": (lambda: hiding("GMBG"), "Y o g 123"),
    "codebreaker-review": (lambda: hiding("GMBG"), "rryb y bgww y rbmg y gmbg y v"),
    "codebreaker-grand-review": (
        lambda: hiding("OTMBO", 12, "5x8"),
        "rybgw y mmoot y rtmob y tomyo y otmbo y v",
    ),
    "codebreaker-riddles": (Flash, "c RIGHT"),
    "codebreaker-level": (Flash, "c RIGHT n"),
    "codebreaker-riddle": (Flash, "c RIGHT A r"),
    "codebreaker-riddle-wrong": (Flash, "c RIGHT n h 2 A rybg y"),
}

# From a scene, the keys, and the most that they may send to a 240x240 panel: bytes, then blits.
TRAFFIC = {
    "turning a peg": ("codebreaker-play", "UP", 1_800, 2),
    "scoring a guess": ("codebreaker-correct", "A", 29_000, 58),
}

# What random presses must reach, and the moods that help them there: some keys, and for how many presses.
SCREENS = {
    f"codebreaker.{name}"
    for name in [
        "rules",
        "play",
        "pause",
        "confirm",
        "options",
        "help",
        "surprise",
        "answer",
        "clash",
        "mend",
        *("sizes", "size", "number", "review", "riddles", "level", "riddle", "lesson", "cracked"),
    ]
}
MOODS = [
    (["c", "Y", "o", "A"], 15),
    (["A", "A", "n", "y", "b", "w"], 120),
    (["X", "A", "B"], 200),
    (["Y", "o", "z", "g", "r", "n"], 30),
    (["o", "r", "A"], 10),
    (["X", "A", "A", "v"], 60),
    (["ESC", "c", "LEFT", "UP"], 20),
]
