import re
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec

from proofwalk.core.settings import Settings

ROOT = Path(__file__).parents[1]


def block(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_documented_defaults_are_the_defaults():
    assert msgspec.convert(tomllib.loads(block("commands.md", "toml")), Settings) == Settings()


def test_the_example_source_runs(lean_file, toolchain):
    path = lean_file("theorem t (b : Bool) : (b && true) = b := by sorry\n")
    command = [sys.executable, "-c", block("architecture.md", "python"), path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.endswith("proved\n")


def test_every_link_between_pages_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for file, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert not anchor or anchor in [h.lower().replace(" ", "-") for h in headings], (
                f"{page.name}: {anchor}"
            )
