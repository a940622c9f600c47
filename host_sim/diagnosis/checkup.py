"""Examining a board's drive and its console, for `doctor`. Nothing here writes to a drive."""

import ast
import contextlib
import errno
import re
import shutil
import warnings
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from host_sim import settings_file, text_files
from host_sim.building import record
from host_sim.building.payload import VERSION_FILE, payload
from host_sim.circuitpython import bytecode
from host_sim.errors import UserError
from host_sim.talking import console
from host_sim.talking.drives import BOOT_OUT, Drive
from host_sim.talking.faults import boot_faults, safe_mode_fault, wrong_settings, wrong_texts
from host_sim.talking.on_board import safe_mode_reason
from host_sim.talking.repl import Repl
from host_sim.updating import carry, shadows, space, wiring
from host_sim.updating.install import listed
from host_sim.updating.plan import make_plan

# Seconds for firmware that is already running to answer `?`.
ANSWER_SECONDS = 3.0


@dataclass
class Findings:
    facts: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @contextlib.contextmanager
    def noting_fault(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.faults.append(str(error))
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            went_wrong = error.errno in (errno.EIO, errno.ENODEV, errno.ENXIO, errno.ENOENT)
            self.faults.append(cause + ("; unplug the board and plug it in" if went_wrong else ""))


def is_installed(drive: Drive) -> bool:
    """Not if the board has since been given to another program, which should be left to run."""
    try:
        program = text_files.read(drive.root, "code.py")
    except (UserError, OSError):
        return False
    return (drive.root / "lib/nibblebox").is_dir() and (not program or b"nibblebox" in program)


def examine_drive(drive: Drive, findings: Findings) -> None:
    root = drive.root
    free = shutil.disk_usage(root).free // 1024
    findings.facts.append(f"CircuitPython {drive.build.version} for {drive.board_id}, {free} KB free")
    with findings.noting_fault():
        drive.build.check("it", drive.board_id)
    _examine_boot_py(drive, findings)
    installed = record.read(root)
    files = payload(source=bool(installed) and not any(name.endswith(".mpy") for name in installed))
    with findings.noting_fault():
        space.check_writable(root)
        space.check(make_plan(root, files, settings_file.load(root), shadows.everywhere(root, files)))
    if (root / record.UNFINISHED).exists():
        findings.faults.append("the last update was cut short; run `nibblebox flash`")
        return
    if not is_installed(drive):
        findings.faults.append("Nibblebox is not installed, or code.py is not its own; run `nibblebox flash`")
        return
    latest = record.checksums(files)
    with findings.noting_fault():
        _examine_files(root, installed, latest, findings)
    with findings.noting_fault():
        board = wiring.board_named_by(drive)
        if not board:
            raise UserError("settings.toml has no NIBBLEBOX_BOARD; run `nibblebox flash --board NAME`")
        findings.facts.append(f"Wired as {board}")
    if text_files.find(root, "settings.toml.txt").exists():
        findings.faults.append("settings.toml.txt is never read; move its lines to settings.toml")
    findings.faults += wrong_settings(settings_file.load(root))
    findings.faults += wrong_texts(root, [name for name in installed if installed[name] != latest.get(name)])


def _examine_boot_py(drive: Drive, findings: Findings) -> None:
    """It runs before there is a console, so what it prints goes to boot_out.txt."""
    printed = text_files.read(drive.root, BOOT_OUT).decode("utf-8", "replace")
    for traceback in console.tracebacks("".join(f"{line}\n" for line in printed.splitlines())):
        findings.facts.append(traceback)
        cure = "correct or rename boot.py, then unplug the board and plug it in"
        findings.faults.append(f"boot.py stopped with {console.summary(traceback)}; {cure}")


def _examine_files(root: Path, installed: dict[str, int], latest: dict[str, int], findings: Findings) -> None:
    installed = installed or latest
    found = {name: (root / name).read_bytes() for name in installed if (root / name).is_file()}
    version = re.search(rb'__version__ = "([\w.+-]+)"', found.get(VERSION_FILE, b""))
    update = "" if installed == latest else "; this computer has another, which `nibblebox flash` installs"
    findings.facts.append(f"Nibblebox {version[1].decode() if version else '(no version)'} installed{update}")

    absent = [name for name in installed if name not in found]
    # To change one module, its .mpy is deleted and a .py put in its place.
    replaced = {name: source for name in absent if (root / (source := name.replace(".mpy", ".py"))).is_file()}
    changed = [name for name, data in found.items() if zlib.crc32(data) != installed[name]]
    if changed or replaced:
        findings.facts.append(f"Changed since then: {listed([*changed, *replaced.values()])}")
    for name in *changed, *carry.own_modules(root, installed):
        with findings.noting_fault():
            _check_module(name, (root / name).read_bytes())
    for name in changed:
        # The games' own data is not meant for editing. Only its line ends make no difference.
        is_data = name.startswith("lib/nibblebox/core/") and not name.endswith((".py", ".mpy"))
        if is_data and zlib.crc32(found[name].replace(b"\r\n", b"\n")) != installed[name]:
            findings.faults.append(f"{name} is damaged, or has been edited; run `nibblebox flash`")
    if missing := [name for name in absent if name not in replaced]:
        findings.faults.append(f"the drive lacks {listed(missing)}; run `nibblebox flash`")
    if first := [name for name in shadows.everywhere(root, installed) if name not in replaced.values()]:
        verb, them = ("runs", "it") if len(first) == 1 else ("run", "them")
        cure = f"`nibblebox flash` moves {them} aside"
        findings.faults.append(f"{listed(first)} {verb} in place of ours; {cure}")


def _check_module(name: str, data: bytes) -> None:
    """A board finds these faults only when it imports the file, which may be in the middle of a game."""
    if name.endswith(".mpy"):
        if not bytecode.is_loadable(data):
            raise UserError(
                f"{name} is damaged, or was not compiled for CircuitPython; run `nibblebox flash`"
            )
    elif name.endswith(".py"):
        if text_files.plain_utf8(data) != data:
            cure = "save it as plain UTF-8, or run `nibblebox flash`"
            raise UserError(f"{name} starts with a byte order mark, which a board can't read; {cure}")
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(data)
        except (SyntaxError, ValueError) as error:
            cause = str(error).replace("<unknown>, ", "")
            cure = "correct it, or if it is one of ours run `nibblebox flash`"
            raise UserError(f"{name} is not valid Python: {cause}; {cure}") from None


def examine_port(port: str, findings: Findings) -> None:
    with Repl(port) as repl:
        status = first = console.ask_status(repl, ANSWER_SECONDS)
        heard = repl.heard
        # What went wrong was printed before we listened, so have it happen again.
        if not status or status.screen == "crash":
            heard = "".join(f"{traceback}\n" for traceback in console.tracebacks(repl.park()))
            safe_mode = safe_mode_reason(repl)
            repl.restart()
            findings.facts.append(f"Port {port}: {'crashed' if first else 'not running'}, so restarted")
            if safe_mode:
                raise UserError(safe_mode_fault(safe_mode))
            status = console.ask_status(repl, console.BOOT_SECONDS)
            heard += repl.heard
    if status:
        findings.facts.append(f"Port {port}: running {status.version} as {status.board}, at {status.screen}")
    findings.facts += console.tracebacks(heard)
    faults = boot_faults(status, heard, None)
    if not faults and first and first.screen == "crash":
        faults = ["it was at its crash screen, but starts cleanly; if that comes back, report what it says"]
    findings.faults += faults
