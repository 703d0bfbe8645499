"""Saved sessions taken up again on real Lean."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.proof import changes as c
from proofwalk.core.session import Session
from proofwalk.core.settings import Settings
from proofwalk.core.store.document import from_json, to_json
from proofwalk.core.store.moved import find_file
from proofwalk.core.workspace import Workspace

from .growing import saved

SOURCE = """\
def two : Nat := 2

theorem both (n : Nat) : n + 0 = n ∧ two = 2 := by
  sorry
"""
STEPS = ("constructor", "rfl", "exact (rfl : 2 = 2)")


@pytest.fixture
def path(lean_file):
    return lean_file(SOURCE, "project/Lib/Both.lean")


@pytest.fixture
def worked(store, opened, path):
    async def work(steps=STEPS, write=False):
        workspace = await opened(path, sources=["automation"])
        hole = await workspace.first_hole()
        async with await Session.open(workspace, hole, store.recorder()) as session:
            for step in steps:
                assert (await session.apply(step)).usable
            if write:
                await session.write()
        return session.recorder.id

    return work


@pytest.fixture
async def resumed(store, tmp_path, toolchain):
    sessions = []

    async def resume(id):
        place, history = store.load(id)
        found = find_file(place, tmp_path)
        workspace = await Workspace.open(
            found or Path(place.file),
            Settings(sources=("automation",)),
            text=None if found else place.source,
        )
        sessions.append(Session.resume(workspace, place, history, store.recorder(id)))
        return sessions[-1]

    yield resume
    for session in sessions:
        await session.close()
        await session.workspace.close()


def statuses(store):
    return [each.status for each in store.sessions()]


def reimported(store, session, folder):
    (file := folder / "session.json").write_bytes(b"".join(to_json(session)))
    store.trust(id := store.add(from_json(file)))
    return id


async def test_a_moved_project_is_continued_and_written_in_its_new_place(
    store, worked, resumed, tmp_path, plain_lean
):
    id = await worked(STEPS[:2])
    shutil.move(tmp_path / "project", tmp_path / "moved")
    session = await resumed(id)
    assert session.cursor.goal.target == "two = 2"
    await session.apply("rfl")
    await session.write()
    new = tmp_path / "moved/Lib/Both.lean"
    assert plain_lean(new) == []
    assert [(s.id, s.file, s.status) for s in store.sessions()] == [(id, str(new), "proved")]


async def test_after_a_harmless_edit_the_proof_is_unchecked_until_it_passes_again(
    store, worked, resumed, path
):
    id = await worked()
    path.write_text(f"-- a comment\n\n{SOURCE}")
    assert statuses(store) == ["unchecked"]
    session = await resumed(id)
    assert not session.tree.verdict.accepted
    assert (await session.settle()).status == "proved"
    assert [(s.line, s.status) for s in store.sessions()] == [(6, "proved")]


async def test_after_a_breaking_edit_what_replays_is_kept_and_the_rest_is_marked(
    store, worked, resumed, path
):
    id = await worked()
    path.write_text(SOURCE.replace(":= 2", ":= 3"))
    session = await resumed(id)
    assert (await session.settle()).status == "open"
    assert [edge.status for edge in session.tree.edges if edge.node] == ["ok", "ok", "stale"]
    assert session.cursor.goal.target == "two = 2"
    assert statuses(store) == ["open"]


async def test_a_written_proof_stays_proved_and_is_not_written_twice(store, worked, resumed, path):
    id = await worked(write=True)
    written = path.read_text()
    session = await resumed(id)
    assert (await session.settle()).status == "proved"
    assert statuses(store) == ["proved"]
    with pytest.raises(ProofwalkError, match="no longer in"):
        await session.write()
    assert path.read_text() == written


@pytest.mark.parametrize("folder_too", [False, True])
async def test_the_saved_source_stands_in_for_a_deleted_file(
    store, worked, resumed, path, folder_too
):
    id = await worked(STEPS[:2])
    shutil.rmtree(path.parent) if folder_too else path.unlink()
    session = await resumed(id)
    await session.apply("rfl")
    assert statuses(store) == ["proved"]
    with pytest.raises(ProofwalkError, match="no such file"):
        await session.write()


async def test_another_toolchain_has_the_proof_checked_again(store, worked, resumed):
    old = store.read(await worked())
    id = store.add(saved(old.changes(), replace(old.place, toolchain="4.1.0")))
    await (await resumed(id)).settle()
    now = store.read(id)
    verdicts = [each.status for each in now.changes() if isinstance(each, c.Verdict)]
    assert verdicts[-3:] == ["proved", "open", "proved"]
    assert now.place == old.place


async def test_an_import_is_proved_only_once_lean_has_checked_it_here(
    store, worked, resumed, tmp_path
):
    honest = store.read(await worked())
    forged = [
        replace(each, tactic="exact 0") if getattr(each, "tactic", "") == "rfl" else each
        for each in (*honest.changes(), c.Refuted(0, "n = 1"))
    ]
    ids = [reimported(store, each, tmp_path) for each in (honest, saved(forged, honest.place))]
    assert [store.read(id).shown_status() for id in ids] == ["unchecked", "unchecked"]
    for id in ids:
        await (session := await resumed(id)).settle()
        assert session.tree.nodes[0].counterexample is None
    assert [store.read(id).shown_status() for id in ids] == ["proved", "open"]
