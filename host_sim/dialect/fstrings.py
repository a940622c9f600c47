"""Spells f-strings out as calls of format(). A board does that too, but by their text, and can misread it."""

import ast
import re
from collections.abc import Iterator

from host_sim.dialect.editing import Editor


def spelt_out(source: bytes) -> bytes:
    editor = Editor(source)
    for node in _outermost(editor.tree):
        editor.replace(node, ast.unparse(_Speller().visit(node)))
    return editor.result()


def misread(source: bytes) -> Iterator[int]:
    """The lines of those that a board would get wrong, or refuse, if it were given their text."""
    editor = Editor(source)
    for node in _outermost(editor.tree):
        text = source[editor.start(node) : editor.end(node)].decode()
        plain = "".join(str(part.value) for part in node.values if isinstance(part, ast.Constant))
        fields = [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
        inner = [part for field in fields for part in ast.walk(field)]
        if (
            any(plain.count(brace) > text.count(2 * brace) for brace in "{}")  # in a plain string beside it
            or any(isinstance(part, ast.JoinedStr) for part in inner)
            or any(isinstance(part, ast.Constant) and _is_confusing(str(part.value)) for part in inner)
        ):
            yield node.lineno


def _is_confusing(text: str) -> bool:
    return bool(re.search(r"[{}:!]", text)) or any(text.count(a) != text.count(b) for a, b in ("()", "[]"))


def _outermost(tree: ast.AST) -> Iterator[ast.JoinedStr]:
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), ast.JoinedStr):
            yield node
        else:
            waiting += ast.iter_child_nodes(node)


class _Speller(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.Call:
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format"), values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        match node:
            case ast.JoinedStr(parts):
                return "".join(self._template(part, values) for part in parts)
            case ast.FormattedValue(value, conversion, layout):
                values.append(self.visit(value))
                converted = "" if conversion < 0 else f"!{chr(conversion)}"
                return "{" + converted + (":" + self._template(layout, values) if layout else "") + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")
