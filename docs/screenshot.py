"""Draws `screenshot.svg` from the running app, on real Lean: `python docs/screenshot.py`."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from proofwalk.core.lean.target import Target
from proofwalk.core.settings import Settings
from proofwalk.tui.app import ProofwalkApp, Start

SOURCE = """\
def place (x : Nat) : List Nat → List Nat
  | [] => [x]
  | y :: ys =>
    if x ≤ y then x :: y :: ys
    else y :: place x ys

theorem place_perm (x xs) :
    (place x xs).Perm (x :: xs) := by
  sorry
"""
STEPS = ("induction xs with\n| nil => sorry\n| cons y ys ih => sorry", "rfl", "unfold place")


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(180):
        while not condition():
            await asyncio.sleep(0.1)


async def picture(path: Path) -> str:
    app = ProofwalkApp(Settings(), Start(Target(path)))
    async with app.run_test(size=(120, 34)) as pilot:
        screen = app.navigator.proof
        await until(lambda: screen.walk)
        walk = screen.walk
        assert walk
        for tactic in STEPS:
            await walk.session.apply(tactic)
        await until(lambda: not walk.station.jobs.running("think"))
        await pilot.pause(0.5)
        rows = screen.board.suggestions.listed
        await pilot.press(*"j" * next(i for i, edge in enumerate(rows) if len(edge.children) > 1))
        await pilot.pause(0.5)
        return app.export_screenshot(title="proofwalk Sort.lean")


def self_contained(svg: str) -> str:
    """No web font. Each character gets its own place, so any monospace font keeps the columns."""

    def placed(found: re.Match[str]) -> str:
        opening, x, rest, width, closing, text = found.groups()
        characters = re.findall(r"&[^;]+;|.", text)
        cell = float(width) / len(characters)
        spans = (
            f'<tspan x="{float(x) + index * cell:.1f}">{character}</tspan>'
            for index, character in enumerate(characters)
            if character != "&#160;"
        )
        return f'{opening}x="{x}"{rest}{closing}{"".join(spans)}'

    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code,", "DejaVu Sans Mono, Menlo, Consolas,")
    return re.sub(
        r'(<text [^>]*?)x="([\d.]+)"([^>]*?)textLength="([\d.]+)"([^>]*>)([^<\n]+)', placed, svg
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PROOFWALK_HOME"] = folder
        (file := Path(folder) / "Sort.lean").write_text(SOURCE, encoding="utf-8")
        drawn = self_contained(asyncio.run(picture(file)))
    Path(__file__).with_suffix(".svg").write_text(drawn, encoding="utf-8")
