import hashlib
import itertools

import msgspec
import pytest
import torch

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.model.locate import locate
from proofwalk.core.model.network import Context, Network
from proofwalk.core.model.prompt import render
from proofwalk.core.model.query import Query
from proofwalk.core.model.training import transformer
from proofwalk.core.model.training.batches import Batches, Examples, split
from proofwalk.core.model.training.config import CONFIG_KEY, Summary, TrainingConfig
from proofwalk.core.model.training.export import export
from proofwalk.core.model.training.fit import fit
from proofwalk.core.model.training.merges import merges_of
from proofwalk.core.model.training.names import NameSource
from proofwalk.core.model.training.start import read_start
from proofwalk.core.model.training.steps import Step, read_steps, write_steps
from proofwalk.core.model.training.transformer import Transformer
from proofwalk.core.model.training.vocabulary import FORMAT, Vocabulary

LESSONS = {"⊢ True": "trivial", "⊢ 1 < 2": "decide", "⊢ [] = []": "simp [Eq.refl]"}
STEPS = [Step(f"{n}.lean", goal, tactic) for n in range(10) for goal, tactic in LESSONS.items()]
TINY = TrainingConfig(
    seed=7,
    steps=120,
    vocabulary=400,
    width=64,
    layers=2,
    heads=2,
    feed_forward=64,
    context=128,
    batch_rows=1,
    learning_rate=5e-3,
    dropout=0.1,
    prompt_weight=0.1,
    validations=3,
    validation_batches=1,
    workers=0,
)
NO_SUMMARY = Summary(0, 0, 0, 0, 0, 0, "cpu")
TEXTS = [
    render(FORMAT, Query("α : Type u_1\nh₁' : ∀ x✝¹ ∈ xs, f x ≤ 1024\n⊢ xs[i]! = 𝔽", ("f",))),
    "rcases h with ⟨a, _ | b⟩ <;>\n    simp_all [← Nat.add_comm, it's]  \t«x y»",
]


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture
def steps(tmp_path):
    write_steps(tmp_path / "steps.jsonl.xz", STEPS)
    return tmp_path / "steps.jsonl.xz"


@pytest.fixture(scope="module")
def untrained(tmp_path_factory):
    torch.manual_seed(0)
    vocabulary = Vocabulary.learn(TEXTS, 400)
    network = Transformer(TINY, len(vocabulary.tokens)).eval().requires_grad_(False)
    # Large weights, so that a mistake in attention or in the positions would show.
    for weight in network.parameters():
        weight *= 5 if weight.dim() == 2 else 1
    path = tmp_path_factory.mktemp("untrained") / "model.gguf"
    export(path, network.state_dict(), vocabulary, TINY, NO_SUMMARY)
    network.load_state_dict(read_start(str(path)).weights)
    return vocabulary, network, Network(path)


async def test_a_stopped_run_resumes_and_ends_in_a_model_that_learned(steps, tmp_path, open_model):
    def stop(line):
        if "step 40" in line:
            raise InterruptedError

    out, lines = tmp_path / "out.gguf", []
    with pytest.raises(InterruptedError):
        fit(steps, out, TINY, stop)
    summary = fit(steps, out, TINY, lines.append)
    assert "Resuming after step 40" in lines
    assert summary.steps == 120
    assert not list(tmp_path.glob("*.checkpoint"))
    assert msgspec.json.decode(Network(out).metadata(CONFIG_KEY), type=TrainingConfig) == TINY
    model = open_model(out)
    for goal, tactic in LESSONS.items():
        assert (await model.complete(Query(goal)))[0].text == tactic


async def test_training_goes_on_from_a_model_and_records_the_runs_before(
    steps, tmp_path, open_model
):
    first, second, third = (tmp_path / f"{n}.gguf" for n in range(3))
    fit(steps, first, TINY, print)
    onward = TrainingConfig(
        start_from=str(first), steps=1, batch_rows=1, validations=1, validation_batches=1, workers=0
    )
    # One step teaches nothing, so what this model knows it has kept.
    fit(steps, second, onward, print)
    model = open_model(second)
    assert (await model.complete(Query("⊢ True")))[0].text == "trivial"

    write_steps(steps, [Step(f"{n}.lean", "⊢ True", "decide") for n in range(10)])
    longer = msgspec.structs.replace(onward, start_from=str(second), steps=40, learning_rate=3e-3)
    fit(steps, third, longer, print)
    assert (await open_model(third).complete(Query("⊢ True")))[0].text == "decide"

    runs = read_start(str(third)).runs
    assert [run.config.start_from for run in runs] == [None, "0.gguf", "1.gguf"]
    assert [run.config.learning_rate for run in runs] == [5e-3, 3e-4, 3e-3]
    assert {(run.config.width, run.config.context) for run in runs} == {(64, 128)}
    assert runs[0].sha256 == hashlib.sha256(first.read_bytes()).hexdigest()


