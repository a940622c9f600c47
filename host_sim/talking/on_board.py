"""The little programs that we run on a parked board."""

import zlib
from collections.abc import Mapping

from host_sim.errors import UserError
from host_sim.talking.repl import PortError, Repl
from host_sim.virtual.flash import SIZE

_CHECKSUM = """
import binascii
def checksum(name):
    try:
        with open("/" + name, "rb") as file:
            crc = 0
            while block := file.read(512):
                crc = binascii.crc32(block, crc)
            return crc
    except OSError:
        return -1
"""
_SAFE_MODE = "import supervisor\nprint(supervisor.runtime.safe_mode_reason)"
_MPY_FORMAT = "import sys\nprint(sys.implementation._mpy & 0xFF)"
_SPARE = "from nibblebox.hal import spare\nprint(spare.fault())"
_OPEN_NVM = "import binascii, microcontroller\nnvm = microcontroller.nvm\nprint(len(nvm or b''))"
# Little at a time, so that each answer comes soon and nothing large is compiled.
_FILES_AT_ONCE = 8
_BYTES_AT_ONCE = 256


def safe_mode_reason(repl: Repl) -> str | None:
    reason = repl.run(_SAFE_MODE).strip().rpartition(".")[2].upper()
    return None if reason == "NONE" else reason


def bytecode_format(repl: Repl) -> int | None:
    """The version of .mpy that the board loads, if it will say."""
    try:
        return int(repl.run(_MPY_FORMAT))
    except PortError:
        raise
    except (UserError, ValueError):
        return None


def spare_fault(repl: Repl) -> str:
    """Why the firmware would not trust the spare, if it will say. One that can't load fails later, aloud."""
    try:
        return repl.run(_SPARE).strip()
    except PortError:
        raise
    except UserError:
        return ""


def wrong_files(repl: Repl, files: Mapping[str, bytes]) -> list[str]:
    """Those that differ as the board reads them. Reading them back here would only test our own cache."""
    repl.run(_CHECKSUM)
    names = list(files)
    checksums = []
    for at in range(0, len(names), _FILES_AT_ONCE):
        checksums += repl.run(f"for name in {names[at : at + _FILES_AT_ONCE]}: print(checksum(name))").split()
    on_board = dict(zip(names, checksums, strict=False))
    return [name for name, data in files.items() if on_board.get(name) != str(zlib.crc32(data))]


def read_nvm(repl: Repl) -> bytes:
    size = repl.run(_OPEN_NVM).strip()
    if not size.isdigit() or int(size) < SIZE:
        raise UserError(f"the board on {repl.port} has {size} bytes of nvm, and saves need {SIZE}")
    digits, _, crc = repl.run(
        f"image = nvm[:{SIZE}]\nprint(binascii.hexlify(image).decode(), binascii.crc32(image))"
    ).partition(" ")
    try:
        image = bytes.fromhex(digits)
    except ValueError:
        image = b""
    if len(image) != SIZE or crc.strip() != str(zlib.crc32(image)):
        raise _garbled(repl)
    return image


def write_nvm(repl: Repl, image: bytes) -> None:
    """All of it is sent and checked before the one write, so a pulled cable leaves the old saves whole."""
    repl.run("import binascii, microcontroller\nimage = bytearray()")
    for at in range(0, SIZE, _BYTES_AT_ONCE):
        repl.run(f"image.extend(binascii.unhexlify('{image[at : at + _BYTES_AT_ONCE].hex()}'))")
    if repl.run("print(binascii.crc32(image))").strip() != str(zlib.crc32(image)):
        raise _garbled(repl)
    repl.run(f"microcontroller.nvm[:{SIZE}] = image")
    # The chip reports success whatever happened.
    if read_nvm(repl) != image:
        raise UserError(f"the board on {repl.port} did not keep the saves; its flash may be worn out")


def _garbled(repl: Repl) -> UserError:
    return UserError(f"the saves were garbled on {repl.port}; close any serial monitor and try again")
