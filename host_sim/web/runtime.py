"""MicroPython's WebAssembly build."""

from host_sim import npm

PACKAGE, VERSION = "@micropython/micropython-webassembly-pyscript", "1.27.0"
INTEGRITY = "sha512-DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="

# Some hosts do not know .mjs for a script.
_NAMES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}


def files() -> dict[str, bytes]:
    """By their names on the site."""
    found = npm.Package("MicroPython", PACKAGE, VERSION, INTEGRITY).files()
    return {name: found[original] for name, original in _NAMES.items()}
