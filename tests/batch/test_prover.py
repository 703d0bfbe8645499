from proofwalk.core.prover import fill_hole
from proofwalk.core.suggest.advisor import Advisor


async def test_a_hole_that_wants_a_value_or_may_want_one_is_left_open(session_at, monkeypatch):
    async def too_slow(*_):
        return None

    session = await session_at("def sort (xs : List Nat) : List Nat := sorry\n")
    result, edit = await fill_hole(session, "Example.lean")
    assert (result.status, result.column, edit) == ("open", 40, None)
    assert "wants a value" in result.message
    monkeypatch.setattr(Advisor, "context", too_slow)
    result, edit = await fill_hole(session, "Example.lean")
    assert (result.message, edit) == ("Lean cannot describe the goal in time", None)
