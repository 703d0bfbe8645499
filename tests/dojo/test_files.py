import json

import pytest

from proofwalk.core import ProofwalkError
from proofwalk.core.dojo.benchmark import TracedTheorem, read_benchmark
from proofwalk.core.dojo.checkouts import find_checkout, normal_url
from proofwalk.core.dojo.exporting import proved_sessions
from proofwalk.core.dojo.importing import import_theorems
from proofwalk.core.dojo.memory import located
from proofwalk.core.dojo.states import States, theorems_in, whole_proof
from proofwalk.core.dojo.steps import traced_steps
from proofwalk.core.session import Session
from proofwalk.core.store.store import Store
from proofwalk.core.workspace import own_notebook

URL = "https://example.org/someone/garden"


def test_imported_theorems_are_benchmarked(proofwalk, benchmark, checkout, commit, tmp_path):
    done = proofwalk("dojo", "import", benchmark, "garden", "-o", "targets.txt")
    targets = (tmp_path / "targets.txt").read_text().splitlines()
    assert targets == [
        "garden/.lake/packages/seeds/Seeds.lean:seed",
        *(f"garden/Garden/Beds.lean:Garden.{name}" for name in ("beds_eq", "both", "root")),
    ]
    assert "Garden.gone: garden/Garden/Beds.lean has no such theorem" in done.stderr
    assert "garden has no file Garden/Lost.lean" in done.stderr
    assert done.stderr.endswith("4 theorems with 4 traced tactics; 3 left out.\n")
    assert "commit" not in done.stderr
    assert find_checkout(f"{URL}.git", commit) == checkout
    flags = ("--sources", "automation", "--time", 60, "--jobs", 1, "--json")
    rows = proofwalk("bench", targets[0], targets[2], *flags).rows
    assert {row["decl"]: row["status"] for row in rows} == {
        "seed": "proved",
        "Garden.both": "proved",
    }


def test_another_commit_is_pointed_out(benchmark, checkout, commit):
    benchmark.write_text(benchmark.read_text().replace(commit, "a" * 40))
    imported = import_theorems(read_benchmark(benchmark), checkout)
    assert len(imported.found) == 4
    assert f"{checkout} is at commit {commit[:10]}, not aaaaaaaaaa" in imported.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[{", "not a LeanDojo Benchmark file"),
        ('{"dataset_name": "x"}', "Expected `array`"),
        ('[{"file_path": "A.lean"}]', "full_name"),
        ("[]", "holds no theorem"),
        ('[{"file_path": "A.lean", "full_name": "a"}]', "None of the theorems is in"),
    ],
)
def test_a_bad_benchmark_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(ProofwalkError, match=cause):
        import_theorems(read_benchmark(tmp_path / "bad.json"), tmp_path)


def test_a_checkout_is_found_in_lean_dojos_cache(tmp_path, monkeypatch):
    (traced := tmp_path / "someone-garden-abc123" / "garden").mkdir(parents=True)
    monkeypatch.setenv("CACHE_DIR", str(tmp_path))
    assert find_checkout(URL, "abc123") == traced
    assert normal_url("git@github.com:someone/garden.git") == "https://github.com/someone/garden"


def test_training_steps_are_cut_from_the_text(benchmark):
    steps = {step.tactic: step for step in traced_steps(read_benchmark(benchmark))}
    rewrite, witness = "rw [beds, ih, Nat.mul_succ]", "exact ⟨30 + 7, rfl⟩"
    assert list(steps) == ["induction n", "rfl", rewrite, witness]
    assert steps[rewrite].goal == "k : Nat\nih : beds k = 2 * k\n⊢ beds (k + 1) = 2 * (k + 1)"
    assert (steps[rewrite].premises, steps[witness].premises) == ([], ["Nat.mul_succ"])


async def test_learned_tactics_are_suggested(proofwalk, benchmark, checkout, session_at):
    with pytest.raises(ProofwalkError, match="proofwalk dojo import"):
        located(read_benchmark(benchmark))
    import_theorems(read_benchmark(benchmark), checkout)
    assert proofwalk("learn", benchmark).stdout == "Learned 4 steps.\n"
    learned = {entry.tactic for entry in own_notebook()._entries}
    assert learned == {"induction n", "rfl", "rw [beds, ih, Nat.mul_succ]", "exact ⟨30 + 7, rfl⟩"}
    session = await session_at("example : ∃ k : Nat, k * k = 1369 := sorry", sources=["memory"])
    assert "exact ⟨30 + 7, rfl⟩" in [edge.tactic for edge, _ in await session.suggest(seconds=60)]


