"""What a game's source says about how closely a board and the simulator can agree."""

import ast
from dataclasses import dataclass
from pathlib import Path

from host_sim import game_files, text_files


@dataclass(frozen=True)
class Habits:
    floats: bool
    # `random` in a turn-based game. Undo and resume would play out another game, so it must show.
    unrepeatable: bool


def of(folder: Path) -> Habits:
    paths = [path for name, path in game_files.sources(folder).items() if name.endswith(".py")]
    words: set[str | None] = set()
    floats = False
    for node in (node for path in paths for node in ast.walk(_parsed(path))):
        match node:
            case ast.Constant(float()) | ast.Div():
                floats = True
            case ast.alias(word) | ast.ImportFrom(word) | ast.Attribute(attr=word):
                words.add(word)
    return Habits(floats or bool(words & {"math", "uniform", "random"}), {"random", "TurnBased"} <= words)


def _parsed(path: Path) -> ast.Module:
    return ast.parse(text_files.plain_utf8(path.read_bytes()))
