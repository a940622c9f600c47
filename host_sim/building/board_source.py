"""Checks the fields of an owner's board file. It is read and never run, since it may come from any drive."""

import ast

from host_sim.errors import UserError
from nibblebox.hal import board_fields


class _Pin:
    pass


def check(name: str, source: bytes) -> None:
    """A file that does more than name pins and values is left for the board to judge."""
    try:
        fields = _fields(ast.parse(source))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return
    try:
        board_fields.checked(fields, _Pin)
    except ValueError as fault:
        raise UserError(f"{name}: {fault}; correct that file (docs/boards.md)") from None


def _fields(module: ast.Module) -> dict[str, object]:
    fields: dict[str, object] = {}
    for statement in module.body:
        match statement:
            case ast.Import() | ast.Expr():
                pass
            case ast.Assign([ast.Name(field)], value):
                fields[field] = _value(value)
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                fields.update(zip(map(ast.unparse, names), map(_value, values), strict=True))
            case _:
                raise ValueError
    return fields


def _value(node: ast.expr) -> object:
    match node:
        case ast.Attribute(ast.Name("board")):
            return _Pin()
        case ast.Dict(keys, values):
            return {key and _value(key): _value(value) for key, value in zip(keys, values, strict=True)}
    return ast.literal_eval(node)
