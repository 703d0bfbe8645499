"""Lake projects as people have them, on the real Lake, with a stand-in for elan."""

import os
import subprocess
from pathlib import Path

import pytest

from proofwalk.core.lean.project import find_project
from proofwalk.core.lean.project.lake import Unbuilt
from proofwalk.core.lean.project.packages import lake_root
from proofwalk.core.lean.project.preparing import Preparer
from proofwalk.core.lean.project.toolchain import NotInstalled, find_toolchain

GARDEN = """
name = "garden"
leanOptions = { maxRecDepth = 777 }

[[lean_lib]]
name = "Garden"
srcDir = "src"
leanOptions = { autoImplicit = false }
"""
PATHS = """
import Garden.Beds
theorem grows (n : Nat) : n ≤ beds n := by sorry
theorem loose : xs = xs := by sorry
"""
GOAL = "theorem t : 1 = 1 := by sorry\n"
ELAN = """#!/bin/sh
# As the real one, its proxy would download a missing toolchain.
echo "${0##*/} $*" >> "$ELAN_HOME/calls"
[ "$1 $2" = "toolchain install" ] || exit 1
ln -s "$REAL_LEAN" "$ELAN_HOME/toolchains/leanprover--lean4---${3#*:}"
"""


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def git(folder, *arguments):
    who = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    subprocess.run(["git", *who, *arguments], cwd=folder, capture_output=True, check=True)


def need_of(file):
    with pytest.raises(Unbuilt) as raised:
        find_project(file)
    return raised.value


async def prepare(file, *answers):
    """Returns the questions, and what Lake printed."""
    questions, lines = [], []

    async def agree(offer):
        questions.append(offer.question)
        return answers[len(questions) - 1]

    await Preparer(agree, lines.append).prepare(need_of(file))
    return questions, "\n".join(lines)


@pytest.fixture
def garden(lean_file, tmp_path, toolchain):
    lean_file(GARDEN, "garden/lakefile.toml")
    lean_file(
        """
        def beds (n : Nat) := 2 * n
        theorem beds_gap (n : Nat) : n ≤ beds n := by sorry
    """,
        "garden/src/Garden/Beds.lean",
    )
    lean_file(PATHS, "garden/src/Garden/Paths.lean")
    lean_file("def weeds := 1\n", "garden/src/Garden/Weeds.lean")
    return tmp_path / "garden"


def test_imports_are_built_only_on_request_and_then_the_file_opens(proofwalk, garden):
    file, before = "garden/src/Garden/Paths.lean", contents(garden)
    refused = proofwalk("holes", file)
    assert refused.returncode == 2
    assert all(part in refused.stderr for part in ("Garden.Beds", "lake build", "setup --yes"))
    assert contents(garden) == before

    assert "Built Garden.Beds" in proofwalk("setup", "--yes", file).stderr
    assert [path.name for path in garden.rglob("*.olean")] == ["Beds.olean"]
    [leaning] = proofwalk("check", file, "exact beds_gap n", "--json").rows
    assert (leaning["status"], leaning["unfinished"]) == ("conditional", ["beds_gap"])
    # Under the library's `autoImplicit = false`, this statement is an error.
    assert proofwalk("check", f"{file}:3", "rfl").stdout != "proved\n"

    (garden / "src/Garden/Beds.lean").write_text("def beds (n : Nat) := n\n")
    assert "stale (Garden.Beds)" in str(need_of(garden.parent / file))
    assert proofwalk("check", file, "exact Nat.le_refl n", "--yes").stdout == "proved\n"

    (garden / "src/Garden/Beds.lean").write_text("def beds : Nat := true\n")
    broken = proofwalk("holes", file, "--yes")
    assert broken.returncode == 2
    assert "could not build the imports of Paths.lean:\nerror: src/Garden/Beds.lean:1" in (
        broken.stderr
    )


