"""Shows whether a board is wired rightly (edges, colours, buttons and sound), and what to set if not."""

from __future__ import annotations

from nibblebox.hal import buttons, clock, speaker
from nibblebox.hal.wiring import fields
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import HEIGHT, LINE, MIDDLE, PAD, ROW, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, EXACT, INK, PAGE, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_WHITE = 0xFFFFFF
_COLOURS = (
    ("Red", 0xFF0000),
    ("Green", 0x00FF00),
    ("Blue", 0x0000FF),
    ("Yellow", 0xFFFF00),
    ("White", _WHITE),
    ("Black", 0x000000),
)
# Each button's label, and its column and row in a grid.
_BUTTONS = {
    "UP": ("^", 1, 0),
    "LEFT": ("<", 0, 1),
    "PRESS": ("*", 1, 1),
    "RIGHT": (">", 2, 1),
    "DOWN": ("~", 1, 2),
    "X": ("X", 6, 0),
    "Y": ("Y", 5, 1),
    "A": ("A", 7, 1),
    "B": ("B", 6, 2),
}
_HOLD_MS = 500
_LONGEST = 320  # side of a controller's memory
_SWAP_AXES, _BGR = 0x20, 0x08  # bits of MADCTL

# From the top: two lines, two rows of three swatches, the buttons or the advice, a line.
_TOP, _BOTTOM = 2 * PAD, HEIGHT - 2 * PAD
_BUTTON_PITCH_X, _BUTTON_PITCH_Y = 2 * TEXT, ROW + (1 if SMALL else 2)
_BUTTONS_LEFT = MIDDLE - 4 * _BUTTON_PITCH_X + 1
_BUTTONS_TOP = _BOTTOM - 2 * LINE - PAD - 3 * _BUTTON_PITCH_Y
_SWATCHES_TOP = _TOP + 2 * LINE + PAD
_SWATCH_PITCH_X, _SWATCH_PITCH_Y = 6 * TEXT, (_BUTTONS_TOP - PAD - _SWATCHES_TOP) // 2
_SWATCH_WIDTH, _SWATCH_HEIGHT = _SWATCH_PITCH_X - 2 * PAD, _SWATCH_PITCH_Y - (LINE if SMALL else ROW)
_SWATCHES_LEFT = MIDDLE - 3 * _SWATCH_PITCH_X // 2 + PAD


def _advice() -> list[Sequence[str]]:
    """Each fault, and the settings that put it right on this panel as it is set now."""
    # Where the glass starts on the other common kind of module.
    if fields["X_OFFSET"] or fields["Y_OFFSET"]:
        offsets = ["X_OFFSET = 0", "Y_OFFSET = 0"]
    elif fields["CONTROLLER"] == "ST7735":
        offsets = ["X_OFFSET = 1", "Y_OFFSET = 2"]
    elif max(fields["WIDTH"], fields["HEIGHT"]) < _LONGEST:
        offsets = ["X_OFFSET = 80" if fields["MADCTL"] & _SWAP_AXES else "Y_OFFSET = 80"]
    else:
        offsets = []  # The glass shows all of the controller's memory.
    pages: list[Sequence[str]] = [["An edge lost, a noisy stripe?"] + offsets] if offsets else []
    return pages + [
        (
            "Red and blue swapped?",
            'COLOR_ORDER = "RGB"' if fields["MADCTL"] & _BGR else 'COLOR_ORDER = "BGR"',
        ),
        ("Black is white?", 'INVERT = "off"' if fields["INVERT"] else 'INVERT = "on"'),
        ("Upside down?", f"ROTATION = {(fields.get('ROTATION', 0) + 2) % 4 * 90}"),
        ("Speckles? Shorter wires, or", f"SPI_HZ = {fields['SPI_HZ'] // 2}"),
    ]


