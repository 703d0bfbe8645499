"""A benchmark's rows as a table, and as a plot of theorems proved against time."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from .run import Row

_PLOT_ROWS, _PLOT_COLUMNS = 10, 60
_MARKS = "●○■□▲△◆◇"
_FIRST_SECONDS = 0.03


def report(rows: Sequence[Row], seconds: float) -> str:
    by_prover: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_prover[row.prover].append(row)
    if not by_prover:
        return "No theorem is proved `:= by` there."
    parts = (_table(by_prover, seconds), _plot(by_prover, seconds), _sources(by_prover))
    return "\n\n".join(part for part in parts if part)


def _proved(rows: Sequence[Row], within: float = math.inf) -> list[Row]:
    return [row for row in rows if row.status == "proved" and row.seconds <= within]


def _table(by_prover: dict[str, list[Row]], seconds: float) -> str:
    times = [time for time in (0.3, 1, 3, 10, 30) if time < seconds]
    width = max(map(len, by_prover)) + 2
    solvers = Counter((r.file, r.decl) for rows in by_prover.values() for r in _proved(rows))
    lines = [
        " " * (width + 2)
        + "".join(f"{time:>6g} s" for time in times)
        + "    proved          only it"
    ]
    for number, (prover, rows) in enumerate(by_prover.items()):
        proved = _proved(rows)
        early = "".join(f"{len(_proved(rows, time)) / len(rows):8.0%}" for time in times)
        alone = sum(solvers[row.file, row.decl] == 1 for row in proved)
        total = f"{len(proved)}/{len(rows)}"
        mark, share = _MARKS[number % len(_MARKS)], len(proved) / len(rows)
        lines.append(f"{mark} {prover:{width}}{early}{total:>10}{share:8.1%}{alone:9}")
    return "\n".join(lines)


def _plot(by_prover: dict[str, list[Row]], seconds: float) -> str:
    first = min(_FIRST_SECONDS, seconds / 10)
    times = [first * (seconds / first) ** (c / (_PLOT_COLUMNS - 1)) for c in range(_PLOT_COLUMNS)]
    grid = [[" "] * _PLOT_COLUMNS for _ in range(_PLOT_ROWS + 1)]
    for number, rows in reversed(list(enumerate(by_prover.values()))):
        for column, time in enumerate(times):
            height = round(_PLOT_ROWS * len(_proved(rows, time)) / len(rows))
            grid[height][column] = _MARKS[number % len(_MARKS)]
    lines = [
        f"{row / _PLOT_ROWS:5.0%} │{''.join(grid[row])}" for row in reversed(range(_PLOT_ROWS + 1))
    ]
    ticks = "".join(f"{f'{time:.2g} s':<15}" for time in times[::15]).rstrip()
    return "\n".join([*lines, f"      └{'─' * _PLOT_COLUMNS}", f"       {ticks:<56}{seconds:g} s"])


def _sources(by_prover: dict[str, list[Row]]) -> str:
    lines: list[str] = []
    for prover, rows in by_prover.items():
        if used := Counter(source for row in _proved(rows) for source in row.sources):
            counts = ", ".join(f"{source} {count}" for source, count in used.most_common())
            lines.append(f"Proofs of {prover} with a step from: {counts}")
    return "\n".join(lines)
