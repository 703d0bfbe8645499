import subprocess
import sys
from pathlib import Path

import pytest

GOAL = "theorem t (a b c : Nat) : a + b = c → a ≤ c := by\n  sorry\n"
SWAP = "theorem s (p q : Prop) : p ∧ q → q ∧ p := by\n  sorry\n"


def test_holes_lists_each_hole_of_a_folder_with_its_goal(proofwalk, lean_file):
    lean_file(GOAL, "work/A.lean")
    lean_file("def done := 1\n", "work/B.lean")
    lean_file(SWAP, "work/.lake/Hidden.lean")
    goal = "a b c : Nat\n⊢ a + b = c → a ≤ c"
    wanted = {"file": "work/A.lean", "line": 2, "column": 3, "decl": "t", "goal": goal}
    assert proofwalk("holes", "work", "--json").rows == [wanted]


def test_check_stops_at_the_first_failure_and_never_writes(proofwalk, lean_file):
    path = lean_file(GOAL)
    [row] = proofwalk("check", path, "intro h", "rfl", "omega", "--json").rows
    assert (row["status"], row["goals"]) == ("error", ["a b c : Nat\nh : a + b = c\n⊢ a ≤ c"])
    assert proofwalk("check", path, "intro h", "omega").stdout == "proved\n"
    assert path.read_text() == GOAL


def test_the_bundled_model_alone_suggests_and_proves(proofwalk, lean_file):
    path = lean_file(f"{GOAL}\n{SWAP}")
    rows = proofwalk("suggest", path, "--sources", "model", "--json", "--time", 60).rows
    assert len(rows) >= 3
    assert {row["source"] for row in rows} == {"model"}
    for target in ("t", "s"):
        [row] = proofwalk(
            "prove", f"{path}:{target}", "--sources", "model", "--json", "--time", 100
        ).rows
        assert row["status"] == "proved"


def test_suggestions_come_ranked_and_distinct(proofwalk, lean_file):
    flags = ("--after", "intro h", "-n", 30, "--steps", 80, "--time", 60, "--json")
    rows = proofwalk("suggest", lean_file(GOAL), *flags).rows
    scores = [row["score"] for row in rows]
    left = [tuple(row["goals"]) for row in rows if row["goals"]]
    assert scores == sorted(scores, reverse=True)
    assert rows[0]["goals"] == []
    assert 0 < len(left) == len(set(left))
    assert all(row["ms"] > 0 for row in rows)


def test_a_prefix_selects_and_is_completed(proofwalk, lean_file):
    rows = proofwalk("suggest", lean_file(GOAL), "--prefix", "ind", "--json", "--time", 60).rows
    assert rows
    assert all(row["tactic"].startswith("induction ") for row in rows)


def test_prove_writes_only_when_told_to(proofwalk, lean_file):
    path = lean_file(GOAL)
    assert proofwalk("prove", path, "--time", 60).returncode == 0
    assert path.read_text() == GOAL
    proofwalk("prove", path, "--write", "--time", 60)
    assert "sorry" not in path.read_text()
    finished = path.read_text()
    assert "already proved" in proofwalk("prove", f"{path}:t", "--write").stderr
    assert path.read_text() == finished


def test_bench_hides_proofs_runs_peers_and_resumes(proofwalk, lean_file, tmp_path):
    path = lean_file("""
        opaque secret : Nat
        axiom unseen.fact : Nonempty (secret = 3)
        theorem easy (a : Nat) : a ≤ a + 1 := by omega
        @[simp] theorem needs_itself : secret = 3 := by exact Classical.choice unseen.fact
        theorem by_term : True := trivial
    """)
    flags = (
        "--peer",
        "simp",
        "--sources",
        "automation",
        "--steps",
        30,
        "--time",
        60,
        "--json",
        "-o",
        "rows",
    )
    rows = proofwalk("bench", path, *flags).rows
    assert [(row["prover"], row["decl"], row["status"]) for row in rows] == [
        ("proofwalk", "easy", "proved"),
        ("proofwalk", "needs_itself", "open"),
        ("simp", "easy", "proved"),
        ("simp", "needs_itself", "open"),
    ]
    again = proofwalk("bench", path, *flags)
    assert again.rows == []
    assert "1/2" in again.stderr


