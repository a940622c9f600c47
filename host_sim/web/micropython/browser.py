"""Joins the firmware to app/machine.js, which calls the functions at the end.

Only numbers and strings cross, and seldom: a call from one language to the other is slow.
"""

import json
import sys

from host_sim.virtual.micropython import gaps
from host_sim.virtual.modules.supervisor import ReloadException
from host_sim.web.micropython.hardware import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TYPED_FOR_MISSING = {"X": "i", "Y": "\t"}
_AT_KEYBOARD = {True: "\x0b", False: "\x10"}  # Ctrl-K and Ctrl-P tell the firmware whose keys to name
_SAVING_MS = 600  # A tab can close unannounced. With the browser's own delay, that costs under a second.
_NOT_STORING = "This browser won't store it, so the slot lasts only until the page closes."

_wire = open("/wire", "wb")  # noqa: PTH123, SIM115 - a file is the one quick way for bytes to cross
gaps.fill("/drive")
_OUR_MODULES = set(sys.modules)


def _load(module: str) -> "Any":
    __import__(module)
    return sys.modules[module]


def _saves_in(nvm: bytearray) -> "Any":
    return _load("nibblebox.shell.storage.saves").Saves(nvm, list)


def _holds_play(nvm: bytearray) -> bool:
    """Whether there is anything that a player would miss."""
    saves = _saves_in(bytearray(nvm))
    shelves = [saves.shelf(name) for name in saves.names()]
    return any(it.counts() or it.block() or (it.kept() and it.kept().moves) for it in shelves)


_hardware: Hardware
_loop: "Any"
_links: "Any"
_stack: "Any"
_at_keyboard: "bool | None"
_played: bool
_linked: object  # the screen that was on top when the link was last worked out
_drawn: bool  # since then


def power_on(wiring_json: str, saves_hex: str, holding_b: bool, resume: bool) -> None:
    """As on a board, a restart keeps the interpreter and imports everything afresh."""
    global _hardware, _loop, _links, _stack, _at_keyboard, _played, _linked, _drawn
    for name in set(sys.modules) - _OUR_MODULES:
        del sys.modules[name]
    _hardware = Hardware(json.loads(wiring_json), bytes.fromhex(saves_hex))
    _hardware.move("B", holding_b)
    _at_keyboard, _linked, _drawn = None, None, False
    if not resume:
        _saves_in(_hardware.nvm).set_on_screen("")
    _loop = _load("nibblebox.shell").start()
    _loop.saving_ms = _SAVING_MS
    _links = _load("nibblebox.shell.links").Links(_loop.routes)
    _stack = _load("nibblebox.ui.screen").stack
    if not resume:  # A game that is alone on the drive would open all the same.
        _stack.switch(_loop.routes.launcher)
    _played = _holds_play(_hardware.nvm)


def tick(ms: float) -> "Any":
    """The milliseconds to wait before the next, or -1 if the firmware asks to be started again."""
    _hardware.clock.follow(ms)
    _loop.power.rouse()  # A page has no battery to save.
    try:
        return _loop.tick()
    except ReloadException:
        return -1


def turn_to(keyboard: bool) -> None:
    global _at_keyboard
    if keyboard != _at_keyboard:
        _at_keyboard = keyboard
        type_text(_AT_KEYBOARD[keyboard])


def move_button(button: str, down: bool) -> None:
    if button in _hardware.buttons:
        _hardware.move(button, down)
    elif down:
        type_text(_TYPED_FOR_MISSING.get(button, ""))


def type_text(text: str) -> None:
    _hardware.typed.extend(text.encode())


def follow(game: str, value: str) -> None:
    _links.follow(game, value)


def set_storing(works: bool) -> None:
    """The flash takes every write even if the browser does not, so that it can still be downloaded."""
    _load("nibblebox.shell.storage.saves").Saves.complaint = None if works else _NOT_STORING


def leave() -> None:
    global _linked
    _loop.leave()
    _linked = None  # Share may be opening.


def is_sound(saves_hex: str) -> "Any":
    saves = _saves_in(bytearray(bytes.fromhex(saves_hex)))
    return saves.state != _load("nibblebox.shell.storage.journal").FOREIGN


def take_wire() -> int:
    """Puts what has gone to the panel at the start of /wire, and returns its size."""
    written = _hardware.wire.written
    if written:
        _hardware.wire.written = bytearray()
        _wire.seek(0)
        _wire.write(written)
    return len(written)


def take_news() -> str:
    """As JSON: what has changed since the last call and, if a screen is open, how things stand."""
    global _played, _linked, _drawn
    news = _hardware.changes()
    _drawn = _drawn or bool(_hardware.wire.written)
    _played = news["played"] = _played or ("saves" in news and _holds_play(_hardware.nvm))
    if _links.complaint:
        news["complaint"], _links.complaint = _links.complaint, ""
    if _stack.is_settled():
        top = _stack.top()
        working = top.task is not None
        holds = bool(top.live) or top.name == "testcard"
        news.update(screen=str(top.name), working=working, holds=holds, saved=_loop.saved)
        # Not for each frame of an animation: a link may hold a whole game.
        if top is not _linked or (_drawn and not working):
            news["link"], _linked, _drawn = _links.on_screen(), top, False
    return json.dumps(news)
