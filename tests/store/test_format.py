"""
Pins the stored format. If a test here fails after an edit to `changes.py`, `site.py` or the store,
the format has changed: raise `VERSION`, make the store read the older versions, and write the new
version's fixtures with `python -m tests.store.test_format`. The fixtures of a release stay.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from proofwalk.core.proof import changes as c
from proofwalk.core.proof.tree import Tree
from proofwalk.core.store.batch import KINDS
from proofwalk.core.store.database import VERSION
from proofwalk.core.store.document import Document, from_json, to_json
from proofwalk.core.store.history import History
from proofwalk.core.store.moment import Moment
from proofwalk.core.store.store import Store

from .growing import OPENING, place, saved
from .test_history import assert_same

FORMATS = Path(__file__).with_name("formats")
CHANGES = [
    *OPENING,
    c.NodeAdded(("case zero\n⊢ 0 + 0 = 0",), 2**64 - 1),
    c.NodeAdded(("case succ\nn✝ : Nat\n⊢ n✝ + 1 + 0 = n✝ + 1",), 3),
    c.EdgeAdded(0, "cases n", "ok", (1, 2), (), "", "structure", "mcts", 0.5, 0.25),
    c.Iteration("mcts", 0, 1, (("U", float("inf")),), (), (0.5,)),
    c.EdgeAdded(1, "exact helper", uses=("helper",), recursive=True),
    c.Iteration("mcts", 1, 2, (), (1,), (0.25, 1.0)),
    c.Unfinished(("helper",)),
    c.EdgeMarked(2, "rejected", "it does not end"),
    c.EdgeBanned(1, True),
    c.Refuted(2, "n = 0"),
    c.Restated(2, ("case succ\nm : Nat\n⊢ m + 1 + 0 = m + 1",), 4),
    c.Noted(0, "true by definition"),
    c.EdgeAdded(0, "rfl"),
    c.Chosen(0, 3),
    c.Verdict("proved", "", ("Lean.ofReduceBool",), (), "rfl"),
]


def schema(store):
    def bare(value):
        if isinstance(value, dict):
            return {key: bare(item) for key, item in value.items() if key != "description"}
        return value

    with store.database.reading() as db:
        tables = [sql for (sql,) in db.execute("SELECT sql FROM sqlite_master") if sql]
    kinds = [kind.__name__ for kind in KINDS]
    described = {"document": bare(msgspec.json.schema(Document)), "kinds": kinds, "tables": tables}
    return json.loads(json.dumps(described))


def test_the_format_is_the_one_that_its_version_stands_for(store):
    assert schema(store) == json.loads((FORMATS / str(VERSION) / "schema.json").read_bytes())
    assert set(map(type, CHANGES)) == set(get_args(c.Change))


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_store_and_the_export_of_every_version_open(tmp_path, version):
    folder = FORMATS / str(version)
    with closing(Store(Path(shutil.copy(folder / "sessions.sqlite", tmp_path)))) as store:
        assert [(s.id, s.name, s.status, s.nodes) for s in store.sessions()] == [
            (1, "every change", "proved", 3)
        ]
        stored = store.read(1)
    for session in (stored, from_json(folder / "session.json")):
        assert (session.place, list(session.changes())) == (place(), CHANGES)
        assert_same(Moment(History(session)), Tree(CHANGES))


if __name__ == "__main__":
    (target := FORMATS / str(VERSION)).mkdir(parents=True)
    session = saved(CHANGES, name="every change", created=0.0, updated=1.0)
    with closing(Store(target / "sessions.sqlite")) as new:
        new.add(session)
        (target / "schema.json").write_text(json.dumps(schema(new), indent=1) + "\n")
    (target / "sessions.sqlite.lock").unlink(missing_ok=True)
    (target / "session.json").write_bytes(b"".join(to_json(session)))
