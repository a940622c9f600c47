"""Makers' games as a drive gets them: compiled or as text, beside our own games or in their place."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from host_sim.building import packed_art
from host_sim.building.payload import payload
from host_sim.circuitpython import bytecode

_HOMES_OF_GAMES = ("games", "lib/nibblebox/games", "lib/nibblebox/core")
_IN_A_GAME = re.compile(f"({'|'.join(_HOMES_OF_GAMES)})/[^/]+/")


@dataclass(frozen=True)
class Game:
    folder: Path
    files: dict[str, bytes]  # by path within the folder, with the maker's own text
    alike: dict[str, bytes]  # its modules, rewritten to do the same on every runtime
    warnings: list[str]  # of what they would do differently as text

    @property
    def place(self) -> str:
        return f"games/{self.folder.name}"

    @functools.cached_property  # `flash` plans twice, and should warn once.
    def as_text(self) -> dict[str, bytes]:
        for warning in self.warnings:
            print(f"Warning: {warning}")
        return {f"{self.place}/{name}": data for name, data in self.files.items()}

    @functools.cached_property
    def compiled(self) -> dict[str, bytes]:
        files = {f"{self.place}/{name}": data for name, data in self.files.items() if name not in self.alike}
        art = {path: files[path] for name in ("art", "icon") if (path := f"{self.place}/{name}.txt") in files}
        for name, text in self.alike.items():
            path = f"{self.place}/{name}"
            files[path.removesuffix(".py") + ".mpy"] = bytecode.compiled(path, text)
        return files | packed_art.copies(art, [self.folder])


@dataclass(frozen=True)
class Added:
    each: Sequence[Game] = ()
    only: Path | None = None  # the folder of the one game that the drive is to hold

    def firmware(self, source: bool = False) -> dict[str, bytes]:
        return {
            name: data for name, data in payload(source).items() if not (self.only and _IN_A_GAME.match(name))
        }

    def games(self, source: bool = False, root: Path | None = None) -> dict[str, bytes]:
        """By paths such as games/snake/main.mpy. One that is being written under `root` keeps its text."""
        found: dict[str, bytes] = {}
        for game in self.each:
            in_place = root is not None and (root / game.place).resolve() == game.folder
            found |= game.as_text if source or in_place or not bytecode.has_compiler() else game.compiled
        return found

    def displaced(self, root: Path) -> list[str]:
        """The folders of the games that must leave this drive."""
        folders = [path for home in _HOMES_OF_GAMES for path in root.glob(f"{home}/[!._]*") if path.is_dir()]
        names = [path.relative_to(root).as_posix() for path in folders]
        return [name for name in names if self.only and name.lower() != self.each[0].place.lower()]
