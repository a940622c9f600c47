"""`nibblebox doctor`: what is plugged in, what is wrong with it, and how to mend it."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim.circuitpython.models import how_to_install
from host_sim.diagnosis.drive import examine_drive, is_installed
from host_sim.diagnosis.findings import Findings
from host_sim.diagnosis.games import examine_games
from host_sim.diagnosis.port import examine_port
from host_sim.errors import UserError, printable
from host_sim.talking import drives, ports
from host_sim.talking.drives import Bootloader, Drive


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--drive", metavar="PATH", type=Path, help="examine only the board with this drive")
    parser.add_argument("--port", metavar="PORT", help="examine only the board with this serial port")


def run(arguments: Namespace) -> int:
    boards = _boards(arguments.drive, arguments.port)
    if not boards:
        raise UserError(ports.why_no_drive())
    faults = 0
    for drive, port in boards:
        print(printable(drive or f"A board on {port}"), flush=True)
        findings = _examine(drive, port, named=bool(arguments.port))
        lines = [*findings.facts, *(f"Fault: {fault}" for fault in dict.fromkeys(findings.faults))]
        print(textwrap.indent(printable("\n".join(lines)), "  "))
        faults += len(set(findings.faults))
    print(f"{faults or 'No'} fault{'s' * (faults != 1)} found")
    return 1 if faults else 0


def _boards(root: Path | None, port: str | None) -> list[tuple[Drive | Bootloader | None, str | None]]:
    def port_of(drive: Drive | Bootloader) -> str | None:
        return ports.port_of(drive) if isinstance(drive, Drive) else None

    if root:
        drive = drives.open_drive(root)
        if port and isinstance(drive, Drive):
            ports.check_pair(drive, port)
        return [(drive, port or port_of(drive))]
    found = drives.find_drives()
    if port:
        uid = ports.uid_on(port)
        return [(next((d for d in found if isinstance(d, Drive) and uid and d.uid == uid), None), port)]
    paired = {drive: port_of(drive) for drive in found}
    alone = [(None, port.name) for port in ports.find_ports() if port.name not in paired.values()]
    return [*paired.items(), *alone]


def _examine(drive: Drive | Bootloader | None, port: str | None, named: bool) -> Findings:
    findings = Findings()
    if isinstance(drive, Bootloader):
        findings.faults.append(f"it is waiting for CircuitPython; {how_to_install()}")
        return findings
    if drive:
        with findings.noting_fault():
            examine_drive(drive, findings)
        with findings.noting_fault():
            examine_games(drive.root, findings)
    elif not named:
        findings.faults.append(f"its drive was not found; {drives.why_unseen() or ports.MOUNT_THE_DRIVE}")
    if not port:
        findings.facts.append("No serial port found, so not known to be running (--port names one)")
    elif named or (drive and is_installed(drive)):
        with findings.noting_fault():
            examine_port(port, findings)
    else:
        # It may be someone's keyboard or thermostat.
        findings.facts.append(f"Port {port}: left alone (--port {port} examines it, and may restart it)")
    return findings
