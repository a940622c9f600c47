"""Examining a board through its console."""

from host_sim.diagnosis.findings import Findings
from host_sim.errors import UserError
from host_sim.talking import console
from host_sim.talking.faults import boot_faults, safe_mode_fault, spare_fault
from host_sim.talking.on_board import safe_mode_reason
from host_sim.talking.repl import Repl

# Seconds for firmware that is already running to answer `?`.
ANSWER_SECONDS = 3.0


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
    findings.faults += faults + [spare_fault(reason) for reason in console.why_no_spare(heard)]
