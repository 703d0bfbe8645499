import math

import pytest

from proofwalk.core.model.backend import Job
from proofwalk.core.model.catalogue import catalogue
from proofwalk.core.model.decode import decode
from proofwalk.core.model.network import Context
from proofwalk.core.model.prompt import render
from proofwalk.core.model.query import Query

QUERY = Query("xs ys : List Nat\nh : xs = []\n⊢ xs ++ ys = ys", (), ("List.nil_append",))
END = "<|endoftext|>"


def go_on():
    pass


@pytest.fixture
def prompt(context):
    return context.network.tokenize(render(catalogue().formats["bundled"], QUERY))


def score_alone(context, prompt, text):
    scores, total = context.read(prompt, go_on), 0.0
    for position, token in enumerate(context.network.tokenize(text + END), len(prompt)):
        total += float(scores[0, token])
        scores = context.extend([(token, position, 0)])
    return total


@pytest.mark.parametrize("beam", [True, False])
def test_scores_equal_those_of_scoring_each_tactic_alone(context, prompt, beam):
    answers = decode(context, Job(prompt, 16, 48, beam=beam, temperature=0.8), go_on)
    assert len(answers) >= 3
    for answer in answers:
        # Q8_0 rounds activations, so a batch's other order of summing shows in the second decimal.
        assert answer.logprob == pytest.approx(score_alone(context, prompt, answer.text), abs=0.15)


def test_scores_stay_true_where_stems_lose_their_sequences_and_are_read_again(context, prompt):
    cramped = Context(context.network, cells=1024, width=5, rows=4)
    passes, extend = [], cramped.extend
    cramped.extend = lambda rows: passes.append(1) or extend(rows)
    checks = []
    answers = decode(cramped, Job(prompt, 16, 48), lambda: checks.append(1))
    assert len(passes) > len(checks)
    for answer in answers[:8]:
        assert answer.logprob == pytest.approx(score_alone(context, prompt, answer.text), abs=0.15)


def test_passes_of_the_whole_width_never_go_back_to_an_earlier_token(context, prompt):
    wide = Context(context.network, cells=2048, width=16)
    positions, extend = [], wide.extend
    wide.extend = lambda rows: positions.append({row[1] for row in rows}) or extend(rows)
    answers = decode(wide, Job(prompt, 16, 48), go_on)
    assert positions == [{len(prompt) + step} for step in range(len(positions))]
    assert len(answers) == 16
    for answer in answers[:8]:
        assert answer.logprob == pytest.approx(score_alone(context, prompt, answer.text), abs=0.15)


def test_each_opening_gets_its_own_answers_with_their_true_scores(context, prompt):
    words = ["induction", "cases", "grind [", "exact", "unfold"]
    openings = [context.network.tokenize(word) for word in words]
    answers = decode(context, Job(prompt, 2, 48, openings=openings, tidy=str), go_on)
    assert [sum(each.text.startswith(word) for each in answers) for word in words] == [2] * 5
    for answer in answers:
        assert answer.logprob == pytest.approx(score_alone(context, prompt, answer.text), abs=0.15)


def test_the_answers_are_distinct_and_the_best_come_first(context, prompt):
    answers = decode(context, Job(prompt, 16, 48), go_on)
    assert len({answer.text for answer in answers}) == 16
    logprobs = [answer.logprob for answer in answers]
    assert logprobs == sorted(logprobs, reverse=True)


def test_a_decode_leaves_nothing_behind_that_changes_the_next(context, prompt):
    first = decode(context, Job(prompt, 16, 48), go_on)
    decode(context, Job(prompt[5:], 32, 48), go_on)
    assert decode(context, Job(prompt, 16, 48), go_on) == first


def test_decoding_ends_once_no_beam_can_enter_the_best(context, prompt):
    passes = []
    decode(context, Job(prompt, 4, 48), lambda: passes.append(1))
    assert len(passes) < 40


def test_the_hurried_beam_keeps_nearly_all_the_probability_of_a_wide_one(context, prompt):
    narrow, wide = (decode(context, Job(prompt, count, 48), go_on) for count in (16, 32))
    kept, most = (sum(math.exp(each.logprob) for each in found[:16]) for found in (narrow, wide))
    assert kept > 0.85 * most


def test_a_refused_answer_gives_up_its_place_and_the_other_scores_stay_true(context, prompt):
    best = decode(context, Job(prompt, 16, 48), go_on)[0].text
    word = best.split()[0].encode()
    answers = decode(context, Job(prompt, 16, 48, admits=lambda text, _: word not in text), go_on)
    assert len(answers) == 16
    assert not any(word in answer.text.encode() for answer in answers)
    alone = score_alone(context, prompt, answers[0].text)
    assert answers[0].logprob == pytest.approx(alone, abs=0.15)


def test_a_check_that_raises_stops_the_decode_between_tokens(context, prompt):
    allowed = iter(range(2))
    with pytest.raises(StopIteration):
        decode(context, Job(prompt, 16, 48), lambda: next(allowed))


def test_an_answer_ends_at_a_stop_text(context, prompt):
    assert any(" " in answer.text for answer in decode(context, Job(prompt, 8, 48), go_on))
    answers = decode(context, Job(prompt, 8, 48, stops=[" "]), go_on)
    assert answers
    assert not any(" " in answer.text for answer in answers)
