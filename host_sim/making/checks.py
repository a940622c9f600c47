"""Finds, without running a game, what would stop it on a board."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from host_sim.dialect import lacks
from host_sim.dialect.game import Fault, Game, examined

_NAMING_MODULES = ("MAIN", "STATISTICS", "LINKS")


def in_game(files: Mapping[str, Path]) -> Game:
    """`files` go by their paths within its folder."""
    game = examined({name: path.read_bytes() for name, path in files.items() if name.endswith(".py")}, files)
    return replace(game, faults=[*game.faults, *_in_description(game, files)])


def _in_description(game: Game, files: Mapping[str, Path]) -> Iterator[Fault]:
    def has(module: str) -> bool:
        return lacks.has_module(files, "", module)

    if not has("__init__"):
        yield Fault("", 0, "it has no __init__.py; a game's files go straight in its folder")
    if "__init__.py" not in game.modules:
        return
    tree = ast.parse(game.modules["__init__.py"].decode())
    if not ({"MAIN", "*"} & set(lacks.bound(ast.walk(tree))) or has("main")):
        yield Fault("", 0, "it has no main.py, which is where `class Game` or enter() belongs")
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(value)) if name in _NAMING_MODULES:
                if not has(str(value)):
                    missing = str(value).replace(".", "/")
                    yield Fault(
                        "__init__.py", node.lineno, f"{name} is {value!r}, but there is no {missing}.py"
                    )
            case ast.Assign([ast.Name("TITLE" | "ABOUT" | "KEY" as name)], ast.Constant(value)):
                if not isinstance(value, str):
                    yield Fault("__init__.py", node.lineno, f"{name} must be text, in quotes")
