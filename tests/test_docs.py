import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec
import pytest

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


def examples(page):
    """Each Python block, with the output that the page shows under it."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", text, re.DOTALL)
    assert len(found) == text.count("```python"), f"an example in {page} shows no output"
    return [pytest.param(page, *each, id=f"{page}-{n}") for n, each in enumerate(found, 1)]


@pytest.mark.parametrize(("page", "code", "output"), examples("api.md") + examples("leandojo.md"))
def test_an_example_prints_what_its_page_shows(page, code, output, lean_file, toolchain, home):
    path = lean_file(block(page, "lean"))
    # On a slow machine the default search needs more than its 10 s.
    (home / "config.toml").write_text("[search]\nseconds = 120\n")
    environment = os.environ | {"CACHE_DIR": str(home / "dojo"), "GITHUB_ACCESS_TOKEN": ""}
    command = [sys.executable, "-X", "utf8", "-c", code]
    done = subprocess.run(
        command, cwd=path.parent, env=environment, capture_output=True, encoding="utf-8"
    )
    assert (done.stdout, done.stderr) == (output, "")
    assert (path.read_text(encoding="utf-8") != block(page, "lean")) == ("write()" in code)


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
