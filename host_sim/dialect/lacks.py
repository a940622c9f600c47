"""Finds the modules, functions and methods that a PC has and a board lacks, by their names alone."""

import ast
import builtins
import posixpath
import re
from collections.abc import Iterable, Iterator, Set
from configparser import ConfigParser
from pathlib import Path


def _public(thing: object) -> set[str]:
    return {name for name in dir(thing) if not name.startswith("_")}


_names = ConfigParser()
_names.read(Path(__file__).with_name("board_names.ini"))
MODULES = {name: set(names.split()) for name, names in _names["modules"].items()}
TYPES = {name: set(names.split()) for name, names in _names["types"].items()}

# What these hold is left to mypy, which has CircuitPython's stubs.
OTHER_PACKAGES = {
    *("alarm", "audiobusio", "audiocore"),
    *("analogio", "board", "busio", "digitalio", "displayio", "keypad", "microcontroller", "pwmio"),
    *("bitmaptools", "busdisplay", "fourwire", "memorymap", "terminalio"),
    *("storage", "supervisor", "usb_cdc", "adafruit_bus_device", "adafruit_rgb_display", "nibblebox"),
}
MISSING_BUILTINS = _public(builtins) - MODULES["builtins"]
MISSING_METHODS = {name for kind in TYPES for name in _public(getattr(builtins, kind, None))}.difference(
    *TYPES.values()
)
MISSING_METHODS |= {"findall", "finditer", "fullmatch", "groupdict", "_asdict", "_make", "_replace"}
MISSING_ATTRIBUTES = {"__doc__", "__module__", "__mro__", "__subclasses__", "_fields"}
NEVER_CALLED = {
    *("__del__", "__delattr__", "__format__", "__getattribute__", "__index__", "__init_subclass__"),
    *("__round__", "__set_name__", "__setattr__"),
}
NO_KEYWORDS = {"bytearray", "bytes", "deque", "int", "namedtuple", "round", "str", "sum", "zip"}
NO_KEYWORD_METHODS = {"decode", "encode", "from_bytes", "rsplit", "split"}
GENERICS = {"dict", "frozenset", "list", "set", "tuple", "type"}


def modules(nodes: Iterable[ast.AST]) -> list[tuple[int, str, str]]:
    """Each line, and the module that a board lacks, or else the module and the name that it lacks."""
    return sorted(set(_imports(nodes)))


def names(tree: ast.AST, own_methods: Set[str]) -> list[tuple[int, str]]:
    """Each line, and a function or method that a board lacks, though its name might be something else's."""
    nodes = list(running(tree))
    found = {(_line(node), fault) for node in nodes if (fault := _library(node, own_methods))}
    return sorted(found | set(_names_used(tree, nodes)))


def has_module(files: Iterable[str], package: str, module: str) -> bool:
    """Whether a game has it, among these paths. Case makes no difference on a board's drive."""
    stem = posixpath.join(package, *module.split(".")).lower()
    return any(f"{name.lower()}/".startswith((f"{stem}/", f"{stem}.py/", f"{stem}.mpy/")) for name in files)


def unguarded(tree: ast.AST, error: str = "ImportError") -> list[ast.AST]:
    """The nodes that a board evaluates, less those in a `try` that catches this error."""
    tried = set(_tried(tree, error))
    return [node for node in running(tree) if node not in tried]


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", 0)


def _place(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _tried(tree: ast.AST, error: str) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(
            not handler.type or re.search(rf"\b({error}|Exception)\b", ast.unparse(handler.type))
            for handler in node.handlers
        ):
            yield from (inner for statement in node.body for inner in ast.walk(statement))


def methods(tree: ast.AST) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}


def running(tree: ast.AST) -> Iterator[ast.AST]:
    """The nodes that a board evaluates, in order: not annotations, nor what is only for mypy or a script."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        match node:
            case ast.If(
                ast.Name("TYPE_CHECKING")
                | ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            ):
                waiting += node.orelse[::-1]
            case _:
                ignored = getattr(node, "annotation", None) or getattr(node, "returns", None)
                waiting += [child for child in ast.iter_child_nodes(node) if child is not ignored][::-1]


def _imports(nodes: Iterable[ast.AST]) -> Iterator[tuple[int, str, str]]:
    imported: dict[str, str] = {}
    uses: list[tuple[str, str]]
    for node in nodes:
        match node:
            case ast.Import(names):
                imported |= {alias.asname or alias.name: alias.name for alias in names}
                uses = [(alias.name, "") for alias in names]
            case ast.ImportFrom(str(module), names, level=0):
                uses = [(module, alias.name) for alias in names]
            case ast.Attribute(ast.Name(name), attribute) if name in imported:
                uses = [(imported[name], attribute)]
            case _:
                continue
        for module, name in uses:
            if module.partition(".")[0] in OTHER_PACKAGES:
                continue
            if module not in MODULES:
                yield node.lineno, module, ""
            elif name not in ("", "*") and name not in MODULES[module]:
                yield node.lineno, module, name


def bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.alias(name, other_name):
                yield other_name or name


def _names_used(tree: ast.AST, nodes: list[ast.AST]) -> Iterator[tuple[int, str]]:
    known = set(bound(nodes))
    for_mypy = set(bound(ast.walk(tree))) - known
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in known:
            if node.id in MISSING_BUILTINS:
                yield node.lineno, node.id
            elif node.id in for_mypy:
                yield node.lineno, f"{node.id}, which is defined only under TYPE_CHECKING"


def _library(node: ast.AST, own_methods: Set[str]) -> str | None:
    match node:
        case ast.Call(ast.Name("next" | "iter" as name), [_, _]):
            return f"{name}() with two arguments"
        case ast.Call(ast.Name("isinstance"), [_, ast.BinOp()]):
            return "| between types"
        case ast.Call(ast.Name(name), keywords=[_, *_]) if name in NO_KEYWORDS:
            return f"keywords in {name}()"
        case ast.Call(ast.Attribute(attr=name), keywords=keywords) if name not in own_methods:
            if name in MISSING_METHODS:
                return f"the method {name}()"
            if keywords and name in NO_KEYWORD_METHODS:
                return f"keywords in {name}()"
        case ast.Subscript(ast.Name(name)) if name in GENERICS:
            return f"{name}[...] outside an annotation"
        case ast.With([first, _, *_]) if _place(first.context_expr) > (
            node.lineno,
            node.col_offset + len("with "),
        ):
            return "brackets round the items of a with"  # It compiles them, as a tuple.
        case ast.ClassDef(keywords=[_, *_]):
            return "keywords in a class statement"
        case ast.Attribute(_, name, ast.Load()) if name in MISSING_ATTRIBUTES:
            return name
        case ast.FunctionDef(name) if name in NEVER_CALLED:
            return f"any call of {name}"
        case ast.FormattedValue(conversion=conversion) if conversion == ord("a"):
            return "!a in an f-string"
    return None
