"""Finds what a board does differently with values of some kind: a list has pop(), and a bytearray has not."""

import ast
import re
from collections.abc import Iterator, Set

from host_sim.dialect import lacks
from host_sim.dialect.origins import INEXACT, OBJECT, Origins

_ARRAYS = ("bytearray", "array", "memoryview")
_SEARCHES = ("count", "find", "index", "rfind", "rindex")
_COMPARISONS = {ast.Lt: "__lt__", ast.Gt: "__gt__", ast.LtE: "__le__", ast.GtE: "__ge__"}
_ROUNDINGS = ("int", "round", "floor", "ceil", "trunc")
_ROUGH = "a board's floats have 6 digits, so this may come out otherwise there; count in whole numbers"
_NOT_MIRRORED = "a board needs {} for this, and will not turn it round to use another"


def in_module(tree: ast.Module, origins: Origins, walked: Set[ast.AST]) -> Iterator[tuple[int, str]]:
    """Each line, and what to tell the maker. `walked` are the expressions whose order may be seen."""
    for node in lacks.running(tree):
        if isinstance(node, ast.expr | ast.stmt):
            for find in _operator, _call, _text, _replay:
                if words := find(node, origins):
                    yield node.lineno, words
            if node in walked and _is_unsortable(node, origins):
                yield node.lineno, "a set of objects or of sets has no fixed order; keep them in a list"


def _is_unsortable(node: ast.AST, origins: Origins) -> bool:
    if not origins.is_one_of(node, "set"):
        return False
    members = set(map(origins.kind, origins.inside(origins.of(node))))
    return "set" in members or (OBJECT in members and not origins.defines("__lt__"))


def _operator(node: ast.AST, origins: Origins) -> str | None:
    is_, kinds = origins.is_one_of, origins.kinds
    match node:
        case ast.Compare(item, [ast.In() | ast.NotIn()], [items]):
            if is_(items, *_ARRAYS) and not kinds(item) & {"bytes", "bytearray"}:
                return "a board can't look for a number in a bytearray or an array; use list() of it"
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            if is_(left, "view", "deque", "range") or is_(right, "view", "deque", "range"):
                return "on a board a deque, a range or a dict's keys() equals nothing; use list() or set()"
            if is_(left, "array") and is_(right, "array"):
                return "a board compares arrays only of one type; use list() of each"
        case ast.Compare(left, [operator]) if method := _COMPARISONS.get(type(operator)):
            if is_(left, OBJECT) and not origins.defines(method):
                return _NOT_MIRRORED.format(method)
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor() | ast.Sub(), right):
            if is_(left, "view") or is_(right, "view"):
                return "on a board a dict's keys() is no set; use set() of it"
        case ast.BinOp(left, ast.Mult(), right) if is_(left, *_ARRAYS) or is_(right, *_ARRAYS):
            return 'a browser can\'t multiply a bytearray or an array; write bytearray(b"a" * 9)'
        case ast.AugAssign(items, ast.Mult()) if is_(items, "list"):
            return "on a board *= makes a new list, which others that hold the old one will not see"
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
    return None


def _call(node: ast.AST, origins: Origins) -> str | None:
    if not (isinstance(node, ast.Call) and origins.is_librarys(node)):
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
        case "len" | "bool", ast.Call(_, [items]) if is_(items, "view"):
            return f"CircuitPython 9 takes {name}() of a dict, but not of its keys() or values()"
        case "startswith" | "endswith", ast.Call(_, [start, *rest]) if is_(start, "tuple") or rest[1:]:
            return f"CircuitPython 9's {name}() takes one string, and no end"
        case "max", ast.Call(_, [items], []) if not origins.defines("__gt__"):
            if set(map(origins.kind, origins.inside(origins.of(items)))) == {OBJECT}:
                return _NOT_MIRRORED.format("__gt__")
        case "isinstance", ast.Call(_, [value, ast.Name("int")]) if "bool" in origins.kinds(value):
            return "on a board True and False are no int"
        case "bit_length", _:
            return "a browser lacks bit_length(); use len(bin(n)) - 2"
        case "union" | "intersection", ast.Call(ast.Attribute(), [_, _, *_]):
            return f"on a board {name}() takes one set"
        case "hash" | "id" | "locals" | "eval" | "exec", ast.Call(ast.Name()):
            return (
                None
                if origins.is_within(node, "__hash__")
                else f"{name}() may give another result on a board"
            )
    return None


