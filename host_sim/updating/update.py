"""Putting the firmware on a board's drive, with the board's own help where there is a port."""

import contextlib
import dataclasses
import errno

from host_sim import firmware
from host_sim.building import record
from host_sim.building.added import Added
from host_sim.circuitpython import bytecode
from host_sim.errors import UserError
from host_sim.talking import console, on_board
from host_sim.talking.drives import Drive, is_read_only
from host_sim.talking.faults import boot_faults, safe_mode_fault
from host_sim.talking.repl import PortError, Repl
from host_sim.updating import shadows, space, spare
from host_sim.updating.install import install, listed
from host_sim.updating.plan import Plan, make_plan
from host_sim.virtual import save_file
from host_sim.virtual.flash import BLANK
from nibblebox import __version__


@dataclasses.dataclass(frozen=True)
class Update:
    drive: Drive
    board: str
    settings: bytes
    source: bool  # as the user asked; a board may need it in any case
    added: Added

    def install(self, bytecode_format: int | None = None) -> Plan:
        plan = self._plan(self.source or bytecode.needs_source(self.drive.build, bytecode_format))
        _copy(self.drive, plan)
        return plan

    def install_and_confirm(self, port: str) -> None:
        self._plan(self.source)  # A game should not be stopped for an update that will be refused.
        plan = None
        try:
            with Repl(port) as repl:
                with repl.parked():
                    safe_mode = on_board.safe_mode_reason(repl)
                    _keep_saves(on_board.read_nvm(repl))
                    plan = self.install(on_board.bytecode_format(repl))
                    _verify(repl, self.drive, plan)
                    spare.mend(self.drive.root, lambda: on_board.spare_fault(repl))
                if safe_mode:
                    raise UserError(f"the files are in place, but {safe_mode_fault(safe_mode)}")
                print("Restarting")
                status = console.ask_status(repl, console.BOOT_SECONDS)
        except PortError as error:
            if not plan:
                self.install()
            raise UserError(f"copied the files, but could not confirm the boot: {error}") from None
        if not self.source and any(map(bytecode.was_refused, console.tracebacks(repl.heard))):
            print("The board refused our compiled files, so it gets source, which is slower")
            dataclasses.replace(self, source=True).install_and_confirm(port)
        elif faults := boot_faults(status, repl.heard, self.board):
            raise UserError(f"the files are in place, but {faults[0]}")
        elif status and status.version != __version__:
            raise UserError(f"version {status.version} started, not {__version__}; run `nibblebox doctor`")

    def _plan(self, source: bool) -> Plan:
        root, files = self.drive.root, self.added.firmware(source)
        evict = [*shadows.everywhere(root, files), *self.added.displaced(root)]
        plan = make_plan(root, files, self.settings, evict, self.added.games(source, root))
        space.check(plan)
        return plan


def keep_saves_if_possible(port: str) -> None:
    """A board that will not answer may be just the one that needs CircuitPython installed again."""
    with contextlib.suppress(PortError), Repl(port) as repl, repl.parked():
        _keep_saves(on_board.read_nvm(repl))


def _keep_saves(image: bytes) -> None:
    """New firmware may rewrite them in a format that the old can't read."""
    if image != BLANK:
        print(f"A copy of the board's saves is in {save_file.keep_a_boards(image)}")


def _verify(repl: Repl, drive: Drive, plan: Plan) -> None:
    files = {name: data for name, data in plan.outcome.items() if name not in (record.PATH, firmware.SPARE)}
    if wrong := on_board.wrong_files(repl, files):
        # Our cache would call these files right at the next run too, so they must be mended now.
        print(f"The board reads {listed(wrong)} differently; copying again")
        again = {name: files[name] for name in wrong}
        _copy(drive, dataclasses.replace(plan, back_up=[], remove=[], write=again))
        if wrong := on_board.wrong_files(repl, again):
            raise UserError(
                f"the board on {repl.port} has wrong checksums for {listed(wrong)}; eject {drive.root}, "
                "unplug the board, plug it in and try again (docs/flashing.md has more)"
            )
    print(f"Verified {len(files)} files by checksums computed on the board")


def _copy(drive: Drive, plan: Plan) -> None:
    try:
        if not drive.is_present():
            raise FileNotFoundError
        install(plan)
    except BrokenPipeError:
        raise  # from our own output, so no fault of the drive's
    except OSError as error:
        if not drive.is_present():
            trouble = "went away during the copy; check the cable and run `nibblebox flash` again"
        elif error.errno == errno.EROFS or is_read_only(drive.root):
            trouble = space.READ_ONLY
        elif error.errno in (errno.EACCES, errno.EPERM):
            cure = "close any program that has it open, make it writable and run `nibblebox flash` again"
            trouble = f"is half written, as {error.filename or 'a file'} may not be changed; {cure}"
        elif error.errno == errno.ENOSPC:
            trouble = "became full during the copy; delete some files and run `nibblebox flash` again"
        else:
            trouble = f"failed during the copy ({error.strerror}); unplug it, plug it in and try again"
        raise UserError(f"{drive.root} {trouble}") from None
    count = len(plan.write)
    print(f"Copied {count} file{'s' * (count != 1)}" if count else "No file needed copying")
