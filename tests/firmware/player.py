"""A person at the handheld, who presses and looks. All that is known comes from the glass or the flash."""

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox.shell.catalogue import Description, format_1_numbering
from nibblebox.shell.storage.contents import Kept
from nibblebox.shell.storage.saves import CONSOLE, Saves
from tests.firmware import glass

KEYBOARD = {
    "UP": "\x1b[A",
    "DOWN": "\x1b[B",
    "RIGHT": "\x1b[C",
    "LEFT": "\x1b[D",
    "A": "\r",
    "B": "\x7f",
    "X": "i",
    "Y": "\t",
    "ESC": "\x1b",
}
CODEBREAKER, MICE_MEN = "codebreaker", "micemen"
CONSOLE_SETTINGS = ("sound", "theme", "brightness", "animation")
SIZES = ("pico-lcd13", "diy", "pico-st7735")  # a board for each size of glass
_LONGEST_MENU = 40
_SLOWEST_START_MS = 1500


class Player(Handheld):
    def __init__(self, board="pico-lcd13", seed=1, keyboard=False, **others):
        super().__init__(board, seed, **others)
        self.keyboard = keyboard

    def __exit__(self, *exception):
        super().__exit__(*exception)
        assert not self.panel.faults

    def press(self, keys=""):
        """Each word is a button's name or letters to type. The screen comes to rest after each key."""
        self.rest()
        for word in keys.split():
            for key in [word] if word in KEYBOARD else word:
                (self.hit if word in KEYBOARD else self.type)(key)
                self.rest()
        return self

    def hit(self, key):
        if key in self.wiring.buttons and not self.keyboard:
            self.tap(key)
        else:
            self.type(KEYBOARD.get("A" if key == "PRESS" else key, key))  # A stick's click is A.

    def rest(self):
        self.idle(200)
        # Some controllers take a longer pause than that while they start.
        while self.now_ms < _SLOWEST_START_MS and self.running and not self.panel.brightness:
            self.idle(200)

    @property
    def screen(self):
        return self.status()["screen"]

    @property
    def saved(self):
        return saves_on(Flash(self.flash.image))

    @property
    def pixels(self):
        return glass.pixels(self.glass())

    @property
    def passing_code(self):
        """The modules in memory, but for those that a roomy heap keeps for good."""
        return set(self.module("sys").modules) - self.module("nibblebox.hal.memory").lasting

    def sees(self, words):
        return any(True for _ in glass.find_words(self.pixels, words))

    def is_on(self, label):
        """Whether a menu's cursor is on this item: a bar behind it, or in the launcher a frame round it."""
        pixels, framed = self.pixels, self.screen == "launcher"
        accents = [glass.colours(theme)["a"] for theme in range(5)]
        for x, y, ink in glass.find_words(pixels, label):
            before = pixels[y + 1, :x]
            around = before[before != before[0]][:1] if framed else before[-2:-1]
            if ink not in accents and any(colour in accents for colour in around):
                return True
        return False

    def choose(self, label):
        """Walk down a menu to an item, and press A."""
        for _ in range(_LONGEST_MENU):
            if self.is_on(label):
                return self.press("A")
            self.press("DOWN")
        raise AssertionError(f"no item called {label} on {self.screen}")

    def pause(self):
        """By holding B, as on a board with no Y."""
        self.run("down:B wait:600 up:B")
        self.rest()
        return self

    def matches_a_fresh_redraw(self):
        before = self.glass()
        self.panel._memory[:] = 0xF81F
        self.module("nibblebox.ui.screen").redraw()
        self.rest()
        return before.tobytes() == self.glass().tobytes()


def saves_on(flash):
    return Saves(flash, format_1_numbering)


def holding(game, options, start, moves=b"", **settings):
    """The flash of a handheld that was switched off in this game. A setting is a place in its choices."""
    flash = Flash()
    saves = saves_on(flash)
    saves.shelf(game).keep(0, Kept(options, start, moves))
    saves.set_on_screen(game)
    description = Description("nibblebox.games." + game)
    description.read()
    own = [name for name, _, _ in description.settings]
    for name, place in settings.items():
        shelf, names = (game, own) if name in own else (CONSOLE, CONSOLE_SETTINGS)
        saves.shelf(shelf).set(names.index(name), place)
    return flash
