import subprocess

import pytest

LAKEFILE = """
name = "garden"
defaultTargets = ["Garden"]

[[lean_lib]]
name = "Garden"
srcDir = "src"
globs = ["Garden.*"]
leanOptions = { autoImplicit = false }
"""


@pytest.fixture
def project(lean_file, tmp_path):
    lean_file(LAKEFILE, "garden/lakefile.toml")
    lean_file("import Garden.Beds\n", "garden/src/Garden.lean")
    lean_file(
        """
        def beds (n : Nat) := 2 * n
        theorem beds_gap (n : Nat) : n ≤ beds n := by sorry
    """,
        "garden/src/Garden/Beds.lean",
    )
    return lean_file(
        """
        import Garden.Beds
        theorem grows (n : Nat) : n ≤ beds n := by sorry
        theorem loose : xs = xs := by sorry
    """,
        "garden/src/Garden/Paths.lean",
    )


def test_a_projects_file_opens_from_anywhere_once_it_is_built(proofwalk, project, toolchain):
    unbuilt = proofwalk("holes", project)
    assert unbuilt.returncode == 2
    assert "Garden.Beds" in unbuilt.stderr
    assert "lake build" in unbuilt.stderr
    build = [toolchain.program("lake"), "build", "Garden.Beds"]
    subprocess.run(
        build, cwd=project.parents[2], env=toolchain.environment(), capture_output=True, check=True
    )
    [leaning] = proofwalk("check", project, "exact beds_gap n", "--json").rows
    assert (leaning["status"], leaning["unfinished"]) == ("conditional", ["beds_gap"])
    [found] = proofwalk("prove", f"{project}:2", "--json", "--time", 60).rows
    assert found["status"] == "proved"
    # Under the project's `autoImplicit = false`, this statement is an error.
    assert proofwalk("check", f"{project}:3", "rfl").stdout != "proved\n"


def test_missing_dependencies_are_not_fetched(proofwalk, project):
    lakefile = project.parents[2] / "lakefile.toml"
    lakefile.write_text(
        lakefile.read_text() + '\n[[require]]\nname = "far"\ngit = "/nowhere/far"\n'
    )
    assert "dependencies" in proofwalk("holes", project).stderr
    assert not (project.parents[2] / ".lake").exists()
