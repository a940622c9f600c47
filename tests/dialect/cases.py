"""Small programs, each of which leaves its answer in `r`. tests/device runs them on the chip too."""

import re

CHEESE = "D = {'brie': 1, 'feta': 2, 'edam': 3, 'gouda': 4, 'comte': 5}\n"
PAIRS = "P = [(1, 'a'), (0, 'b'), (1, 'c'), (0, 'd'), (1, 'e')]\n"
NAMES = "brie feta edam gouda comte"

# Each gives this answer on every runtime, and as it is written gives another on a board.
MADE_ALIKE = [
    (CHEESE + "r = ' '.join(D)", NAMES),
    (CHEESE + "r = D[list(D)[0]]", 1),
    (CHEESE + "r = [v for k, v in D.items()]", [1, 2, 3, 4, 5]),
    (CHEESE + "r = min(D, key=len), D.popitem()", ("brie", ("comte", 5))),
    (CHEESE + "def names(d):\n    return list(d.keys())\nr = ' '.join(names(D))", NAMES),
    (CHEESE + "r = f\"{' '.join(D)}\"", NAMES),
    (CHEESE + "a, b, c, d, e = D.copy()\nr = a, e", ("brie", "comte")),
    (CHEESE + "r = list(D)[0], D == dict(sorted(D.items())), '%(edam)d' % D", ("brie", True, "3")),
    (CHEESE + "r = list(D)[0], type(D) is dict, isinstance(D, dict)", ("brie", True, True)),
    (CHEESE + "r = list(D)[0], {k: D[k] for k in D} in [D]", ("brie", True)),
    (f"r = ' '.join({{k: 0 for k in '{NAMES}'.split() if (k)}})", NAMES),
    (f"r = ' '.join(dict.fromkeys('{NAMES}'.split()))", NAMES),
    ("r = ' '.join(dict(brie=1, feta=2, edam=3, gouda=4, comte=5))", NAMES),
    (f"d = {{}}\nfor k in '{NAMES}'.split():\n    d[k] = 0\nr = ' '.join(d)", NAMES),
    ("L = [{'to': {5: 0, 9: 0, 1: 0}}]\nfor i, room in enumerate(L):\n    r = list(room['to'])", [5, 9, 1]),
    ("def f():\n    return{(5): (0),  # five\n        9: 0,\n        1: 0,\n    }\nr = list(f())", [5, 9, 1]),
    ('"""Words."""\nfrom __future__ import annotations\nr = list({5: 0, 9: 0, 1: 0})', [5, 9, 1]),
    ("class B:\n    def __init__(self, d): self.e = d\nr = list(B({5: 0, 9: 0, 1: 0}).e)", [5, 9, 1]),
    ("class A:\n    @property\n    def d(self): return {5: 0, 9: 0, 1: 0}\nr = list(A().d)", [5, 9, 1]),
    ("def each():\n    yield {5: 0, 9: 0, 1: 0}\nr = [list(d) for d in each()]", [[5, 9, 1]]),
    ("import json\nr = list(json.loads('{\"q\": 1, \"b\": 1, \"z\": 1}').keys())", ["b", "q", "z"]),
    ("def f(**k): return list(k)\nr = f(z=1, a=2, m=3, b=4)", ["a", "b", "m", "z"]),
    ("r = list({'pear', 'fig', 'plum', 'kiwi', 'lime'})", ["fig", "kiwi", "lime", "pear", "plum"]),
    ("s = {(x, 9 - 2 * x) for x in range(4)} | {(4, 4)}\nr = [y for x, y in s]", [9, 7, 5, 3, 4]),
    ("s = set('thequick')\nr = s.pop(), s.pop(), len(s), [1, 2].pop()", ("u", "t", 6, 2)),
    ("r = list({None, 30, 'a', 'z', 2})", ["a", "z", 2, 30, None]),
    (PAIRS + "r = ''.join(p[1] for p in sorted(P, key=lambda p: p[0]))", "bdace"),
    (PAIRS + "P.sort(\n    key=lambda p: p[0], reverse=True\n)\nr = ''.join(p[1] for p in P)", "acebd"),
    (PAIRS + "class A:\n    def __init__(self, p):\n        self.p = p\n    def __lt__(self, other):\n"
     "        return self.p[0] < other.p[0]\nr = ''.join(a.p[1] for a in sorted(map(A, P)))", "bdace"),
    ("lives = 3\nr = '{lives} ' f'{lives}'", "{lives} 3"),
    ("x = 3\nr = (f'{x!r:>{x}}{{}}'\n     '{}')", "  3{}{}"),
    ("r = f\"{'}'}\"", "}"),
]  # fmt: skip

