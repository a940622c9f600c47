"""Fetches the one version of CircuitPython that we test with, and keeps it for the next time."""

import contextlib
import http.client
import os
import ssl
import time
import urllib.request
from pathlib import Path

import truststore
from tqdm import tqdm

from host_sim import cache, writing
from host_sim.circuitpython import uf2
from host_sim.circuitpython.models import MODELS, Model
from host_sim.errors import UserError
from nibblebox import __version__

VERSION = "10.2.1"
SITE = "https://downloads.circuitpython.org"  # unless NIBBLEBOX_DOWNLOADS names another

SILENT_SECONDS = 20.0
MOST_SECONDS = 600.0  # for the whole file, of about 3 MB at most
_PIECE = 1 << 16


def folder() -> Path:
    return cache.home() / "circuitpython"


def address(model: Model) -> str:
    site = (os.environ.get("NIBBLEBOX_DOWNLOADS") or SITE).rstrip("/")
    return f"{site}/bin/{model.board_id}/en_US/{_file_name(model)}"


def image(name: str = "pico") -> uf2.Image:
    """CircuitPython for that model, from the cache if it is sound there."""
    model = MODELS[name]
    path = folder() / _file_name(model)
    with contextlib.suppress(UserError, OSError, uf2.BadImageError):
        return _checked(uf2.read_image(path), model)
    url = address(model)
    print(f"Downloading CircuitPython {VERSION} for the {model.title}", flush=True)
    by_hand = "fetch it some other way, and give it with --uf2 FILE"
    try:
        fetched = _checked(uf2.parse(path, _fetch(url)), model)
    except uf2.BadImageError as error:
        raise UserError(f"what came from {url} {error}; try again, or {by_hand}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = " ".join(str(getattr(error, "reason", error)).split())
        raise UserError(f"can't download {url} ({cause}); check the network, or {by_hand}") from None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        writing.replace(path, fetched.data)
    except OSError as error:
        raise UserError(f"can't keep {url} in {path.parent} ({error.strerror}); {by_hand}") from None
    return fetched


def _file_name(model: Model) -> str:
    return f"adafruit-circuitpython-{model.board_id}-en_US-{VERSION}.uf2"


def _fetch(url: str) -> bytes:
    request = urllib.request.Request(url, headers={"User-Agent": f"nibblebox/{__version__}"})
    # The system's own certificates: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    deadline, data = time.monotonic() + MOST_SECONDS, bytearray()
    with urllib.request.urlopen(request, timeout=SILENT_SECONDS, context=context) as answer:
        size = int(answer.headers.get("Content-Length", 0))
        # disable=None shows the bar on a terminal only.
        with tqdm(total=size or None, unit="B", unit_scale=True, leave=False, disable=None) as progress:
            while len(data) <= uf2.LARGEST and (piece := answer.read1(_PIECE)):
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
                data += piece
                progress.update(len(piece))
    return bytes(data)


def _checked(found: uf2.Image, model: Model) -> uf2.Image:
    build = found.build
    if not build or found.chips != {model.chip}:
        raise uf2.BadImageError(f"is not CircuitPython for an {model.chip}")
    if build.model != model.title or ".".join(map(str, build.numbers)) != VERSION:
        raise uf2.BadImageError(f"is CircuitPython {build.version} for a {build.model}")
    return found
