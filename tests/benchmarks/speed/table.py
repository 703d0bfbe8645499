"""Figures, and the Markdown that they are printed as."""

import os
import platform
import re
import statistics
from pathlib import Path
from typing import NamedTuple

from proofwalk.core.lean.project.toolchain import find_toolchain
from proofwalk.core.settings import Settings


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    is_met: bool | None = None


def duration(seconds):
    if seconds == float("inf"):
        return "never"
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"


def timing(what, seconds, limit=None, why=""):
    """Of several times, the median. `why` says where the limit comes from."""
    seconds = statistics.median(seconds) if isinstance(seconds, list) else seconds
    if limit is None:
        return Figure(what, duration(seconds))
    return Figure(what, duration(seconds), duration(limit) + (why and f": {why}"), seconds <= limit)


def slow_end(seconds):
    """The 95th percentile."""
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


def markdown(figures):
    """Those with a target, and then the others."""
    words = {True: "yes", False: "**no**", None: ""}
    aims = [(*each[:3], words[each.is_met]) for each in figures if each.target]
    others = [each[:2] for each in figures if not each.target]
    tables = (("What", "Measured", "Target", "Met"), aims), (("What else", "Measured"), others)
    return "\n\n".join(
        "\n".join([_row(heading), "|---" * len(heading) + "|", *map(_row, rows)])
        for heading, rows in tables
        if rows
    )


def machine():
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    return (
        f"{Settings().jobs} cores of {model[1] if model else platform.machine()}, "
        f"Python {platform.python_version()}, Lean {find_toolchain(Path.cwd()).version}, "
        f"load {os.getloadavg()[0]:.1f} at the start. Repeated times are medians unless marked."
    )


def _row(cells):
    return f"| {' | '.join(cells)} |"