def test_a_fresh_project_gives_its_options_and_is_left_as_it_was(garden, lean_file, tmp_path):
    lean_file('name = "soil"\n', "soil/lakefile.toml")
    lean_file("leanprover/lean4:v99.0.0\n", "soil/lean-toolchain")
    lean_file(GARDEN + '[[require]]\nname = "soil"\npath = "../soil"\n', "garden/lakefile.toml")
    scratch, before = lean_file(GOAL, "garden/Scratch.lean"), contents(tmp_path)
    inside = bytes(find_project(garden / "src/Garden/Beds.lean").setup)
    assert b'"name":"Garden.Beds"' in inside
    assert b'"autoImplicit":false' in inside
    outside = bytes(find_project(scratch).setup)
    assert b'"maxRecDepth":777' in outside
    assert b"autoImplicit" not in outside
    assert contents(tmp_path) == before


def test_a_file_finds_its_project_by_any_path(garden, lean_file, tmp_path, monkeypatch):
    beds = garden / "src/Garden/Beds.lean"
    (tmp_path / "Link.lean").symlink_to(beds)
    (tmp_path / "door").symlink_to(beds.parent)
    alone = lean_file(GOAL, "Alone.lean")
    (garden / "Guest.lean").symlink_to(alone)
    monkeypatch.chdir(garden / "src")
    for path in ("Garden/Beds.lean", "../../Link.lean", "../../door/Beds.lean", "../Guest.lean"):
        assert lake_root(Path(path)) == garden, path
    assert lake_root(Path("../../Alone.lean")) is None
    assert b'"name":"Garden.Beds"' in bytes(find_project(tmp_path / "Link.lean").setup)


async def test_a_git_dependency_is_fetched_only_once_agreed(lean_file, tmp_path, opened):
    lean_file('name = "seeds"\n[[lean_lib]]\nname = "Seeds"\n', "seeds/lakefile.toml")
    lean_file("def seeds := 3\n", "seeds/Seeds.lean")
    lean_file("import Seeds\ntheorem few : seeds = 3 := by sorry\n", "seeds/Seeds/Few.lean")
    lean_file("leanprover/lean4:v99.0.0\n", "seeds/lean-toolchain")
    for command in (("init", "-b", "master"), ("add", "."), ("commit", "-m", "Sow")):
        git(tmp_path / "seeds", *command)
    lakefile = f"""
        import Lake
        open Lake DSL
        package «farm»
        require seeds from git "{(tmp_path / "seeds").as_uri()}"
        lean_lib Farm where leanOptions := #[⟨`autoImplicit, false⟩]
    """
    farm = lean_file(lakefile, "farm/lakefile.lean").parent
    pin = lean_file("leanprover/lean4:v4.33.0\n", "farm/lean-toolchain")
    file = lean_file("import Seeds\ntheorem t : seeds = 3 := by sorry\n", "farm/Farm.lean")
    before = contents(farm)
    with pytest.raises(Unbuilt, match=r"dependencies of .* are missing.*\(seeds\)"):
        await prepare(file, False)
    assert contents(farm) == before

    questions, printed = await prepare(file, True)
    assert len(questions) == 1
    assert "Built Seeds" in printed
    assert pin.read_bytes() == before[pin]
    assert b'"autoImplicit":false' in bytes(find_project(file).setup)

    fetched = farm / ".lake/packages/seeds"
    workspace = await opened(fetched / "Seeds/Few.lean")
    assert (await workspace.first_hole()).goals == ("⊢ seeds = 3",)
    assert (workspace.engine.project.root, workspace.notices) == (farm, [])

    # Lake would check the manifest's revision out again.
    git(fetched, "commit", "--allow-empty", "-m", "Mine")
    head = (fetched / ".git/HEAD").read_text()
    assert need_of(file).missing
    assert (fetched / ".git/HEAD").read_text() == head


