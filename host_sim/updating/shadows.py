"""What a board would run in place of our files."""

from collections.abc import Iterable
from pathlib import Path

from host_sim.building.payload import PACKAGES

# CircuitPython runs code.txt before code.py, and imports from the root before lib.
_IN_THE_ROOT = {"code.txt", *(package + suffix for package in PACKAGES for suffix in ("", ".py", ".mpy"))}


def everywhere(root: Path, files: Iterable[str]) -> list[str]:
    return in_the_root(root) + beside_modules(root, files)


def in_the_root(root: Path) -> list[str]:
    return sorted(path.name for path in root.glob("*") if path.name.lower() in _IN_THE_ROOT)


def beside_modules(root: Path, files: Iterable[str]) -> list[str]:
    """Of one name, a folder is imported before a .py, and a .py before a .mpy."""
    found = []
    for name in files:
        stem, _, suffix = name.rpartition(".")
        if name.startswith("lib/") and suffix in ("py", "mpy") and (root / stem).is_dir():
            found.append(stem)
        if suffix == "mpy" and (root / f"{stem}.py").is_file():
            found.append(f"{stem}.py")
    return sorted(found)