DEQUE = "from collections import deque\n"
TURNS = "def play(): pass\n"
RANKED = "class V:\n    def __lt__(s, o): return True\n"
POINT = "from collections import namedtuple\nP = namedtuple('P', 'x y')\n"

# Each does otherwise on a board or in a browser, and its maker is told these words, with a line.
TOLD = [
    ("r = 0 in bytearray(1)", "look for a number"),
    ("grid = [bytearray(2) for _ in range(2)]\nr = any(0 in row for row in grid)", "look for a number"),
    ("from array import array\nr = 1 in array('b', [1])", "look for a number"),
    ("r = bytearray(3).count(0)", "count() of bytes"),
    ("def make():\n    return bytes(3)\nr = make().index(0)", "index() of bytes"),
    (DEQUE + "r = list(deque([1]))", "greatest length"),
    (DEQUE + "r = list(deque([1], maxlen=3))", "keywords in deque"),
    (DEQUE + "d = deque([1], 3)\nr = d.clear()", "deque has no clear"),
    ("b = bytearray(3)\nr = b.pop()", "bytearray has no pop"),
    ("r = b = bytearray(3)\ndel b[0]", "can't delete"),
    ("r = b = bytearray(3)\nb[:1] = [1]", "takes only bytes"),
    ("r = bytearray(1) * 2", "a browser"),
    ("from array import array\nrow = array('h', [0]); r = 2 * row", "a browser"),
    ("r = (5).bit_length()", "a browser"),
    ("r = [1]\nr[:] = range(2)", "only a list or a tuple"),
    ("r = [1, 2]\nr[::2] = [0]", "slice with a step"),
    ("word = 'abc'\nr = word[::-1]", "slice with a step"),
    ("r = {1: 2}.keys() & {1}", "is no set"),
    ("r = {1: 2}.keys() == {1}", "equals nothing"),
    ("r = list(reversed({1: 2}))", "reverse a dict"),
    ("r = {1}.union({2}, {3})", "one set"),
    ("r = 'a'.center(3, '*')", "pads otherwise"),
    ("r = 'a b c'.rsplit(None, 1)", "separator"),
    ("r = '{0[0]}'.format([1])", "field of format"),
    ("r = f'{chr(233)!a}'", "!a"),
    ("r = int.from_bytes(b'\\xff', 'big', signed=True)", "from_bytes"),
    ("r = hash((1, 2))", "hash()"),
    ("class E(Exception): pass\nr = Exception.__init__(E())", "Exception.__init__"),
    ("class A:\n    def f(s): s.__x = 1\nclass B(A):\n    def g(s): s.__x = 2; s.f(); return s.__x\n"
     "r = B().g()", "shared with the base"),
    ("r = a = [1]\na *= 2", "makes a new list"),
    ("from array import array\nr = array('b', [1]) == array('i', [1])", "of one type"),
    ("r = isinstance(True, int)", "are no int"),
    ("def f(x):\n    return eval('x')\nr = f(1)", "eval()"),
    ("r = str({5: 0, 9: 0, 1: 0})", "writes a dict"),
    ("r = [list(s) for s in {frozenset([1]), frozenset([2]), frozenset([9])}]", "no fixed order"),
    ("r = f'{3141.5:011,.2f}'", "groups no float"),
    ("import re\nr = bool(re.match('a{2}', 'aa'))", "has no {n}"),
    ("import re\nr = re.compile('a').findall('aa')", "findall"),
    ("import struct\nr = struct.pack('b b', 1, 2)", "no spaces"),
    (POINT + "r = P(1, 2)._replace(x=3)", "_replace"),
    (POINT.replace("x y", "x, y") + "r = P(1, 2).x", "spaces alone"),
    (RANKED + "r = V() > V()", "needs __gt__"),
    (RANKED + "r = bool(max([V(), V()]))", "needs __gt__"),
    ("class V:\n    def __index__(s): return 1\nr = [1, 2][V()]", "__index__"),
    ("class V: pass\nr = V().__dict__.update(a=1)", "__dict__"),
    ("def f(): 'Words.'\nr = f.__doc__", "__doc__"),
    ("def f(): pass\nr = f.count = 0", "takes no attributes"),
    ("class D(dict): pass\nd = D(); d[9] = d[1] = d[5] = 0; r = list(d)", "subclass of dict"),
    ("class A:\n    def f(s): return 1\nclass B(A):\n    def f(s): return super().f()\n"
     "class C(A):\n    def f(s): return 2\nclass D(B, C): pass\nr = D().f()", "one of these bases"),
    ("r = []\nclass W:\n    def __enter__(s): pass\n    def __exit__(s, *e): r.append(1)\n"
     "def g():\n    with W(): yield\nnext(g())", "dropped unfinished"),
    ("def f(n): return n and f(n - 1)\nr = f(200)", "calls itself"),
    ("r = 'ab'.startswith(('a', 'b'))", "CircuitPython 9"),
    ("r = len({1: 2}.values())", "CircuitPython 9"),
    ("class A:\n    p = property(lambda s: 1)\nclass B(A):\n    def f(s): return super().p\n"
     "r = B().f()", "browser"),
    (TURNS + "import random\nr = random.randrange(1 << 30)", "use self.dice"),
    ("r = f'{1 / 3}'", "fewer digits"),
    ("r = 0.1 + 0.2 == 0.3", "6 digits"),
    (TURNS + "price = 10\nr = int(price * 0.7)", "6 digits"),
]  # fmt: skip

