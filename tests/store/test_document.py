import json
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.proof import changes as c
from proofwalk.core.proof.site import Position, Site, Slot
from proofwalk.core.store import document
from proofwalk.core.store.document import from_json, to_json
from proofwalk.core.store.store import NeedsConsent, Store

from .growing import GOAL, OPENING, PROVED, SITE, SOURCE, grown, place, saved

texts = st.text(max_size=12) | st.sampled_from(["null", "</script>", "\r\n\0", '"inf"', "𝔽 ⊢ ✝"])
names = st.lists(texts, max_size=2).map(tuple)
numbers = st.floats(0, 1e6)
goals = st.lists(texts.filter(bool), min_size=1, max_size=2).map(tuple)
FIELDS = {
    c.NodeAdded: {"goals": goals, "shape": st.integers(0, 2**64 - 1)},
    c.Restated: {"goals": goals},
    c.EdgeAdded: {
        **dict.fromkeys(("tactic", "message", "source", "by"), texts),
        **{"score": numbers, "seconds": numbers, "uses": names, "recursive": st.booleans()},
    },
    c.EdgeMarked: {"message": texts},
    c.Noted: {"text": texts},
    c.Refuted: {"counterexample": st.none() | texts},
    c.Iteration: {
        "strategy": texts,
        "why": st.lists(st.tuples(texts, st.floats(allow_nan=False)), max_size=2).map(tuple),
    },
    c.Verdict: {
        "status": st.sampled_from(["proved", "conditional", "open", "refuted", "error", "limit"]),
        **{"message": texts, "proof": texts, "axioms": names, "unfinished": names},
    },
}


@st.composite
def sessions(draw):
    shapes = grown(draw(st.integers(0, 10**6)), draw(st.integers(2, 40)), moves=0.9)
    changes = [
        replace(change, **draw(st.fixed_dictionaries(FIELDS.get(type(change), {}))))
        for change in shapes
    ]
    changes.append(c.Unfinished(draw(names)))
    at = place(source=SOURCE + draw(texts))
    return saved(changes, at, name=draw(texts), created=draw(numbers), updated=draw(numbers))


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(session=sessions())
def test_export_then_import_gives_the_same_session(tmp_path_factory, session):
    folder = tmp_path_factory.getbasetemp()
    path = folder / "round-trip.json"
    with closing(Store(folder / "round-trip.sqlite")) as store:
        path.write_bytes(b"".join(to_json(store.read(store.add(session)))))
        back = store.read(store.add(from_json(path)))
    assert list(back.changes()) == list(session.changes())
    for field in ("place", "name", "created", "updated", "status", "nodes"):
        assert getattr(back, field) == getattr(session, field)
    assert b"".join(to_json(back)) == path.read_bytes()


@pytest.fixture
def exported(tmp_path):
    def write(changes=PROVED, at=None, extra=(), **fields):
        data = json.loads(b"".join(to_json(saved(changes, at)))) | fields
        data["changes"] += extra
        (path := tmp_path / "session.json").write_text(json.dumps(data))
        return path

    return write


def test_an_import_is_unchecked_and_cannot_be_continued_until_it_is_trusted(store, exported):
    id = store.add(from_json(exported()))
    assert store.sessions()[0].status == "unchecked"
    for use in (store.load, store.recorder):
        with pytest.raises(NeedsConsent, match=f"sessions trust {id}"):
            use(id)
    store.trust(id)
    assert store.sessions()[0].status == "unchecked"
    assert list(store.load(id)[1]) == [*PROVED, c.Verdict("open")]


NODE = c.NodeAdded((GOAL,), 2)
FAR = Site("tactic", Position(9, 0), Position(9, 5))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ([c.EdgeAdded(0, "a", children=(1,))], "change 2 names node 1"),
        ([c.EdgeAdded(-1, "a")], "names node -1"),
        ([c.Noted(5, "")], "names node 5"),
        ([c.EdgeBanned(1, True)], "names edge 1"),
        ([c.EdgeMarked(0, "stale")], "marks the hole itself"),
        ([c.Iteration("mcts", 0, None, path=(7,))], "names edge 7"),
        ([c.Iteration("mcts", 0, None, values=(float("nan"),))], "out of range"),
        ([c.EdgeAdded(0, "a", seconds=-1)], "out of range"),
        ([c.EdgeAdded(0, "a", children=(0,))], "its own ancestor"),
        (
            [NODE, c.EdgeAdded(0, "a", children=(1,)), c.EdgeAdded(1, "b", children=(0,))],
            "its own ancestor",
        ),
        ([NODE, c.EdgeAdded(1, "a"), c.Chosen(0, 1)], "step of another node"),
        ([c.EdgeAdded(0, "a", "error"), c.Chosen(0, 1)], "has failed"),
        ([c.EdgeAdded(0, "a", "error"), c.EdgeMarked(1, "ok")], "revives a failure"),
        ([c.NodeAdded((), 0)], "has no goal"),
        ([c.Noted(0, "x" * 1_000_001)], "over 1,000,000 characters"),
        ([c.EdgeAdded(None, "", children=(0,))], "does not fit"),
        ([c.EdgeAdded(0, SOURCE, slots=(Slot(SITE, (0,)),)), c.Chosen(0, 1)], "has no goal"),
        ([c.EdgeAdded(0, "sorry", slots=(Slot(FAR, (0,)),))], "outside its tactic"),
        ([c.EdgeAdded(0, SOURCE, slots=(Slot(SITE, (2,)),))], "too few subgoals"),
        (
            [
                change
                for n in range(40)
                for change in (NODE, c.EdgeAdded(n, "a", "ok", (n + 1, n + 1)), c.Chosen(n, n + 1))
            ],
            "over 100,000 steps",
        ),
    ],
)
def test_an_import_that_makes_no_sound_tree_is_refused(exported, changes, words):
    with pytest.raises(ProofwalkError, match=words):
        from_json(exported([*OPENING, *changes]))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"changes": []}, "no root goal"),
        ({"version": 2, "later": 1}, "from a newer proofwalk"),
        ({"format": "other"}, "not a valid session"),
        ({"imported": False}, "unknown field"),
        ({"updated": 1e300}, "updated"),
        ({"extra": [{"change": "run"}]}, "Invalid value 'run'"),
        ({"extra": [{"change": "node", "goals": ["a"], "shape": 2**64}]}, "out of range"),
        ({"extra": [{"change": "note", "node": 0, "text": "\ud800"}]}, "not a valid session"),
        ({"at": place(source="one line")}, "outside its source"),
        ({"at": place(file="notes.txt")}, "not the path of a Lean file"),
    ],
)
def test_an_import_of_the_wrong_form_is_refused(exported, fields, words):
    with pytest.raises(ProofwalkError, match=words):
        from_json(exported(**fields))


@pytest.mark.parametrize("data", [b"", b"\xff\xfe", b"[]", b'{"a":' + b"[" * 100_000])
def test_a_file_that_is_not_a_session_is_refused(tmp_path, data):
    (path := tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(ProofwalkError, match="not a valid session"):
        from_json(path)


def test_a_file_over_the_limit_is_refused(exported, monkeypatch):
    monkeypatch.setattr(document, "MAX_IMPORT_BYTES", 100)
    with pytest.raises(ProofwalkError, match="over the limit"):
        from_json(exported())
