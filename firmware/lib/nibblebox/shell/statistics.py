"""How the games have gone. Each game words its own report, and this lays them out."""

from __future__ import annotations

from nibblebox.hal import memory
from nibblebox.ui import dialog, draw, font, menu, screen
from nibblebox.ui.document import Document
from nibblebox.ui.layout import BODY_LEFT, BODY_WIDTH, LINE, PAD, TEXT, TITLE_BAR
from nibblebox.ui.theme import ACCENT, BAR, INK, QUIET, RED_INK, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Chart, Report, Row
    from nibblebox.shell.catalogue import Description
    from nibblebox.shell.storage.saves import Saves

_RIGHT = BODY_LEFT + BODY_WIDTH
_CELL = 4 * TEXT
_TALLEST_BAR = 2 * TITLE_BAR


class Statistics(screen.Screen):
    name = "statistics"
    shows_charge = True

    def __init__(self, saves: Saves, games: list[Description]) -> None:
        self._saves, self._games = saves, games
        self._page = 0  # of each report that has several
        self._gather()

    def _gather(self) -> None:
        self._document, self._has_pages = Document(BODY_LEFT, BODY_WIDTH), False
        for game in self._games:
            if game.statistics and not game.broken:
                shelf = self._saves.shelf(game.name)
                self._document.add_space(2 * PAD)
                try:
                    self._add(
                        font.literal(game.title),
                        memory.call(game.statistics + ".report", shelf.counts(), shelf.block()),
                    )
                except Exception as error:  # One game's fault must not hide the others' figures.
                    self._document.add_words(
                        f"{font.literal(game.title)}: {type(error).__name__} in its statistics", WARNING
                    )

    def _add(self, title: str, report: Report) -> None:
        document, pages = self._document, _pages(report)
        page = self._page % len(pages)
        rows = pages[page]
        if len(pages) > 1:
            self._has_pages = True
            title += f"  < {page + 1}/{len(pages)} >"
        # A table's headings can share the title's line.
        headed = bool(rows) and isinstance(rows[0], tuple) and not rows[0][0]
        if not headed:
            document.add(LINE, _draw_cells, (title,), ACCENT, QUIET)
        for place, row in enumerate(rows):
            if isinstance(row, str):
                document.add_words(row)
            elif not isinstance(row, tuple):
                document.add(_TALLEST_BAR + PAD + LINE, _draw_chart, row)
            elif headed and not place:
                document.add(LINE, _draw_cells, (title,) + row[1:], ACCENT, QUIET)
            else:
                document.add(LINE, _draw_cells, row, QUIET, INK if row[0] else QUIET)

    def draw(self) -> None:
        menu.page("Statistics")
        self._document.draw()
        draw.footer(
            "<>:More," * self._has_pages + "^~:Scroll," * self._document.scroll.overflows() + "A:Clear,B:Back"
        )

    def press(self, key: str) -> None:
        if key == "A":
            words = "Wins and losses go back to 0. Streaks, best scores and progress stay."
            dialog.confirm("statistics.clear", "Clear the statistics?", words, self._clear)
        elif key in ("LEFT", "RIGHT") and self._has_pages:
            self._page += 1 if key == "RIGHT" else -1
            self._gather()
            screen.redraw()
        elif key in menu.LEAVING:
            screen.close()
        elif key in ("UP", "DOWN") and self._document.scroll.leaf(1 if key == "DOWN" else -1):
            screen.redraw()

    def _clear(self) -> None:
        screen.close()
        self._saves.clear_counts()
        self._gather()


def _pages(report: Report) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    for row in report:
        if row is None:
            pages.append([])
        else:
            pages[-1].append(row)
    return pages


def _draw_cells(y: int, row: tuple[object, ...], label_ink: int, ink: int) -> None:
    x = _RIGHT
    for cell in reversed(row[1:]):
        width = font.measure(str(cell))
        draw.text(x - width, y, str(cell), ink)
        x -= max(width + PAD, min(_CELL, 2 * BODY_WIDTH // 3 // (len(row) - 1)))
    draw.text(BODY_LEFT, y, font.fit(str(row[0]), x - BODY_LEFT), label_ink)


def _draw_chart(y: int, bars: Chart) -> None:
    pitch, foot = (BODY_WIDTH + PAD + 1) // max(1, len(bars)), y + _TALLEST_BAR
    most = max([1] + [count for _, count, _ in bars])
    for place, (label, count, good) in enumerate(bars):
        x, height = BODY_LEFT + pitch * place, -(-_TALLEST_BAR * count // most)
        draw.box(x, foot - height, pitch - PAD - 1, height, ACCENT if good else RED_INK)
        draw.box(x, foot, pitch - PAD - 1, 2, BAR)
        draw.text(x + (pitch - PAD - font.measure(label)) // 2, foot + PAD + 1, label, QUIET)
