"""A game's modules, taken together: what would stop them on a board, and their text for every runtime."""

import ast
import functools
import posixpath
import re
import sys
import warnings
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from host_sim.circuitpython import bytecode
from host_sim.dialect import definitions, fstrings, lacks, surprises
from host_sim.dialect.editing import Editor
from host_sim.dialect.orders import Orders
from host_sim.dialect.origins import Origins

DEEPEST = 200  # expressions, one inside another
LONGEST = 200 * 1024  # bytes of Python in a game: more than a Pico could load

# What a board may have, though the simulator does not.
_ON_SOME_BOARDS = ("adafruit_", "audio", "msgpack", "neopixel", "synthio", "ulab", "vectorio")


@dataclass(frozen=True, order=True)
class Fault:
    name: str  # of a file in the game's folder, or "" for the folder
    line: int  # 0 for the whole file
    words: str
    certain: bool = True  # if not, the game may well play
    error: type[Exception] = field(default=SyntaxError, compare=False)  # as a board would raise

    def told(self, folder: PurePath) -> str:
        return f"{folder / self.name}{f', line {self.line}' * bool(self.line)}: {self.words}"


@dataclass(frozen=True)
class Game:
    modules: dict[str, bytes]  # those that compile, made alike
    faults: list[Fault]
    as_source: list[Fault]  # what more a board does differently, if it is given the maker's own text


class _RefusedError(Exception):
    """With a line and words."""


def examined(sources: Mapping[str, bytes], files: Collection[str]) -> Game:
    """`sources` are its modules and `files` all that it has, by path within its folder."""
    if sum(map(len, sources.values())) > LONGEST:
        words = f"the game has over {LONGEST // 1024} KB of Python; keep its data in files, for kit.open"
        return Game({}, [Fault(max(sources, key=lambda name: len(sources[name])), 0, words)], [])
    return _examined(tuple(sources.items()), frozenset(name.lower() for name in files))


@functools.lru_cache(maxsize=16)
def _examined(sources: tuple[tuple[str, bytes], ...], files: frozenset[str]) -> Game:
    faults: set[Fault] = set()
    as_source: set[Fault] = set()
    written, editors = {}, {}
    with warnings.catch_warnings(action="ignore"):
        for name, data in sources:
            try:
                text, written[name], editors[name] = _read(name, data)
            except _RefusedError as refusal:
                faults.add(Fault(name, *refusal.args))
                continue
            as_source.update(Fault(name, line, "misreads this f-string") for line in fstrings.misread(text))
    origins = Origins(editor.tree for editor in editors.values())
    own_methods = {method for tree in written.values() for method in lacks.methods(tree)}
    bound = {name: Counter(lacks.bound(ast.walk(tree))) for name, tree in written.items()}
    orders = Orders(editors, origins)
    for name, tree in written.items():
        faults.update(_in_imports(name, tree, files), _in_own_imports(name, tree, bound, files))
        faults.update(_in_opening(name, tree, files))
        doubts = [(line, f"a board may lack {what}") for line, what in lacks.names(tree, own_methods)]
        doubts += [
            *definitions.in_module(tree),
            *surprises.in_module(editors[name].tree, origins, orders.walked),
        ]
        faults.update(Fault(name, line, words, False) for line, words in doubts)
        as_source.update(Fault(name, line, words) for line, words in orders.changed[name])
    return Game(
        {name: editor.result() for name, editor in editors.items()},
        sorted(faults),
        sorted(
            Fault(each.name, each.line, f"from source, a board {each.words}", False) for each in as_source
        ),
    )