async def test_mathlibs_cache_is_offered_before_the_build(garden, lean_file):
    mathlib = 'name = "mathlib"\n[[lean_lib]]\nname = "Mathlib"\n[[lean_exe]]\nname = "cache"\n'
    lean_file(mathlib + 'root = "Cache"\n', "mathlib/lakefile.toml")
    lean_file("def ring := 0\n", "mathlib/Mathlib.lean")
    cache = """
        def main (words : List String) : IO Unit := do
          discard <| IO.Process.run { cmd := "lake", args := #["build", "Mathlib"] }
          IO.println s!"the cache was asked to {words}"
    """
    lean_file(cache, "mathlib/Cache.lean")
    require = '[[require]]\nname = "mathlib"\npath = "../mathlib"\n'
    lean_file(GARDEN + require, "garden/lakefile.toml")
    beds = lean_file("import Mathlib\ndef beds (n : Nat) := n\n", "garden/src/Garden/Beds.lean")
    file = beds.with_name("Paths.lean")
    assert "`lake exe cache get` and then `lake build`" in str(need_of(file))

    (first, second), printed = await prepare(file, True, True)
    assert "lake exe cache get" in first
    assert "hours" not in second
    assert printed.index("asked to [get]") < printed.index("Built Garden.Beds")
    assert "Built Mathlib" not in printed

    beds.write_text("import Mathlib\ndef beds (n : Nat) := n + 1\n")
    assert not need_of(file).wants_cache


def test_without_elan_a_line_says_that_another_lean_is_pinned(proofwalk, lean_file, toolchain):
    lean_file("leanprover/lean4:v4.9.0\n", "old/lean-toolchain")
    files = [lean_file(GOAL, f"old/{name}.lean") for name in "AB"]
    path = {"PATH": os.pathsep.join([str(toolchain.root / "bin"), os.environ["PATH"]])}
    done = proofwalk("holes", *files, "--json", env=path)
    assert len(done.rows) == 2
    [line] = done.stderr.splitlines()
    assert f"pins leanprover/lean4:v4.9.0, but this is Lean {toolchain.version}" in line


def test_elan_picks_the_toolchain_and_downloads_only_when_told(
    proofwalk, lean_file, toolchain, tmp_path, monkeypatch
):
    elan = lean_file(ELAN, "elan/bin/elan")
    elan.chmod(0o755)
    elan.with_name("lean").hardlink_to(elan)
    lean_file('default_toolchain = "stable"\n', "elan/settings.toml")
    others = {
        name: lean_file("", f"elan/toolchains/leanprover--lean4---{name}/bin/lean")
        for name in ("v4.9.0", "v4.10.0", "v4.11.0-rc1")
    }
    for lean in others.values():
        lean.chmod(0o755)
    monkeypatch.setenv("ELAN_HOME", str(tmp_path / "elan"))
    monkeypatch.setenv("REAL_LEAN", str(toolchain.root))
    monkeypatch.setenv("PATH", os.pathsep.join([str(elan.parent), os.environ["PATH"]]))
    monkeypatch.delenv("ELAN_TOOLCHAIN", raising=False)
    assert find_toolchain(tmp_path).root == others["v4.10.0"].parents[1]

    pin = lean_file("v4.9.0\n", "pinned/lean-toolchain")
    file = lean_file(GOAL, "pinned/deep/A.lean")
    assert find_toolchain(file.parent).root == others["v4.9.0"].parents[1]

    name = f"leanprover/lean4:v{toolchain.version}"
    pin.write_text(name)
    with pytest.raises(NotInstalled):
        find_toolchain(file.parent)
    assert f"`elan toolchain install {name}`" in proofwalk("holes", file).stderr
    calls = tmp_path / "elan/calls"
    assert set(calls.read_text().splitlines()) == {f"elan run {name} lean --print-prefix"}
    done = proofwalk("check", file, "rfl", "--yes")
    assert (done.stdout, done.stderr) == ("proved\n", "")
    assert calls.read_text().endswith(f"elan toolchain install {name}\n")
