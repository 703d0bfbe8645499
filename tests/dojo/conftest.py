"""A small checkout with a dependency, and a Benchmark of it."""

import json
import subprocess

import pytest

URL = "https://example.org/someone/garden"
BEDS = """
namespace Garden

def beds : Nat → Nat
  | 0 => 0
  | n + 1 => beds n + 2

theorem beds_eq (n : Nat) : beds n = 2 * n := by
  induction n with
  | zero => rfl
  | succ k ih => rw [beds, ih, Nat.mul_succ]

private theorem both (p q : Prop) (hp : p) (hq : q) : p ∧ q := by
  exact ⟨hp, hq⟩

theorem root : ∃ n : Nat, n * n = 1369 := by
  sorry

theorem unlisted (a b : List Nat) : (a ++ b).reverse = b.reverse ++ a.reverse := by
  exact @List.reverse_append Nat a b

-- theorem gone : True := trivial

end Garden
"""


def git(folder, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    command = ["git", *identity, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def traced(tactic, before, after="no goals", annotated=None):
    cited = [{"full_name": "Nat.mul_succ", "def_path": "Nat.lean", "def_pos": [1, 1]}]
    return {
        "tactic": tactic,
        "annotated_tactic": [annotated, cited] if annotated else [tactic, []],
        "state_before": before,
        "state_after": after,
    }


@pytest.fixture
def checkout(lean_file, tmp_path):
    root = tmp_path / "garden"
    lean_file(BEDS, "garden/Garden/Beds.lean")
    git(root, "init", "--quiet")
    git(root, "add", ".")
    git(root, "commit", "--quiet", "--message", "Plant")
    git(root, "remote", "add", "origin", URL.replace("//", "//me:secret@") + ".git")
    lean_file("theorem seed : 1 < 2 := by decide\n", "garden/.lake/packages/seeds/Seeds.lean")
    return root


@pytest.fixture
def commit(checkout):
    return git(checkout, "rev-parse", "HEAD").strip()


@pytest.fixture
def benchmark(commit, tmp_path):
    def entry(name, line, *tactics, file="Garden/Beds.lean"):
        place = {"file_path": file, "full_name": name, "start": [line, 1], "end": [line + 1, 1]}
        return {"url": URL, "commit": commit, **place, "traced_tactics": tactics}

    succ = "case succ\nk : Nat\nih : beds k = 2 * k\n⊢ beds (k + 1) =\n    2 * (k + 1)"
    arms = "induction n with\n  | zero => rfl\n  | succ k ih => rw [beds, ih, Nat.mul_succ]"
    entries = [
        entry("Garden.root", 15, traced("exact ⟨30 + 7, rfl⟩", "⊢ ∃ n, n * n = 1369")),
        entry("seed", 1, file=".lake/packages/seeds/Seeds.lean"),
        entry("_private.Garden.Beds.0.Garden.both", 12),
        entry(
            "Garden.beds_eq",
            7,
            traced(arms, "n : Nat\n⊢ beds n = 2 * n"),
            traced("rfl", "case zero\n⊢ beds 0 = 2 * 0"),
            traced(
                "rw [beds, ih, Nat.mul_succ]", succ, annotated="rw [beds, ih, <a>Nat.mul_succ</a>]"
            ),
        ),
        entry("Garden.gone", 21),
        entry("lost", 1, file="Garden/Lost.lean"),
        entry("seed", 1, file="../garden/.lake/packages/seeds/Seeds.lean"),
    ]
    (tmp_path / "test.json").write_text(json.dumps(entries))
    return tmp_path / "test.json"
