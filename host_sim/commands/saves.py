"""`nibblebox saves`: a board's nvm to and from a file, byte for byte, or a file's contents as text."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim import saves_report
from host_sim.arguments import file_path
from host_sim.ask import choose
from host_sim.errors import UserError, printable
from host_sim.talking import on_board, ports
from host_sim.talking.repl import Repl
from host_sim.virtual import old_saves, save_file
from host_sim.virtual.flash import BLANK, SIZE


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action", choices=("backup", "restore", "show"), help="from the board, to it, or print a file"
    )
    parser.add_argument("file", metavar="FILE", type=file_path, help="what `play --saves` reads")
    parser.add_argument("--port", metavar="PORT", help="the board's serial port (default: look for it)")


def run(arguments: Namespace) -> int:
    action = {"backup": _backup, "restore": _restore, "show": _show}[arguments.action]
    action(arguments.file, arguments.port)
    return 0


def _show(path: Path, port: str | None) -> None:
    if port:
        raise UserError("show reads a file, and takes no --port: use `saves backup` first")
    print(printable("\n".join(saves_report.report(_read_save(path)))))


def _backup(path: Path, port: str | None) -> None:
    if path.exists() and not (path.is_file() and path.stat().st_size in (0, SIZE)):
        raise UserError(f"{path} exists and is not a save file; name another")
    port = port or _find_port()
    with Repl(port) as repl, repl.parked():
        image = on_board.read_nvm(repl)
    with save_file.SaveFile(path) as file:
        file.leave_no_lock = True
        if file.image not in (BLANK, image):
            print(f"Kept what {path} held in {old_saves.keep(file.image, path)}")
        file[:] = image
        if file.image != image:
            raise UserError("the saves were not backed up; name another file")
    note = "" if image.startswith(old_saves.SIGNATURE) else " (it holds no saved games)"
    print(f"Copied the saves from the board on {port} to {path}{note}")


def _restore(path: Path, port: str | None) -> None:
    image = _read_save(path)
    port = port or _find_port()
    with Repl(port) as repl, repl.parked():
        before = on_board.read_nvm(repl)
        if before == image:
            print(f"The board on {port} already has the saves in {path}")
            return
        if before != BLANK:
            print(f"Kept what the board held in {save_file.keep_a_boards(before)}")
        on_board.write_nvm(repl, image)
    print(f"Copied the saves from {path} to the board on {port}")


def _read_save(path: Path) -> bytes:
    if not path.exists():
        raise UserError(f"there is no file {path}")
    if not path.is_file() or path.stat().st_size != SIZE:
        raise UserError(f"{path} is not a save file, which has exactly {SIZE} bytes")
    image = path.read_bytes()
    if old_saves.is_foreign(image):
        raise UserError(f"{path} is not a save file: it is the right size, but Nibblebox did not write it")
    return image


def _find_port() -> str:
    found = ports.find_ports()
    if not found:
        raise UserError("found no board's serial port; plug one in, or name it with --port PORT")
    return choose("Which board?", found, "--port PORT").name
