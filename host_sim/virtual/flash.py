"""A stand-in for `microcontroller.nvm` on the RP2040: one sector of NOR flash, beside the drive's."""

from collections.abc import Sequence

from host_sim.virtual.sectors import Sectors

SIZE = 4096
BLANK = b"\xff" * SIZE
_SPARE = range(13, 37)  # the drive's blocks that the spare has: it shares its first and last sectors


class PowerCut(BaseException):
    """The power went in the middle of a write. No `except Exception` in the firmware can survive it."""


class Flash:
    """Writes in place if every target byte is blank; otherwise erases the sector and rewrites all of it.

    `spare` is the blocks of `drive` that the spare's file has, or none. A cut can fall in a write to either.
    """

    def __init__(self, image: bytes | None = None, spare: Sequence[int] = _SPARE) -> None:
        if image is not None and len(image) != SIZE:
            raise ValueError(f"a flash image is {SIZE} bytes, not {len(image)}")
        self._cells = bytearray(BLANK if image is None else image)
        self.drive = Sectors(spare, self._rewrite)
        self.erases = 0  # of nvm
        self.cuts = 0
        self.steps = 0  # bytes erased or programmed so far
        self.failing = False  # worn out: writes change nothing, and the chip still reports success
        self._cut_at: int | None = None
        self._torn_bits = 0

    @property
    def image(self) -> bytes:
        return bytes(self._cells)

    def cut_after(self, steps: int, torn_bits: int = 0) -> None:
        """Lets `steps` more bytes be erased or programmed, then raises PowerCut, once.

        Of the byte under way at the cut, only `torn_bits` reach their new value.
        """
        self._cut_at = self.steps + steps
        self._torn_bits = torn_bits

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        self._span(index)
        return self._cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes | bytearray | memoryview) -> None:
        start, stop = self._span(index)
        data = memoryview(value).tobytes() if isinstance(index, slice) else bytes([value])  # type: ignore[arg-type, list-item]
        if len(data) != stop - start:
            raise ValueError("Slice and value different lengths.")
        if not self.failing:
            self._write(start, data)

    def _span(self, index: int | slice) -> tuple[int, int]:
        if isinstance(index, int):
            start = range(SIZE)[index]
            return start, start + 1
        start, stop, step = index.indices(SIZE)
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return start, max(start, stop)

    def _write(self, start: int, data: bytes) -> None:
        stop = start + len(data)
        if self._cells[start:stop] != BLANK[start:stop]:
            self.erases += 1
            self._rewrite(self._cells, 0, self.image[:start] + data + self.image[stop:])
        else:
            self._change(self._cells, start, data)

    def _rewrite(self, cells: bytearray, start: int, sector: bytes) -> None:
        self._change(cells, start, BLANK)
        self._change(cells, start, sector)

    def _change(self, cells: bytearray, start: int, data: bytes) -> None:
        done = len(data) if self._cut_at is None else min(len(data), self._cut_at - self.steps)
        cells[start : start + done] = data[:done]
        self.steps += done
        if done < len(data):
            cells[start + done] ^= (cells[start + done] ^ data[done]) & self._torn_bits
            self._cut_at, self.cuts = None, self.cuts + 1
            self.drive.lose_cache()
            raise PowerCut
