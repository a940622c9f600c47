"""Games, slots, settings and statistics that outlast a power cut. Each game has a shelf, under its name.

A call that changes something returns True only when the flash has it, and has read it back. If the flash
fails, the change still holds in RAM and `trouble` says so. Only a slot or a block that won't fit is not made.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import memory
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.contents import CONSOLE as CONSOLE
from nibblebox.shell.storage.journal import BEHIND, SAVED, SIZE, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from nibblebox.shell.storage.contents import Contents, Holding, Kept

    # Each game's number in format 1, its name, and format 1's indexes of its settings.
    Numbering = Callable[[], Sequence[tuple[int, str, Sequence[int]]]]

ASIDE = "/"  # ends the name of a game's second shelf, on which the shell keeps things for it

# Kinds of trouble, whose words are in shell/news.py.
NOT_SAVED, NO_ROOM, NO_MEMORY = "failed", "full", "memory"

# In bytes of journal.
_SHORT_GAME = const(600)
_LONG_GAME = const(1100)
_FIVE_GAMES = const(2300)


class Saves:
    # Slots and blocks may fill this much. The rest is for the games in progress to grow, and the journal.
    capacity = 3500

    def __init__(self, nvm: Any, numbering: Numbering) -> None:
        """Writes nothing, except to finish an erase that the power cut short."""
        self._journal = Journal(nvm)
        self.state: int
        self.contents: Contents
        self.trouble: str | None  # for the player; whoever tells of it clears it
        self.state, self.contents, self.trouble = memory.call(
            "nibblebox.shell.storage.format2.start",
            self._journal,
            numbering,
            lambda: memory.find("nibblebox.shell.storage.format1.Reading"),
        )
        self.used = self.contents.used

    @property
    def saved(self) -> bool:
        """Whether the flash has all that has been played."""
        return self.state == SAVED

    @property
    def on_screen(self) -> str:
        return self.contents.on_screen

    @property
    def last_played(self) -> str:
        return self.contents.last_played

    def set_on_screen(self, name: str) -> bool:
        """`name` is the game that power-on should return to, or "" for none."""
        if name == self.on_screen:
            return self.saved
        return self.change(CONSOLE, contents.SCREEN, bytes((name != "",)) + (name or self.on_screen).encode())

    def shelf(self, name: str) -> Shelf:
        """As on the drive, case makes no difference."""
        alike = [held for held in self.contents.holdings if held.lower() == name.lower()]
        return Shelf(self, name if name in alike or not alike else min(alike))

    def names(self) -> list[str]:
        """The games that have something on their shelves, installed or not."""
        held = self.contents
        return sorted({name.rstrip(ASIDE) for name in held.holdings if name and held.size(name)})

    def delete(self, name: str) -> bool:
        for each in name + ASIDE, name:
            if self.contents.size(each):
                self.change(each, contents.DELETE, b"")
        return self.flush()

    def clear_counts(self) -> bool:
        return self.change(CONSOLE, contents.CLEAR_COUNTS, b"")

    def change(self, name: str, kind: int, body: bytes, patch: bytes = b"") -> bool:
        """One record, applied and written: as a PATCH, if one is given."""
        was_saved = self.saved
        self.state = max(self.state, BEHIND)  # first, in case memory runs out on the way
        self.contents.apply(name, kind, body)
        return self._write(was_saved, (name, contents.PATCH, patch) if patch else (name, kind, body))

    def blank(self) -> int:
        """The bytes that can be written before the next erase."""
        return SIZE - self._journal.end

    def flush(self) -> bool:
        """Brings the flash up to date, even if it is failing and that takes an erase."""
        return self.saved or self._write(False, None)

    def tidy(self) -> bool:
        """For a break in play: erases now, if the next stretch might not fit and enough would be freed."""
        end = self._journal.end
        worth_it = _SHORT_GAME if end > SIZE - _SHORT_GAME else _FIVE_GAMES
        if SIZE - _LONG_GAME < end < SIZE and end - self.used() > worth_it:
            self._journal.end, self.state = SIZE, BEHIND
            return self._write(True, None)
        return self.flush()

    def unlock(self) -> bool:
        """Replaces a newer format, or another program's data, with what has been played since power-on."""
        self.state = BEHIND
        return self._write(True, None)

    def _write(self, was_saved: bool, change: tuple[str, int, bytes] | None) -> bool:
        """The player is told as the flash falls behind, unless it has caught up before the telling."""
        trouble = NOT_SAVED
        if self.state != BEHIND:
            return False
        try:
            if (was_saved and change and self._journal.add(*change)) or memory.call(
                "nibblebox.shell.storage.rewrite.mend", self.contents, self._journal, not change
            ):
                self.state, self.trouble = (
                    SAVED,
                    None if self.trouble in (NOT_SAVED, NO_MEMORY) else self.trouble,
                )
                return True
            trouble = NO_ROOM
        except MemoryError:
            trouble = NO_MEMORY
        except (OSError, RuntimeError):  # The second is a refusal, or a full call stack.
            pass
        if was_saved or self.trouble:
            self.trouble = trouble
        return False


