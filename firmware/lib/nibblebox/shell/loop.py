"""The main loop. Each tick gives the top screen a key, or a step of its task, or finds it at rest."""

from __future__ import annotations

import gc
import traceback

from micropython import const

from nibblebox import __version__
from nibblebox.hal import buttons, clock, console, drive, speaker, wiring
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


class Loop:
    def __init__(self, routes: Routes, saves: Saves, waking: bool) -> None:
        self.routes, self._saves, self._power = routes, saves, Power(saves, waking)
        self._home = routes.launcher
        self._stepped_at = clock.now()
        self._delay = 0  # from then until the task's next step
        self._problems_printed = self._problems_told = 0
        self._unloaded = False

    def run(self) -> None:
        while True:
            try:
                clock.nap(self.tick())
                if self._unloaded:
                    # Only here: any deeper, stale words on the C stack would keep a closed screen alive.
                    gc.collect()
            except Exception as error:  # from the nap, since tick() deals with its own
                self.routes.crash(error)
            except KeyboardInterrupt:
                if self.routes.error:  # Again, for whoever has only now plugged in.
                    traceback.print_exception(self.routes.error)
                raise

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
            if live and self._power.asleep:
                screen.top().pause()
            if not buttons.undecided:
                stack.guarded = False
            self._power.watch()
            return _ASLEEP_MS if self._power.asleep else self._work() if screen.top().task else self._rest()
        except (Exception, SystemExit) as error:  # Ctrl-C and auto-reload are not among these.
            self.routes.crash(error)
            return 0

    def _settle(self) -> bool:
        """Bring the glass and the backlight up to date with what a screen has done. True once they are."""
        if theme.chosen != prefs.COLOURS.place:
            stack.make_room()
            theme.load(prefs.COLOURS.place)
        if not stack.is_settled():
            self._delay = 0
            self._unloaded = not stack.settle(self._home)
            if self._unloaded:
                return False
        draw.renew_footer()
        self._power.set_backlight()
        # Before any key is answered, so that `flash` has heard them all by the time that it hears of `?`.
        while self._problems_printed < len(drive.problems):
            print("nibblebox:", drive.problems[self._problems_printed])
            self._problems_printed += 1
        return True

    def _press(self, key: str) -> None:
        top = screen.top()
        if key == "?":
            gc.collect()
            heap = f" live={gc.mem_alloc()}" if hasattr(gc, "mem_alloc") else ""
            print(f"nibblebox {__version__} board={wiring.name} screen={top.name}{heap}")
        elif legend.follow(key):
            pass
        elif self._power.rouse():
            buttons.stop_repeating()
        else:
            task = top.task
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
            self._delay = 0
            if top.task is task:
                top.task = None
        return 0

    def _rest(self) -> int:
        """News waits until now, when it cannot land in the middle of an animation."""
        self._power.warn()
        if self._saves.put_off:
            stack.make_room()
            self._saves.retry()
        elif self._saves.trouble:
            screen.show("nibblebox.ui.dialog.notice", "Saved games", self._saves.trouble)
            self._saves.trouble = None
        if self._problems_told < len(drive.problems):
            screen.show("nibblebox.shell.news.faulty_files", drive.problems[self._problems_told :])
            self._problems_told = len(drive.problems)
        return _AWAKE_MS
