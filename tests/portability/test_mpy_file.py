"""Edits to a compiled file, tried by running it."""

import subprocess

from host_sim.circuitpython import bytecode, mpy_file

SOURCE = b"""\
def outer(a, b=2, c=3, d=4, e=5, *, f=6):
    def inner():
        total = a + b + c + d + e + f
        return total + 1.5
%s
    return inner()

print(outer(1, f=7), outer(a=2))
print("and then")
outer(None)
""" % b"".join(b"    unused = a, %d\n\n\n\n\n" % number for number in range(60))


def run(module, program, folder):
    (folder / "some.mpy").write_bytes(b"M" + module[1:])
    done = subprocess.run([program, "-c", "import some"], cwd=folder, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_a_function_with_one_line_runs_alike_and_is_found_by_its_first(micropython_program, tmp_path):
    whole = bytecode.compiled("some.py", SOURCE)
    lean = mpy_file.with_one_line_a_function(whole)
    assert len(lean) < len(whole) - 120
    said = run(whole, micropython_program, tmp_path)
    assert said.startswith("23.5 23.5\nand then\n") and "line 306, in outer" in said
    assert run(lean, micropython_program, tmp_path) == said.replace("306, in outer", "2, in outer")