# The trail of these is lost, so they are sorted: the same everywhere, if not as a computer would have it.
SORTED = [
    ("f = lambda d: [k for k, v in d.items()]\nr = f({5: 0, 9: 0, 1: 0})", [1, 5, 9]),
    ("def f(*sets): return ''.join(sets[0])\nr = f(set('thequick'))", "cehikqtu"),
]

# These look like the others, and are the same everywhere as they stand.
LEFT_ALONE = [
    CHEESE + "r = D['brie'] + len(D), 'feta' in D, D.get('x'), sorted(D), sum(v for v in D.values())",
    CHEESE + "r = [D[name] for name in ('brie', 'feta')], sorted(D.items()), max(D.values())",
    "bullets = [{'x': 1}, {'x': 2}]\nr = [bullet['x'] for bullet in bullets]",
    "boxes, goals = {1, 2}, {1, 2, 3}\nr = all(box in goals for box in boxes), boxes <= goals",
    "rows = [[1, 2], [3, 4]]\nr = [row[::-1] for row in rows[::-1]], 1 in rows[0], rows[0].count(1)",
    "def f(row):\n    return 0 in row\ndef g():\n    row = bytearray(1)\n    return row[0]\nr = f([0]), g()",
    "r = b'a' in bytearray(b'a'), bytearray(b'aa').count(b'a'), 97 in b'a'",
    DEQUE + "d = deque((), 3)\nd.append(1)\nr = d.popleft()",
    "r = sorted([3, 1, 2], reverse=True), [3, 1].pop()",
    "y, speed = 0, 0.3\ny += speed\nr = y > 0, int(y), f'{y:.1f}', y == 0",
    TURNS + "r = int(10 * 0.75), int(9 / 3)",
    "x = 3\nr = f'{x:02} {{}} {x + 1}'",
    "class A:\n    def __hash__(self): return hash(1)\nr = 1",
    "class E:\n    def update(self, seen): seen.add(1)\ns = set()\nE().update(s)\nr = len(s)",
    "class A:\n    def f(self): return f()\ndef f(): return 1\nr = A().f()",
    "r = {}\ndef read():\n    with kit.open('a') as file: return [list(line.rstrip()) for line in file]",
    "r = 1\nif __name__ == '__main__':\n    import argparse",
]


def runner(count):
    """Prints the answers of the modules case0 and on, under any Python."""
    return (
        f"for n in range({count}):\n"
        "    try: print('answer', repr(__import__('case%d' % n).r))\n"
        "    except Exception: print('answer raises')\n"
        "print('that is all')\n"
    )


def answers(printed):
    return re.findall(r"answer (.*?)\r?\n", printed)


def on_a_computer(source):
    names = {"__name__": "case"}
    exec(source, names)
    return repr(names["r"])
