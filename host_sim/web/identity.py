"""What the page calls itself: Nibblebox, or the one game that it holds."""

import gc
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from host_sim.errors import UserError
from host_sim.virtual.drive import Drive
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import micropython


@dataclass(frozen=True)
class Identity:
    title: str
    about: str
    icon: Image.Image | None = None


NIBBLEBOX = Identity("Nibblebox", "A pocket console for CircuitPython. This page runs its very firmware.")


def of_game(folder: Path) -> Identity:
    """As the launcher would show it, by the firmware's own readers."""
    name, drive = folder.resolve().name, Drive(games=[folder])
    importer = Importer(drive, {"gc": gc, "micropython": micropython})
    game = importer.load("nibblebox.shell.catalogue").Description(f"games.{name}")
    try:
        game.read()
    except Exception as error:  # The file is the maker's, and may fail in any way.
        raise UserError(f"{folder / '__init__.py'}: {error}") from None
    icon = f"/games/{name}/icon.txt"
    return Identity(game.title, game.about, _picture(importer, icon) if drive.source(icon) else None)


def _picture(importer: Importer, path: str) -> Image.Image | None:
    _, colours = importer.load("nibblebox.ui.theme_file").read("/lib/nibblebox/ui/themes.txt", 0)
    for name, width, letters in importer.load("nibblebox.ui.art_file").read(path, bytes(colours), colours):
        if name == "icon":
            rgba = {letter: (rrggbb << 8 | 0xFF).to_bytes(4) for letter, rrggbb in colours.items()}
            del rgba[ord(".")]
            pixels = b"".join(rgba.get(letter, bytes(4)) for letter in letters)
            return Image.frombytes("RGBA", (width, len(letters) // width), pixels)
    return None
