"""The race's results as a summary, a Markdown table and an SVG chart."""

import math
import statistics
from dataclasses import dataclass
from html import escape

CAP = 8.0
WIDTH, ROW, LABELS, MARGIN = 720, 22, 110, 60


@dataclass(frozen=True)
class Result:
    name: str
    held_out: bool
    seconds: dict[str, float]
    build_seconds: float

    @property
    def ratio(self) -> float:
        return min(took for who, took in self.seconds.items() if who != "PCF") / self.seconds["PCF"]


def mean_ratio(results: list[Result]) -> float:
    return statistics.geometric_mean(min(result.ratio, CAP) for result in results)


def groups(results: list[Result]) -> dict[str, list[Result]]:
    both = {
        "Programs used in tuning": [result for result in results if not result.held_out],
        "Held-out programs": [result for result in results if result.held_out],
    }
    return {title: group for title, group in both.items() if group}


def summary(results: list[Result]) -> list[str]:
    def line(title: str, group: list[Result]) -> str:
        worst = min(group, key=lambda result: result.ratio)
        return (f"{title}: {mean_ratio(group):.2f}x the fastest peer (geometric mean); "
                f"the worst is {worst.name}, {worst.ratio:.2f}x")

    return [line(title, group) for title, group in groups(results).items()]


def markdown(results: list[Result]) -> str:
    timed = list(results[0].seconds)
    rows = [["Program", *(f"{who} (s)" for who in timed), "Ratio", "Build (ms)"], ["---", *["---:"] * (len(timed) + 2)]]
    for title, group in groups(results).items():
        for result in group:
            times = [f"{took:.2f}" for took in result.seconds.values()]
            rows.append([result.name, *times, f"{result.ratio:.1f}", f"{result.build_seconds * 1000:.0f}"])
        rows.append([f"**{title}**", *[""] * len(timed), f"**{mean_ratio(group):.1f}**", ""])
    return "".join(map(table_row, rows))


def table_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def chart(results: list[Result]) -> str:
    """Bars on a logarithmic scale that start at 1x, so that a slower program points left."""
    low = min(0, math.floor(math.log2(min(result.ratio for result in results))))
    high = max(1, math.ceil(math.log2(max(result.ratio for result in results))))

    def x(ratio: float) -> float:
        return LABELS + (math.log2(ratio) - low) / (high - low) * (WIDTH - LABELS - MARGIN)

    bars, y = [], 2 * ROW
    for title, group in groups(results).items():
        y += ROW
        bars.append(text(8, y, f"{title}: {mean_ratio(group):.1f}x", 'font-weight="bold"'))
        for result in sorted(group, key=lambda result: -result.ratio):
            y += ROW
            bars += bar(result, y, *sorted([x(1), x(result.ratio)]))
        y += ROW // 2
    grid = [part for power in range(low, high + 1) for part in grid_line(2.0**power, x(2.0**power), y)]
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + ROW}" style="font: 13px sans-serif">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(8, ROW, "Speed of PCF against the fastest of Java, Kotlin and Scala", 'font-size="15"'),
        *grid,
        *bars,
        "</svg>\n",
    ])


def bar(result: Result, y: int, left: float, right: float) -> list[str]:
    colour = "#d9822b" if result.held_out else "#2b6cb0"
    return [
        text(LABELS - 8, y, result.name, 'text-anchor="end"'),
        f'<rect x="{left:.1f}" y="{y - 12}" width="{right - left:.1f}" height="15" fill="{colour}"/>',
        text(right + 5, y, f"{result.ratio:.1f}x", 'fill="#444"'),
    ]


def grid_line(ratio: float, x: float, bottom: int) -> list[str]:
    return [
        f'<line x1="{x:.1f}" x2="{x:.1f}" y1="{3 * ROW + 6}" y2="{bottom}" stroke="#ddd"/>',
        text(x, bottom + 14, f"{ratio:g}x", 'text-anchor="middle" fill="#444"'),
    ]


def text(x: float, y: int, words: str, attributes: str) -> str:
    return f'<text x="{x:.1f}" y="{y}" {attributes}>{escape(words)}</text>'
