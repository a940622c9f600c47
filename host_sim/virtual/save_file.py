"""A flash sector kept in a file, byte for byte, for the simulator and the Raspberry Pi."""

import contextlib
import os
import sys
from pathlib import Path
from typing import Self

import filelock
import platformdirs

from host_sim import writing
from host_sim.errors import UserError
from host_sim.virtual import old_saves
from host_sim.virtual.flash import SIZE, Flash


def default_path() -> Path:
    return platformdirs.user_data_path("nibblebox", appauthor=False) / "saves.bin"


def keep_a_boards(image: bytes) -> Path:
    """With our own saves, since a folder that the user names may be read-only, or be the board's drive."""
    return old_saves.keep(image, default_path().with_name("board.bin"))


class SaveFile(Flash):
    """Holds the file for itself until closed: two consoles can't share one journal.

    A missing or empty file is blank flash, and is filled in at once.
    """

    def __init__(self, path: Path | None = None) -> None:
        # Through any link, so that the link survives a rename and two names share one lock.
        self.path = Path(os.path.realpath(path or default_path()))
        self._lock = filelock.FileLock(f"{self.path}.lock", timeout=0, thread_local=False)
        self._warned = False
        self._rescued = b""
        self.leave_no_lock = False  # for a file that is written once, such as a backup
        try:
            self._open()
        except filelock.Timeout:
            raise UserError(
                f"{self.path} is in use by another Nibblebox: close that one, or give this one --saves FILE"
            ) from None
        except OSError as error:
            self.close()
            raise UserError(f"can't keep saves in {self.path}: {error.strerror}") from None

    def _open(self) -> None:
        if self.path.exists() and not (self.path.is_file() and self.path.stat().st_size in (0, SIZE)):
            raise UserError(
                f"{self.path} is not a save file, which has exactly {SIZE} bytes: "
                "move it away, or name another with --saves FILE"
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        image = self.path.read_bytes() if self.path.exists() else b""
        super().__init__(image or None, spare=())  # The file is replaced in one step.
        if not image:
            self._store()

    def close(self) -> None:
        if self.leave_no_lock:
            # While it is still ours. Windows refuses that, and removes it on release.
            with contextlib.suppress(OSError):
                Path(self._lock.lock_file).unlink()
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _write(self, start: int, data: bytes) -> None:
        before = self.image
        try:
            super()._write(start, data)
        finally:
            try:
                self._rescue_a_stranger(before)
                self._store()
            except (OSError, UserError) as error:
                # The firmware reads back what it writes, and will tell the player.
                self._cells[:] = before
                if not self._warned:
                    cause = error.strerror if isinstance(error, OSError) else error
                    print(f"nibblebox: can't write {self.path}: {cause}", file=sys.stderr)
                self._warned = True

    def _rescue_a_stranger(self, ours: bytes) -> None:
        """The lock binds only Nibblebox: a copy or a sync program may have put another file here."""
        found = self.path.read_bytes() if self.path.exists() else b""
        if found not in (b"", ours, self._rescued):
            kept = old_saves.keep(found, self.path)
            self._rescued = found
            print(
                f"nibblebox: another program changed {self.path}; its version is now {kept}", file=sys.stderr
            )

    def _store(self) -> None:
        if self.path.exists():
            self.path.open("r+b").close()  # a rename would ignore that the file is read-only
        writing.replace(self.path, bytes(self._cells))
