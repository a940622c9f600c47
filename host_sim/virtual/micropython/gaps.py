"""What CircuitPython has and MicroPython lacks, apart from hardware."""

import errno
import io
import os
import random
import sys

import vfs  # type: ignore[import-not-found]

from host_sim.virtual.modules import Module
from host_sim.virtual.modules.random import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EROFS = 30


class _Drive:
    """A folder as a board's code finds its drive: read-only, and with no care for case."""

    def __init__(self, folder: str) -> None:
        self._files = vfs.VfsPosix(folder)
        self._paths = {"": "/"}
        self._list("")

    def _list(self, folder: str) -> None:
        for entry in self._files.ilistdir(folder + "/"):
            path = self._paths[f"{folder}/{entry[0]}".lower()] = f"{folder}/{entry[0]}"
            if self._files.stat(path)[0] & 0x4000:
                self._list(path)

    def _find(self, path: str) -> str:
        names: list[str] = []
        for name in path.lower().split("/"):
            if name not in ("", "."):
                names = names[:-1] if name == ".." else names + ["/" + name]  # noqa: RUF005
        if "".join(names) not in self._paths:
            raise OSError(errno.ENOENT)
        return self._paths["".join(names)]

    def mount(self, *options: bool) -> None:
        pass

    def chdir(self, path: str) -> None:
        pass

    def ilistdir(self, path: str) -> "Any":
        return self._files.ilistdir(self._find(path))

    def stat(self, path: str) -> "Any":
        return self._files.stat(self._find(path))

    def open(self, path: str, mode: str) -> "Any":
        if mode.strip("rbt"):
            raise OSError(_EROFS)
        return self._files.open(self._find(path), mode)


def format_exception(error: BaseException) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def fill(drive: str) -> None:
    """From now on there are no files but those in the folder `drive`."""
    modules: Any = {
        "__future__": Module(annotations=True),
        "os": Module(
            os,
            getenv=lambda name, default=None: default,
            urandom=lambda size: bytes([random.getrandbits(8) for _ in range(size)]),
        ),
        # The display library asks, and MicroPython's own module of this name cannot say.
        "platform": Module(python_implementation=lambda: "MicroPython"),
        "random": Random(random.getrandbits(30)),
        "traceback": Module(
            format_exception=format_exception,
            print_exception=lambda error: print(format_exception(error)[0], end=""),
        ),
    }
    sys.modules.update(modules)
    files = _Drive(drive)
    vfs.umount("/")
    vfs.mount(files, "/")
    os.chdir("/")
    sys.path[:] = ["", "/", "/lib"]
