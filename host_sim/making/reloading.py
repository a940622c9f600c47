"""`play --game` in a window: a new game whenever one of its files is saved."""

import sys
from collections.abc import Sequence
from pathlib import Path

import watchfiles

from host_sim import game_files
from host_sim.errors import UserError
from host_sim.making.trying import open_at_once
from host_sim.virtual.handheld import Handheld

_LOOK_MS = 150


class Reloader:
    """Starts a new game, of whichever was edited, when its files have changed and then stayed as they are."""

    def __init__(self, handheld: Handheld, games: Sequence[Path]) -> None:
        self._handheld = handheld
        self._loaded = {game: _contents(game) for game in games}
        linked = [path.resolve() for game in games for path in game_files.sources(game).values()]
        folders = {*games, *(path.parent for path in linked)}
        # With these times, each look returns at once.
        self._changes = watchfiles.watch(
            *folders, step=1, rust_timeout=1, yield_on_timeout=True, ignore_permission_denied=True
        )
        next(self._changes)  # which starts the watching
        self._ms, self._stirred = 0.0, False

    def pass_time(self, ms: float) -> bool:
        """True if it has reloaded."""
        self._ms += ms
        if self._ms < _LOOK_MS:
            return False
        self._ms, stirred, self._stirred = 0, self._stirred, bool(next(self._changes))
        if self._stirred or not stirred:  # An editor may save in several steps.
            return False
        try:
            return self._reload()
        except (UserError, OSError) as error:
            print(f"nibblebox: {error}", file=sys.stderr, flush=True)
            return False

    def _reload(self) -> bool:
        before, self._loaded = self._loaded, {game: _contents(game) for game in self._loaded}
        if edited := [game for game in before if self._loaded[game] != before[game]]:
            print(f"Reloading {edited[0].name}", flush=True)
            self._handheld.cycle()  # The firmware reads nothing until time next passes.
            open_at_once(self._handheld.flash, edited, afresh=True)
        return bool(edited)


def _contents(game: Path) -> dict[str, object]:
    """A screenshot or an editor's own file changes nothing here, and saving a file as it was does."""
    return {
        name: entry if isinstance(entry, bytes) else (entry.stat().st_mtime_ns, entry.read_bytes())
        for name, entry in game_files.contents(game).items()
    }
