"""The choice of an engine, and what the language server's must match of the driver's work."""

import subprocess
import sys
import textwrap

import pytest
from msgspec.structs import replace

from proofwalk.core import inspector
from proofwalk.core.corpus.files import trace_files
from proofwalk.core.errors import ProofwalkError
from proofwalk.core.lean import build
from proofwalk.core.lean.holes import commands
from proofwalk.core.lean.lsp import launch, server
from proofwalk.core.lean.lsp.bridge import SKELETON_CHARACTERS
from proofwalk.core.lean.target import Target
from proofwalk.core.session import Session
from proofwalk.core.settings import Settings
from proofwalk.core.store.records import Place
from proofwalk.tui.commands import opening


@pytest.fixture
def driver_source(tmp_path, monkeypatch):
    """Puts this text in the place of the driver's sources, with an empty cache."""

    def use(text):
        (tmp_path / "driver").mkdir()
        (tmp_path / "driver" / "Main.lean").write_text(text)
        monkeypatch.setattr(build, "SOURCES", tmp_path / "driver")
        monkeypatch.setattr(build, "cache_dir", lambda: tmp_path / "cache")

    return use


async def test_where_the_driver_does_not_build_the_server_takes_over_and_one_line_says_so(
    toolchain, driver_source, lean_file, monkeypatch, capsys
):
    driver_source("def main := Lean.Renamed.inThisVersion\n")
    target = Target(lean_file("theorem a : 1 < 2 := by sorry\n"))
    for _ in range(2):
        async with (
            await opening.open_file(target, Settings(sources=("automation",))) as workspace,
            await Session.open(workspace, await workspace.first_hole()) as session,
        ):
            await session.apply("decide")
            assert (workspace.engine.name, session.tree.verdict.status) == ("lsp", "proved")
            assert workspace.notices == [build.fallback_notice(toolchain)]
    said = capsys.readouterr().err
    assert (said.count("Building the driver"), said.count("language server")) == (1, 1)
    monkeypatch.setattr(build, "_failed_in_this_run", set())
    assert not build.will_build(toolchain, None)
    with pytest.raises(ProofwalkError, match=r"(?s)does not build on Lean.*Renamed"):
        build.choose_engine(toolchain, "driver")
    with pytest.raises(ProofwalkError, match="needs the driver"):
        await trace_files([target.path], toolchain, 1, print)


@pytest.mark.parametrize(
    "accident", ["IO.Process.exit 137", 'throw (IO.userError "No space left on device")']
)
def test_a_build_that_met_an_accident_is_tried_again_in_the_next_run(
    toolchain, driver_source, monkeypatch, accident
):
    driver_source(f"#eval ({accident} : IO Unit)\n")
    assert build.choose_engine(toolchain, None) == "lsp"
    assert not build.will_build(toolchain, None)
    monkeypatch.setattr(build, "_failed_in_this_run", set())
    assert build.will_build(toolchain, None)


@pytest.mark.parametrize("name", ["Holes.lean", "MoreHoles.lean"])
async def test_both_engines_find_the_same_commands_and_holes(opened, cases, name):
    async def found(engine):
        workspace = await opened(cases / name, engine=engine)
        outlines = [(o.start, o.stop, o.has_sorry) async for _, o in commands(workspace.engine)]
        return outlines, [hole async for hole in workspace.holes()]

    assert await found("lsp") == await found("driver")


PROGRAMS = """
    inductive Tree | leaf | node (left : Tree) (value : Nat) (right : Tree)
    def Tree.size : Tree → Nat | leaf => 0 | node l _ r => l.size + 1 + r.size
    def Tree.flip : Tree → Tree | leaf => leaf | node l v r => node r.flip v l.flip
    theorem flip_size (t : Tree) : t.flip.size = t.size := by sorry
    theorem each (n : Nat) (h : n < 3) (p : Prop) (hp : p) : n < 4 ∧ p := by
      constructor <;> sorry
    example (p q : Prop) (hp : p) (hq : q) : /- 🙂 -/ p ∧ q ∧ p := ⟨sorry, by constructor⟩
    instance : Inhabited { n : Nat // 2 < n } := ⟨3, sorry⟩
    def halve (n : Nat) : Nat := if h : n < 2 then 0 else halve (n - 2) + 1
    decreasing_by sorry
    theorem nested (p : Prop) : (p → p) ∧ True := by
      constructor
      · intro hp -- two blocks end here
"""


def test_the_server_proves_by_induction_and_writes_each_kind_of_hole(
    proofwalk, lean_file, plain_lean
):
    path = lean_file(PROGRAMS)
    flags = ("--engine", "lsp", "--sources", "automation,structure", "--time", 120)
    done = proofwalk("prove", path, "--write", "--json", *flags)
    assert [row["status"] for row in done.rows] == ["proved"] * 8
    assert plain_lean(path) == []