def test_bench_passes_over_no_target_in_silence(proofwalk, lean_file):
    for name in "ABC":
        lean_file("theorem a : 1 = 1 := by rfl\ntheorem term : True := trivial\n", f"{name}.lean")
    targets = ("A.lean:a", "A.lean:nope", "B.lean:a", "B.lean:term", "C.lean:a", "C.lean:9")
    done = proofwalk("bench", *targets, "--sources", "automation", "--time", 60, "--json")
    assert (done.returncode, [row["file"] for row in done.rows]) == (2, ["B.lean"])
    assert "proofwalk: A.lean has no declaration named nope." in done.stderr
    assert "proofwalk: C.lean:9: no declaration is on this line." in done.stderr
    assert "Left out B.lean:term: it is not a finished theorem" in done.stderr


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (None, ["holes"], "no such file"),
        (b"def a := 1\n", ["prove"], "has no hole"),
        (b"", ["holes"], "has no hole"),
        (
            b"import Nowhere.Near\n" + GOAL.encode(),
            ["holes"],
            "bad import: unknown module prefix 'Nowhere'",
        ),
        (b"\xef\xbb\xbf" + GOAL.encode(), ["holes"], "byte-order mark"),
        (GOAL.replace("\n", "\r").encode(), ["holes"], "CR alone"),
        (GOAL.encode("utf-16"), ["holes"], "not UTF-8"),
        (b" " * 10_000_001, ["holes"], "limit of 10 MB"),
        (GOAL.encode(), ["suggest", "--model", "Example.lean.gguf"], "Example.lean.gguf"),
        (GOAL.encode(), ["prove", "--sources", "oracle"], "choose from model, automation"),
        (GOAL.encode(), ["prove", "--time", "0"], "--time 0"),
        (GOAL.encode(), ["suggest", "--after", "rfl"], "--after"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_message_that_names_the_cause(
    proofwalk, tmp_path, content, arguments, cause
):
    (tmp_path / "Example.lean.gguf").write_bytes(b"GGUF, but only in name")
    if content is not None:
        (tmp_path / "Example.lean").write_bytes(content)
    done = proofwalk(*arguments, "Example.lean")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("proofwalk: ")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ('[search]\nstrategy = "luck"', "search.strategy"),
        ("[limits]\nmemory = 3", "`memory`"),
        ("jobs =", "line 1"),
    ],
)
def test_a_mistake_in_the_configuration_is_named_with_file_and_key(
    proofwalk, lean_file, home, config, cause
):
    (home / "config.toml").write_text(config + "\n")
    done = proofwalk("holes", lean_file(GOAL))
    assert done.returncode == 2
    assert "config.toml" in done.stderr
    assert cause in done.stderr


def test_with_no_lean_nothing_is_downloaded_unasked(proofwalk, lean_file, tmp_path):
    bare = {
        "PATH": "",
        "ELAN_HOME": str(tmp_path),
        "XDG_CACHE_HOME": str(tmp_path),
        "HOME": str(tmp_path),
    }
    assert "`proofwalk setup`" in proofwalk("holes", lean_file(GOAL), env=bare).stderr
    assert "740 MB" in proofwalk("setup", env=bare).stderr
    assert "✗ lean" in proofwalk("doctor", env=bare).stdout
    assert not (tmp_path / "proofwalk").exists()


def test_doctor_finds_everything_in_order(proofwalk):
    done = proofwalk("doctor", "--json")
    assert [row["check"] for row in done.rows if row["ok"]] == [
        "config",
        "lean",
        "lake",
        "driver",
        "model",
        "store",
        "terminal",
    ]


def test_a_mistyped_command_is_not_taken_for_a_file(proofwalk):
    done = proofwalk("prov", "Example.lean")
    assert done.returncode == 2
    assert "Did you mean 'prove'" in done.stderr


def test_the_first_frame_does_not_wait_for_the_prover():
    code = "import sys, proofwalk.tui.app; assert 'numpy' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_help_loads_no_heavy_library():
    command = [
        sys.executable,
        "-X",
        "importtime",
        Path(sys.executable).with_name("proofwalk"),
        "--help",
    ]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = ("numpy", "textual", "llama_cpp", "torch", "pydantic", "asyncio")
    assert not any(f" {name}\n" in loaded for name in heavy)
