"""Power-on: read the saves and the settings, and choose the first screen."""

from __future__ import annotations

import os

import supervisor
from microcontroller import nvm

from nibblebox.hal import buttons, drive, memory, spare, wiring
from nibblebox.shell.loop import Loop
from nibblebox.shell.routes import Routes
from nibblebox.shell.storage.saves import CONSOLE, Saves
from nibblebox.ui import prefs, screen, theme

try:
    from alarm import wake_alarm
except ImportError:  # A Pico 2 has no deep sleep.
    wake_alarm = None


def start() -> Loop:
    saves = Saves(nvm, lambda: memory.call("nibblebox.shell.catalogue.format_1_numbering"))
    shelf = saves.shelf(CONSOLE)
    theme.load(shelf.setting(prefs.CONSOLE_SETTINGS.index(prefs.COLOURS)))
    prefs.COLOURS.choices = theme.names
    for index, setting in enumerate(prefs.CONSOLE_SETTINGS):
        setting.keep_in(shelf, index)

    seed = wiring.fields.get("SEED", int.from_bytes(os.urandom(3), "big"))
    routes = Routes(saves, seed, memory.loaded() - {__name__, spare.__name__})
    if buttons.held and not wake_alarm:
        screen.show("nibblebox.shell.testcard.TestCard")
    elif (lone := _lone_game()) and (lone == saves.on_screen or not _has_just_quit()):
        screen.show(routes.enter, "games." + lone, True)
    else:
        screen.show(routes.resume if saves.on_screen else routes.launcher)
    if not saves.saved:
        screen.show("nibblebox.shell.news.others_data", saves)
    # In a game, a cramped heap has no room to look the spare over.
    return Loop(routes, saves, bool(wake_alarm), spare.complaint() if memory.cramped else None)


def _lone_game() -> str:
    """The name of a maker's game, if the drive has no other, as after `--only`."""
    added = [
        name for name in drive.listing(drive.ROOT + "games") if drive.is_folder(drive.ROOT + "games/" + name)
    ]
    return added[0] if len(added) == 1 and not drive.listing(drive.PACKAGE + "games") else ""


def _has_just_quit() -> bool:
    """On a cramped heap, the way from a game to the launcher is a restart."""
    return memory.cramped and supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
