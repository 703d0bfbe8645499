import json
from pathlib import Path

import msgspec
import pytest

from proofwalk.core.corpus import searches
from proofwalk.core.corpus.fitting import fit_fitting
from proofwalk.core.errors import ProofwalkError
from proofwalk.core.learned.network import FOLDER
from proofwalk.core.model.training.config import TrainingConfig

EXERCISES = Path(__file__).parents[1] / "benchmarks" / "programs" / "tuning" / "Unary.lean"


def test_a_model_is_trained_on_a_persons_own_proofs_and_then_loads(proofwalk, tmp_path):
    sizes = "width = 64\nheads = 2\nlayers = 1\nfeed_forward = 64\nvocabulary = 400\n"
    (tmp_path / "tiny.toml").write_text(
        f"{sizes}steps = 4\nvalidations = 1\nvalidation_batches = 1\n"
    )
    flags = ("--from", EXERCISES, "--no-library", "--config", "tiny.toml")
    assert proofwalk("train", *flags, "-o", "mine.gguf").stdout.startswith("Wrote mine.gguf")
    assert '"tactic":"induction ' in (tmp_path / "mine.steps.jsonl").read_text()
    assert "✓ model    mine loads" in proofwalk("doctor", "--model", "mine.gguf").stdout


def test_the_bundled_model_is_trained_on_a_leandojo_file_with_no_lean(proofwalk, tmp_path):
    tactics = [
        {"tactic": f"exact Ring.law_{n} x", "state_before": f"x : ℝ\n⊢ x * {n} = {n} * x"}
        for n in range(8)
    ]
    theorem = {"file_path": "Ring.lean", "full_name": "law", "traced_tactics": tactics}
    (tmp_path / "train.json").write_text(json.dumps([theorem]))
    (tmp_path / "short.toml").write_text(
        "steps = 1\nbatch_rows = 1\nvalidations = 1\nvalidation_batches = 1\n"
    )
    nowhere = dict.fromkeys(("PATH", "HOME", "ELAN_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    flags = ("--from", "train.json", "--config", "short.toml", "--start-from", "bundled")
    done = proofwalk("train", *flags, "-o", "mine.gguf", env=nowhere)
    assert done.stdout.startswith("Wrote mine.gguf"), done.stderr
    assert (tmp_path / "mine.steps.jsonl").read_bytes().count(b'"exact Ring.law_') == 8
    assert b'"start_from":"bundled"' in (tmp_path / "mine.gguf").read_bytes()


def test_recorded_searches_make_a_ranker(proofwalk, tmp_path):
    # A search that ends with its first step leaves no goals to learn from, so these take several.
    closures = EXERCISES.with_name("Closures.lean")
    proofwalk("train", "record", closures, "--every", 5, "--time", 1, "-o", "searches.jsonl")
    assert proofwalk("train", "ranker", "searches.jsonl", "-o", "weights").returncode == 0
    for name in ("tactics.json", "goals.json"):
        assert (tmp_path / "weights" / name).read_bytes() != (FOLDER / name).read_bytes()


def test_proofs_are_learned_through_a_linked_folder(proofwalk, lean_file, tmp_path):
    real = lean_file("theorem a : 1 < 2 := by decide\n", "real/A.lean").parent
    (tmp_path / "link").symlink_to(real)
    assert proofwalk("learn", "link/A.lean").returncode == 0


@pytest.mark.parametrize(("text", "cause"), [("", "too few"), ('{"file": 1', "does not hold")])
def test_unusable_recordings_are_explained(tmp_path, text, cause):
    (path := tmp_path / "searches.jsonl").write_text(text)
    with pytest.raises(ProofwalkError, match=cause):
        searches.fit_rankers(searches.read([path]), tmp_path, print)


async def test_proofs_that_name_no_lemma_make_no_ranker(toolchain, lean_file, tmp_path):
    with pytest.raises(ProofwalkError, match="Too few"):
        await fit_fitting([lean_file("theorem a : 1 < 2 := by decide\n")], tmp_path, print)


@pytest.mark.parametrize("name", ["heads", "validations", "validation_batches", "context"])
def test_a_training_setting_of_zero_is_refused_by_name(name):
    with pytest.raises(msgspec.ValidationError, match=name):
        msgspec.toml.decode(f"{name} = 0", type=TrainingConfig)
