"""Rewrites a game so that its dicts, sets and sorts give the same order on every runtime.

A board's dicts keep no order, its sets have one of their own, and its sorts shuffle ties. The cures, in the
firmware's core/alike.py, take time, so each is put only where the order may be seen.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping

from host_sim.dialect.editing import Editor
from host_sim.dialect.origins import FOREIGN_DICT, OBJECT, Origin, Origins

_IMPORT = "from nibblebox.core import alike as _alike"
_WITHOUT_IMPORT = "__import__('nibblebox.core.alike', None, None, ['_'])"

_WALKING = {
    *("list", "tuple", "bytes", "bytearray", "deque", "dict", "fromkeys", "update", "extend", "join"),
    *("enumerate", "zip", "iter", "map", "filter", "reversed"),
}
_RANKING = {"sorted", "min", "max"}  # With a key there may be ties, which go by the order.
_BLIND = {"all", "any", "sum", "set", "frozenset"}


class Orders:
    """`changed` and `beyond_cure` give, for each module, a line and what a board does differently there."""

    def __init__(self, editors: Mapping[str, Editor], origins: Origins) -> None:
        self._origins = origins
        self.changed: dict[str, list[tuple[int, str]]] = {name: [] for name in editors}
        self.beyond_cure: dict[str, list[tuple[int, str]]] = {name: [] for name in editors}
        walked = {name: set(self._walked(editor.tree)) for name, editor in editors.items()}
        nodes = [node for editor in editors.values() for node in ast.walk(editor.tree)]
        self._ordered = {origin for each in walked.values() for node in each for origin in self._dicts(node)}
        self._ordered.update(self._sought_among_them(nodes))
        self._ranks_objects = any(getattr(node, "name", "") == "__lt__" for node in nodes)
        for name, editor in editors.items():
            self._rewrite(name, editor, walked[name])

    def _walked(self, tree: ast.AST) -> Iterator[ast.expr]:
        """The expressions whose items are taken in turn, to some end that may depend on the order."""
        blind: set[ast.AST] = set()
        for node in ast.walk(tree):
            match node:
                case ast.SetComp(_, loops):
                    blind.update(loops)
                case ast.For(_, source) | ast.comprehension(_, source) if node not in blind:
                    yield source
                case ast.Starred(source, ast.Load()) | ast.YieldFrom(source):
                    yield source
                case ast.Assign([ast.Tuple() | ast.List()], source):
                    yield source
                case ast.Call(ast.Attribute(source, "popitem")):
                    yield source
                case ast.Call(_, arguments):
                    name = self._origins.library_name(node)
                    if name in _WALKING or (name in _RANKING and _has_key(node)):
                        yield from (each for each in arguments if not isinstance(each, ast.Starred))
                    elif name in _BLIND | _RANKING:
                        blind.update(loop for each in arguments for loop in getattr(each, "generators", ()))

    def _dicts(self, node: ast.expr) -> set[Origin]:
        """The game's own dicts that it may be, or be a view of."""
        found = self._origins.of(node) | self._viewed(node)
        return {origin for origin in found if self._origins.kind(origin) == "dict"}

    def _viewed(self, node: ast.expr) -> set[Origin]:
        found: set[Origin] = set()
        for origin in self._origins.of(node):
            match origin:
                case ast.Call(ast.Attribute(owner)) if self._origins.kind(origin) == "view":
                    found |= self._origins.of(owner)
        return found

    def _sought_among_them(self, nodes: Iterable[ast.AST]) -> list[Origin]:
        """A dict that is looked for in a list of ordered ones must be ordered too, to equal any."""
        found: list[Origin] = []
        for node in nodes:
            match node:
                case ast.Compare(item, [ast.In() | ast.NotIn()], [items]) | ast.Call(
                    ast.Attribute(items, "index" | "count" | "remove"), [item]
                ):
                    dicts = self._dicts(item) | self._origins.inside(self._origins.of(items))
                    if self._dicts(item) and dicts & self._ordered:
                        found += [origin for origin in dicts if self._origins.kind(origin) == "dict"]
        return found

    def _rewrite(self, name: str, editor: Editor, walked: set[ast.expr]) -> None:
        place = _place_for_import(editor)
        alike = "_alike" if place else _WITHOUT_IMPORT
        unordered: set[ast.expr] = set()
        for node in ast.walk(editor.tree):
            if not isinstance(node, ast.expr):
                continue
            unordered.update(self._needing_plain_dicts(node))
            if node in unordered and self._origins.of(node) & self._ordered:
                editor.wrap(node, f"{alike}.unordered")
            if node in walked:
                self.beyond_cure[name] += [(node.lineno, words) for words in self._beyond_cure(node)]
                if "set" in self._origins.kinds(node):
                    editor.wrap(node, f"{alike}.in_order")
                    self.changed[name].append((node.lineno, "takes this set in an order of its own"))
            if words := self._replace(node, editor, alike):
                self.changed[name].append((node.lineno, words))
        if place and editor.changes:
            editor.insert(*place)

    def _needing_plain_dicts(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                return [left, right]
            case ast.BinOp(_, ast.Mod(), value) | ast.Call(ast.Name("type" | "str" | "repr"), [value]):
                return [value]
        return []

    def _beyond_cure(self, node: ast.expr) -> Iterator[str]:
        origins = self._origins
        if any(origins.kind(origin) == FOREIGN_DICT for origin in self._viewed(node)):
            yield "a dict from json or ** keeps no order on a board; take it by sorted()"
        members = {origins.kind(origin) for origin in origins.inside(origins.of(node))}
        if origins.is_one_of(node, "set") and OBJECT in members and not self._ranks_objects:
            yield "a set of objects has no fixed order; keep them in a list"

    def _replace(self, node: ast.expr, editor: Editor, alike: str) -> str | None:
        if node in self._ordered:
            _make_ordered(node, editor, alike)
            return "keeps no order in this dict"
        if not isinstance(node, ast.Call):
            return None
        ties = _has_key(node) or self._ranks_objects
        match node, self._origins.library_name(node):
            case ast.Call(ast.Name() as function), "sorted" if ties:
                editor.replace(function, f"{alike}.stable")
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
    return any(keyword.arg == "key" for keyword in call.keywords)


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
