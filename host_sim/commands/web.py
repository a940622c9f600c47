"""`nibblebox web`: a static site that plays the firmware."""

import contextlib
import gzip
from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim import firmware
from host_sim.arguments import seed, whole_number
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.virtual.wiring import read_wiring
from host_sim.web import server, site

_USUAL_PORT = 8240  # always the same, since a browser keeps saves by address


def add_arguments(parser: ArgumentParser) -> None:
    boards = ", ".join(firmware.board_names())
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help="made if need be; your files in it are kept"
    )
    parser.add_argument("--board", metavar="NAME", default="diy", help=f"{boards} (default: diy)")
    parser.add_argument("--seed", metavar="N", type=seed, help="deal the same games at every start")
    game_folder.add_flags(parser)
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer, until Ctrl-C")
    parser.add_argument(
        "--port", metavar="N", type=whole_number(0, 65535), help=f"for --serve (default: {_USUAL_PORT})"
    )


def run(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    if arguments.port is not None and not arguments.serve:
        raise UserError("--port goes with --serve")
    wiring = read_wiring(arguments.board)
    site.check_folder(folder)
    files = site.files(wiring, arguments.seed, game_folder.added(arguments.game, arguments.only))
    site.write(folder, files)
    size = sum(len(gzip.compress(data)) for data in files.values())
    print(f"Built the site in {folder} for {wiring.name}: {len(files)} files, {size // 1024} KB gzipped")
    if arguments.serve:
        _serve(folder, _USUAL_PORT if arguments.port is None else arguments.port)
    else:
        print("Publish the folder on any static host, or add --serve to play it here")
    return 0


def _serve(folder: Path, port: int) -> None:
    with server.listen(folder, port) as listening, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://{server.HOST}:{listening.server_port}/ (Ctrl-C stops)", flush=True)
        listening.serve_forever()
