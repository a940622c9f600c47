"""Finds Python that a PC runs and a board does not. It reads no types, so it goes by names alone."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator, Sequence, Set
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
MISSING_METHODS = {name for kind in TYPES for name in _public(getattr(builtins, kind))}.difference(
    *TYPES.values()
)
NO_KEYWORDS = {"bytearray", "bytes", "int", "round", "str", "sum", "zip"}
NO_KEYWORD_METHODS = {"decode", "encode", "rsplit", "split"}
GENERICS = {"dict", "frozenset", "list", "set", "tuple", "type"}


def faults(source: str, own_methods: Set[str] = frozenset()) -> list[tuple[int, str]]:
    """Each (line, what a board lacks). `own_methods` are defined elsewhere in the firmware."""
    return sorted({*certain_faults(source, excusing=False), *doubtful_faults(source, own_methods)})


def certain_faults(source: str, excusing: bool = True) -> list[tuple[int, str]]:
    """Of syntax and imports. With `excusing`, a `try` that catches ImportError may import anything."""
    tree = ast.parse(source, feature_version=(3, 11))
    found = {(_line(node), fault) for node in ast.walk(tree) if (fault := _syntax(node, source))}
    tried = set(_tried(tree)) if excusing else set()
    return sorted(found | set(_imports([node for node in _running(tree) if node not in tried])))


def doubtful_faults(source: str, own_methods: Set[str] = frozenset()) -> list[tuple[int, str]]:
    """Of functions and methods, whose names might be those of something else."""
    tree = ast.parse(source, feature_version=(3, 11))
    running, own_methods = list(_running(tree)), own_methods | methods(source)
    found = {(_line(node), fault) for node in running if (fault := _library(node, own_methods))}
    return sorted(found | set(_names_used(tree, running)))


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", 0)


def _tried(tree: ast.AST) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(
            not handler.type or re.search(r"\b(ImportError|Exception)\b", ast.unparse(handler.type))
            for handler in node.handlers
        ):
            yield from (inner for statement in node.body for inner in ast.walk(statement))


def methods(source: str) -> set[str]:
    return {node.name for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)}


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that a board evaluates: not annotations, nor what is there only for mypy."""
    yield node
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children: Sequence[ast.AST] = node.orelse
        case _:
            ignored = getattr(node, "annotation", None) or getattr(node, "returns", None)
            children = [child for child in ast.iter_child_nodes(node) if child is not ignored]
    for child in children:
        yield from _running(child)


def _syntax(node: ast.AST, source: str) -> str | None:
    match node:
        case ast.Match():
            return "match"
        case ast.TryStar():
            return "except*"
        case ast.FunctionDef(args=arguments) | ast.Lambda(args=arguments) if arguments.posonlyargs:
            return "positional-only parameters"
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items) if any(
            isinstance(item, ast.Starred) for item in items
        ):
            return "* in a list, tuple or set"
        case ast.Dict(keys) if None in keys:
            return "** in a dict"
        case ast.With(items) if (len(items) > 1 or items[0].optional_vars) and _bracketed(items, source):
            return "brackets round the items of a with"
        case ast.ClassDef(keywords=[_, *_]):
            return "keywords in a class statement"
        case ast.FormattedValue(value) if any(isinstance(inner, ast.JoinedStr) for inner in ast.walk(value)):
            return "an f-string inside another"
        case ast.FormattedValue(conversion=conversion) if conversion == ord("a"):
            return "!a in an f-string"
    return None


def _bracketed(items: list[ast.withitem], source: str) -> bool:
    """The tree does not record brackets, so look at what follows the last item of a with."""
    last = items[-1].optional_vars or items[-1].context_expr
    rest = b"\n".join(source.encode().splitlines()[(last.end_lineno or 1) - 1 :])[last.end_col_offset :]
    return re.match(rb"(\s|,|#.*)*\)", rest) is not None


def _imports(running: list[ast.AST]) -> Iterator[tuple[int, str]]:
    """Modules that a board lacks, and names that its modules lack."""
    imported: dict[str, str] = {}
    uses: list[tuple[str, str]]
    for node in running:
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
                yield node.lineno, f"the module {module}"
            elif name not in ("", "*") and name not in MODULES[module]:
                yield node.lineno, f"{module}.{name}"


def bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.alias(name, other_name):
                yield other_name or name


def _names_used(tree: ast.AST, running: list[ast.AST]) -> Iterator[tuple[int, str]]:
    known = set(bound(running))
    for_mypy = set(bound(ast.walk(tree))) - known
    for node in running:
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
        case ast.Slice(step=ast.expr()):
            # Reading one from a list does work, but nothing here can tell a list from a bytearray.
            return "a slice with a step"
    return None
