"""The commands, each from its launch to its exit."""

from . import proofs
from .lab import command
from .table import Figure, duration, timing


def listing(lab):
    lab.many_sessions()
    many = f", {lab.sessions:,} sessions"
    return [
        timing(f"`{words}`{about}", [command(*words.split()) for _ in range(lab.runs * 2)], 0.2)
        for words, about in (
            ("--help", ""),
            ("sessions list", many),
            ("sessions list --json", many),
        )
    ]


def on_files(lab):
    """`suggest` and `prove` get a budget of tactics, so that no time limit sets the figure."""
    steps = ("--steps", lab.sized(24, 8))
    short, long, wide = "10 lines", f"{lab.lines:,} lines", f"{lab.hypotheses} hypotheses"
    holey = f"{lab.holes} holes"
    calls = [
        (short, "holes", lab.short_file),
        (holey, "holes", lab.holey_file),
        (long, "holes", lab.long_file),
        (short, "check", lab.short_file, "omega"),
        ("`import Lean`", "check", lab.importing_file, "omega"),
        (f"{long}, the last hole", "check", lab.last_hole, proofs.proof(proofs.HOLES)),
        (f"{short}, {steps[1]} tactics", "suggest", lab.short_file, *steps),
        (f"{wide}, {steps[1] // 4} tactics", "suggest", lab.wide_file, "--steps", steps[1] // 4),
        (short, "prove", lab.short_file),
        ("`import Lean`", "prove", lab.importing_file),
        (f"{long}, the last hole", "prove", lab.last_hole),
        (f"{holey}, the last", "prove", f"{lab.holey_file}:hole_{lab.holes}"),
    ]
    return [timing(f"`{call[0]}`, {about}", command(*call)) for about, *call in calls]


def export(lab):
    id, figures = lab.large_session(), []
    for format in ("json", "html"):
        path = lab.folder / f"export.{format}"
        seconds = command("sessions", "export", id, "-o", path)
        measured = f"{duration(seconds)}, {path.stat().st_size / 1e6:.1f} MB"
        figures.append(Figure(f"`sessions export` as {format}, {lab.nodes:,} nodes", measured))
        path.unlink()
    return figures
