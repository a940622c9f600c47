"""Compiling modules to the .mpy files that CircuitPython loads, with PyPI's mpy-cross."""

import functools
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from host_sim import cache
from host_sim.circuitpython.banner import Build
from host_sim.errors import UserError

# MicroPython's compiler writes the same bytes as CircuitPython's own, but for an M where this goes.
_SIGNATURE = b"C"
FORMAT = 6
NO_COMPILER = "mpy-cross, the compiler, has no build that runs on this computer"
_FROM_STDIN = 'File "<stdin>", '
_KNOWN_TO_TAKE_IT = (9, 10)  # major versions of CircuitPython


def needs_source(build: Build, its_format: int | None = None) -> bool:
    """By the format that the board says it takes, or else by its version. If so, the user is told why."""
    takes_it = build.numbers[0] in _KNOWN_TO_TAKE_IT if its_format is None else its_format == FORMAT
    if not takes_it:
        refuses = "may refuse" if its_format is None else "would refuse"
        print(
            f"CircuitPython {build.version} {refuses} our compiled files, so it gets source, which is slower"
        )
    return not takes_it


@functools.cache
def has_compiler() -> bool:
    """PyPI has none for some computers, and on others it will not run."""
    try:
        import mpy_cross  # It exits if it finds no program in its folder.

        return bool(mpy_cross.run("--version", stdout=subprocess.DEVNULL).wait() == 0)
    except (ImportError, OSError, SystemExit):
        return False


def was_refused(traceback: str) -> bool:
    """The words are translated, so it goes by their naming the kind of file."""
    error = traceback.splitlines()[-1]
    return error.startswith("ValueError") and "mpy" in error.lower()


def is_loadable(module: bytes) -> bool:
    """As far as its header tells."""
    return module.startswith(_SIGNATURE + bytes([FORMAT]))


def for_micropython(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A drive's files, with MicroPython's own signature on the compiled ones."""
    return {name: b"M" + data[1:] if name.endswith(".mpy") else data for name, data in files.items()}


def refusal(source: bytes) -> tuple[int, str] | None:
    """The line that will not compile, or 0 if the compiler names none, and why."""
    try:
        if has_compiler():
            compiled("module.py", source)
    except UserError as error:
        line = re.search(r"line (\d+)", str(error))
        return int(line[1]) if line else 0, str(error).rpartition("Error: ")[2]
    return None


@cache.by_content
def compiled(name: str, source: bytes) -> bytes:
    """`name` is the source's path on the drive, for tracebacks."""
    if not has_compiler():
        raise UserError(f"{NO_COMPILER}; use --source")
    import mpy_cross

    # Through a file, since on Windows its standard output would have the line ends changed.
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        flags = "-s", name, "-o", output, "-"
        compiler = mpy_cross.run(*flags, stdin=subprocess.PIPE, stderr=subprocess.PIPE)
        complaint = compiler.communicate(source)[1].decode("utf-8", "replace")
        if compiler.returncode:
            place_and_error = " ".join(complaint.removeprefix("Traceback (most recent call last):").split())
            raise UserError(f"{name} will not compile: {place_and_error.removeprefix(_FROM_STDIN)}")
        return _SIGNATURE + output.read_bytes()[1:]