async def test_the_server_reads_from_a_goal_what_the_sources_need(session_at):
    async def facts(engine):
        session = await session_at(
            """
            inductive Even : Nat → Prop | zero : Even 0 | step : Even n → Even (n + 2)
            def inc (n : Nat) := n + 1
            def total : List Nat → Nat | [] => 0 | x :: xs => inc x + total xs
            theorem a (xs : List Nat) (b : Bool) (h : Even (total xs)) (k : b ∨ xs = []) :
                ∀ m, total xs ≤ m → Even m := by sorry
            """,
            engine=engine,
        )
        read = (await (await session.attached()).context(session.cursor)).facts
        own = {(d.name, d.is_recursive, d.depth) for d in read.definitions if d.home == "file"}
        shapes = [(h.name, h.role, h.form, h.constructors, h.is_recursive) for h in read.hypotheses]
        calls = [(c.function, c.arguments, c.is_recursive, c.in_target) for c in read.calls]
        return shapes, own, calls, read.binders[0], read.predicates

    assert await facts("lsp") == await facts("driver")


@pytest.mark.contract
async def test_a_lake_project_gives_its_imports_and_options_and_gains_nothing(
    session_at, lean_file, toolchain, tmp_path
):
    lean_file('name = "p"\nleanOptions = { autoImplicit = false }\n', "lakefile.toml")
    path = lean_file(
        "theorem loose : xs = xs := rfl\ntheorem a : 1 = 1 := by sorry\n", "Loose.lean"
    )
    before = set(tmp_path.rglob("*"))
    session = await session_at(path, line=2)
    await session.apply("rfl")
    assert session.tree.verdict.status == "proved"
    assert "xs" in (await session.workspace.engine.scan(0))[0].errors[0].text
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.contract
async def test_another_hole_neither_taints_a_proof_nor_hides_an_unfinished_lemma(session_at):
    session = await session_at(
        """
        namespace N
        @[simp] private theorem gap (n : Nat) : n * n + 1 ≠ 2 * n + 3 := by sorry
        protected theorem both (n : Nat) : n * n + 1 ≠ 2 * n + 3 ∧ 1 = 2 := ⟨sorry, sorry⟩
        """,
        line=3,
    )
    await session.apply("simp only [ne_eq, gap, not_false_eq_true]")
    assert (session.tree.verdict.status, session.tree.verdict.unfinished) == (
        "conditional",
        ("N.gap",),
    )
    other = await session_at("theorem b : 1 = 1 ∧ 1 = 2 := ⟨sorry, sorry⟩\n")
    await other.apply("rfl")
    assert other.tree.verdict.status == "proved"


@pytest.mark.parametrize(
    "claim",
    [
        "theorem a : 1 = 2 := by sorry",
        "example : 1 = 2 ∧ 2 = 3 := ⟨by sorry, sorry⟩",
        "set_option warn.sorry false in\ntheorem a : 1 = 2 := by sorry",
    ],
)
async def test_a_sorry_that_a_macro_hides_is_caught_by_the_servers_final_check(session_at, claim):
    session = await session_at(f'macro "magic" : tactic => `(tactic| sorry)\n{claim}', engine="lsp")
    assert (await session.apply("magic")).status == "rejected"
    assert not session.tree.verdict.accepted


async def test_the_server_vouches_for_no_declaration_that_it_cannot_name(session_at):
    session = await session_at(
        """
        macro "fact" n:ident ":" t:term ":=" v:term : command => `(theorem $n : $t := $v)
        axiom wrong : 1 = 2
        theorem a : True := (trivial) fact b : 1 = 2 := by sorry
        """,
        engine="lsp",
    )
    await session.apply("exact wrong")
    assert session.tree.verdict.status == "conditional"
    assert "cannot tell which declaration" in session.tree.verdict.message


@pytest.mark.parametrize(
    ("answer", "status"), [("no axioms in a `module`", "conditional"), ("new words", "error")]
)
async def test_without_leans_list_of_axioms_nothing_is_proved(session_at, answer, status):
    session = await session_at(
        f"""
        macro_rules | `(#print axioms $_) => `(#print "{answer}")
        theorem a : True := by sorry
        """,
        engine="lsp",
    )
    await session.apply("trivial")
    assert session.tree.verdict.status == status


