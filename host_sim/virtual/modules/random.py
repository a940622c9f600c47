"""`random`, with a board's own generator, so that a seed gives the numbers that it gives there."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_WORD = 0xFFFFFFFF
_FRACTION_BITS = 23


class Random:
    """Ilya Levin's Yasmarang, which is in the public domain."""

    def __init__(self, seed: int) -> None:
        self.seed(seed)

    def seed(self, seed: int) -> None:
        self._state = seed & _WORD, 69, 233, 0

    def getrandbits(self, bits: int) -> int:
        if not 0 <= bits <= 32:
            raise ValueError("a board gives 32 bits at most")
        return self._word() & (1 << bits) - 1 if bits else 0

    def randrange(self, *bounds: int) -> int:
        if any(not -(2**31) <= bound < 2**31 for bound in bounds):
            raise OverflowError("a board takes numbers under 2 ** 31")
        if not range(*bounds):
            raise ValueError("stop not reachable from start")
        return int(self.choice(range(*bounds)))

    def randint(self, least: int, most: int) -> int:
        return self.randrange(least, most + 1)

    def choice(self, items: "Sequence[Any]") -> "Any":
        if not items:
            raise IndexError("empty sequence")
        bits = len(bin(len(items))) - len("0b")
        while (place := self.getrandbits(bits)) >= len(items):
            pass
        return items[place]

    def random(self) -> float:
        return self.getrandbits(_FRACTION_BITS) / (1 << _FRACTION_BITS)

    def uniform(self, least: float, most: float) -> float:
        return least + (most - least) * self.random()

    def _word(self) -> int:
        pad, n, d, byte = self._state
        pad = pad + byte + d * n & _WORD
        pad = (pad << 3 | pad >> 29) & _WORD
        d ^= (pad << 31 | pad >> 1) & _WORD
        byte = (byte ^ pad ^ d >> 8 ^ 1) & 0xFF
        self._state = pad, pad | 2, d, byte
        return (pad ^ d << 5 ^ pad >> 18 ^ byte << 1) & _WORD
