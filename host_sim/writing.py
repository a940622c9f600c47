"""Writing files so that they outlast a pulled cable or a power cut."""

import contextlib
import os
import shutil
import sys
from pathlib import Path

if sys.platform == "darwin":
    import fcntl


def write_through(path: Path, data: bytes) -> None:
    """Write a file, and return only once it has left this computer's cache."""
    try:
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        error.filename = error.filename or str(path)  # only a failure to open has one
        raise


def replace(path: Path, data: bytes) -> None:
    """Write a file in one step, so that it is always the old one or the new. A link is replaced too."""
    draft = path.with_name(f"{path.name}.nibblebox-new")
    try:
        write_through(draft, data)
        if path.is_file():
            # It may hold a password, and be private. FAT has no modes.
            with contextlib.suppress(OSError):
                shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """A new name, a rename or a removal lasts only once its folder is synced."""
    # Windows will not open a folder, and writes to a removable drive at once in any case.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
            if sys.platform == "darwin":
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        finally:
            os.close(handle)
