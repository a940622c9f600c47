"""The main loop. Each tick gives the top screen a key, or a step of its task, or finds it at rest."""

from __future__ import annotations

import gc
import traceback

from micropython import const

from nibblebox import __version__
from nibblebox.hal import buttons, clock, console, drive, memory, speaker, wiring
from nibblebox.shell.power import Power
from nibblebox.ui import draw, legend, prefs, screen, theme
from nibblebox.ui.screen import stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.shell.routes import Routes
    from nibblebox.shell.storage.saves import Saves

# From one look at the buttons to the next.
_AWAKE_MS = const(5)
_ASLEEP_MS = const(50)
_SAVING_MS = const(28_000)  # so that a cut costs a real-time game less than 30 seconds


class Loop:
    def __init__(self, routes: Routes, saves: Saves, waking: bool, complaint: str | None) -> None:
        """`complaint`, about the spare, comes before each answer to `?`. With None it is found then."""
        self.routes, self._saves, self.power = routes, saves, Power(routes.leave, waking)
        self._home, self._complaint = routes.launcher, complaint
        self.saving_ms = _SAVING_MS
        self._played = False  # since the last bookmark
        self._stepped_at = self._kept_at = clock.now()
        self._delay = 0  # from then until the task's next step
        self._problems_printed = self._problems_told = 0
        self._unloaded = False
        self._is_ahead = memory.cramped

    def run(self) -> None:
        while True:
            try:
                clock.nap(self.tick())
                if self._unloaded:
                    # Only here: any deeper, stale words on the C stack would keep a closed screen alive.
                    gc.collect()
            except Exception as error:  # from the nap, since tick() deals with its own
                self.routes.crash(error)
            except BaseException as stop:  # Ctrl-C, a reload or deep sleep
                if self.routes.error and isinstance(stop, KeyboardInterrupt):
                    traceback.print_exception(self.routes.error)  # again, for whoever has only now plugged in
                self.leave()
                raise

    @property
    def saved(self) -> bool:
        return self.routes.saved()

    def leave(self) -> bool:
        """routes.leave(), for whatever runs the loop."""
        try:
            return self.routes.leave()
        except Exception as error:
            self.routes.crash(error)
            return False

    def tick(self) -> int:
        """Do one thing, and return the milliseconds to wait before the next."""
        try:
            if not self._settle():
                return 0
            speaker.tick()
            live = screen.top().live
            if key := buttons.poll(screen.top().pushing, live) or console.poll():
                self._press(key)
                return 0
            if self._played:
                self._played = False
                self.routes.mark()
            if live and self.power.asleep:
                self.routes.leave()
            elif self._saves.trouble and (live or not screen.top().task):
                self._tell_of_trouble()
                return 0
            if not buttons.undecided:
                stack.guarded = False
            self.power.watch()
            return _ASLEEP_MS if self.power.asleep else self._work() if screen.top().task else self._rest()
        except (Exception, SystemExit) as error:  # Ctrl-C and auto-reload are not among these.
            self.routes.crash(error)
            return 0

    def _settle(self) -> bool:
        """Bring the glass and the backlight up to date with what a screen has done. True if they were."""
        if theme.chosen != prefs.COLOURS.place:
            stack.make_room()
            theme.load(prefs.COLOURS.place)
        was_settled = stack.is_settled()
        if not was_settled:
            self._delay = 0
            self._unloaded = not stack.settle(self._home)
            if self._unloaded:
                return False
        draw.renew_footer()
        self.power.set_backlight()
        # Before any key is answered, so that `flash` has heard them all by the time that it hears of `?`.
        while self._problems_printed < len(drive.problems):
            print("nibblebox:", drive.problems[self._problems_printed])
            self._problems_printed += 1
        return was_settled

    def _press(self, key: str) -> None:
        top = screen.top()
        if key == "?":
            if self._complaint is None:
                self._complaint = memory.call("nibblebox.hal.spare.complaint")
            gc.collect()
            heap = f" live={gc.mem_alloc()}" if hasattr(gc, "mem_alloc") else ""
            print(f"{self._complaint}nibblebox {__version__} board={wiring.name} screen={top.name}{heap}")
        elif legend.follow(key):
            if top.shows_charge:  # as menus do, whose letters come and go
                screen.redraw()
        elif self.power.rouse():
            buttons.stop_repeating()
        else:
            task, self._played = top.task, True
            top.press(key)
            if top.task is not task:  # Otherwise it keeps its pace, however many keys come.
                self._delay = 0

    def _work(self) -> int:
        early = self._delay - clock.since(self._stepped_at)
        if early > 0:
            return min(early, _AWAKE_MS)
        top = screen.top()
        task = top.task
        self._stepped_at = clock.now()
        try:
            self._delay = next(task) or 0  # type: ignore[arg-type]
        except StopIteration:
            self._delay, self._played = 0, True
            if top.task is task:
                top.task = None
        if top.live and clock.since(self._kept_at) >= self.saving_ms:
            self._kept_at = self._stepped_at
            top.keep()
        return 0

    def _tell_of_trouble(self) -> None:
        """Unless an erase lacked only memory that the screen can give up. A live game stops to hear it."""
        if not self._saves.saved:
            stack.make_room()
            self._saves.flush()
        if self._saves.trouble and screen.top().live:
            self.routes.leave()
        elif self._saves.trouble and not self.routes.make_way():
            screen.show("nibblebox.shell.news.saving", self._saves, self._saves.trouble)
            self._saves.trouble = None

    def _rest(self) -> int:
        """News waits until now, when it cannot land in the middle of an animation."""
        self.power.warn()
        if not (self._is_ahead or self.routes.reserve):
            self._is_ahead = True
            memory.call("nibblebox.shell.heap.get_ahead")
        self._kept_at = clock.now()
        if self._problems_told < len(drive.problems):
            screen.show("nibblebox.shell.news.faulty_files", drive.problems[self._problems_told :])
            self._problems_told = len(drive.problems)
        return _AWAKE_MS
