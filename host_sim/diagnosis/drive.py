"""Examining a board's drive."""

import re
import shutil
import zlib
from pathlib import Path

from host_sim import settings_file, text_files
from host_sim.building import python_files, record
from host_sim.building.payload import VERSION_FILE, payload
from host_sim.diagnosis.findings import Findings
from host_sim.errors import UserError
from host_sim.firmware import SPARE
from host_sim.talking import console
from host_sim.talking.drives import BOOT_OUT, Drive
from host_sim.talking.faults import spare_fault, wrong_settings, wrong_texts
from host_sim.updating import shadows, space, wiring
from host_sim.updating.install import listed
from host_sim.updating.plan import make_plan
from nibblebox.hal import spare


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
    if not (root / SPARE).is_file():
        is_older = installed and SPARE not in installed  # It would make no use of one.
        (findings.facts if is_older else findings.faults).append(spare_fault(spare.MISSING))
    elif (root / SPARE).stat().st_size != spare.FILE_BYTES:
        findings.faults.append(spare_fault(spare.WRONG_SIZE))
    with findings.noting_fault():
        _examine_files(root, installed, latest, findings)
    with findings.noting_fault():
        board = wiring.board_named_by(drive)
        if not board:
            raise UserError("settings.toml has no NIBBLEBOX_BOARD; run `nibblebox flash --board NAME`")
        findings.facts.append(f"Wired as {board}")
        wiring.check_file(board, root)
    if text_files.find(root, "settings.toml.txt").exists():
        findings.faults.append("settings.toml.txt is never read; move its lines to settings.toml")
    findings.faults += wrong_settings(settings_file.load(root))
    if installed.items() <= latest.items() and not settings_file.gives_the_stack(root):
        line = f"{settings_file.STACK} = {settings_file.STACK_BYTES}"
        findings.faults.append(f"settings.toml lacks the line {line}. Run `nibblebox flash`")
    findings.faults += wrong_texts(root, [name for name in installed if installed[name] != latest.get(name)])


def _examine_boot_py(drive: Drive, findings: Findings) -> None:
    """It runs before there is a console, so what it prints goes to boot_out.txt."""
    printed = text_files.read(drive.root, BOOT_OUT).decode("utf-8", "replace")
    for traceback in console.tracebacks("".join(f"{line}\n" for line in printed.splitlines())):
        findings.facts.append(traceback)
        cure = "correct or rename boot.py, then unplug the board and plug it in"
        findings.faults.append(f"boot.py stopped with {console.summary(traceback)}; {cure}")


def _examine_files(root: Path, installed: dict[str, int], latest: dict[str, int], findings: Findings) -> None:
    installed = {name: crc for name, crc in (installed or latest).items() if name != SPARE}
    found = {name: text_files.contents(root / name) for name in installed if (root / name).is_file()}
    version = re.search(rb'__version__ = "([\w.+-]+)"', found.get(VERSION_FILE, b""))
    is_latest = installed.items() <= latest.items()  # With --only, our games are left out.
    update = "" if is_latest else "; this computer has another, which `nibblebox flash` installs"
    findings.facts.append(f"Nibblebox {version[1].decode() if version else '(no version)'} installed{update}")

    absent = [name for name in installed if name not in found]
    # To change one module, its .mpy is deleted and a .py put in its place.
    replaced = {name: source for name in absent if (root / (source := name.replace(".mpy", ".py"))).is_file()}
    changed = [name for name, data in found.items() if zlib.crc32(data) != installed[name]]
    if changed or replaced:
        findings.facts.append(f"Changed since then: {listed([*changed, *replaced.values()])}")
    for name in *changed, *_own_modules(root, installed):
        with findings.noting_fault():
            python_files.check(name, text_files.contents(root / name))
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


def _own_modules(root: Path, installed: dict[str, int]) -> list[str]:
    """The owner's Python among ours, such as a board's file."""
    paths = (path for path in (root / "lib/nibblebox").rglob("[!.]*.py") if path.is_file())
    return sorted(name for path in paths if (name := path.relative_to(root).as_posix()) not in installed)
