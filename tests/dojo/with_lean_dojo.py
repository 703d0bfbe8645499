"""Run by test_gym.py in a process of its own: lean-dojo loads Ray, and changes the logging."""

import asyncio
import pickle
import sys

import psutil
import pytest

NETWORK = []


def refuse_the_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        NETWORK.append(arguments)
        raise OSError("these tests use no network")


sys.addaudithook(refuse_the_network)

import lean_dojo  # noqa: E402
from lean_dojo import LeanError, ProofFinished, ProofGivenUp, TacticState, Theorem  # noqa: E402

from proofwalk.core.dojo import Dojo, LeanGitRepo, check_proof  # noqa: E402

SOURCE = """
    theorem unfinished (p : Prop) : p := sorry
    namespace Space
    private theorem three (p q : Prop) (hp : p) (hq : q) : p ∧ q ∧ p := by
      constructor
      · exact hp
      · sorry
    theorem count (n : Nat) : 0 + n = n := Nat.zero_add n
    end Space
"""


@pytest.fixture
def theorem(lean_file, toolchain):
    path = lean_file(SOURCE)
    text = path.read_bytes()
    yield lambda name, file=path.name: Theorem(LeanGitRepo.from_path(path.parent), file, name)
    assert (NETWORK, psutil.Process().children()) == ([], [])
    assert [(each.name, each.read_bytes()) for each in path.parent.iterdir()] == [(path.name, text)]


def run(dojo, state, *tactics):
    for tactic in tactics:
        state = dojo.run_tac(state, tactic)
    return state


def tags(state):
    return [line[5:] for line in state.pp.split("\n") if line.startswith("case ")]


def test_a_state_holds_every_goal_and_tactics_steer_among_them(theorem):
    with Dojo(theorem("Space.three")) as (dojo, start):
        assert start == TacticState("p q : Prop\nhp : p\nhq : q\n⊢ p ∧ q ∧ p", 0)
        state = dojo.run_tac(start, 'trace "split"; refine ⟨?a, ?b, ?c⟩')
        assert [goal.conclusion for goal in state.goals] == ["p", "q", "p"]
        assert (tags(state), state.message) == (["a", "b", "c"], "split")
        turned = dojo.run_tac(state, "rotate_left")
        assert (tags(turned), turned.message) == (["b", "c", "a"], "")
        assert tags(run(dojo, turned, "exact hq")) == ["c", "a"]
        assert tags(run(dojo, turned, "exact hq", "case a =>\n    exact hp -- done")) == ["c"]
        assert tags(run(dojo, state, "any_goals exact hp")) == ["b"]
        assert tags(run(dojo, state, "exact hp; exact hq")) == ["c"]
        for wrong in ("all_goals exact hp", "exact hq", "<;> assumption", "", "done"):
            assert type(dojo.run_tac(state, wrong)) is LeanError, wrong
        assert not dojo.is_successful
        assert type(run(dojo, turned, "exact hq", "all_goals exact hp")) is ProofFinished
        assert type(run(dojo, state, "exact hp", "simp? [hq]", "assumption")) is ProofFinished
        assert dojo.is_successful

        for giving_up in ("sorry", "admit", "exact sorryAx _ false", "exact unfinished _"):
            assert dojo.run_tac(start, giving_up) == ProofGivenUp(), giving_up
        assert dojo.run_tac(state, "all_goals sorry") == ProofGivenUp()

        for lean in psutil.Process().children():
            lean.kill()
        assert type(run(dojo, turned, "exact hq", "repeat assumption")) is ProofFinished
        for foreign in (ProofGivenUp(), TacticState("⊢ False", 0), TacticState("⊢ False", 999)):
            with pytest.raises(RuntimeError):
                dojo.run_tac(foreign, "skip")
    with pytest.raises(RuntimeError, match="not open"):
        dojo.run_tac(start, "skip")


async def test_only_a_recursion_that_ends_may_cite_the_theorem(theorem):
    assert asyncio.get_running_loop()
    with Dojo(theorem("Space.count")) as (dojo, start):
        for circular in ("exact count n", "have := count n", "rw [count]"):
            assert type(dojo.run_tac(start, circular)) is LeanError, circular
        step = "match n with\n  | 0 => rfl\n  | k + 1 => exact congrArg (· + 1) (count k)"
        assert type(dojo.run_tac(start, step)) is ProofFinished


def test_a_time_out_is_raised_and_survived(theorem):
    with Dojo(theorem("Space.count"), 1, ["Std.Data.HashMap.Basic"]) as (dojo, start):
        with pytest.raises(lean_dojo.DojoTacticTimeoutError):
            dojo.run_tac(start, "sleep 1500")
        dojo.timeout = 120
        imported = "have := @Std.HashMap.insert Nat Nat"
        assert type(run(dojo, start, imported, "exact Nat.zero_add n")) is ProofFinished
        assert dojo.has_timedout


def test_a_whole_proof_is_checked(theorem):
    assert check_proof(pickle.loads(pickle.dumps(theorem("Space.count"))), "by\n  omega")
    assert not check_proof(theorem("Space.count"), "by sorry")


def test_what_is_not_there_is_an_init_error(theorem):
    elsewhere = Theorem(LeanGitRepo("https://example.org/a/b", "f" * 40), "Example.lean", "t")
    for entry, cause in (
        (theorem("count"), "no theorem whose full name is count"),
        (theorem("t", "Other.lean"), "has no file Other.lean"),
        (elsewhere, "proofwalk dojo import"),
        ((elsewhere.repo, "Example.lean", 1), "no commands"),
    ):
        with pytest.raises(lean_dojo.DojoInitError, match=cause), Dojo(entry):
            pass


def test_lean_dojos_own_repo_works_and_another_commit_warns(checkout, commit, toolchain):
    (checkout / "lean-toolchain").write_text(f"leanprover/lean4:v{toolchain.version}\n")
    with Dojo(
        Theorem(lean_dojo.LeanGitRepo(str(checkout), commit), "Seeds.lean", "seed")
    ) as opened:
        assert type(opened[0].run_tac(opened[1], "decide")) is ProofFinished
    old = Theorem(
        LeanGitRepo("https://example.org/a/b", "f" * 40), "Garden/Beds.lean", "Garden.root"
    )
    with pytest.warns(UserWarning, match="not ffffffffff"), Dojo(old, checkout=checkout) as opened:
        assert opened[1].num_goals == 1
    assert NETWORK == []


def test_added_imports_leave_the_files_first_theorem_its_block(lean_file, toolchain):
    path = lean_file("theorem first : 1 = 1 ∧ 2 = 2 := by\n  sorry\n")
    entry = Theorem(LeanGitRepo.from_path(path.parent), path.name, "first")
    with Dojo(entry, additional_imports=["Std.Data.HashMap"]) as (dojo, state):
        assert isinstance(run(dojo, state, "constructor", "rfl", "rfl"), ProofFinished)
