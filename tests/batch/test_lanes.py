from types import SimpleNamespace

import pytest

from proofwalk.core.batch import lanes, wire
from proofwalk.core.errors import ProofwalkError
from proofwalk.core.settings import Settings

EASY = "theorem {} (n : Nat) : n ≤ n + {} :=\n  sorry\n"


@pytest.mark.parametrize(
    ("cores", "gigabytes", "files", "jobs", "layout"),
    [
        (2, 64, 9, None, (1, 2)),
        (2, 64, 9, 8, (1, 8)),
        (3, 64, 9, None, (1, 3)),
        (16, 64, 9, 1, (1, 1)),
        (16, 64, 9, None, (8, 2)),
        (16, 64, 9, 6, (3, 2)),
        (16, 64, 3, None, (3, 5)),
        (16, 7, 9, None, (2, 8)),
        (64, 1, 9, None, (1, 8)),
    ],
)
def test_searches_run_side_by_side_only_on_cores_and_memory_of_their_own(
    monkeypatch, cores, gigabytes, files, jobs, layout
):
    memory = SimpleNamespace(available=gigabytes * 1e9)
    monkeypatch.setattr(lanes, "usable_cores", lambda: cores)
    monkeypatch.setattr(lanes.psutil, "virtual_memory", lambda: memory)
    assert lanes.local_layout(files, jobs, Settings()) == layout


async def test_a_file_that_ends_every_worker_is_given_up():
    closed = []

    class Doomed:
        async def run(self, job):
            yield wire.Note("begun")
            raise lanes.Lost("out of memory")

        async def close(self):
            closed.append(self)

    async def start():
        return Doomed()

    job = wire.FileJob(name="A.lean", path="", text="", settings=Settings(), root=None)
    with pytest.raises(ProofwalkError, match=r"A\.lean: 3 workers .* out of memory"):
        await anext(lanes.Pool(lanes.Layout(1, 2), start).run(0, job, print))
    assert len(closed) == 3


def test_files_go_side_by_side_come_out_in_order_and_outlive_a_worker(
    started, gate, lean_file, wait_for, plain_lean
):
    first = lean_file(EASY.format("a", 1) + gate.command + EASY.format("b", 2), "A.lean")
    second = lean_file(EASY.format("c", 3), "B.lean")
    gate.shut()
    run = started("prove", ".", "--write", cores=4)
    worker = gate.reached(run).parent()
    wait_for(lambda: "sorry" not in second.read_text(), run)
    assert worker.ppid() == run.pid
    worker.kill()
    gate.open()
    rows = run.finish()
    assert [(row["decl"], row["line"], row["written"]) for row in rows] == [
        ("a", 2, True),
        ("b", 12, True),
        ("c", 2, True),
    ]
    assert "A.lean: its worker was lost" in run.said
    assert (run.returncode, plain_lean(first)) == (0, [])


def test_bench_counts_on_from_file_to_file_and_resumes_unasked(started, lean_file, gate):
    proof = "theorem {} (n : Nat) : n ≤ n + 1 := by omega\n"
    lean_file("".join(map(proof.format, "abc")), "A.lean")
    lean_file("".join(map(proof.format, "de")) + gate.command + proof.format("g"), "B.lean")
    arguments = ("bench", "A.lean", "B.lean", "--every", 2, "--peer", "omega")
    gate.shut()
    run = started(*arguments)
    gate.reached(run)
    run.kill()
    gate.open()
    rows = started(*arguments).finish()
    assert [(row["prover"], row["decl"], row["kept"]) for row in rows] == [
        ("proofwalk", "a", True),
        ("proofwalk", "c", True),
        ("omega", "a", True),
        ("omega", "c", True),
        ("proofwalk", "e", True),
        ("omega", "e", False),
    ]


def test_bench_takes_a_files_targets_together_and_a_full_name_alone(proofwalk, lean_file, flags):
    names = ("a", "N.a", "N.b", "c")
    lean_file("".join(f"theorem {name} : 1 = 1 := by rfl\n" for name in names), "A.lean")
    done = proofwalk("bench", "A.lean:b", "A.lean:a", "A.lean:3", *flags, "--json")
    assert [row["decl"] for row in done.rows] == ["a", "N.b"]
    assert "A.lean: 2 rows" in done.stderr