def test_a_change_of_less_than_half_a_level_survives_the_rounding(untrained, tmp_path):
    vocabulary, network, _ = untrained
    torch.manual_seed(1)
    name, weights = "token_embd.weight", network.state_dict()
    change = 0.003 * torch.randn_like(weights[name])

    def share_kept(dither):
        path, changed = tmp_path / "out.gguf", weights | {name: weights[name] + change}
        export(path, changed, vocabulary, TINY, NO_SUMMARY, dither=dither)
        kept = read_start(str(path)).weights[name] - weights[name]
        return float((kept * change).sum() / (change * change).sum())

    assert share_kept(False) < 0.2
    assert share_kept(True) == pytest.approx(1, abs=0.15)


def test_the_bundled_model_is_read_back_whole(context):
    start = read_start("bundled")
    Transformer(start.sized(TINY), len(start.vocabulary.tokens)).load_state_dict(start.weights)
    for text in TEXTS:
        assert start.vocabulary.encode(text) == context.network.tokenize(text)


@pytest.mark.parametrize("damage", ["empty", "cut short", "foreign"])
def test_a_file_that_training_cannot_start_from_is_named(tmp_path, damage):
    whole, path = locate("bundled").read_bytes(), tmp_path / "bad.gguf"
    foreign = whole.replace(b"proofwalk.", b"elsewhere.")
    path.write_bytes({"empty": b"", "cut short": whole[:-5000], "foreign": foreign}[damage])
    with pytest.raises(ProofwalkError, match=r"\A.*bad\.gguf.*\Z"):
        read_start(str(path))


def test_a_budget_of_minutes_ends_a_run_whose_batches_come_from_a_worker(steps, tmp_path):
    config = msgspec.structs.replace(TINY, steps=None, minutes=0.002, workers=1)
    assert fit(steps, tmp_path / "out.gguf", config, print).steps >= 1
    assert (tmp_path / "out.gguf").read_bytes().startswith(b"GGUF")


@pytest.mark.parametrize("text", TEXTS)
def test_llama_cpp_tokenizes_as_training_does(untrained, text):
    vocabulary, _, loaded = untrained
    assert loaded.tokenize(text) == vocabulary.encode(text)


def test_llama_cpp_computes_what_torch_does_for_an_example_packed_behind_another(untrained):
    vocabulary, network, loaded = untrained
    other, tokens = map(vocabulary.encode, TEXTS)
    example = torch.tensor([[1] * len(other) + [2] * len(tokens)])
    last = torch.tensor([len(other + tokens) - 1])
    expected = network(torch.tensor([other + tokens]), example, last)[0].log_softmax(-1)
    actual = Context(loaded, 256, 1).read(tokens, lambda: None)[0]
    assert actual == pytest.approx(expected.numpy(), abs=0.1)


def test_the_attention_for_a_gpu_equals_that_for_a_cpu():
    example = torch.tensor([[1, 1, 2, 2, 2, 0], [1, 1, 1, 1, 2, 2]])
    heads = torch.randn(3, 2, 2, 6, 8)
    masked = transformer._masked(example, torch.float32)(*heads)
    assert torch.allclose(masked, transformer._one_by_one(example)(*heads), atol=1e-5)


def test_validation_shares_no_file_with_training():
    learned, held_out = split(STEPS, 0.3)
    assert len(learned) > len(held_out) > 0
    assert not {step.file for step in learned} & {step.file for step in held_out}


def test_steps_are_drawn_by_their_weights(untrained):
    vocabulary = untrained[0]
    both = [Step("", "⊢ p", "x", weight=9), Step("", "⊢ p", "y")]
    batches = Batches(Examples(both, NameSource(both), TINY), vocabulary, 8, 128, "seed")
    drawn = [t for b in itertools.islice(batches, 6) for t in b.tokens[b.in_tactic].tolist()]
    [x], [y] = vocabulary.encode("x"), vocabulary.encode("y")
    assert 5 < drawn.count(x) / drawn.count(y) < 15


def test_the_default_network_fits_in_eight_mebibytes_as_q4_0():
    config = TrainingConfig()
    parameters = sum(w.numel() for w in Transformer(config, config.vocabulary).parameters())
    assert 9e6 < parameters < 7 * 2**20 * 32 / 18


def test_a_file_that_holds_no_steps_is_explained(tmp_path):
    (tmp_path / "steps.jsonl").write_text('{"goal": 1}\n')
    with pytest.raises(ProofwalkError, match="Cannot read training steps"):
        read_steps(tmp_path / "steps.jsonl")


def test_the_commonest_neighbours_are_merged_first():
    merges = merges_of({"abab": 3, "abc": 2, "bc": 1, "aaa": 1})
    assert list(itertools.islice(merges, 2)) == [("a", "b"), ("ab", "ab")]
    assert {"".join(pair) for pair in merges} == {"abc", "bc", "aa", "aaa"}
