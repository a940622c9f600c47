"""Rewrites a game so that its dicts, sets and sorts give the same order on every runtime.

A board's dicts keep no order, its sets have one of their own, and its sorts shuffle ties. The cures, in the
firmware's core/alike.py, take time, so each is put only where the order may be seen. A dict that is known to
be walked is made as an ordered one. Any other dict, and any set, is sorted as it is walked.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from host_sim.dialect.editing import Editor
from host_sim.dialect.origins import FOREIGN_DICT, UNKNOWN, Origin, Origins

_IMPORT = "from nibblebox.core import alike as _alike"
_WITHOUT_IMPORT = "__import__('nibblebox.core.alike', None, None, ['_'])"

_WALKING = {
    *("list", "tuple", "bytes", "bytearray", "deque", "dict", "fromkeys", "update", "extend", "join"),
    *("enumerate", "zip", "iter", "map", "filter"),
}
_RANKING = {"sorted", "min", "max"}  # With a key there may be ties, which go by the order.
_BLIND = {"all", "any", "sum", "set", "frozenset"}


class Orders:
    """Makes its changes in `editors`."""

    def __init__(self, editors: Mapping[str, Editor], origins: Origins) -> None:
        self._origins = origins
        # For each module, a line and what a board would do there with the maker's own text.
        self.changed: dict[str, list[tuple[int, str]]] = defaultdict(list)
        nodes = [node for editor in editors.values() for node in ast.walk(editor.tree)]
        self.walked = set(self._walked(nodes))
        self.walked.update([owner for node in self.walked for owner in self._viewed(node)])
        self._ordered = {origin for node in self.walked for origin in self._dicts(origins.of(node))}
        self._ordered.update(self._needing_order_too(nodes))
        self._has_disorder = any(
            origins.kind(node) in ("dict", "set", FOREIGN_DICT) and node not in self._ordered
            for node in nodes
        )
        for name, editor in editors.items():
            self._rewrite(name, editor)

    def _walked(self, nodes: Iterable[ast.AST]) -> Iterator[ast.expr]:
        """The expressions whose items are taken in turn, to some end that may depend on the order."""
        blind: set[ast.AST] = set()
        for node in nodes:
            match node:
                case ast.SetComp(_, loops):
                    blind.update(loops)
                case ast.For(_, source) | ast.comprehension(_, source) if node not in blind:
                    yield source
                case ast.YieldFrom(source):
                    yield source
                case ast.Starred(source, ast.Load()) | ast.Assign([ast.Tuple() | ast.List()], source):
                    if self._origins.kinds(source) & {"dict", "set", "view"}:  # Most are pairs, in a hurry.
                        yield source
                case ast.Call(_, arguments) if self._origins.is_librarys(node):
                    name = self._origins.library_name(node)
                    if name in _WALKING or (name in _RANKING and _has_key(node)):
                        sources = arguments[name in ("map", "filter") :]
                        yield from (each for each in sources if not isinstance(each, ast.Starred))
                    elif name in _BLIND | _RANKING:
                        blind.update(loop for each in arguments for loop in getattr(each, "generators", ()))

    def _dicts(self, origins: Iterable[Origin]) -> set[Origin]:
        return {origin for origin in origins if self._origins.kind(origin) == "dict"}

    def _viewed(self, node: ast.expr) -> Iterator[ast.expr]:
        """Each `d`, if it may be d.items() or the like."""
        for origin in self._origins.of(node):
            match origin:
                case ast.Call(ast.Attribute(owner)) if self._origins.kind(origin) == "view":
                    yield owner

    def _needing_order_too(self, nodes: Iterable[ast.AST]) -> list[Origin]:
        origins = self._origins
        found: list[Origin] = []
        for node in nodes:
            match node:
                case ast.Call(ast.Attribute(owner, "popitem")):
                    found += self._dicts(origins.of(owner))
                # A dict that is looked for in a list of ordered ones must be ordered too, to equal any.
                case ast.Compare(item, [ast.In() | ast.NotIn()], [items]) | ast.Call(
                    ast.Attribute(items, "index" | "count" | "remove"), [item]
                ):
                    sought, among = (
                        self._dicts(origins.of(item)),
                        self._dicts(origins.inside(origins.of(items))),
                    )
                    if sought and (sought | among) & self._ordered:
                        found += sought | among
        return found

    def _rewrite(self, name: str, editor: Editor) -> None:
        place = _place_for_import(editor)
        alike = "_alike" if place else _WITHOUT_IMPORT
        plain: set[ast.expr] = set()
        for node in ast.walk(editor.tree):
            if not isinstance(node, ast.expr):
                continue
            plain.update(_needing_plain_dicts(node))
            if node in plain and self._origins.of(node) & self._ordered:
                editor.wrap(node, f"{alike}.unordered")
            if node in self.walked:
                kinds = self._origins.kinds(node) or {UNKNOWN}
                if is_known := bool(kinds & {"set", FOREIGN_DICT}):
                    self.changed[name].append((node.lineno, "walks this in an order of its own"))
                if is_known or (UNKNOWN in kinds and self._has_disorder):
                    editor.wrap(node, f"{alike}.in_order")
            if words := self._replace(node, editor, alike):
                self.changed[name].append((node.lineno, words))
        if place and editor.changes:
            editor.insert(*place)

    def _replace(self, node: ast.expr, editor: Editor, alike: str) -> str | None:
        if node in self._ordered:
            _make_ordered(node, editor, alike)
            return "keeps no order in this dict"
        if not isinstance(node, ast.Call):
            return None
        ties = _has_key(node) or self._origins.defines("__lt__")
        match node, self._origins.library_name(node):
            case ast.Call(ast.Name() as function), "sorted" if ties:
                editor.replace(function, f"({alike}.stable)")
            case ast.Call(ast.Attribute(items), [], keywords), "sort" if ties:
                options = [part for keyword in keywords for part in (", ", keyword)]
                editor.replace(node, f"{alike}.sort((", items, ")", *options, ")")
            case ast.Call(ast.Attribute(items), [], []), "pop" if "set" in self._origins.kinds(items):
                editor.replace(node, f"{alike}.pop((", items, "))")
                return "pops another of this set's members"
            case _:
                return None
        return "puts this sort's ties in another order"


def _has_key(call: ast.Call) -> bool:
    return any(keyword.arg in ("key", None) for keyword in call.keywords)


def _needing_plain_dicts(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            return [left, right]
        case ast.BinOp(_, ast.Mod(), value) | ast.Call(ast.Name("type"), [value]):
            return [value]
    return []


def _make_ordered(node: ast.expr, editor: Editor, alike: str) -> None:
    parts: list[str | ast.expr] = []
    match node:
        case ast.Dict(keys, values):
            for key, value in zip(keys, values, strict=True):
                assert key  # A board can't compile ** here.
                parts += ["((", key, "), (", value, ")), "]
        case ast.DictComp(key, value, loops):
            parts += ["((", key, "), (", value, "))"]
            for loop in loops:
                parts += [" for (", loop.target, ") in (", loop.iter, ")"]
                parts += [part for test in loop.ifs for part in (" if (", test, ")")]
        case ast.Call(function):
            name = "from_keys" if isinstance(function, ast.Attribute) else "Ordered"
            editor.replace(function, f"({alike}.{name})")
            return
    editor.replace(node, f"{alike}.Ordered([", *parts, "])")


def _place_for_import(editor: Editor) -> tuple[int, str] | None:
    """It must share a line, and come after the docstring and __future__. A `def` on line 1 leaves no room."""
    place = None
    for statement in editor.tree.body:
        match statement:
            case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__"):
                place = editor.end(statement), f"; {_IMPORT}"
            case _:
                first = (getattr(statement, "decorator_list", None) or [statement])[0]
                is_taken = first.lineno == 1 and hasattr(statement, "body")
                return place or (None if is_taken else (0, f"{_IMPORT}; "))
    return place
