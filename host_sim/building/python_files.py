"""Whether a board will take an owner's Python, which it finds out only as it imports the file."""

from host_sim.circuitpython import bytecode
from host_sim.errors import UserError


def check(name: str, data: bytes) -> None:
    if name.endswith(".mpy") and not bytecode.is_loadable(data):
        raise UserError(f"{name} is damaged, or was not compiled for CircuitPython; run `nibblebox flash`")
    if name.endswith(".py"):
        if not data[:1].isascii():
            raise UserError(f"a board can't read {name}; save it as UTF-8, with no byte order mark")
        if bytecode.has_compiler():
            bytecode.compiled(name, data)
