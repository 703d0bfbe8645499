import asyncio
import stat

import pytest

from proofwalk.core import binding
from proofwalk.core.errors import ProofwalkError

SOURCE = (
    "-- é\ntheorem a (p q : Prop) (hp : p) (hq : q) : p ∧ q := by sorry -- note\n\ndef after := 1"
)
STEPS = ("constructor", "exact hp", "exact hq")
WRITTEN = SOURCE.replace(" sorry", "\n  constructor\n  · exact hp\n  · exact hq")


async def proved(session_at, path, steps=STEPS):
    session = await session_at(path)
    for tactic in steps:
        assert (await session.apply(tactic)).usable
    return session


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.contract
async def test_only_the_hole_changes_whatever_the_line_ends_or_the_path(
    session_at, tmp_path, newline
):
    path = tmp_path / "mes preuves" / "Théorème un.lean"
    path.parent.mkdir()
    path.write_bytes(SOURCE.replace("\n", newline).encode())
    await (await proved(session_at, path)).write()
    assert path.read_bytes() == WRITTEN.replace("\n", newline).encode()
    assert list(path.parent.iterdir()) == [path]


async def test_the_mode_and_a_symlink_are_kept(session_at, lean_file, tmp_path):
    real, link = lean_file(SOURCE, "real/A.lean"), tmp_path / "Link.lean"
    real.chmod(0o640)
    link.symlink_to(real)
    await (await proved(session_at, link)).write()
    assert link.is_symlink()
    assert real.read_text() == WRITTEN
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


async def test_a_read_only_file_is_refused(session_at, lean_file):
    path = lean_file(SOURCE)
    path.chmod(0o444)
    with pytest.raises(ProofwalkError, match="read-only"):
        await (await proved(session_at, path)).write()
    assert path.read_text() == SOURCE


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("-- é", "def before := 0\n\n-- è"),
        ("def after", "def later"),
        ("-- é", "import Std.Data.HashMap"),
        ("(hq : q)", "(hq : q) (n : Nat)"),
    ],
)
async def test_an_edit_made_meanwhile_is_kept(session_at, lean_file, old, new):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    path.write_text(SOURCE.replace(old, new))
    assert (await session.write()).status == "proved"
    assert path.read_text() == WRITTEN.replace(old, new)


@pytest.mark.parametrize(("old", "new"), [("sorry", "exact ⟨hp, hq⟩"), ("theorem a", "theorem b")])
async def test_nothing_is_written_where_the_hole_has_gone(session_at, lean_file, old, new):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    path.write_text(SOURCE.replace(old, new))
    with pytest.raises(ProofwalkError, match="nothing was written"):
        await session.write()
    assert path.read_text() == SOURCE.replace(old, new)


async def test_a_proof_that_an_edit_breaks_is_not_written(session_at, lean_file):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    edited = SOURCE.replace("(hq : q)", "(hq : p)")
    path.write_text(edited)
    with pytest.raises(ProofwalkError, match="nothing was written"):
        await session.write()
    assert path.read_text() == edited
    assert [node.goal.target for node in session.tree.open_nodes()] == ["q"]


async def test_a_partial_proof_is_written_then_completed_then_undone(
    session_at, lean_file, plain_lean
):
    path = lean_file(SOURCE)
    session = await proved(session_at, path, STEPS[:2])
    assert (await session.write()).status == "open"
    assert path.read_text() == WRITTEN.replace("exact hq", "sorry")
    assert plain_lean(path) == ["2: declaration uses `sorry`"]
    await session.apply(STEPS[2])
    assert (await session.write()).status == "proved"
    assert path.read_text() == WRITTEN
    await session.unwrite()
    assert path.read_text() == SOURCE


async def test_undoing_a_write_keeps_a_later_edit(session_at, lean_file):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    await session.write()
    path.write_text(WRITTEN + "\n-- mine\n")
    with pytest.raises(ProofwalkError, match="changed on disk"):
        await session.unwrite()
    assert path.read_text().endswith("-- mine\n")


async def test_a_proof_is_written_again_after_the_write_was_undone_here_or_in_an_editor(
    session_at, lean_file
):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    await session.write()
    path.write_text(SOURCE)
    await session.write()
    await session.settle()
    await session.unwrite()
    await session.write()
    assert path.read_text() == WRITTEN


@pytest.mark.parametrize(("old", "new"), [("theorem a", "theorem b"), ("-- é", "import Nowhere")])
async def test_a_hole_that_a_passing_mistake_hid_is_found_again(session_at, lean_file, old, new):
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    path.write_text(SOURCE.replace(old, new))
    with pytest.raises(ProofwalkError):
        await session.write()
    path.write_text(f"\n{SOURCE}")
    assert (await session.write()).status == "proved"
    assert path.read_text() == f"\n{WRITTEN}"


async def test_nothing_is_written_while_a_new_import_is_unbuilt(session_at, lean_file):
    lean_file('name = "p"\n[[lean_lib]]\nname = "Base"\n', "lakefile.toml")
    lean_file("", "Base.lean")
    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    path.write_text(f"import Base\n{SOURCE}")
    for _ in range(2):
        with pytest.raises(ProofwalkError, match="unbuilt"):
            await session.write()
    assert path.read_text() == f"import Base\n{SOURCE}"


async def test_a_verdict_does_not_outlive_an_edit_when_catching_up_is_interrupted(
    session_at, lean_file, monkeypatch
):
    async def interrupted(*_):
        raise asyncio.CancelledError

    path = lean_file(SOURCE)
    session = await proved(session_at, path)
    path.write_text(SOURCE.replace("(hq : q)", "(hq : p)"))
    await session.workspace.refresh()
    with monkeypatch.context() as patch, pytest.raises(asyncio.CancelledError):
        patch.setattr(binding, "numbered", interrupted)
        await session.settle()
    assert session.verdict.status == "open"
    assert (await session.settle()).status == "open"
    assert [node.goal.target for node in session.tree.open_nodes()] == ["q"]


async def test_a_refuted_lemma_may_be_cited_once_its_statement_is_edited(
    session_at, opened, lean_file
):
    source = "theorem a : 1 = 2 := sorry\ntheorem b : [2] = [] := sorry\n"
    path = lean_file(source)
    workspace = await opened(path, sources=("structure",))
    for name in "ab":
        await (await session_at(workspace, decl=name)).prove()
    assert workspace.resources.refuted == {"a", "b"}
    path.write_text(source.replace("[2]", "[]"))
    await workspace.refresh()
    assert workspace.resources.refuted == {"a"}


async def test_a_comment_in_front_of_a_proofs_equations_does_not_swallow_the_new_proof(session_at):
    source = "theorem a : ∀ b : Bool, b = b -- by cases\n  | true => rfl\n  | false => rfl\n"
    session = await session_at(source, decl="a")
    await session.apply("simp")
    assert session.verdict.status == "proved"