class TestCard(screen.Screen):
    name = "testcard"

    def __init__(self) -> None:
        self._held = buttons.held
        self._advice: list[Sequence[str]] = []  # the pages still to read
        self.task = self._watch()

    def draw(self) -> None:
        # One pixel wide, so that an offset of one loses an edge.
        draw.box(0, 0, WIDTH, HEIGHT, EXACT + _WHITE)
        draw.box(1, 1, WIDTH - 2, HEIGHT - 2)
        draw.centred(_TOP, "^ Test card: this way up ^", ACCENT)
        draw.centred(_TOP + LINE, "A white line on all four edges", QUIET)
        for place, (name, rrggbb) in enumerate(_COLOURS):
            x, y = _SWATCHES_LEFT + place % 3 * _SWATCH_PITCH_X, _SWATCHES_TOP + place // 3 * _SWATCH_PITCH_Y
            draw.box(x, y, _SWATCH_WIDTH, _SWATCH_HEIGHT, QUIET)
            draw.box(x + 1, y + 1, _SWATCH_WIDTH - 2, _SWATCH_HEIGHT - 2, EXACT + rrggbb)
            draw.text(x, y + _SWATCH_HEIGHT + PAD // 2, name, INK, PAGE, _SWATCH_WIDTH, draw.CENTRED)
        if self._advice:
            self._draw_advice(self._advice[0])
            return
        for key in range(len(buttons.NAMES)):
            self._draw_button(key)
        draw.centred(_BOTTOM - LINE - TEXT, "Each button lights and beeps", QUIET)
        draw.centred(_BOTTOM - TEXT, "Hold A: advice   Hold B: leave")

    def _draw_advice(self, page: Sequence[str]) -> None:
        lines = [(page[0], ACCENT), ("put in settings.toml:", QUIET)]
        for setting in page[1:]:
            lines += [(line, INK) for line in font.wrap("NIBBLEBOX_" + setting, WIDTH - 2 * PAD)]
        for place, (line, ink) in enumerate(lines):
            draw.centred(_BUTTONS_TOP + PAD + LINE * place, line, ink)
        draw.centred(_BOTTOM - TEXT, "A: next   B: back", QUIET)

    def _draw_button(self, key: int) -> None:
        label, column, row = _BUTTONS[buttons.NAMES[key]]
        x, y = _BUTTONS_LEFT + _BUTTON_PITCH_X * column, _BUTTONS_TOP + _BUTTON_PITCH_Y * row
        ink, back = (PAGE, ACCENT) if self._held >> key & 1 else (INK, BAR)
        draw.card(x, y, _BUTTON_PITCH_X - 2, ROW, back)
        draw.text(x + 1, y + PAD, label, ink, back, _BUTTON_PITCH_X - 3, draw.CENTRED)

    def _watch(self) -> Iterator[int]:
        beep = tunes.encoded("A5", 150)  # It sounds whatever the Sound setting is.
        speaker.play(beep)
        a_button, changed_at = 1 << buttons.NAMES.index("A"), clock.now()
        while True:
            changed, self._held = self._held ^ buttons.held, buttons.held
            for key in range(len(buttons.NAMES)):
                if changed >> key & 1 and not self._advice:
                    self._draw_button(key)
            if changed & self._held:
                speaker.play(beep)
            if changed or self._advice:
                changed_at = clock.now()
            elif self._held == a_button and clock.since(changed_at) >= _HOLD_MS:
                self._turn_to(_advice())
            yield 10

    def _turn_to(self, advice: list[Sequence[str]]) -> None:
        self._advice = advice
        screen.redraw()

    def press(self, key: str) -> None:
        # B, held, arrives as Y. The Y button itself is there to be tested.
        if key == "ESC" or (key == "Y" and buttons.held >> buttons.NAMES.index("B") & 1):
            screen.close()
        elif self._advice and key in ("A", "B"):
            self._turn_to(self._advice[1:] if key == "A" else [])
        elif key == "h":
            self._turn_to(_advice())
