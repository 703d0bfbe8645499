import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.proof import changes as c
from proofwalk.core.store import database
from proofwalk.core.store.history import History
from proofwalk.core.store.store import Store

from .growing import OPENING, PROVED, grown, place, saved


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def garbage(path):
    path.write_bytes(b"not a database\n" * 400)


def truncated(path):
    path.write_bytes(path.read_bytes()[:6000])


def overwritten(path):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))


def newer(path):
    execute(path, f"PRAGMA user_version = {database.VERSION + 1}")


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def work(store, told, changes=PROVED):
    recorder = store.recorder(headless=True, warn=told.append)
    recorder.move(place())
    for change in changes:
        recorder.record(change)
    return recorder


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (garbage, "is damaged"),
        (truncated, "is damaged"),
        (overwritten, "is damaged"),
        (newer, "from a newer proofwalk"),
        (foreign, "not a store of proofwalk sessions"),
    ],
)
async def test_a_store_that_cannot_be_used_is_explained_and_left_as_it_is(store, spoil, words):
    store.add(saved(PROVED))
    store.close()
    spoil(path := store.database.path)
    before, told = path.read_bytes(), []
    with pytest.raises(ProofwalkError, match=words):
        store.sessions()
    work(store, told).close()
    store.close()
    assert len(told) == 1 and words in told[0] and str(path) in told[0]
    assert path.read_bytes() == before


async def test_a_run_of_many_holes_tells_of_a_fault_once(store, capsys):
    garbage(store.database.path)
    for _ in range(3):
        recorder = store.recorder(headless=True)
        recorder.move(place())
        recorder.record(c.Verdict("proved"))
    assert capsys.readouterr().err.count("not being saved") == 1


async def test_a_full_disk_is_told_once_and_the_session_catches_up_when_there_is_room(store):
    changes, told = grown(3, 2000), []
    recorder = work(store, told, changes[:100])
    with store.database.reading() as db:
        db.execute("PRAGMA max_page_count = 1")
    for change in changes[100:]:
        recorder.record(change)
    assert len(told) == 1 and "disk is full" in told[0]
    kept = list(store.read(recorder.id).changes())
    assert kept == changes[: len(kept)] != changes
    with store.database.reading() as db:
        db.execute("PRAGMA max_page_count = 1000000")
    recorder.close()
    assert list(store.read(recorder.id).changes()) == changes


async def test_a_store_that_another_program_holds_is_caught_up_with_later(store, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_MS", 1)
    recorder = work(store, told := [])
    with closing(sqlite3.connect(store.database.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        recorder.record(c.Noted(0, "one"))
        recorder.record(c.Noted(0, "two"))
    recorder.close()
    assert len(told) == 1 and "locked" in told[0]
    assert list(store.read(recorder.id).changes())[-2:] == [c.Noted(0, "one"), c.Noted(0, "two")]


@contextmanager
def unprivileged():
    """No folder is read-only to root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("name", ["sessions.sqlite", "new.sqlite", "inner/sessions.sqlite"])
async def test_a_read_only_folder_is_explained(name):
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder) / name)) as store:
        with closing(Store(Path(folder) / "sessions.sqlite")) as first:
            work(first, told := []).close()
        Path(folder).chmod(0o555)
        with unprivileged():
            work(store, told).close()
    assert len(told) == 1 and "PROOFWALK_HOME" in told[0]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE batches SET body = zeroblob(length(body)) WHERE session = 1 AND number = 1",
        "DELETE FROM batches WHERE session = 1 AND number = 1",
    ],
)
def test_damage_inside_one_session_is_found_and_spares_the_others(store, statement):
    damaged, sound = store.add(saved(grown(4, 700))), store.add(saved(OPENING))
    execute(store.database.path, statement)
    with pytest.raises(ProofwalkError, match="damaged"):
        list(store.load(damaged)[1])
    with pytest.raises(ProofwalkError, match="damaged"):
        History(store.read(damaged))
    assert list(store.load(sound)[1]) == list(OPENING)
    store.remove([damaged])