class Shelf:
    """One game's part of the saves. Slot 0 is the game in progress; 1 to 3 are for Save and Load."""

    def __init__(self, saves: Saves, name: str) -> None:
        self._saves, self.name = saves, name

    def _holding(self) -> Holding:
        return self._saves.contents.holdings.get(self.name, contents.EMPTY)

    def change(self, kind: int, body: bytes) -> bool:
        return self._saves.change(self.name, kind, body)

    def size(self) -> int:
        return self._saves.contents.size(self.name) + self._saves.contents.size(self.name + ASIDE)

    def has_room(self, growth: int) -> bool:
        saves = self._saves
        if growth > 0 and not saves.contents.size(self.name):
            growth += contents.name_size(self.name)
        return growth <= 0 or saves.used() + growth <= saves.capacity

    def _refuse(self) -> bool:
        """The player is told only of what they have asked to keep."""
        if not self.name.endswith(ASIDE):
            self._saves.trouble = NO_ROOM
        return False

    def setting(self, index: int) -> int:
        return self._holding().settings[index]

    def set(self, index: int, value: int) -> bool:
        if value == self.setting(index):
            return self._saves.saved
        return self.change(contents.SETTING, bytes((index, value)))

    def kept(self, slot: int = 0) -> Kept | None:
        """The shelf's own, which change() keeps up to date."""
        return self._holding().slots[slot]

    def keep(self, slot: int, kept: Kept | None) -> bool:
        """Keeps a copy."""
        if not 0 <= slot < contents.SLOTS:
            raise ValueError("a slot is from 1 to 3")
        before = self.kept(slot)
        if kept:
            contents.check(kept.options, contents.MAX_OPTIONS)
            contents.check(kept.start, contents.MAX_START)
            contents.check(kept.notes, contents.MAX_NOTES)
            if slot and not self.has_room(kept.size() - (before.size() if before else 0)):
                return self._refuse()
            taken = [each.serial for each in self._holding().slots if each]
            if not kept.serial:
                kept.serial = 1
                while kept.serial in taken:
                    kept.serial += 1
        body = contents.pack(slot, kept)
        return self._saves.saved if body == contents.pack(slot, before) else self.change(contents.KEEP, body)

    def count(self, counter: int) -> bool:
        """Adds one to a statistic, and marks the game and its copies as counted: after a cut, all or none."""
        return self.change(contents.COUNT, bytes((counter,)))

    def counts(self) -> dict[int, int]:
        return dict(self._holding().counts)

    def block(self) -> bytes:
        return self._holding().block

    def set_block(self, data: bytes | bytearray) -> bool:
        """Costs 5 bytes of journal and the block's size; or, if less, 7 and 3 for each byte that changed."""
        contents.check(data, contents.MAX_BLOCK)
        before = self.block()
        if data == before:
            return self._saves.saved
        patch = b""
        if len(data) == len(before):
            changed = [at for at in range(len(data)) if data[at] != before[at]]
            if 2 + 3 * len(changed) < len(data):
                patch = contents.word(contents.checksum(0, data))
                for at in changed:
                    patch += bytes((at & 255, at >> 8, data[at]))
        elif not self.has_room(len(data) - (len(before) or -contents.OVERHEAD)):
            return self._refuse()
        return self._saves.change(self.name, contents.BLOCK, bytes(data), patch)
