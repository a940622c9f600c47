"""The rows about a kit game's frames. The game is in scene/."""

from collections.abc import Iterator
from pathlib import Path

from host_sim.bench.boards import BOARD, PICO_W_KB, Board, Finding, findings, heap_of, program
from host_sim.bench.row import Row
from host_sim.making.trying import open_at_once
from host_sim.virtual.flash import Flash

SCENE = Path(__file__).with_name("scene")

# Pixels that the view moves in a tick, across and down; and how many sprites there are.
SetUp = tuple[int, int, int]
_SIDEWAYS, _ANY_WAY, _EIGHT, _SIXTEEN = (2, 0, 8), (2, 1, 8), (0, 0, 8), (0, 0, 16)
_OTHER_SIZES = {"160x128": "pico-st7735", "320x240": "diy"}
_ABSENT = Row("Frames: not measured", 0, note=f"first run `nibblebox flash --game {SCENE}`")


def sprites(board: Board, stack: int, least_kb: int) -> Iterator[Row]:
    if not (with_scene := board.with_game(SCENE, BOARD)):
        yield _ABSENT
        return
    for free_kb, set_up in (least_kb, _EIGHT), (PICO_W_KB, _SIXTEEN):
        (found,) = _play(with_scene, heap_of(free_kb, stack), set_up)
        yield _rate(f"{set_up[2]} sprites over still tiles, {free_kb} KB", found, 30)


def scrolling(board: Board, stack: int, least_kb: int) -> Iterator[Row]:
    if not (with_scene := board.with_game(SCENE, BOARD)):
        yield _ABSENT
        return
    heap = heap_of(PICO_W_KB, stack)
    sideways, any_way = _play(with_scene, heap, _SIDEWAYS, _ANY_WAY)
    yield _rate(f"Scrolling sideways, {PICO_W_KB} KB", sideways, 30)
    yield _rate(f"Scrolling in any direction, {PICO_W_KB} KB", any_way, 24)
    (rival,) = findings(with_scene.run(program("rival", sideways["height"], _SIDEWAYS, *_art())))
    yield _rate("displayio, scrolling sideways", rival)
    yield Row("  the kit is as fast as that, times", 10 * _work(rival) // _work(sideways) / 10, at_least=9)
    (cramped,) = _play(with_scene, heap_of(least_kb, stack), _SIDEWAYS)
    yield _rate(f"Scrolling sideways, {least_kb} KB", cramped)
    for size, wiring in _OTHER_SIZES.items() if board.is_emulated else ():
        sideways, any_way = _play(board.with_game(SCENE, wiring) or board, heap, _SIDEWAYS, _ANY_WAY)
        yield _rate(f"At {size} ({wiring}): sideways", sideways)
        yield _rate("  in any direction", any_way)


def _play(board: Board, heap: int, *set_ups: SetUp) -> list[Finding]:
    flash = Flash()
    open_at_once(flash, [SCENE])
    return findings(board.run(program("frames", flash.image.rstrip(b"\xff"), heap, list(set_ups))))


def _rate(name: str, found: Finding, at_least: int | None = None) -> Row:
    rate = 1000 * found["frames"] / found["ms"]
    note = f"{_work(found):.1f} ms of work in each"
    return Row(name, round(rate, 1 if rate < 10 else 0), "fps", at_least=at_least, note=note)


def _work(found: Finding) -> float:
    """The kit stops at 30 frames a second, so speeds are compared by this."""
    return float((found["ms"] - found["napped"]) / found["frames"])


def _art() -> tuple[dict[str, list[str]], dict[str, int]]:
    """The scene's pictures as rows of letters, and each letter's colour."""
    blocks = [block.split() for block in (SCENE / "art.txt").read_text(encoding="utf-8").split("\n\n")]
    pictures = {name: rows for name, *rows in blocks}
    words = pictures.pop("colours")
    return pictures, {letter: int(value, 16) for letter, value in zip(words[::2], words[1::2], strict=True)}
