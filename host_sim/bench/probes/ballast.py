"""Not a probe, but sent with each: it makes a roomy board a smaller one."""

from gc import collect, mem_free  # type: ignore[attr-defined]

ballast: list[bytearray] = []


def leave_free(size: int) -> None:
    collect()
    # In two parts, since growing the heap for the first takes some bytes besides.
    for count in 8192, 0:
        ballast.append(bytearray(max(0, mem_free() - size - count)))
