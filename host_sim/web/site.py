"""The static site: its files, and writing them to a folder that may hold other things too."""

import hashlib
import html
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template

from host_sim import settings_file
from host_sim.arguments import check_could_be_folder
from host_sim.building.added import Added
from host_sim.circuitpython import bytecode
from host_sim.errors import UserError
from host_sim.virtual import flash
from host_sim.virtual.wiring import Wiring
from host_sim.web import icons, runtime
from host_sim.web.identity import NIBBLEBOX, of_game

_HERE = Path(__file__).parent
# What MicroPython imports from this package.
_BESIDE_THE_FIRMWARE = (
    "web/micropython/*.py",
    "virtual/modules/*.py",
    "virtual/micropython/gaps.py",
    "virtual/circuit.py",
    "virtual/clock.py",
    "virtual/pin.py",
)
_TOP_LEVEL = ("index.html", "offline.js", "manifest.json", "licences.txt")
# All else is in a folder named after its contents, so that no cache can mix two versions.
_APP = re.compile(r"app-[0-9a-f]{12}")


def files(wiring: Wiring, seed: int | None, added: Added) -> dict[str, bytes]:
    """By path on the site, in the order to write them."""
    identity = of_game(added.only) if added.only else NIBBLEBOX
    app = runtime.files() | icons.files(identity.icon)
    app |= {path.name: path.read_bytes() for path in sorted(_HERE.glob("app/*")) if _is_served(path)}
    drive = _drive(wiring, seed, added)
    app["drive.bin"] = b"".join(drive.values())
    app["handheld.json"] = json.dumps(_description(wiring, drive)).encode()
    templates = {name: (_HERE / "page" / name).read_text("utf-8") for name in _TOP_LEVEL}

    version = repr((app, templates, identity.title, identity.about))
    folder = "app-" + hashlib.sha256(version.encode()).hexdigest()[:12]
    site = {f"{folder}/{name}": data for name, data in app.items()}
    values = {
        "APP": folder,
        "FILES": " ".join([*site, *_TOP_LEVEL]),
        "WIDTH": wiring.glass.width,
        "HEIGHT": wiring.glass.height,
        "SAVES_SIZE": flash.SIZE,
    }
    for name, text in templates.items():
        quoted = html.escape if name.endswith(".html") else lambda words: json.dumps(words)[1:-1]
        words = {"TITLE": quoted(identity.title), "ABOUT": quoted(identity.about)}
        site[name] = Template(text).safe_substitute(values | words).encode()
    return site


def check_folder(folder: Path) -> None:
    check_could_be_folder(folder)
    index = folder / "index.html"
    if not (index.is_file() and _APP.search(index.read_text("utf-8", "replace"))):
        for name in _TOP_LEVEL:
            if (folder / name).exists():
                raise UserError(f"{folder / name} is not ours, and would be replaced; name another folder")


def write(folder: Path, site: Mapping[str, bytes]) -> None:
    """An earlier version goes once this one is whole. Other files stay."""
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in folder.iterdir():
        if _APP.fullmatch(path.name) and f"{path.name}/drive.bin" not in site:
            shutil.rmtree(path)


def _is_served(path: Path) -> bool:
    return path.suffix in (".js", ".css") and not path.name.startswith(".")


def _drive(wiring: Wiring, seed: int | None, added: Added) -> dict[str, bytes]:
    drive = bytecode.for_micropython(added.firmware() | added.games())
    settings = settings_file.fresh(wiring.name, seed)
    drive[settings_file.NAME] = settings
    beside = [path for pattern in _BESIDE_THE_FIRMWARE for path in sorted(_HERE.parent.glob(pattern))]
    return {f"drive/{name}": data for name, data in drive.items()} | {
        path.relative_to(_HERE.parents[1]).as_posix(): path.read_bytes() for path in beside
    }


def _description(wiring: Wiring, drive: Mapping[str, bytes]) -> dict[str, object]:
    glass = wiring.glass
    return {
        "glass": {name: getattr(glass, name) for name in ("width", "height", "madctl", "left", "top")},
        "wiring": {name: value for name, value in vars(wiring).items() if name != "glass"},
        "files": [(name, len(data)) for name, data in drive.items()],
    }
