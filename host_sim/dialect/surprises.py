"""Finds what a board does differently with values of some kind: a list has pop(), and a bytearray has not."""

import ast
import re
from collections.abc import Iterator

from host_sim.dialect import lacks
from host_sim.dialect.origins import INEXACT, Origins

_ARRAYS = ("bytearray", "array", "memoryview")
_FLOATS = {"float", INEXACT}
_SEARCHES = ("count", "find", "index", "rfind", "rindex")
_ROUNDINGS = ("int", "round", "floor", "ceil", "trunc")
_ROUGH = "a board's floats have 6 digits, so this may come out otherwise there; count in whole numbers"
_DIGITS = 'a board writes a float with fewer digits; say how many, as in f"{x:.2f}"'


def in_module(tree: ast.Module, origins: Origins, replayed: bool) -> Iterator[tuple[int, str]]:
    """Each line, and what to tell the maker. `replayed` says that the game is saved as its moves."""
    drawing = {
        inner for node in ast.walk(tree) if getattr(node, "name", "") == "draw" for inner in ast.walk(node)
    }
    for node in lacks.running(tree):
        if isinstance(node, ast.expr | ast.stmt):
            # A last digit is no matter in a picture or a flight. In a replay it can lead to another game.
            rounding = replayed and node not in drawing
            words = _operator(node, origins) or _call(node, origins) or _floats(node, origins, rounding)
            if words:
                yield node.lineno, words
    yield from _private_names(tree)


def _operator(node: ast.AST, origins: Origins) -> str | None:
    is_, kinds = origins.is_one_of, origins.kinds
    match node:
        case ast.Compare(item, [ast.In() | ast.NotIn()], [items]):
            if is_(items, *_ARRAYS) and not kinds(item) & {"bytes", "bytearray"}:
                return "a board can't look for a number in a bytearray or an array; use list() of it"
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            if is_(left, "view", "deque", "range") or is_(right, "view", "deque", "range"):
                return "on a board a deque, a range or a dict's keys() equals nothing; use list() or set()"
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub(), right):
            if is_(left, "view") or is_(right, "view"):
                return "on a board a dict's keys() is no set; use set() of it"
        case ast.BinOp(left, ast.Mult()) if isinstance(left, ast.Call) and is_(left, *_ARRAYS):
            return (
                'a browser can\'t multiply a bytearray or an array; do it inside, as in bytearray(b"a" * 9)'
            )
        case ast.Subscript(items, ast.Slice(step=step), use) if step and ast.unparse(step) != "1":
            if not isinstance(use, ast.Load) or is_(items, "str", "tuple", "bytes", *_ARRAYS):
                return "a board takes a slice with a step only to read a list; use list() or reversed()"
        case ast.Subscript(items, _, ast.Del()) if is_(items, *_ARRAYS):
            return "a board can't delete from a bytearray or an array; assign to a slice"
        case ast.Assign([ast.Subscript(items, ast.Slice())], value):
            if is_(items, "list") and is_(value, "str", "range", "set", "bytes", "bytearray", "generator"):
                return "on a board a slice of a list takes only a list or a tuple"
            if is_(items, *_ARRAYS) and is_(value, "list", "tuple", "range", "generator"):
                return "on a board a slice of a bytearray takes only bytes"
        case ast.Attribute(owner, name):
            for kind in "bytearray", "array", "deque", "range":
                if is_(owner, kind) and name not in lacks.TYPES[kind] | lacks.MISSING_METHODS:
                    return f"a board's {kind} has no {name}"
            if name == "__init__" and ast.unparse(owner).endswith("Exception"):
                return "a board lacks Exception.__init__; use super().__init__"
    return None


def _call(node: ast.AST, origins: Origins) -> str | None:
    if not isinstance(node, ast.Call):
        return None
    name, is_ = origins.library_name(node), origins.is_one_of
    match name, node:
        case "deque", ast.Call(_, [] | [_] | [_, ast.Constant(None)], []):
            return "a board's deque needs its items and its greatest length, as in deque([1], 100)"
        case _, ast.Call(ast.Attribute(items), [item, *_]) if name in _SEARCHES:
            if is_(items, "bytes", "bytearray") and not origins.kinds(item) & {"bytes", "bytearray"}:
                return f"on a board {name}() of bytes takes no number; give it bytes([n])"
        case "reversed", ast.Call(_, [items]) if is_(items, "dict", "view"):
            return "a board can't reverse a dict; use list() of it"
        case "union" | "intersection", ast.Call(ast.Attribute(), [_, _, *_]):
            return f"on a board {name}() takes one set"
        case "center", ast.Call(ast.Attribute(text), [_, _]) if is_(text, "str"):
            return "on a board center() pads only with spaces"
        case "rsplit", ast.Call(_, [ast.Constant(None), _]):
            return "on a board rsplit() with a count needs a separator"
        case "format", ast.Call(ast.Attribute(ast.Constant(str(text)))):
            if re.search(r"\{\w*[.\[]", text.replace("{{", "")):
                return "on a board a field of format() takes no . or [ ]"
        case "from_bytes", ast.Call(keywords=[_, *_]):
            return "on a board from_bytes() takes no keywords; struct reads signed numbers"
        case "hash" | "id" | "locals", ast.Call(ast.Name()) if not origins.is_within(node, "__hash__"):
            return f"{name}() gives another result on a board"
    return None


def _floats(node: ast.AST, origins: Origins, rounding: bool) -> str | None:
    def any_inexact(*values: ast.expr) -> bool:
        return any(INEXACT in origins.kinds(value) for value in values)

    match node:
        case ast.Compare(left, [operator], [right]) if any_inexact(left, right):
            is_zero = any(isinstance(side, ast.Constant) and not side.value for side in (left, right))
            if rounding or (isinstance(operator, ast.Eq | ast.NotEq) and not is_zero):
                return _ROUGH
        case ast.BinOp(left, ast.FloorDiv(), right) if rounding and any_inexact(left, right):
            return _ROUGH
        case ast.Call(_, [value]) if rounding and origins.library_name(node) in _ROUNDINGS:
            return _ROUGH if any_inexact(value) else None
        case ast.Call():
            for value in _written(node):
                if origins.kinds(value) & _FLOATS and not isinstance(value, ast.Constant):
                    return _DIGITS
    return None


def _written(call: ast.Call) -> list[ast.expr]:
    """The values that it turns into text, with no word on how."""
    match call:
        case ast.Call(ast.Name("str") | ast.Attribute(ast.Name("kit"), "text"), [value, *_]):
            return [value]
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), values):
            fields = re.findall(r"\{[^{}]*", text.replace("{{", ""))
            return [value for field, value in zip(fields, values, strict=False) if field == "{"]
    return []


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
