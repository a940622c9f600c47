"""What a firmware module imports: by statement, wherever that stands, or by a dotted path in a string."""

import ast
import re
from importlib.util import resolve_name

_PATH = re.compile(r"nibblebox\.[\w.]*")
_DESCRIBED = ("MAIN", "STATISTICS")


def _ways_to_screens(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("screen" | "menu"), "show" | "switch" | "link"), arguments):
                yield from arguments


def imports(source, package, with_screens=True):
    """Dotted paths, each of a module or of something in one."""
    tree = ast.parse(source)
    passed_over = set() if with_screens else set(_ways_to_screens(tree))
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                base = resolve_name("." * level + (module or ""), package)
                yield from (f"{base}.{alias.name}" for alias in names)
            case ast.Assign([ast.Name(name)], ast.Constant(str(module))) if name in _DESCRIBED:
                yield f"{package}.{module}"
            case ast.Constant(str(text)) if _PATH.fullmatch(text) and node not in passed_over:
                yield text


def module_name(path):
    """`path` is from the top of the nibblebox package."""
    return ".".join(["nibblebox", *path.removesuffix(".py").split("/")]).removesuffix(".__init__")


def package_of(path):
    return ".".join(["nibblebox", *path.split("/")[:-1]])


def graph(files):
    """For each module, the others that it needs. `from a import b` needs a.b if that is a module, else a.

    Opening a screen does not count: screens lead to each other, and neither holds the other's code.
    """
    modules = {module_name(path) for path in files}

    def owner(path):
        return next((name for name in (path, path.rpartition(".")[0]) if name in modules), None)

    return {
        module_name(path): set(map(owner, imports(source, package_of(path), False))) - {None}
        for path, source in files.items()
    }
