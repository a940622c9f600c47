"""What `doctor` has to say of the games in a drive's /games."""

from pathlib import Path

from host_sim import game_files, png_art, text_files
from host_sim.circuitpython import bytecode
from host_sim.diagnosis.findings import Findings
from host_sim.dialect.game import Fault
from host_sim.errors import UserError
from host_sim.making import checks
from host_sim.making import folder as game_folder
from nibblebox.shell.catalogue import LONGEST_NAME


def examine_games(root: Path, findings: Findings) -> None:
    place = text_files.find(root, "games")
    found = sorted(place.glob("[!._]*")) if place.is_dir() else []
    if folders := [path for path in found if path.is_dir()]:
        findings.facts.append(f"Added games: {', '.join(path.name for path in folders)}")
    for path in found:
        if path.is_dir():
            for fault in _faults(path):
                (findings.faults if fault.certain else findings.facts).append(
                    fault.told(path.relative_to(root))
                )
        elif path.suffix == ".py":
            findings.faults.append(f"games/{path.name} is never run: a game is a folder, as games/snake is")


def _faults(folder: Path) -> list[Fault]:
    """Looser about names than `new` is, since the launcher takes a folder such as my-game."""
    try:
        files, converted = game_files.sources(folder), png_art.converted(folder)
    except UserError as error:
        return [Fault("", 0, str(error))]
    game = checks.in_game(files)
    found = game.faults + game.as_source
    if any(name not in files or files[name].read_bytes() != data for name, data in converted.items()):
        found.append(
            Fault("art", 0, "a board can't read PNGs; install the game with `nibblebox flash --game`")
        )
    if len(folder.name.encode()) > LONGEST_NAME or "." in folder.name:
        found.append(Fault("", 0, f"rename it, with up to {LONGEST_NAME} letters and no dot"))
    if game_folder.is_built_in(folder.name):
        found.append(Fault("", 0, "one of the console's own games has this name; rename it"))
    for name, path in files.items():
        data = path.read_bytes()
        if path.suffix == ".py" and text_files.plain_utf8(data) != data:
            found.append(Fault(name, 1, "a board can't read a byte order mark; save it as plain UTF-8"))
        elif path.suffix == ".mpy" and not bytecode.is_loadable(data):
            found.append(Fault(name, 0, "it is damaged, or was not compiled for CircuitPython"))
    return found
