"""Power-on: read the saves and the settings, and choose the first screen."""

from __future__ import annotations

import os

from microcontroller import nvm

from nibblebox.hal import buttons, memory, wiring
from nibblebox.shell.loop import Loop
from nibblebox.shell.routes import Routes, format_1_numbering
from nibblebox.shell.storage.saves import CONSOLE, Saves
from nibblebox.ui import prefs, screen, theme

try:
    from alarm import wake_alarm
except ImportError:  # A Pico 2 has no deep sleep.
    wake_alarm = None


def start() -> Loop:
    saves = Saves(nvm, format_1_numbering)
    shelf = saves.shelf(CONSOLE)
    theme.load(shelf.setting(prefs.CONSOLE_SETTINGS.index(prefs.COLOURS)))
    prefs.COLOURS.choices = theme.names
    for index, setting in enumerate(prefs.CONSOLE_SETTINGS):
        setting.keep_in(shelf, index)

    seed = wiring.fields.get("SEED", int.from_bytes(os.urandom(3), "big"))
    routes = Routes(saves, seed, memory.loaded() - {__name__})
    if buttons.held and not wake_alarm:
        screen.show("nibblebox.shell.testcard.TestCard")
    else:
        screen.show(routes.resume if saves.on_screen else routes.launcher)
    if not saves.saved:
        screen.show("nibblebox.shell.news.others_data", saves)
    return Loop(routes, saves, bool(wake_alarm))
