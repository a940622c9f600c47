"""Makes compiled modules take less of a board's heap, so that their source can be written for people.

CircuitPython keeps every name that it has ever loaded, and doubles their table, by 7.7 KB in one piece, at
the 1,261st. So each name that is private to its file becomes one of a few that all files share: _0, _1 and
so on. What is there only for the type checker goes too, and a function keeps the number of its first line
alone. All that one module can say of another is unchanged, parameters too, so any one of them may be replaced
by its source.
"""

import ast
import functools
import itertools
import re
import symtable
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from host_sim import cache
from host_sim.circuitpython import mpy_file

_LONGEST_NAMED = 10
# With what they import, these are in memory during play, when a name is cheaper than a string.
_IN_PLAY = re.compile(
    r"nibblebox\.(shell\.(loop|routes|session)|kit(\.real_time|\.turn_based)?|games\.\w+\.play)"
)


def is_bare_package(path: str, source: bytes) -> bool:
    """An __init__.py that only describes its folder, which a board imports sooner without it."""
    return path.endswith("/__init__.py") and all(
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) for node in _statements(source)
    )


def without_typing(source: bytes) -> bytes:
    lines = source.splitlines()
    for node in _statements(source):
        match node:
            case (
                ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[])
                | ast.Assign([ast.Name("TYPE_CHECKING")])
                # Adafruit's way to say the same: a board has no `typing`, and so skips the rest.
                | ast.Try([ast.ImportFrom("typing"), *_], [ast.ExceptHandler(body=[ast.Pass()])], [], [])
                # The compiler ignores annotations and knows const() without being told.
                | ast.ImportFrom("__future__" | "micropython", [ast.alias("annotations" | "const", None)])
            ):
                for line in range(node.lineno - 1, node.end_lineno or 0):
                    lines[line] = b""
    return b"\n".join(lines) + b"\n"


def with_words_unnamed(source: bytes) -> bytes:
    """The compiler makes a name of any short string, such as "Solved!", unless it is in a constant tuple.

    A string takes more room than a name, but goes when its module does.
    """
    lines = source.splitlines(keepends=True)
    places = [(node.lineno - 1, node.col_offset, node.end_col_offset) for node in _words(_statements(source))]
    for line, start, end in sorted(places, reverse=True):
        lines[line] = b"%s(%s,)[0]%s" % (lines[line][:start], lines[line][start:end], lines[line][end:])
    return b"".join(lines)


def _words(nodes: Iterable[ast.AST]) -> Iterator[ast.Constant]:
    for node in nodes:
        match node:
            case ast.Constant(str(text)):
                if 1 < len(text) <= _LONGEST_NAMED and node.lineno == node.end_lineno:
                    yield node
            case ast.JoinedStr() | ast.Expr(ast.Constant()) | ast.Call(ast.Name("const")):
                pass
            case ast.Tuple(items) if all(isinstance(item, ast.Constant) for item in items):
                pass
            case _:
                yield from _words(ast.iter_child_nodes(node))


@functools.cache
def _statements(source: bytes) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except SyntaxError:  # The compiler will name it, in the same words as any other.
        return []


@dataclass
class _Uses:
    """The names in one module."""

    defined: set[str] = field(default_factory=set)  # globals, functions, classes and members of `self`
    members: set[str] = field(default_factory=set)  # of any object
    of_others: set[str] = field(default_factory=set)  # of any but `self`
    spelt_out: set[str] = field(default_factory=set)  # in an import, as a keyword or in a string
    parameters: set[str] = field(default_factory=set)
    public_parameters: set[str] = field(default_factory=set)  # which a caller elsewhere may pass by name
    globals: set[str] = field(default_factory=set)
    imports: set[str] = field(default_factory=set)  # dotted paths
    classes: dict[str, set[str]] = field(default_factory=dict)  # each with the names in it
    bases: set[str] = field(default_factory=set)


@cache.by_content
def _uses(source: bytes) -> _Uses:
    uses = _Uses()
    tables = [symtable.symtable(source.decode(), "", "exec")] if _statements(source) else []
    for table in tables:
        tables += table.get_children()
        uses.globals.update(symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    uses.public_parameters.update(_public_parameters(_statements(source)))
    for node in ast.walk(ast.Module(_statements(source), [])):
        match node:
            case ast.ClassDef(name, bases, body=body):
                uses.defined.add(name)
                uses.classes[name] = set(_names_in(node))
                uses.bases.update(ast.unparse(base).rpartition(".")[2] for base in bases)
                for part in body:
                    names = (each.id for each in ast.walk(part) if isinstance(each, ast.Name))
                    uses.members.update([part.name] if isinstance(part, ast.FunctionDef) else names)
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                uses.defined.add(name)
            case ast.Attribute(owner, name):
                uses.members.add(name)
                if isinstance(owner, ast.Name) and owner.id == "self":
                    uses.defined.add(name)
                else:
                    uses.of_others.add(name)
            case ast.arg(name):
                uses.parameters.add(name)
            case ast.ImportFrom(str(module), names):
                uses.imports.update([module], (f"{module}.{alias.name}" for alias in names))
            case ast.alias(name) | ast.keyword(str(name)) | ast.Constant(str(name)):
                uses.spelt_out.update(name.split("."))
    return uses


def _names_in(node: ast.AST) -> Iterator[str]:
    for part in ast.walk(node):
        match part:
            case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                yield name


def _public_parameters(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if not isinstance(node, ast.FunctionDef):
            yield from _public_parameters(ast.iter_child_nodes(node))
        elif not _is_private(node.name):
            yield from (each.arg for each in node.args.args + node.args.kwonlyargs)


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def in_play(sources: Mapping[str, bytes]) -> set[str]:
    paths = {_module(path): path for path in sources}
    reached = [path for module, path in paths.items() if _IN_PLAY.fullmatch(module)]
    for path in reached:
        imports = _uses(sources[path]).imports
        reached += {paths[module] for module in imports & paths.keys()} - set(reached)
    return set(reached)


def private_names(sources: Mapping[str, bytes]) -> dict[str, set[str]]:
    """For each module, the names whose spelling matters to no other."""
    uses = {path: _uses(source) for path, source in sources.items()}
    spelt_out = {name for each in uses.values() for name in each.spelt_out}
    # An object has its base classes' members too, so those must not be given the same short names.
    shared = {name for each in uses.values() for name in each.of_others}
    for path, own in uses.items():
        bases = {base for other in uses.values() if _module(path) in other.imports for base in other.bases}
        if bases & own.classes.keys():
            shared.update(*(own.classes[base] for base in (bases | own.bases) & own.classes.keys()))
    found = {}
    for path, own in uses.items():
        private = set(filter(_is_private, own.defined)) - (shared & own.members)
        parameters = own.parameters - own.globals - own.members
        found[path] = (private | parameters) - own.public_parameters - spelt_out
    return found


def _module(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def slimmed(path: str, module: bytes, private: Collection[str]) -> bytes:
    """In tracebacks it goes by its module's name, which a board has anyway."""
    short = (f"_{number}" for number in itertools.count())

    def respell(place: int, name: str) -> str | None:
        return _module(path) if place == 0 else next(short) if name in private else None

    return mpy_file.with_one_line_a_function(mpy_file.with_names(module, respell))
