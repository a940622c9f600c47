"""Imports for the firmware: from the drive, by a board's rules, into a module table of its own.

The host's sys.modules is never touched. So the stand-ins come before Blinka's modules for the firmware
alone, every start is a fresh import, and the host can use nibblebox.core at the same time.
"""

import __future__

import builtins
import codecs
import functools
import importlib
import importlib.util
import os
import posixpath
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from host_sim.dialect.game import Game, examined
from host_sim.virtual.drive import Drive

# The host's own will do for these.
_STANDARD = {"__future__", "array", "binascii", "collections", "errno", "io", "json", "math", "re", "struct"}


def _standard_only(name: str) -> ModuleType:
    if name not in _STANDARD:
        raise ImportError(f"no module named '{name}'", name=name)
    return importlib.import_module(name)


class Importer:
    """Supplies `open`, `os` and `sys` itself. `elsewhere` gives what is neither a stand-in nor a file."""

    def __init__(
        self,
        drive: Drive,
        stand_ins: Mapping[str, object],
        stdin: object = None,
        stdout: Any = None,
        elsewhere: Callable[[str], ModuleType] = _standard_only,
    ) -> None:
        self.modules: dict[str, Any] = {}
        self._drive = drive
        self._elsewhere = elsewhere
        self._sys = SimpleNamespace(
            exit=sys.exit,
            implementation=SimpleNamespace(name="cpython"),
            modules=self.modules,
            path=["", "/", "/lib"],  # so a __file__ outside /lib has no leading slash
            stdin=stdin,
            stdout=stdout,
        )
        own_os = SimpleNamespace(
            getenv=lambda key, default=None: default,
            listdir=drive.listdir,
            sep="/",
            stat=drive.stat,
            sync=drive.sync,
            urandom=os.urandom,
        )
        self._stand_ins = {"os": own_os, "sys": self._sys, **stand_ins}
        self._builtins = {
            **vars(builtins),
            "__import__": self._import,
            "open": drive.open,
            "print": functools.partial(print, file=stdout),
        }
        # The firmware unloads and imports modules all the time, so each is looked at once in a run.
        self._code = functools.cache(_current_code)
        self._game = functools.cache(self._examine)

    def run(self, path: str = "code.py") -> None:
        self._execute(ModuleType("__main__"), path)

    def load(self, name: str) -> Any:
        parent_name, _, child = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        if name in self.modules:
            return self.modules[name]
        if name in self._stand_ins:
            return self._stand_ins[name]
        stem = self._find(parent, child)
        if stem is None:
            if parent_name in self.modules:
                raise ImportError(f"no module named '{name}'", name=name)
            return self._elsewhere(name)
        module = self.modules[name] = ModuleType(name)
        try:
            if self._drive.is_folder(stem):
                vars(module).update(__path__=stem, __package__=name)
                self._execute(module, f"{stem}/__init__.py")
            else:
                module.__package__ = parent_name
                self._execute(module, f"{stem}.py")
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent is not None:
            setattr(parent, child, module)
        return module

    def _find(self, parent: object, name: str) -> str | None:
        """The module's path, less any `.py`. A folder wins, even with no __init__.py."""
        folders = self._sys.path if parent is None else [getattr(parent, "__path__", None)]
        for folder in folders:
            if name and isinstance(folder, str):
                stem = posixpath.join(folder, name)
                if self._drive.is_folder(stem) or self._drive.source(f"{stem}.py"):
                    return stem
        return None

    def _execute(self, module: ModuleType, path: str) -> None:
        if source := self._drive.source(path):
            vars(module).update(__file__=path, __builtins__=self._builtins)
            added = re.fullmatch("/?(games/[^/]+)/(.+)", path)
            exec(self._games_code(source, *added.groups()) if added else self._code(source), vars(module))

    def _games_code(self, source: Path, folder: str, name: str) -> CodeType:
        """Of a maker's module, as a build would compile it. CPython alone would accept much more."""
        game = self._game(folder)
        for fault in game.faults:
            if fault.certain and (fault.name.lower() == name.lower() or not game.modules):
                # Raised from the line at fault, so that the traceback names it.
                code = compile("\n" * (fault.line - 1) + "raise error", source, "exec")
                exec(code, {"error": fault.error(fault.words)})
        return _compile(
            source, next(text for each, text in game.modules.items() if each.lower() == name.lower())
        )

    def _examine(self, folder: str) -> Game:
        files = {path[len(folder) + 1 :]: data for path, data in self._drive.contents(folder).items()}
        return examined({name: data for name, data in files.items() if name.endswith(".py")}, files)

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level and scope:
            name = importlib.util.resolve_name("." * level + name, scope["__package__"])
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        for item in fromlist:
            if item and item != "*" and not hasattr(module, item):
                if name in self.modules and not self._find(module, item):
                    # Left to itself, CPython would go on to look in the host's sys.modules.
                    raise ImportError(f"can't import name {item}")
                setattr(module, item, self.load(f"{name}.{item}"))
        return module


def _current_code(path: Path) -> CodeType:
    return _compile(path, path.read_bytes())


@functools.cache
def _compile(path: Path, source: bytes) -> CodeType:
    """The code bears the real file's name, for tracebacks and debuggers."""
    if source.startswith(codecs.BOM_UTF8):
        cure = "a board can't read a byte order mark; save the file as plain UTF-8"
        raise SyntaxError(cure, (str(path), 1, 1, None))
    flags = __future__.annotations.compiler_flag  # a board never evaluates them
    code: CodeType = compile(source, path, "exec", flags, dont_inherit=True)
    return code
