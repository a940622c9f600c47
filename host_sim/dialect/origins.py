"""Works out, without running a game, where each of its values may have been made.

It follows assignments, arguments, results and the insides of containers, in no order. Attributes, globals
and functions are known by their names alone, so it may find too many origins. Where it loses the trail, as
through a lambda, it finds none, or one of unknown kind.
"""

import ast
from collections import defaultdict
from collections.abc import Hashable, Iterable

# The expression that made a container or an object. A simple value has only its kind, such as "int".
Origin = ast.AST | str

UNKNOWN, OBJECT = "unknown", "object"
FOREIGN_DICT = "foreign dict"  # made by code that is not the game's
INEXACT = "inexact float"  # such as 0.1, which a board and a computer round differently

_MOST_PASSES = 12  # Each follows a value back up the file by one step.
_MOST_ORIGINS = 40  # of one value, past which the trail is given up: else the time would grow as a square
_EXACT_DENOMINATOR = 2**16
_SINGLE = {"int", "float", "bool", "NoneType", INEXACT}
_DISPLAYS = {
    **dict.fromkeys((ast.List, ast.ListComp), "list"),
    **dict.fromkeys((ast.Dict, ast.DictComp), "dict"),
    **dict.fromkeys((ast.Set, ast.SetComp), "set"),
    ast.Tuple: "tuple",
    **dict.fromkeys((ast.GeneratorExp, ast.Yield), "generator"),
}
# The kind of value that a function or a method of the library returns.
_MAKERS = {
    **{name: name for name in ("list", "tuple", "dict", "set", "deque", "array", "range")},
    **{name: name for name in ("bytes", "bytearray", "memoryview", "str", "int", "float")},
    **{"sorted": "list", "frozenset": "set", "fromkeys": "dict", "encode": "bytes"},
    **dict.fromkeys(("keys", "values", "items"), "view"),
    **dict.fromkeys(("split", "splitlines", "readlines"), "list"),
    **dict.fromkeys(("enumerate", "zip", "map", "filter", "reversed", "open"), "generator"),
    **dict.fromkeys(("join", "format", "strip", "upper", "lower", "replace", "decode"), "str"),
    **dict.fromkeys(("lstrip", "rstrip", "read", "readline"), "str"),
    **dict.fromkeys(("sqrt", "sin", "cos", "tan", "atan2", "exp", "log", "radians", "uniform"), INEXACT),
}
_TAKING_ONE = {"get", "pop", "popleft", "setdefault", "choice", "next", "min", "max", "sum"}
_KEEPING_ONE = {"append", "appendleft", "add", "insert", "setdefault"}
_LIKE_THEIR_OWNER = {"copy", "union", "intersection", "difference", "symmetric_difference"}

_Function = ast.FunctionDef | ast.Lambda


