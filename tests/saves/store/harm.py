"""Flash images as a bad day leaves them. NIBBLEBOX_DAMAGED_IMAGES sets how many the tests try."""

import os

from host_sim.virtual.flash import BLANK, SIZE
from nibblebox.shell.storage import contents as kinds
from nibblebox.shell.storage import format2, journal
from tests.saves.store import format1
from tests.saves.store.model import used


def how_many(usually):
    return int(os.environ.get("NIBBLEBOX_DAMAGED_IMAGES", usually))


def flipped(image, at, bit=0):
    return image[:at] + bytes([image[at] ^ 1 << bit]) + image[at + 1 :]


def flip_bits(image, dice):
    limit = dice.choice([used(image), used(image), SIZE])
    for _ in range(dice.choice([1, 1, 2, 5, 40])):
        image = flipped(image, dice.randrange(limit), dice.randrange(8))
    return image


def overwrite_a_stretch(image, dice):
    at, length = dice.randrange(used(image)), dice.choice([1, 4, 8, 256, SIZE])
    filling = dice.choice([BLANK, bytes(SIZE), dice.randbytes(SIZE)])[:length]
    return (image[:at] + filling + image[at + length :])[:SIZE]


def foreign(image, dice):
    data = dice.choice(
        [
            b"",
            bytes(SIZE),
            dice.randbytes(1) * SIZE,
            dice.randbytes(dice.randrange(SIZE)),
            b'{"ssid": "home", "high_score": 1200}',
            image[:6] + dice.randbytes(SIZE - 6),
        ]
    )
    return data.ljust(SIZE, b"\xff")


def format2_records(image):
    """The shelf number, kind and body of each sound record."""
    at, reading = len(journal.HEADER), format2.Reading(bytearray(image))
    while at < used(image):
        end = reading.claimed_end(at)
        change = end and reading.decode(at, end)
        sound = change and journal.record(at, *change) == image[at:end]
        if sound:
            yield change
        at = end if sound else at + 1


def impossible(image, dice):
    """Every checksum is right, but some records are altered, cut short, repeated, dropped or relabelled."""
    old = image.startswith(format1.HEADER)
    forged, sound = image[:6], list(format1.records(image) if old else format2_records(image))
    rate = dice.choice([0.005, 0.03, 0.3])
    for *label, body in sound:
        if dice.random() < (max(rate, 0.3) if len(body) > 2 else rate):
            at = dice.randrange(len(body) + 1)
            *label, body = dice.choice(
                [
                    (*label, (body[:at] + dice.randbytes(1) + body[at + 1 :])[: len(body)]),
                    (*label, dice.randbytes(len(body))),
                    (*label, body[:at]),
                    (label[0] ^ 3, *label[1:], body),
                    (*([dice.randrange(256)] if old else [label[0], dice.randrange(16)]), body),
                    (format1.SETTING + dice.randrange(9), dice.randbytes(1))
                    if old
                    else (
                        dice.randrange(3),
                        kinds.SETTING,
                        bytes([dice.randrange(4), dice.randrange(256)]),
                    ),
                    dice.choice(sound),
                ]
            )
        forged += (format1.record if old else journal.record)(len(forged), *label, body)
    return forged[:SIZE].ljust(SIZE, b"\xff")


ACCIDENTS = flip_bits, overwrite_a_stretch, foreign
KINDS = (*ACCIDENTS, impossible)