def _text(node: ast.AST, origins: Origins) -> str | None:
    """Of calls that read or write it."""
    if not (isinstance(node, ast.Call) and origins.is_librarys(node)):
        return None
    for value in _written(node):
        if origins.kinds(value) & {"float", INEXACT} and not isinstance(value, ast.Constant):
            return 'a board writes a float with fewer digits; say how many, as in f"{x:.2f}"'
        if origins.is_one_of(value, "dict", "set"):
            return "a board writes a dict or a set in another order; join its items yourself"
    match origins.library_name(node), node:
        case "center", ast.Call(ast.Attribute(), [_, *_]):
            return 'a board\'s center() pads otherwise; use a format, as in f"{word:*^9}"'
        case "rsplit", ast.Call(_, [ast.Constant(None), _]):
            return "on a board rsplit() with a count needs a separator"
        case "format", ast.Call(ast.Attribute(ast.Constant(str(text)))):
            if re.search(r"\{\w*[.\[]|\{[^{}]*[,_](\.\d+)?f\}", text.replace("{{", "")):
                return "on a board a field of format() takes no . or [ ], and groups no float's digits"
        case "namedtuple", ast.Call(_, [_, ast.Constant(str(fields))]) if "," in fields:
            return "on a board a namedtuple's fields are parted by spaces alone"
        case _, ast.Call(ast.Attribute(ast.Name("re")), [ast.Constant(str(pattern)), *_]):
            if re.search(r"(?<!\\)(\{\d|\(\?[^:]|\\[bBAZ1-9])", pattern):
                return "a board's re has no {n}, \\b, \\1, names or look-ahead"
        case _, ast.Call(ast.Attribute(ast.Name("struct")), [ast.Constant(str(layout)), *_]):
            if re.search(r"[\s?cenNp]|^[^<>!]*[lL]", layout):
                return "a board's struct has no spaces, ?, c, e, n or p, and an l needs < or >"
    return None


def _written(call: ast.Call) -> list[ast.expr]:
    """The values that it turns into text, with no word on how."""
    match call:
        case ast.Call(ast.Name("str" | "repr") | ast.Attribute(ast.Name("kit"), "text"), [value, *_]):
            return [value]
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), values):
            fields = re.findall(r"\{[^{}]*", text.replace("{{", ""))
            return [value for field, value in zip(fields, values, strict=False) if field == "{"]
    return []


def _replay(node: ast.AST, origins: Origins) -> str | None:
    def any_inexact(*values: ast.expr) -> bool:
        return any(INEXACT in origins.kinds(value) for value in values)

    # A last digit is no matter in a picture or a flight. In a replay it can lead to another game.
    is_replayed = (
        origins.defines("play") and not origins.defines("tick") and not origins.is_within(node, "draw")
    )
    match node:
        case ast.Compare(left, [operator], [right]) if any_inexact(left, right):
            is_zero = any(isinstance(side, ast.Constant) and not side.value for side in (left, right))
            if is_replayed or (isinstance(operator, ast.Eq | ast.NotEq) and not is_zero):
                return _ROUGH
        case ast.BinOp(left, ast.FloorDiv(), right) if is_replayed and any_inexact(left, right):
            return _ROUGH
        case ast.Call(_, [value]) if is_replayed and origins.library_name(node) in _ROUNDINGS:
            return _ROUGH if any_inexact(value) else None
        case ast.Call(ast.Attribute(ast.Name("random"))) if is_replayed:
            return "a resume or an undo would get other numbers from random; use self.dice"
    return None
