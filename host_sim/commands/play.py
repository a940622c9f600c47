"""`nibblebox play`: the firmware in a window, under a script, or on a Raspberry Pi's own pins."""

import importlib.util
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from host_sim import firmware, script, settings_file
from host_sim.arguments import file_path, path, seed, whole_number
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.making import trying
from host_sim.virtual import old_saves
from host_sim.virtual.drive import Drive
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB, Handheld
from host_sim.virtual.modules.supervisor import ReloadException
from host_sim.virtual.save_file import SaveFile, default_path
from host_sim.virtual.wiring import Wiring, read_wiring


def add_arguments(parser: ArgumentParser) -> None:
    boards = ", ".join(firmware.board_names())
    parser.add_argument("--board", metavar="NAME", help=f"{boards} (default: diy)")
    parser.add_argument("--scale", metavar="N", type=whole_number(1, 8), help="window pixels to each pixel")
    parser.add_argument("--seed", metavar="N", type=seed, help="deal the same games at every start")
    parser.add_argument("--saves", metavar="FILE", type=file_path, help="keep the board's flash in this file")
    parser.add_argument(
        "--heap",
        metavar="KB",
        type=whole_number(CRAMPED_KB, 512),
        default=ROOMY_KB,
        help=f"act as a board with this much memory free (default: {ROOMY_KB}, a Pico's)",
    )
    game_folder.add_flag(parser, "open the game in this folder, and reload it whenever a file is saved")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--headless", action="store_true", help="run --script on a virtual clock, unseen")
    mode.add_argument("--real", action="store_true", help="use this Raspberry Pi's own screen and buttons")
    parser.add_argument("--script", metavar="STEPS", help="such as 'idle A idle shot:game.png'")


def run(arguments: Namespace) -> int:
    if arguments.headless != (arguments.script is not None):
        raise UserError("--headless and --script go together, as in --headless --script 'idle shot:menu.png'")
    arguments.game = game_folder.located(arguments.game)
    if arguments.game and not (arguments.saves or arguments.headless):
        arguments.saves = default_path().parent / "games" / f"{arguments.game[0].name}.bin"
    usual = "pi-bonnet" if arguments.real else "diy"
    wiring = read_wiring(usual if arguments.board is None else arguments.board)
    play = _on_real_pins if arguments.real else _under_script if arguments.headless else _in_window
    play(arguments, wiring, _settings(arguments, wiring))
    return 0


def _under_script(arguments: Namespace, wiring: Wiring, settings: bytes) -> None:
    steps = script.parse(arguments.script, wiring.buttons)
    if not steps:
        raise UserError("--script has no steps; try 'idle shot:menu.png'")
    with (
        _save_file(arguments.saves) if arguments.saves else nullcontext(Flash()) as flash,
        _handheld(arguments, wiring, settings, flash) as handheld,
    ):
        script.run(steps, handheld)
    _report(handheld)


def _in_window(arguments: Namespace, wiring: Wiring, settings: bytes) -> None:
    # Imported late, so that the other two neither wait for pygame nor need its libraries.
    if not importlib.util.find_spec("pygame"):
        raise UserError("the window needs pygame-ce, so `pip install pygame-ce`; or play by `nibblebox web`")
    from host_sim.window import desktop, simulator

    with (
        desktop.display(),
        _save_file(arguments.saves) as flash,
        _handheld(arguments, wiring, settings, flash) as handheld,
    ):
        reload = _reloading(handheld, arguments.game) if arguments.game else None
        simulator.Simulator(handheld, arguments.scale, reload).run()
    if not arguments.game:  # A maker's mistakes have been shown, and perhaps long since mended.
        _report(handheld)


def _reloading(handheld: Handheld, games: list[Path]) -> Callable[[float], bool] | None:
    try:
        from host_sim.making.reloading import Reloader

        return Reloader(handheld, games).pass_time
    except (ImportError, OSError) as error:  # Some Pis lack watchfiles, and Linux limits what it watches.
        print(f"Saving a file will not reload the game ({error}); F5 does", file=sys.stderr)
        return None


@contextmanager
def _handheld(arguments: Namespace, wiring: Wiring, settings: bytes, flash: Flash) -> Iterator[Handheld]:
    games = arguments.game
    if games:
        trying.open_at_once(flash, games)
    with (
        # In a window there are no cells to spare, and typing could not end a deep sleep.
        Handheld(
            wiring.name,
            settings=settings,
            flash=flash,
            echo=_echo,
            games=games,
            has_alarm=arguments.headless,
            heap_kb=arguments.heap,
        ) as handheld,
        trying.watchdog(handheld, games),
    ):
        yield handheld


def _on_real_pins(arguments: Namespace, wiring: Wiring, settings: bytes) -> None:
    from host_sim.pi import checks

    checks.check_computer()
    checks.check_pins(wiring)
    from host_sim.pi import real  # needs termios, which Windows lacks

    try:
        with _save_file(arguments.saves) as flash:
            if arguments.game:
                trying.open_at_once(flash, arguments.game)
            real.run(Drive(games=arguments.game, settings=settings), flash)
    except ReloadException:
        real.restart()


@contextmanager
def _save_file(path: Path | None) -> Iterator[SaveFile]:
    with SaveFile(path) as file:
        # The firmware offers to erase it, and it may be some other file that happens to be the right size.
        if old_saves.is_foreign(file.image):
            kept = old_saves.keep(file.image, file.path)
            print(
                f"nibblebox: {file.path} does not start like a save file; copied to {kept}", file=sys.stderr
            )
        yield file


def _settings(arguments: Namespace, wiring: Wiring) -> bytes:
    """The user's settings.toml, if there is one, with the flags written over it."""
    text = b""
    if named := os.environ.get("NIBBLEBOX_SETTINGS"):
        try:
            text = settings_file.load_file(path(named))
        except OSError as error:
            raise UserError(f"can't read {named}, which NIBBLEBOX_SETTINGS names: {error.strerror}") from None
    elif arguments.real:
        text = settings_file.load(default_path().parent)
    flags = {"NIBBLEBOX_BOARD": wiring.name, "NIBBLEBOX_SEED": arguments.seed}
    return settings_file.edited(text, {key: value for key, value in flags.items() if value is not None})


def _echo(text: str) -> None:
    print(text, end="", flush=True)


def _report(handheld: Handheld) -> None:
    for fault in handheld.panel.faults:
        print(f"nibblebox: panel: {fault}", file=sys.stderr)
    if handheld.crashed:
        raise UserError("the firmware printed a traceback")
    if handheld.failure:
        raise UserError("the firmware could not start")
