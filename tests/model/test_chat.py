"""Chat models and the llama.cpp server, on real models."""

import socket

import pytest

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.model.catalogue import PromptFormat
from proofwalk.core.model.locate import locate
from proofwalk.core.model.query import Query

GOAL = "a b : Nat\nh : a < b\n⊢ a ≤ b"
QUESTION = PromptFormat("{goal}", chat=True, stops=(".",), max_tokens=16, width=2)


@pytest.fixture(params=["file", "server"])
def chat_model(request, smol):
    return smol if request.param == "file" else request.getfixturevalue("serve")(smol)


async def test_a_chat_model_is_asked_through_its_own_template(open_model, chat_model):
    model = open_model(chat_model, format="mine", formats={"mine": QUESTION})
    [answer] = await model.complete(Query("What is the capital of France?"), k=1)
    assert answer.text == "The capital of France is Paris"


async def test_a_judge_rates_alike_in_process_and_behind_a_server(open_model, smol, serve):
    local, served = open_model(smol), open_model(serve(smol))
    rating = await local.rate(GOAL)
    assert 0 < rating < 1
    assert rating != await local.rate("⊢ False")
    assert await served.rate(GOAL) == pytest.approx(rating, abs=0.05)


async def test_votes_sum_to_one_and_follow_the_goals_when_they_swap(open_model, smol):
    model = open_model(smol)
    votes = await model.vote([GOAL, "⊢ True"])
    assert sum(votes) == pytest.approx(1)
    assert votes[0] != votes[1]
    assert await model.vote(["⊢ True", GOAL]) == pytest.approx(votes[::-1])


async def test_a_model_without_a_chat_template_declines_to_judge(open_model):
    with pytest.raises(ProofwalkError, match="Only a chat model"):
        await open_model().rate(GOAL)


async def test_a_whole_proof_model_answers_with_tactics_alone(open_model, smol):
    block = "Proof:\n```lean4\n{header}\n  trivial\n```\nDone.\n\n"
    # SmolLM2 knows no Lean, but it can go on repeating a proof.
    form = PromptFormat(block * 3 + "Proof:", stops=("Done",), whole_proofs=True, width=1)
    model = open_model(smol, format="mine", formats={"mine": form}, temperature=0.1)
    proofs = await model.complete(Query("⊢ True", statement="theorem t : True := by\n  sorry"))
    assert model.whole_proofs
    assert [proof.text for proof in proofs] == ["trivial"]


async def test_a_server_scores_the_bundled_models_tactics_as_this_process_does(open_model, serve):
    local = {each.text: each.logprob for each in await open_model().complete(Query(GOAL), k=32)}
    served = await open_model(serve(locate("bundled"))).complete(Query(GOAL))
    shared = [each for each in served if each.text in local and each.text.isascii()]
    assert len(shared) >= 2
    for each in shared:
        assert each.logprob == pytest.approx(local[each.text], abs=0.3)


async def test_a_server_completes_a_prefix_that_ends_in_mid_token(open_model, serve):
    model = open_model(serve(locate("bundled")))
    assert (await model.complete(Query(GOAL, prefix="ome"), k=4))[0].text == "omega"


async def test_an_address_where_nothing_listens_gets_one_message(open_model):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(ProofwalkError, match=f"No llama.cpp server answers at {url}"):
            await open_model(url).start()
