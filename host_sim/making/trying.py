"""`play --game`: opening a maker's game at once, and stopping it if it hangs."""

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from host_sim import game_files
from host_sim.making import checks
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox.shell.catalogue import format_1_numbering
from nibblebox.shell.storage.saves import Saves

STUCK_SECONDS = 2.0


def open_at_once(flash: Flash, games: Sequence[Path], afresh: bool = False) -> None:
    """Leave the flash as if the power had gone during the first of the games."""
    saves = Saves(flash, format_1_numbering)
    if afresh:
        saves.shelf(games[0].name).keep(0, None)
    saves.set_on_screen(games[0].name)
    for game in games:
        # The certain ones are raised when their modules are imported.
        for fault in checks.in_game(game_files.sources(game)).faults:
            kind = "nibblebox" if fault.certain else "Warning"
            print(f"{kind}: {fault.told(game)}", file=sys.stderr, flush=True)


@contextmanager
def watchdog(handheld: Handheld, games: Sequence[Path]) -> Iterator[None]:
    """A loop that never ends would hang the window, and with it the reloading. Windows has no such timer."""
    if not games or sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    own_files = {str(path) for game in games for path in game_files.sources(game).values()}
    last_ms = -1.0

    def look(_signal: int, frame: FrameType | None) -> None:
        nonlocal last_ms
        stuck, last_ms = handheld.now_ms == last_ms, handheld.now_ms
        while stuck and frame and not sys.gettrace():  # A debugger may stop it for as long as it likes.
            if frame.f_code.co_filename in own_files:
                raise RuntimeError("this has run for seconds without returning")
            frame = frame.f_back

    # The processor's time, so that a busy computer is not taken for a stuck game.
    before = signal.signal(signal.SIGVTALRM, look)
    signal.setitimer(signal.ITIMER_VIRTUAL, STUCK_SECONDS, STUCK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
