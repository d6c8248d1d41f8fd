"""A line chart, laid out in percentages so that its SVG fits any width and its text keeps its size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Any, NamedTuple

MOST_X_LABELS = 3
MOST_DOTS = 40


class Point(NamedTuple):
    #: This is an index into the chart's steps.
    step: int
    value: float
    #: This is half the height of the band around the line.
    margin: float | None = None


@dataclass
class Line:
    points: Sequence[Point]
    name: str = ""
    #: Empty means the site's accent.
    colour: str = ""


@dataclass
class Chart:
    """Describes a line chart. Show it with `{% include "parts/chart.html" with chart=chart.drawn %}`."""

    #: Screen readers get this in place of the picture.
    description: str
    #: These label the horizontal axis, from left to right.
    steps: Sequence[str]
    lines: Sequence[Line]
    label: Callable[[int], str] = str
    #: If this is set, the chart shows places in a table of this many teams, with the first at the top.
    places: int | None = None

    def ticks(self) -> list[int]:
        if self.places:
            step = ceil(self.places / (16 if len(self.lines) > 1 else 6))
            return [*range(1, self.places - step // 2, step), self.places]
        points = [point for line in self.lines for point in line.points]
        low = min(point.value - (point.margin or 0) for point in points)
        high = max(point.value + (point.margin or 0) for point in points)
        rough = max((high - low) / 4, abs(high) / 200, 1)
        step = next(size for each in (1, 2, 5, 10) if (size := each * 10 ** floor(log10(rough))) >= rough)
        first, last = floor(low / step), ceil(high / step)
        return [each * step for each in range(first - (first == last), last + 1 + (first == last))]

    def drawn(self) -> dict[str, Any]:
        ticks, last = self.ticks(), len(self.steps) - 1
        top, bottom = (ticks[0], ticks[-1]) if self.places else (ticks[-1], ticks[0])

        def x(step: int) -> str:
            return f"{100 * step / last if last else 50:.2f}"

        def y(value: float) -> str:
            return f"{100 * (value - top) / (bottom - top) if bottom != top else 50:.2f}"

        def path(points: Sequence[Point], side: int = 0) -> str:
            return " ".join(f"{x(step)},{y(value + side * (margin or 0))}" for step, value, margin in points)

        count = min(last + 1, MOST_X_LABELS)
        labelled = sorted({round(each * last / max(count - 1, 1)) for each in range(count)})
        if last > MOST_X_LABELS and self.places:
            labelled = list(range(last, -1, -ceil((last + 1) / 8)))
        return {
            "description": self.description,
            "is_tall": len(self.lines) > 12,
            "rows": [(y(tick), self.label(tick)) for tick in ticks],
            "columns": [
                (
                    x(step),
                    self.steps[step],
                    {0: "start", last: "end"}.get(step, "middle") if last else "middle",
                )
                for step in labelled
            ],
            "lines": [
                {
                    "line": line,
                    "path": path(line.points),
                    "band": f"{path(line.points, 1)} {path(line.points[::-1], -1)}"
                    if any(p.margin for p in line.points)
                    else "",
                    "dots": [
                        (x(point.step), y(point.value))
                        for point in (line.points if len(line.points) <= MOST_DOTS else line.points[-1:])
                    ],
                    # Lines that end level would otherwise have their names on top of each other.
                    "end": y(number if self.places else line.points[-1].value),
                }
                for number, line in enumerate(self.lines, start=1)
            ],
            "is_named": any(line.name for line in self.lines),
        }
