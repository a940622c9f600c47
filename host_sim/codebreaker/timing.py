"""Times hints and riddles on an emulated Pico. It needs the `emulator` extra, and a few minutes.

python -m host_sim.codebreaker.timing CIRCUITPYTHON.uf2
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from host_sim.building.payload import payload
from host_sim.codebreaker.notation import parse_row, parse_size
from host_sim.emulator.image import read_uf2
from host_sim.emulator.pico import Pico
from host_sim.errors import UserError

# The slow ones took the most work of their kinds in a search of random and contrived positions.
POSITIONS = {
    "In the stored strategy": "4x6 RRYB:01",
    "In another opening's": "4x6 GGGG:10",
    "Off it": "4x6 GGGG:10 MGRG:02",
    "The opening": "5x8",
    "One row": "5x8 RRYBG:02",
    "One row that tells little": "5x8 RRRRR:00",
    "Three rows": "5x8 RRYBG:02 YWWMR:11 OTBWM:02",
    "Eleven rows that tell little": "5x8 RRRRR:00 YYYYY:10 RYYYY:10 RRYYY:10 RRRYY:10 YRRYY:10 "
    "RYRYY:10 YRYYY:10 YYRYY:10 YYYRR:01 RYYRR:01",
    "A clash": "5x8 RRYBG:02 YWWMR:11 OTBWM:02 BYOMY:11 GWOYT:11 TYWGM:00",
}
RIDDLES = ((1, 65572), (2, 48426), (3, 8837))  # Each level's slowest, as riddles.py finds them.

CODE_PY = """
import time
from supervisor import ticks_ms
from nibblebox.core.codebreaker.riddles import compose
from nibblebox.core.codebreaker.rules import Size
from nibblebox.core.codebreaker.solver import Solver

def measure(positions, riddles):
    time.sleep(0.5)
    for name, size, rows in positions:
        start = ticks_ms()
        solver = Solver(Size(*size), rows)
        done, counted, longest = False, 0, 0
        while not done:
            began = ticks_ms()
            done = solver.think()
            longest = max(longest, ticks_ms() - began)
            if not counted and solver.count is not None:
                counted = ticks_ms() - start
        print(f"> {name}: count {counted} ms, all {ticks_ms() - start} ms,", end=" ")
        print(f"slices of up to {longest} ms, work {solver.work}")
    for level, number in riddles:
        start = ticks_ms()
        work = sum(compose(level, number))
        print(f"> Riddle {number} of level {level}: {ticks_ms() - start} ms, work {work}")
"""


def script() -> str:
    positions = []
    for name, text in POSITIONS.items():
        first, *words = text.split()
        size = parse_size(first)
        rows = [parse_row(word, size) for word in words]
        positions.append((f"{size.name}, {name}", (size.pegs, size.colours, size.repeats), rows))
    return f"{CODE_PY}\nmeasure({positions!r}, {RIDDLES!r})\n"


def measure(uf2: Path) -> list[str]:
    pico = Pico(read_uf2(uf2), "pico-lcd13", {**payload(), "code.py": script().encode()})
    pico.until("Code done running")
    if "Traceback" in pico.console:
        raise UserError(f"the solver failed on the chip:\n{pico.console}")
    return [line.partition("> ")[2] for line in pico.console.splitlines() if "> " in line]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("uf2", type=Path, help="CircuitPython for the Raspberry Pi Pico")
    try:
        print(*measure(parser.parse_args().uf2), sep="\n")
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
