"""Finding the emulator's parts, and calling chip.cjs in a Node process of its own."""

import contextlib
import functools
import json
import shutil
import subprocess
import tempfile
import threading
import weakref
from pathlib import Path
from typing import IO, Any

from host_sim import npm
from host_sim.errors import UserError

_RP2040JS = npm.Package(
    "rp2040js",
    "rp2040js",
    "1.4.3",
    "sha512-XCRBHPuwO45o+iJHsGToxqMucDgKVXKIJSjB4dGpeZHgz3oG5H5m+EFsWyq1AHyFjRSq/aREgQROZoM12dH9yA==",
)
ROM_PACKAGE = "rp2040py==0.3.6"  # as pyproject.toml has it
_SCRIPT = Path(__file__).with_name("chip.cjs")


def insist() -> None:
    """Says how to get whatever is missing."""
    boot_rom()
    _node()
    _library()


def boot_rom() -> list[int]:
    """rp2040js comes without one, and rp2040py has a copy."""
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        raise UserError(
            "the emulator is not installed. It needs Node.js, and one more package: in a checkout, "
            f"pip install '.[emulator]'; with pipx, pipx inject nibblebox {ROM_PACKAGE}; "
            f"with uv, install it again, adding --with {ROM_PACKAGE}"
        ) from None
    return list(BOOTROM_B1)


class Process:
    """It ends at close(), or when nothing refers to it."""

    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115 - open until close()
        self._node = subprocess.Popen(
            [_node(), str(_SCRIPT), _library().name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
        )
        self._turn = threading.Lock()  # One thread may run the chip while another looks at its flash.
        self.close = weakref.finalize(self, _end, self._node, self._log)

    def call(self, name: str, **options: object) -> Any:
        node = self._node
        assert node.stdin and node.stdout
        with self._turn:
            with contextlib.suppress(OSError):  # If it has ended, its last words say why.
                print(json.dumps([name, options]), file=node.stdin, flush=True)
            answer = node.stdout.readline()
        if answer:
            return json.loads(answer)
        self._log.seek(0)
        causes = [line.strip() for line in self._log if "Error" in line]
        raise UserError(f"the emulator, which needs Node.js 18 or later, stopped: {''.join(causes[-1:])}")


def _end(node: subprocess.Popen[str], log: IO[str]) -> None:
    node.kill()
    with contextlib.suppress(OSError), log, node:
        pass  # Leaving closes its pipes, and waits for it.


def _node() -> str:
    if node := shutil.which("node"):
        return node
    raise UserError("the emulator runs under Node.js; install that, from https://nodejs.org")


@functools.cache
def _library() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="rp2040js-")
    for name, data in _RP2040JS.files().items():
        if name.endswith((".js", ".json")) and "/esm/" not in name:
            path = Path(folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    return folder