def _read(name: str, data: bytes) -> tuple[bytes, ast.Module, Editor]:
    """Its plain text, that as a tree, and an editor of it with no f-strings."""
    try:
        text = re.sub("\r\n?", "\n", data.decode("utf-8-sig"))
        tree = ast.parse(text)
        _check_depth(tree)
        compile(text, name, "exec", dont_inherit=True)
        editor = Editor(fstrings.spelt_out(text.encode()))
    except UnicodeDecodeError as error:
        raise _RefusedError(
            error.object.count(b"\n", 0, error.start) + 1, "save this file as UTF-8"
        ) from None
    except (SyntaxError, ValueError) as error:
        raise _RefusedError(getattr(error, "lineno", 0) or 0, getattr(error, "msg", str(error))) from None
    except (RecursionError, MemoryError):  # CPython's parser gives up with either.
        raise _RefusedError(0, f"it nests over {DEEPEST} deep") from None
    if refusal := bytecode.refusal(editor.source):
        line, words = refusal
        if not line and "\\N{" in text:  # The compiler names none for this escape.
            line = text.count("\n", 0, text.index("\\N{")) + 1
        code = "".join(text.split("\n")[line - 1 : line]).strip()[:60]
        raise _RefusedError(
            line, f"a board's Python lacks what this needs ({words}): {code}" if line else words
        )
    return text.encode(), tree, editor


def _check_depth(tree: ast.AST) -> None:
    waiting = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, ast.expr) and (depth := depth + 1) > DEEPEST:
            raise _RefusedError(node.lineno, f"it nests over {DEEPEST} deep")
        waiting += [(child, depth) for child in ast.iter_child_nodes(node)]


def _in_imports(name: str, tree: ast.Module, files: frozenset[str]) -> Iterator[Fault]:
    for line, module, member in lacks.modules(lacks.unguarded(tree)):
        top = module.partition(".")[0]
        if member:
            yield Fault(name, line, f"a board lacks {module}.{member}", error=ImportError)
        elif top.startswith(_ON_SOME_BOARDS):
            yield Fault(name, line, f"not every board has the module {module}, nor has the simulator", False)
        elif top not in sys.stdlib_module_names and lacks.has_module(files, posixpath.dirname(name), top):
            cure = f"a game's own modules are imported so: from . import {top}"
            yield Fault(name, line, cure, error=ImportError)
        elif top != "games":
            yield Fault(name, line, f"no module named '{top}' is on a board", error=ImportError)


def _in_own_imports(
    name: str, tree: ast.Module, bound: Mapping[str, Counter[str]], files: frozenset[str]
) -> Iterator[Fault]:
    """`bound` says how often each name is bound, for each module that could be read."""
    for node in lacks.unguarded(tree):
        if not (isinstance(node, ast.ImportFrom) and 0 < node.level <= name.count("/") + 1):
            continue
        package = "/".join(name.split("/")[: -node.level])
        if node.module and not lacks.has_module(files, package, node.module):
            yield Fault(name, node.lineno, f"the game has no module {node.module}", error=ImportError)
            continue
        package = posixpath.join(package, *(node.module or "").split(".")).rstrip("/")
        giver = next(
            (each for each in (posixpath.join(package, "__init__.py"), f"{package}.py") if each in bound),
            None,
        )
        if not giver or bound[giver]["*"]:
            continue  # What it has is not known.
        for alias in node.names:
            by_this_import = giver == name and not alias.asname
            is_there = (
                alias.name in ("*", "__file__", "__name__") or bound[giver][alias.name] > by_this_import
            )
            if not (is_there or lacks.has_module(files, package, alias.name)):
                words = f"there is no {alias.name} to import from {'.' * node.level}{node.module or ''}"
                yield Fault(name, node.lineno, words, error=ImportError)


def _in_opening(name: str, tree: ast.Module, files: frozenset[str]) -> Iterator[Fault]:
    if "open" not in set(lacks.bound(ast.walk(tree))):
        for node in lacks.unguarded(tree, "OSError"):
            match node:
                case ast.Call(ast.Name("open"), [ast.Constant(str(path)), *_]) if path.lower() in files:
                    cure = f'a game reads its own files with kit.open("{path}")'
                    yield Fault(name, node.lineno, cure, error=OSError)