async def test_the_server_sees_a_projects_imports_and_names_an_unfinished_one(
    session_at, lean_file, toolchain, tmp_path
):
    lean_file('name = "p"\n[[lean_lib]]\nname = "Base"\n', "lakefile.toml")
    base = "def twice : Nat → Nat | 0 => 0 | n + 1 => twice n + 2\n"
    lean_file(base + "theorem gap (n : Nat) : twice n = 2 * n := sorry\n", "Base.lean")
    subprocess.run(
        [toolchain.program("lake"), "build", "Base"],
        cwd=tmp_path,
        env=toolchain.environment(),
        capture_output=True,
        check=True,
    )
    session = await session_at(
        "import Base\ntheorem a (n : Nat) : twice n = 2 * n := by sorry\n", engine="lsp"
    )
    facts = (await (await session.attached()).context(session.cursor)).facts
    assert [(d.name, d.home, d.is_recursive) for d in facts.definitions] == [
        ("twice", "project", True)
    ]
    await session.apply("exact gap n")
    assert session.tree.verdict.unfinished == ("gap",)


async def test_steps_skip_a_long_files_proofs_and_the_final_check_does_not(session_at):
    padding = f"/- {'.' * SKELETON_CHARACTERS} -/"
    session = await session_at(
        f"""
        theorem sound : 1 < 2 := by skip; {padding} decide
        theorem broken : 1 < 2 := by fail
        theorem a : 1 < 2 := by sorry
        """,
        line=3,
        engine="lsp",
    )
    await session.apply("exact broken")
    assert session.tree.verdict.unfinished == ("broken",)
    session.undo()
    await session.apply("exact sound")
    assert session.tree.verdict.status == "proved"


async def test_a_session_goes_on_under_the_other_engine_and_shows_what_is_asked(session_at, opened):
    # The server's engine takes the first two commands for one.
    first = await session_at(
        "def one := 1 #check one\ntheorem a (n : Nat) : n + 0 = n ∧ True := by sorry\n"
    )
    history = []
    fresh = Session(first.workspace, first.hole, first.source, type(first.tree)(), None)
    fresh.tree.listeners.append(history.append)
    await fresh.attached()
    await fresh.apply("constructor")
    await fresh.close()
    workspace = await opened(first.workspace.path, engine="lsp")
    place = Place(str(workspace.path), first.source, first.hole, "another")
    async with Session.resume(workspace, place, history, None) as session:
        [goal] = await inspector.goals_with(session, session.cursor, {"pp.explicit": "true"})
        assert "@HAdd.hAdd" in goal
        assert "n + m = m + n" in await inspector.statement_of(session, "Nat.add_comm")
        await session.apply("rfl")
        await session.apply("trivial")
        assert session.tree.verdict.status == "proved"
        assert session.hole == replace(first.hole, command=1)


async def test_a_bad_import_gets_one_message_from_the_server(opened):
    workspace = await opened("import Nowhere\ntheorem a : True := by sorry\n", engine="lsp")
    with pytest.raises(ProofwalkError, match=r"bad import.*Nowhere"):
        await workspace.first_hole()


async def messages_of(lean, path, text):
    started = []

    class Watched(launch.Launch):
        async def start(self, *how):
            started.append(await super().start(*how))
            return started[-1]

    lean = server.Server(Watched(str(lean), path, None), "", lambda: None)
    try:
        async with lean.turn(""):
            return [(m.start, m.is_error) for m in await lean.elaborate(text)]
    finally:
        lean.kill()
        for process in started:
            await process.wait()


async def test_a_lean_that_refuses_one_way_of_starting_is_started_in_the_next(
    toolchain, tmp_path, monkeypatch
):
    monkeypatch.setattr(server, "WAYS", (("--no-such-flag",), launch.WAYS[-1]))
    text = "/- 🙂 -/ example : False := trivial"
    found = await messages_of(toolchain.program("lean"), tmp_path / "A.lean", text)
    assert found == [(text.index("trivial"), True)]


LATE_LEAN = """
    import json, sys, time

    def send(**message):
        body = json.dumps(message)
        print(f"Content-Length: {len(body)}\\r\\n\\r\\n{body}", end="", flush=True)

    def publish(version, diagnostics):
        params = {"version": version, "diagnostics": diagnostics}
        send(method="textDocument/publishDiagnostics", params=params)

    start = {"line": 0, "character": 0}
    error = {"range": {"start": start, "end": start}, "severity": 1, "message": "false"}
    while line := sys.stdin.buffer.readline():
        message = json.loads(sys.stdin.buffer.read(int(line.split()[1]) + 2))
        if message["method"] == "textDocument/waitForDiagnostics":
            version = message["params"]["version"]
            publish(version - 1, [])
            send(id=message["id"], result={})
            time.sleep(0.1)
            publish(version, [error] * (version > 1))
"""


async def test_the_diagnostics_of_an_older_version_are_never_taken_for_an_answer(tmp_path):
    lean = tmp_path / "lean"
    lean.write_text(f"#!{sys.executable}\n{textwrap.dedent(LATE_LEAN)}")
    lean.chmod(0o755)
    assert await messages_of(lean, tmp_path / "A.lean", "theorem") == [(0, True)]