class Origins:
    def __init__(self, trees: Iterable[ast.Module]) -> None:
        # By a variable, by a container for what it holds, and by a function for what it returns.
        self._held: dict[Hashable, set[Origin]] = defaultdict(set)
        self._scopes: dict[ast.AST, list[_Function]] = {}  # the functions round each node
        self._locals: dict[_Function, set[str]] = defaultdict(set)
        self._functions: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        self._classes: set[str] = set()
        self._globals: set[str] = set()
        for tree in trees:
            self._survey(tree)
        size = -1
        for _ in range(_MOST_PASSES):
            for node in self._scopes:
                self._follow(node)
            if size == (size := sum(map(len, self._held.values()))):
                break

    def of(self, node: ast.AST) -> set[Origin]:
        match node:
            case ast.Constant(float(number)) if number % (1 / _EXACT_DENOMINATOR):
                return {INEXACT}
            case ast.Constant(value):
                return {type(value).__name__}
            case ast.Name() | ast.Attribute():
                return self._held[self._variable(node)]
            case ast.Subscript(value, ast.Slice()) | ast.NamedExpr(_, value) | ast.UnaryOp(ast.USub(), value):
                return self.of(value)
            case ast.Subscript(value) | ast.Starred(value):
                return self.inside(self.of(value))
            case ast.BinOp(ast.Constant(str()), ast.Mod()):
                return {"str"}
            case ast.BinOp(left, ast.Div(), right):
                return {"float"} | (self.of(left) | self.of(right)) & {INEXACT}
            case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
                return self.of(left) | self.of(right)
            case ast.BoolOp(_, values):
                return {origin for value in values for origin in self.of(value)}
            case ast.Call():
                return self._result(node)
        return {node}

    def inside(self, containers: Iterable[Origin]) -> set[Origin]:
        """The items of lists and the like, and the values of dicts."""
        found: set[Origin] = set()
        for each in containers:
            if self.kind(each) in ("str", FOREIGN_DICT):
                found.add(each)
            elif not isinstance(each, str):
                found |= self._held[each]
        return found

    def kind(self, origin: Origin) -> str:
        match origin:
            case str():
                return origin
            case ast.Call(ast.Attribute(ast.Name("json"), "load" | "loads")):
                return FOREIGN_DICT
            case ast.Call(ast.Attribute(attr="dict")):
                return UNKNOWN
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                return OBJECT if name in self._classes else _MAKERS.get(self.library_name(origin), UNKNOWN)
        return _DISPLAYS.get(type(origin), UNKNOWN)

    def kinds(self, node: ast.AST) -> set[str]:
        """All that it may be."""
        return {self.kind(origin) for origin in self.of(node)}

    def is_one_of(self, node: ast.AST, *kinds: str) -> bool:
        """Whether a container is of no other kind. A number only seems to be there, as in b"a" * 3."""
        found = self.kinds(node) - _SINGLE
        return bool(found) and found <= set(kinds)

    def defines(self, function: str) -> bool:
        return bool(self._functions.get(function))

    def is_librarys(self, call: ast.Call) -> bool:
        """Whether what it calls can't be the game's own, as an update() may be."""
        owner = _owner(call)
        return not self._called(call) or bool(owner and self.is_one_of(owner, "list", "dict", "str"))

    def is_within(self, node: ast.AST, function: str) -> bool:
        return any(getattr(each, "name", "") == function for each in self._scopes[node])

    def library_name(self, call: ast.Call) -> str:
        """What it calls, such as "sorted" or "items"; or nothing, for a function of the game's own."""
        match call.func:
            case ast.Name(name) if self._variable(call.func) == name and name not in self._globals:
                return name
            case ast.Attribute(attr=name):
                return name
        return ""

    def _survey(self, tree: ast.Module) -> None:
        shared: set[tuple[_Function, str]] = set()
        waiting: list[tuple[ast.AST, list[_Function]]] = [(tree, [])]
        while waiting:
            node, around = waiting.pop()
            self._scopes[node] = around
            match node:
                case ast.Name(name, ast.Store()) | ast.arg(name):
                    (self._locals[around[-1]] if around else self._globals).add(name)
                case ast.Global(names) | ast.Nonlocal(names) if around:
                    shared.update((around[-1], name) for name in names)
                case ast.FunctionDef(name):
                    self._functions[name].append(node)
                case ast.ClassDef(name, body=body):
                    self._classes.add(name)
                    own = [part for part in body if isinstance(part, ast.FunctionDef)]
                    self._functions[name] += [part for part in own if part.name == "__init__"]
            within = [*around, node] if isinstance(node, _Function) else around
            waiting += [(child, within) for child in ast.iter_child_nodes(node)][::-1]
        for function, name in shared:
            self._locals[function].discard(name)
        self._globals.update(node.name for node in tree.body if isinstance(node, ast.FunctionDef))

    def _variable(self, node: ast.Name | ast.Attribute) -> Hashable:
        if isinstance(node, ast.Attribute):
            return node.attr
        owners = [function for function in self._scopes[node] if node.id in self._locals[function]]
        return (owners[-1], node.id) if owners else node.id

    def _result(self, call: ast.Call) -> set[Origin]:
        name, owner = self.library_name(call), _owner(call)
        found = {origin for function in self._called(call) for origin in self._held[function]}
        if self._called(call) and (not owner or ast.unparse(owner) == "self") and self.kind(call) == UNKNOWN:
            return found
        if name in _LIKE_THEIR_OWNER and owner:
            return found | self.of(owner)
        if name in _TAKING_ONE:
            container = call.args[:1] if name == "choice" or not owner else [owner]
            found |= {origin for each in container for origin in self.inside(self.of(each))}
            return found | {origin for other in call.args[1:] for origin in self.of(other)}
        if (kind := self.kind(call)) in (*_SINGLE, "str"):
            return found | {kind}
        return found | {call}

    def _called(self, call: ast.Call) -> list[ast.FunctionDef]:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        return self._functions.get(name, [])[:_MOST_ORIGINS]

    def _follow(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AugAssign(target, ast.Div()):
                self._give(target, {"float"})
            case ast.AugAssign(target, _, value) | ast.NamedExpr(target, value):
                self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.withitem(value, ast.expr() as target):
                self._assign(target, value)
            case ast.For(target, source) | ast.comprehension(target, source):
                self._give(target, self._walking(source))
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(_, items):
                self._hold(node, set().union(*map(self.of, items)))
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item) | ast.DictComp(_, item):
                self._hold(node, self.of(item))
            case ast.Return(ast.expr() as value):
                self._hold(self._scopes[node][-1], self.of(value))
            case ast.Yield(ast.expr() as value):  # It stands for its generator too.
                self._hold(node, self.of(value))
                self._hold(self._scopes[node][-1], {node})
            case ast.FunctionDef(name, parameters, decorator_list=decorators):
                if decorators:  # perhaps a property
                    self._hold(name, self._held[node])
                for parameter, default in zip(parameters.args[::-1], parameters.defaults[::-1], strict=False):
                    self._hold((node, parameter.arg), self.of(default))
                if parameters.kwarg:
                    self._held[node, parameters.kwarg.arg].add(FOREIGN_DICT)
            case ast.alias(name, str(other_name)):
                self._hold(other_name, self._held[name])
            case ast.Call():
                self._pass_arguments(node)
                self._fill(node)

    def _walking(self, source: ast.expr) -> set[Origin]:
        """What a loop over it is given. A dict's keys are not followed."""
        found = self.of(source)
        dicts = {origin for origin in found if self.kind(origin) == "dict"}
        return self.inside(found - dicts) | ({UNKNOWN} if dicts else set())

    def _pass_arguments(self, call: ast.Call) -> None:
        for function in self._called(call):
            names = [parameter.arg for parameter in function.args.args]
            given = zip(names[names[:1] in (["self"], ["cls"]) :], call.args, strict=False)
            for name, value in [*given, *((keyword.arg, keyword.value) for keyword in call.keywords)]:
                self._hold((function, name), self.of(value))

    def _fill(self, call: ast.Call) -> None:
        """What a call of the library puts in a container, new or old."""
        name, owner = self.library_name(call), _owner(call)
        items = {origin for each in call.args for origin in self.inside(self.of(each))}
        items.update(*(self.of(keyword.value) for keyword in call.keywords if name in ("dict", "update")))
        if owner and name in ("values", "items"):
            items = self.inside(self.of(owner)) | ({UNKNOWN} if name == "items" else set())
        if name in ("items", "enumerate", "zip"):
            self._hold(call.func, items)  # The function stands for each tuple that it gives.
            self._held[call].add(call.func)
        elif name in ("open", "split", "splitlines", "readlines"):
            self._hold(call, {"str"})
        elif owner and call.args and name in _KEEPING_ONE:
            self._put(owner, self.of(call.args[-1]))
        elif owner and name in ("extend", "update"):
            self._put(owner, items)
        elif name in ("list", "tuple", "dict", "set", "frozenset", "sorted", "reversed", "deque", "values"):
            self._hold(call, items)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for pair in zip(targets, values, strict=True):
                    self._assign(*pair)
            case _:
                self._give(target, self.of(value))

    def _give(self, target: ast.expr, origins: set[Origin]) -> None:
        match target:
            case ast.Name() | ast.Attribute():
                self._hold(self._variable(target), origins)
            case ast.Subscript(container, place):
                self._put(container, self.inside(origins) if isinstance(place, ast.Slice) else origins)
            case ast.Tuple(targets) | ast.List(targets):
                for each in targets:
                    self._give(each, self.inside(origins))

    def _hold(self, holder: Hashable, origins: set[Origin]) -> None:
        held = self._held[holder]
        held |= origins if len(held | origins) <= _MOST_ORIGINS else {UNKNOWN}

    def _put(self, container: ast.expr, origins: set[Origin]) -> None:
        for each in [each for each in self.of(container) if not isinstance(each, str)]:
            self._hold(each, origins)


def _owner(call: ast.Call) -> ast.expr | None:
    return call.func.value if isinstance(call.func, ast.Attribute) else None
