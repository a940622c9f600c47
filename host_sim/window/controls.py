"""Turns keyboard, mouse and gamepad into the handheld's buttons and console keys."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

import pygame

from host_sim.virtual.handheld import Handheld
from host_sim.window import keyboard

_BUTTON_LIKE = {"\r": "A", " ": "A", "\b": "B", "i": "X", "I": "X", "\t": "Y"}
_IN_ACTION = {"z": "A", "x": "B"}  # in a real-time game, which takes no letters
_AT_KEYBOARD = {True: "\x0b", False: "\x10"}  # Ctrl-K and Ctrl-P tell the firmware whose keys to name
_TYPED_FOR_MISSING = {"X": "i", "Y": "\t"}
# Events reach us in bursts. Any closer than these, and the firmware would take two presses for
# chatter, or Esc and a letter for an escape sequence.
_GAP_MS, _GAP_AFTER_ESC_MS = 30, 45
_MOST_WAITING = 4  # With more, the handheld's time runs ahead of ours, so that it never falls behind.


class Controls:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        # Each by its source: a key, a mouse button, or part of a gamepad.
        self._holding: dict[Hashable, str] = {}
        self._lighting: dict[Hashable, str] = {}
        self._waiting: deque[tuple[Callable[[], None], int]] = deque()  # each, and the gap after it
        self._ms_to_next = 0.0
        self._at_keyboard = True
        self.introduce()

    def introduce(self) -> None:
        """The firmware cannot tell who is playing: the arrows work its pins, and a gamepad may type."""
        self._handheld.type(_AT_KEYBOARD[self._at_keyboard])

    @property
    def lit(self) -> set[str]:
        return self._handheld.held | set(self._lighting.values())

    def pass_time(self, ms: float) -> None:
        while ms > 0 or len(self._waiting) > _MOST_WAITING:
            if self._waiting and self._ms_to_next <= 0:
                act, self._ms_to_next = self._waiting.popleft()
                act()
            hurried = len(self._waiting) > _MOST_WAITING
            step = self._ms_to_next if hurried or (self._waiting and self._ms_to_next < ms) else max(ms, 0)
            self._handheld.wait(step)
            self._ms_to_next -= step
            ms -= step

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self.release(event.scancode)
            case pygame.JOYDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                for source in [*self._holding, *self._lighting]:
                    self.release(source)

    def press(self, source: Hashable, button: str, at_keyboard: bool = False) -> None:
        self._turn_to(at_keyboard)
        if button in self._handheld.wiring.buttons:
            if button not in self._holding.values():
                self._waiting.append((partial(self._handheld.down, button), _GAP_MS))
            self._holding[source] = button
        elif button in _TYPED_FOR_MISSING:
            self._type(_TYPED_FOR_MISSING[button])

    def release(self, source: Hashable) -> None:
        self._lighting.pop(source, None)
        button = self._holding.pop(source, None)
        if button and button not in self._holding.values():
            self._waiting.append((partial(self._handheld.up, button), _GAP_MS))

    def _key_down(self, event: pygame.Event) -> None:
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI):
            return  # meant for the desktop
        # The arrows work the pins, so that the firmware decides what repeats when held.
        if arrow := keyboard.arrow(event):
            self.press(event.scancode, arrow, True)
        elif text := keyboard.text(event):
            button = _BUTTON_LIKE.get(text) or _IN_ACTION.get(text.lower())
            if button and self._handheld.wants_holds:
                self.press(event.scancode, button, True)
                return
            self._turn_to(True)
            self._type(text)
            if text in _BUTTON_LIKE:
                self._lighting[event.scancode] = _BUTTON_LIKE[text]

    def _turn_to(self, at_keyboard: bool) -> None:
        if at_keyboard != self._at_keyboard:
            self._at_keyboard = at_keyboard
            self._waiting.append((self.introduce, 0))

    def _type(self, text: str) -> None:
        gap = _GAP_AFTER_ESC_MS if text == "\x1b" else _GAP_MS
        self._waiting.append((partial(self._handheld.type, text), gap))