PROOFS = {
    "twice_eq": [
        "induction n",
        "rfl",
        "have step : twice (n✝ + 1) = twice n✝ + 2 := by sorry",
        "simp only [twice]",
        "rw [step, h, Nat.mul_succ]",
    ],
    "Plot.same": ["refine ⟨?_, ?_⟩", "all_goals exact Or.inl (Iff.rfl.mpr h)"],
    "example": ["rfl"],
    "Plot.open_": ["skip"],
}
PLOT = """
    def twice : Nat → Nat
      | 0 => 0
      | n + 1 => twice n + 2
    theorem twice_eq (n : Nat) : twice n = 2 * n := by
      sorry
    theorem Plot.same (p : Prop) (h : p) : (p ∨ False) ∧ (p ∨ False) := sorry
    example : 1 = 1 := sorry
    theorem Plot.open_ : False := sorry
"""


async def test_an_export_replays_and_imports(proofwalk, checkout, commit, lean_file, opened):
    workspace, store = await opened(lean_file(PLOT, "garden/Plot.lean")), Store()
    with pytest.raises(ProofwalkError, match="No session is proved"):
        proved_sessions(store, [])
    holes = [hole async for hole in workspace.holes()]
    for hole, tactics in reversed(list(zip(holes, PROOFS.values(), strict=True))):
        async with await Session.open(workspace, hole, store.recorder()) as session:
            for tactic in tactics:
                assert (await session.apply(tactic)).usable, tactic
            if hole is holes[0]:
                await session.write()
    with pytest.raises(ProofwalkError, match="Session 1 is open"):
        proved_sessions(store, [1])
    store.close()

    done = proofwalk("dojo", "export", "-o", "out.json")
    assert done.returncode == 0 and "example is not a theorem" in done.stderr
    twice, same = json.loads((out := checkout.parent / "out.json").read_bytes())
    lines = workspace.text.split("\n")
    last = next(n for n, line in enumerate(lines) if line.startswith("theorem Plot.same"))
    assert {key: value for key, value in twice.items() if key != "traced_tactics"} == {
        "url": URL,
        "commit": commit,
        "file_path": "Plot.lean",
        "full_name": "twice_eq",
        "start": [4, 1],
        "end": [last, len(lines[last - 1]) + 1],
    }
    own = {"full_name": "twice", "def_path": "Plot.lean", "def_pos": [1, 5], "def_end_pos": [1, 10]}
    assert own in twice["traced_tactics"][2]["annotated_tactic"][1]
    text, [core] = twice["traced_tactics"][-1]["annotated_tactic"]
    assert text.endswith(", <a>Nat.mul_succ</a>]")
    source = workspace.engine.project.toolchain.root / core["def_path"].partition("lean4/")[2]
    line = source.read_text(encoding="utf-8").split("\n")[core["def_pos"][0] - 1]
    assert line[core["def_pos"][1] - 1 : core["def_end_pos"][1] - 1] == "mul_succ"
    assert (
        "<a>Or.inl</a> (<a>Iff.rfl</a>.mpr h)" in same["traced_tactics"][1]["annotated_tactic"][0]
    )

    imported = import_theorems(read_benchmark(out), checkout).found
    places = {name: (index, hide) async for name, index, hide in theorems_in(workspace.engine)}
    assert [target.decl for target in imported] == ["twice_eq", "Plot.same"]
    for theorem in imported.values():
        hole = await whole_proof(workspace.engine, theorem.name, *places[theorem.name])
        states = await States.open(workspace.engine, hole)
        [state] = states.roots
        for traced in theorem.traced_tactics:
            assert state.text == traced.state_before
            state = (await states.run(state, traced.tactic)).state
            assert state.text == traced.state_after
        assert (await states.check(state, False)).status == "proved"
    assert any(step.tactic.startswith("rw [step") for step in traced_steps(imported.values()))


def test_an_import_reads_strings_and_nested_comments_as_lean_does(lean_file, tmp_path):
    lean_file(
        """
        def opener := "/-"
        theorem «is here» : True := trivial
        /- /- inner -/ theorem gone : True := trivial -/
        """
    )
    listed = [TracedTheorem(file_path="Example.lean", full_name=n) for n in ("«is here»", "gone")]
    assert [target.decl for target in import_theorems(listed, tmp_path).found] == ["«is here»"]
