"""The window's main loop, which keeps the virtual clock in step with the real one."""

import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from host_sim.virtual.handheld import Handheld
from host_sim.window.controls import Controls
from host_sim.window.desktop import hushed
from host_sim.window.gamepads import Gamepads
from host_sim.window.recorder import Recorder
from host_sim.window.speaker import Speaker
from host_sim.window.view import View

_SHORTCUTS = (
    ("F2", "screenshot"),
    ("F3", "record a GIF"),
    ("F5", "power off and on"),
    ("F11", "full screen"),
)
_TICK_MS, _FRAME_MS, _NOTICE_MS = 4, 16, 4000
# After a stall, such as a laptop's sleep, the handheld carries on from where it was.
_LONGEST_TICK_MS = 50


class Simulator:
    def __init__(
        self, handheld: Handheld, scale: int | None = None, reload: Callable[[float], bool] | None = None
    ) -> None:
        """`reload` is told of the milliseconds that pass, and answers whether it has restarted the game."""
        self._reload = reload
        self.open = True
        self.view = View(handheld, scale)
        self._handheld = handheld
        self._controls = Controls(handheld)
        self._gamepads = Gamepads(self._controls)
        self._recorder: Recorder | None = None
        self._notice = ""
        self._ms = self._drawn_at = self._notice_ends_at = 0.0
        with hushed(), suppress(pygame.error):
            self._speaker = Speaker()
            self._gamepads.start()

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.open:
                self.tick(min(clock.tick(1000 / _TICK_MS), _LONGEST_TICK_MS))
        finally:
            if self._recorder:
                self._toggle_recording()
            self._handheld.leave()

    def tick(self, ms: float) -> None:
        for event in pygame.event.get():
            self._handle(event)
        if self._reload and self._reload(ms):
            self._controls.introduce()
            self._notice, self._notice_ends_at = "Reloaded", self._ms + _NOTICE_MS / 4
        self._controls.pass_time(ms)
        self._speaker.play(self._handheld.tone)
        self._ms += ms
        if self._ms - self._drawn_at >= _FRAME_MS:
            self._drawn_at = self._ms
            self.view.draw(self._controls.lit, self._legend())

    def _legend(self) -> tuple[tuple[str, str], ...]:
        if self._recorder:
            return (("", "Recording..."), ("F3", "stop and save"))
        if self._ms < self._notice_ends_at:
            return (("", self._notice),)
        if not self._handheld.running:
            return (("", "The firmware has stopped: see the terminal."), ("F5", "start it again"))
        if self._handheld.panel.asleep and self._handheld.panel.display_on:
            return (("", "Asleep, to spare the battery. Any key wakes it."),)
        return _SHORTCUTS

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.open = False
            case pygame.WINDOWEXPOSED:
                self.view.forget()
            case pygame.KEYDOWN if event.key == pygame.K_F2:
                self._save(lambda path: self._handheld.glass().save(path), "png")
            case pygame.KEYDOWN if event.key == pygame.K_F3:
                self._toggle_recording()
            case pygame.KEYDOWN if event.key == pygame.K_F5:
                self._handheld.cycle()
                self._controls.introduce()
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                self.view.toggle_full_screen()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if button := self.view.button_at(event.pos):
                    self._controls.press("mouse", button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._controls.release("mouse")
            case _:
                self._gamepads.handle(event)
                self._controls.handle(event)

    def _toggle_recording(self) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder:
            self._save(recorder.save, "gif")
        else:
            self._recorder = Recorder(self._handheld)

    def _save(self, write: Callable[[Path], None], suffix: str) -> None:
        stem = time.strftime("nibblebox-%Y%m%d-%H%M%S")
        paths = (Path(f"{stem}{f'-{n}' if n > 1 else ''}.{suffix}") for n in itertools.count(1))
        path = next(path for path in paths if not path.exists())
        try:
            write(path)
            self._notice = f"Saved {path}"
        except OSError as error:
            self._notice = f"Can't write {path}: {error.strerror}"
        print(self._notice, flush=True)
        self._notice_ends_at = self._ms + _NOTICE_MS
