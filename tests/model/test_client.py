import asyncio
import json
import shutil
import subprocess
import sys

import msgspec
import psutil
import pytest

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.model.catalogue import PromptFormat
from proofwalk.core.model.locate import locate
from proofwalk.core.model.query import Query
from proofwalk.core.model.settings import ModelSettings

GOAL = "a b : Nat\nh : a < b\n⊢ a + 0 ≤ b"
QUERY = Query(GOAL, premises=("Nat.add_zero", "Nat.le_of_lt"))
# A model that is asked this counts on for many minutes.
ENDLESS = {"count": PromptFormat("{goal}", context=8192, max_tokens=6000, width=1, stops=("!",))}
COUNTING = Query(", ".join(map(str, range(20))))


async def test_the_bundled_model_gives_sixteen_tactics_from_a_process_that_close_ends(open_model):
    model = open_model()
    assert model.pid is None
    await asyncio.gather(model.start(), model.start())
    pid = model.pid
    assert len({tactic.text for tactic in await model.complete(QUERY)}) == 16
    assert (model.pid, model.name, model.whole_proofs) == (pid, "bundled", False)
    await model.close()
    assert not psutil.pid_exists(pid)


async def test_no_tactic_ends_inside_a_bracket(open_model):
    tactics = [tactic.text for tactic in await open_model().complete(QUERY, 40)]
    assert any("[" in tactic for tactic in tactics)
    assert all(tactic.count("[") <= tactic.count("]") for tactic in tactics)


async def test_a_typed_prefix_is_completed_wherever_it_ends(open_model):
    model = open_model()
    for prefix in ["s", "sim", "simp ", "rw [", "rw [ Nat.add_z", "exact ⟨", "rw [← Nat.", "𝔽"]:
        tactics = [tactic.text for tactic in await model.complete(Query(GOAL, prefix=prefix))]
        assert tactics, prefix
        assert all(tactic.startswith(prefix) for tactic in tactics)
    assert (await model.complete(Query(GOAL, prefix="ome")))[0].text == "omega"


async def test_mathlib_notation_for_numbers_changes_nothing(open_model):
    model = open_model()
    mathlib = await model.complete(Query("a : ℕ\nz : ℤ\n⊢ ↑a + z = z"))
    assert mathlib == await model.complete(Query("a : Nat\nz : Int\n⊢ ↑a + z = z"))


async def test_a_goal_far_longer_than_the_context_is_answered(open_model):
    goal = "".join(f"h{i} : a < b + {i}\n" for i in range(2000)) + "⊢ a ≤ b"
    assert await open_model().complete(Query(goal))


async def test_sampling_repeats_for_a_seed_and_differs_between_seeds(open_model):
    model = open_model(sampling="temperature", temperature=1.0)
    first = await model.complete(QUERY, seed=1)
    assert first == await model.complete(QUERY, seed=1)
    assert first != await model.complete(QUERY, seed=2)


async def test_a_killed_worker_is_replaced(open_model):
    model = open_model()
    before = await model.complete(QUERY)
    psutil.Process(model.pid).kill()
    assert await model.complete(QUERY) == before


async def test_a_file_names_its_own_format_whatever_it_is_called(open_model, tmp_path):
    copy = shutil.copy(locate("bundled"), tmp_path / "llmstep.gguf")
    assert await open_model(copy).complete(QUERY) == await open_model().complete(QUERY)


@pytest.mark.parametrize("kept", [None, 0, 100, -5000])
async def test_a_missing_or_broken_file_gets_one_line_that_names_it(open_model, tmp_path, kept):
    path = tmp_path / "bad.gguf"
    if kept is not None:
        path.write_bytes(locate("bundled").read_bytes()[:kept])
    model = open_model(path)
    with pytest.raises(ProofwalkError, match=r"\A.*bad\.gguf.*\Z"):
        await model.start()
    assert model.pid is None


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"name": "nonesuch"}, "No model is named nonesuch"),
        ({"name": "nobody/nothing"}, "proofwalk models get nobody/nothing"),
        ({"format": "nonesuch"}, "No prompt format is named nonesuch"),
        ({"format": "kimina"}, "needs a chat template"),
        ({"threads": 0}, "threads"),
    ],
)
async def test_unusable_settings_are_explained(open_model, settings, message):
    with pytest.raises(ProofwalkError, match=message):
        await open_model(**settings).start()


async def test_a_cancelled_request_frees_the_worker_for_the_next(open_model, smol):
    model = open_model(smol, format="count", formats=ENDLESS)
    await model.start()
    pid = model.pid
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(model.complete(COUNTING), 0.5)
    assert await asyncio.wait_for(model.vote([]), 60) == []
    assert model.pid == pid


def test_the_worker_exits_in_mid_decode_when_its_input_closes(smol):
    settings = ModelSettings(name=str(smol), format="count", formats=ENDLESS)
    requests = [
        {"id": 1, "op": "load", "settings": settings},
        {"id": 2, "op": "complete", "query": COUNTING, "k": 1, "seed": 0},
    ]
    argv = [sys.executable, "-m", "proofwalk.core.model.worker", "mark"]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdin.write(msgspec.json.Encoder().encode_lines(requests))
        worker.stdin.flush()
        assert worker.stdout.readline().startswith(b"mark 1 ok")
        worker.stdin.close()
        assert worker.stdout.read() == b""
    assert worker.returncode == 0


def test_importing_the_client_and_the_commands_loads_no_heavy_library():
    code = (
        "import json, sys, proofwalk.core.model.client, proofwalk.tui.commands.models;"
        "print(json.dumps(list(sys.modules)))"
    )
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"llama_cpp", "numpy", "httpx", "huggingface_hub", "torch"} & set(loaded)
