"""The engine protocol: one line in, one line out, and nothing remembered. See docs/engine.md."""

from host_sim.codebreaker import requests as codebreaker
from host_sim.micemen import requests as micemen

LONGEST_ERROR = 200


def answer(line: str, seed: int | None = None) -> str:
    """`seed` fixes the choices of `best`."""
    # Files that were joined end to end have byte order marks on later lines too.
    name, *words = line.lstrip("\ufeff").split() or [""]
    requests = micemen.requests(seed) | codebreaker.requests()
    try:
        if "\ufffd" in line or "\0" in line:
            raise ValueError("this is not UTF-8 text; save it as UTF-8")
        if name.lower() not in requests:
            found = repr(name) if name else "an empty line"
            raise ValueError(f"a request is one of {', '.join(requests)}, not {found}")
        return requests[name.lower()](words)
    except ValueError as error:
        reply = f"error: {error}".encode("ascii", "backslashreplace").decode()
        return reply if len(reply) <= LONGEST_ERROR else reply[: LONGEST_ERROR - 3] + "..."
