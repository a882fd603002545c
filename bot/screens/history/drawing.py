"""A line chart for a phone. Importing this loads Pillow, so it is left until the first picture."""

import io
import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

WIDTH, _PLOT_HEIGHT = 1080, 640
_MARGIN, _LEFT, _RIGHT, _LINE = 44, 170, 96, 62
_TITLE_SIZE, _TEXT_SIZE = 50, 40
_SMOOTHING = 2
"""Pillow draws lines with jagged edges, so the picture is drawn this much larger and then reduced."""
_MOST_MARKERS = 30
_PAPER, _INK, _FAINT, _GRID = "#ffffff", "#1c2430", "#5d6877", "#dfe3e8"
# The colour, the corners and the rotation of each side's mark, as in the chat.
MARKS = (("#1f6fd6", 32, 0), ("#e8820c", 4, 45), ("#1e9a4b", 4, 0), ("#d62f2f", 3, 0))

Point = tuple[float, float]


class Line(NamedTuple):
    names: Sequence[str]
    """Whose it is, for the legend."""
    stand_in: str
    """For a name that the font cannot draw."""
    values: Sequence[int]


class Chart(NamedTuple):
    title: str
    lines: Sequence[Line]
    labels: dict[int, str]
    """Under the horizontal axis, by the index of a value."""
    target: int | None = None


def png(chart: Chart) -> bytes:
    return _Drawing(chart).draw()


def drawable(text: str) -> str:
    """Leaves out what the font lacks, such as emoji, which would come out as boxes."""
    font = _font(_TEXT_SIZE)
    box = bytes(font.getmask("\uffff"))
    return " ".join("".join(char for char in text if bytes(font.getmask(char)) != box).split())


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"
    return ImageFont.truetype(str(path), size * _SMOOTHING)


def _ticks(low: int, high: int) -> range:
    """About five round numbers that span both."""
    rough = max(high - low, 20) / 5
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    return range(low // step * step, max(high, low + 1) + step, step)


def _number(value: int) -> str:
    return str(value).replace("-", "−")


class _Drawing:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.top = _MARGIN + _LINE * (len(chart.lines) + 2)
        self.bottom = self.top + _PLOT_HEIGHT
        size = (WIDTH * _SMOOTHING, (self.bottom + _LINE + _MARGIN) * _SMOOTHING)
        self.image = Image.new("RGB", size, _PAPER)
        self.pen = ImageDraw.Draw(self.image)
        values = [value for line in chart.lines for value in line.values]
        self.ticks = _ticks(min(values), max([*values, chart.target or min(values)]))
        self.last = max(len(line.values) for line in chart.lines) - 1

    def draw(self) -> bytes:
        chart = self.chart
        self._text((_MARGIN, _MARGIN + 20), chart.title, "lm", _INK, _TITLE_SIZE)
        self._axes()
        for side, line in enumerate(chart.lines):
            self._legend(side, line)
            points = [(self._x(index), self._y(value)) for index, value in enumerate(line.values)]
            self._line(points, MARKS[side][0], 7 if len(points) <= _MOST_MARKERS else 4)
            for point in points[1:] if len(points) <= _MOST_MARKERS else points[-1:]:
                self._mark(side, point)
        file = io.BytesIO()
        self.image.reduce(_SMOOTHING).save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _axes(self) -> None:
        for tick in self.ticks:
            y = self._y(tick)
            self._line([(_LEFT, y), (WIDTH - _RIGHT, y)], _FAINT if tick == 0 else _GRID, 2)
            self._text((_LEFT - 24, y), _number(tick), "rm", _FAINT)
        for index, label in self.chart.labels.items():
            self._text((self._x(index), self.bottom + 48), label, "mm", _FAINT)
        if self.chart.target is not None:
            y = self._y(self.chart.target)
            for x in range(_LEFT, WIDTH - _RIGHT, 30):
                self._line([(x, y), (x + 16, y)], _INK, 3)

    def _legend(self, side: int, line: Line) -> None:
        y = _MARGIN + 36 + _LINE * (side + 1)
        self._mark(side, (_MARGIN + 18, y))
        names = ", ".join(drawable(name) or line.stand_in for name in line.names)
        self._text((_MARGIN + 56, y), names, "lm", _INK, room=WIDTH - 340)
        self._text((WIDTH - _RIGHT, y), _number(line.values[-1]), "rm", MARKS[side][0], _TITLE_SIZE)

    def _x(self, index: int) -> float:
        return _LEFT + (WIDTH - _LEFT - _RIGHT) * index / max(self.last, 1)

    def _y(self, value: int) -> float:
        return self.bottom - _PLOT_HEIGHT * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])

    def _line(self, points: Sequence[Point], colour: str, width: int) -> None:
        self.pen.line([_scaled(point) for point in points], colour, width * _SMOOTHING, joint="curve")

    def _mark(self, side: int, centre: Point) -> None:
        colour, corners, rotation = MARKS[side]
        radius = (13 if corners > 4 else 17) * _SMOOTHING
        self.pen.regular_polygon((*_scaled(centre), radius), corners, rotation, colour)

    def _text(
        self,
        at: Point,
        text: str,
        anchor: str,
        colour: str,
        size: int = _TEXT_SIZE,
        room: int = WIDTH - 2 * _MARGIN,
    ) -> None:
        while _font(size).getlength(text) > room * _SMOOTHING:
            text = text[:-2] + "…"
        self.pen.text(_scaled(at), text, colour, _font(size), anchor)


def _scaled(point: Point) -> Point:
    return point[0] * _SMOOTHING, point[1] * _SMOOTHING
