import asyncio
import random

import pytest

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.proof import changes as c
from proofwalk.core.store import recorder as recorder_module
from proofwalk.core.store import store as store_module

from . import killing
from .growing import OPENING, PROVED, SOURCE, grown, place, saved

SUGGESTED = c.EdgeAdded(0, "simp", source="automation", by="suggest")
TURN = c.Iteration("mcts", 0, 1)


def begin(store, changes=(*OPENING, SUGGESTED), at=None, **options):
    recorder = store.recorder(**options)
    recorder.move(at or place())
    for change in changes:
        recorder.record(change)
    return recorder


def history(store, id):
    return list(store.read(id).changes())


def sources(store):
    with store.database.reading() as db:
        return db.execute("SELECT count(*) FROM sources").fetchone()[0]


@pytest.mark.parametrize(
    "move", [c.Chosen(0, 1), c.Noted(0, "why?"), c.EdgeBanned(1, True), c.Verdict("proved")]
)
async def test_a_move_is_in_the_store_before_record_returns(store, other, move):
    recorder = begin(store)
    recorder.record(move)
    assert history(other, recorder.id) == [*OPENING, SUGGESTED, move]


async def test_a_search_is_saved_while_it_runs(store, other, monkeypatch):
    assert recorder_module._FLUSH_SECONDS < 1
    monkeypatch.setattr(recorder_module, "_FLUSH_SECONDS", 0)
    recorder = begin(store, (*OPENING, SUGGESTED, TURN))
    assert recorder.id is None
    while recorder.id is None:
        await asyncio.sleep(0)
    assert history(other, recorder.id)[-1] == TURN


async def test_a_hole_that_was_only_looked_at_leaves_no_session(store):
    recorder = begin(store, (*OPENING, *[SUGGESTED] * 600, c.Verdict("open")))
    recorder.move(place(source=SOURCE + "\n"))
    recorder.hold(True)
    recorder.record(TURN)
    recorder.close()
    assert store.sessions() == []


async def test_a_typed_tactic_is_kept_even_if_it_failed(store):
    begin(store, (*OPENING, c.EdgeAdded(0, "exact foo", "error"))).close()
    assert len(store.sessions()) == 1


async def test_looking_at_a_saved_session_again_changes_nothing(store):
    id = store.add(saved(PROVED))
    before = store.sessions()
    begin(store, [SUGGESTED], id=id).close()
    assert store.sessions() == before


async def test_a_long_session_comes_back_in_order_and_can_be_continued(store):
    changes = grown(1, 3000, moves=0.005)
    (first := begin(store, changes[:2000])).close()
    at, loaded = store.load(first.id)
    begin(store, changes[2000:], id=first.id).close()
    assert (at, list(loaded)) == (place(), changes[:2000])
    assert history(store, first.id) == changes
    assert store.sessions()[0].nodes == sum(isinstance(each, c.NodeAdded) for each in changes)


async def test_the_second_instance_to_continue_a_session_goes_on_in_a_copy(store, other):
    id, told = store.add(saved(OPENING)), []
    store.load(id), other.load(id)
    ours = begin(store, [c.Noted(0, "ours")], id=id)
    theirs = begin(other, [c.Noted(0, "theirs")], id=id, warn=told.append)
    ours.record(c.Noted(0, "ours again"))
    theirs.record(c.Noted(0, "theirs again"))
    assert ours.id == id != theirs.id
    assert [each.text for each in history(store, id)[2:]] == ["ours", "ours again"]
    assert [each.text for each in history(store, theirs.id)[2:]] == ["theirs", "theirs again"]
    assert len(told) == 1 and f"as session {theirs.id}" in told[0]


async def test_a_session_deleted_while_in_use_is_saved_anew(store, other):
    recorder = begin(store, PROVED, warn=lambda text: None)
    other.remove([recorder.id])
    bystander = other.add(saved(OPENING))
    recorder.record(c.Noted(0, "still here"))
    assert history(other, recorder.id) == [*PROVED, c.Noted(0, "still here")]
    assert history(other, bystander) == list(OPENING)


async def test_sessions_share_a_source_until_the_last_is_gone(store):
    first, second = (begin(store, PROVED) for _ in range(2))
    assert sources(store) == 1
    for extra in ("-- one\n", "-- two\n"):
        second.move(place(source=SOURCE + extra))
    assert sources(store) == 2
    assert store.read(second.id).place.source.endswith("-- two\n")
    store.remove([first.id, second.id])
    assert sources(store) == 0


@pytest.mark.parametrize(("limit", "value"), [("HEADLESS_SESSIONS", 1), ("HEADLESS_BYTES", 10)])
async def test_only_headless_sessions_that_nobody_touched_are_dropped(
    store, other, monkeypatch, limit, value
):
    own = begin(store, PROVED).id
    dropped, named, continued, latest = (begin(store, PROVED, headless=True).id for _ in range(4))
    store.rename(named, "keep")
    begin(store, [c.Noted(0, "mine now")], id=continued)
    monkeypatch.setattr(store_module, limit, value)
    other.recorder(headless=True)
    assert {each.id for each in store.sessions()} == {own, named, continued, latest}
    with pytest.raises(ProofwalkError, match=f"no session {dropped}"):
        store.load(dropped)


def test_deleting_gives_the_space_back(store):
    id = store.add(saved(grown(2, 5000)))
    store.close()
    full = store.database.path.stat().st_size
    store.remove([id])
    store.close()
    assert store.database.path.stat().st_size < full / 3


def test_killing_instances_that_share_a_store_loses_no_step_that_was_shown(tmp_path):
    dice, path = random.Random(0), tmp_path / "sessions.sqlite"
    for first in range(0, 9, 3):
        children = {seed: killing.start(path, seed) for seed in range(first, first + 3)}
        try:
            for seed, child in children.items():
                read = [child.stdout.readline() for _ in range(dice.randrange(2, 40))]
                assert killing.kill_and_check(path, child, seed, read[-1]) > 0
        finally:
            for child in children.values():
                child.kill()
