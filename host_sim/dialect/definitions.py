"""Finds what a board does differently with a game's own classes and functions."""

import ast
import re
from collections.abc import Iterator

from host_sim.dialect import lacks

_NATIVE = {"bytearray", "dict", "float", "int", "list", "set", "str", "tuple"}


def in_module(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each line, and what to tell the maker."""
    nodes = list(lacks.running(tree))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    functions = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    uses_super = any(getattr(node, "id", "") == "super" for node in called)
    for node in nodes:
        match node:
            case ast.ClassDef(_, bases) if native := _NATIVE.intersection(map(ast.unparse, bases)):
                yield (
                    node.lineno,
                    f"on a board a subclass of {min(native)} is not wholly one; hold one instead",
                )
            case ast.ClassDef(_, [_, _, *_]) if uses_super:
                yield node.lineno, "on a board super() never leads from one of these bases to the next"
            case ast.Attribute(ast.Call(ast.Name("super"))) if node not in called:
                yield node.lineno, "in a browser super() gives a property itself, not its value"
            case ast.Attribute(ast.Name(base), "__init__") if base.endswith(("Exception", "Error")):
                yield node.lineno, f"a board lacks {base}.__init__; use super().__init__"
            case ast.Attribute(ast.Name(name), _, ast.Store()) if name in functions:
                yield node.lineno, "on a board a function takes no attributes"
            case ast.With([ast.withitem(ast.Call(opener))]) if _yields(node) and "open" not in ast.unparse(
                opener
            ):
                yield node.lineno, "a board never leaves this `with` if its generator is dropped unfinished"
            case ast.Attribute(_, "__dict__"):
                yield node.lineno, "on a board __dict__ has no order and can't be changed; use setattr()"
            case ast.FunctionDef(name) if line := _recursion(node):
                yield line, f"{name}() calls itself, and a board has room for about 30 calls within calls"
    yield from _private_names(tree)


def _yields(statement: ast.With) -> bool:
    return any(isinstance(node, ast.Yield) for node in ast.walk(statement))


def _recursion(function: ast.FunctionDef) -> int | None:
    is_method = any(parameter.arg == "self" for parameter in function.args.args)
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name) as called):
                if name == function.name and isinstance(called, ast.Attribute) == is_method:
                    return node.lineno
    return None


def _private_names(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """A computer gives each class its own __name. On a board, a class shares its base's."""
    own: dict[str, dict[str, int]] = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            members = [each for each in ast.walk(node) if isinstance(each, ast.Attribute)]
            own[node.name] = {
                each.attr: each.lineno for each in members if re.fullmatch("__.*(?<!__)", each.attr)
            }
            for base in node.bases:
                for name in sorted(own[node.name].keys() & own.get(ast.unparse(base), {})):
                    yield own[node.name][name], f"on a board {name} is shared with the base class; rename it"
