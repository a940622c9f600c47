"""What the shell gives a game: a history that is saved as it goes, with its slots, settings and statistics.

Resume, undo and load are all replay through the rules, so nothing that the flash holds is trusted.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import battery
from nibblebox.shell.history import History
from nibblebox.shell.storage.kept import Kept
from nibblebox.ui.prefs import Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.core.dice import Dice
    from nibblebox.shell.catalogue import Declared
    from nibblebox.shell.storage.saves import Saves

# A long game's oldest moves are folded into its start, a few at a time.
_UNDOABLE = const(200)
_FOLD = const(40)


class Session(History):
    """kit/session.pyi explains each part."""

    def __init__(self, saves: Saves, name: str, rules: Any, settings: Sequence[Declared], dice: Dice) -> None:
        super().__init__(rules)
        self._saves, self._shelf, self.dice = saves, saves.shelf(name), dice
        self.settings: dict[str, Setting] = {}
        for index, (key, label, choices) in enumerate(settings):
            self.settings[key] = Setting(label, choices)
            self.settings[key].keep_in(self._shelf, index)
        self._resume()

    def _resume(self) -> None:
        """Take up the saved game, as much of it as the rules accept."""
        kept = self._shelf.kept()
        if not kept:
            return
        self._kept = kept
        legal = self.replay(kept.options, kept.start, kept.moves)
        if not self.begun:
            self.drop()
            self._warn("The saved game could not be read.")
        elif legal < len(kept.moves):
            self._truncate(legal)
            self._warn("The saved game's last moves could not be read.")

    def _warn(self, words: str) -> None:
        self._saves.trouble = self._saves.trouble or words

    def _replace(self, kept: Kept) -> None:
        # Between games an erase risks least, unless the battery may not last through it.
        if battery.bars != 0:
            self._saves.tidy()
        self._shelf.keep(0, kept)
        self._resume()

    def begin(self, options: bytes, start: bytes) -> None:
        self._replace(Kept(options, start))

    def drop(self) -> None:
        self.begun = False
        self._shelf.keep(0, None)

    # The shelf holds the very moves that this does, and changes them as it saves.

    def _append(self, move: bytes) -> None:
        self._shelf.append(move)
        if self.played() >= _UNDOABLE + _FOLD and hasattr(self.game, "snapshot"):
            self._shelf.rebase(self.after(_FOLD).snapshot(), _FOLD * self._size)
            self.start = self._kept.start

    def _truncate(self, length: int) -> None:
        self._shelf.truncate(length)

    def unsaved(self, options: bytes, start: bytes) -> History:
        history = History(self._rules)
        history.begin(options, start)
        return history

    def notes(self) -> bytes:
        return self._kept.notes

    def annotate(self, notes: bytes) -> None:
        if notes != self._kept.notes:
            self._shelf.annotate(notes)

    def count(self, counter: int) -> None:
        if not self._kept.counted:
            self._shelf.count(counter)

    def counts(self) -> dict[int, int]:
        return self._shelf.counts()

    def block(self) -> bytes:
        return self._shelf.block()

    def set_block(self, data: bytes) -> bool:
        return self._shelf.set_block(data)

    def save(self, slot: int) -> bool:
        return self._shelf.keep(slot, self._kept)

    def peek(self, slot: int) -> tuple[bytes, Any] | None:
        kept = self._shelf.kept(slot)
        if not kept:
            return None
        history = History(self._rules)
        history.replay(kept.options, kept.start, kept.moves)
        return kept.options, history.game if history.begun else None

    def load(self, slot: int) -> None:
        if kept := self._shelf.kept(slot):
            self._replace(kept)
