"""Changes to a module's expressions that leave all its code on the lines where it was, for tracebacks."""

import ast
import itertools


class Editor:
    """Where two changes start at the same place, make that of the outer expression first."""

    def __init__(self, source: bytes) -> None:
        self.source, self.tree = source, ast.parse(source.decode())
        self._lines = [0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
        self.changes: list[tuple[int, int, str]] = []

    def start(self, node: ast.expr | ast.stmt | ast.keyword) -> int:
        return self._lines[node.lineno - 1] + node.col_offset

    def end(self, node: ast.expr | ast.stmt | ast.keyword) -> int:
        assert node.end_lineno and node.end_col_offset is not None
        return self._lines[node.end_lineno - 1] + node.end_col_offset

    def insert(self, at: int, text: str) -> None:
        """Before any other change at that place."""
        self.changes.insert(0, (at, at, text))

    def wrap(self, node: ast.expr, function: str) -> None:
        start, end = self.start(node), self.end(node)
        self.changes += [(start, start, f"{function}(("), (end, end, "))")]

    def replace(self, node: ast.expr, *parts: str | ast.expr | ast.keyword) -> None:
        """`parts` are new text and, in order, those of the node's own parts that stay.

        The text must open with a bracket, and close it last, for the old line ends go inside.
        """
        at, text = self.start(node), ""
        for part in parts:
            if isinstance(part, str):
                text += part
            else:
                self.changes.append((at, self.start(part), text + self._line_ends(at, self.start(part))))
                at, text = self.end(part), ""
        end = self.end(node)
        self.changes.append((at, end, text[:-1] + self._line_ends(at, end) + text[-1:]))

    def result(self) -> bytes:
        pieces, at = [], 0
        for start, end, text in sorted(self.changes, key=lambda change: change[:2]):
            kept = self.source[at:start]
            pieces += [kept, b" " * kept[-1:].isalpha(), text.encode()]  # as after return{
            at = end
        return b"".join([*pieces, self.source[at:]])

    def _line_ends(self, start: int, end: int) -> str:
        return "\n" * self.source.count(b"\n", start, end)
