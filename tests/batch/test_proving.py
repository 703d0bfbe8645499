import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

EASY = "theorem {} (n : Nat) : n ≤ n + {} :=\n  sorry\n"
HARD = "theorem hard (f : Nat → Nat) : ∃ n, f n ≤ f (n + 1) := sorry\n"
LEANING = """\
opaque secret : Nat
axiom hidden : secret = 3
@[simp] theorem known : secret = 3 := by
  have := hidden
  sorry
theorem both (p : Prop) (h : p) : p ∧ secret + 0 = 3 := by
  constructor
  · sorry
  · sorry
theorem last : secret + 1 = 4 := sorry"""


@pytest.fixture
def interrupted(started, gate, lean_file):
    """Runs `prove` until `hard` and `a` have ended and `b` is next."""

    def run(*flags, by=None):
        path = lean_file(HARD + EASY.format("a", 1) + gate.command + EASY.format("b", 2))
        gate.shut()
        process = started("prove", path, *flags)
        gate.reached(process)
        process.send_signal(by) if by else process.kill()
        assert [row["decl"] for row in process.finish()] == ["hard", "a"]
        gate.open()
        return path, process

    return run


def summary(rows):
    return [(row["decl"], row["status"], row["kept"]) for row in rows]


def test_the_diff_is_what_write_writes_and_a_bad_file_stops_no_other(
    proofwalk, lean_file, tmp_path, flags
):
    path, old = tmp_path / "work" / "B b.lean", LEANING.replace("\n", "\r\n")
    lean_file("import Nowhere\n", "work/A.lean")
    path.write_bytes(old.encode())
    arguments = ("prove", "work", *flags, "--jobs", "1")
    program = Path(sys.executable).with_name("proofwalk")
    shown = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, check=False)
    assert (shown.returncode, path.read_bytes()) == (2, old.encode())
    assert b"A.lean has a bad import" in shown.stderr
    assert b"[4/4] work/B b.lean:10  last  proved" in shown.stderr
    # On disk, `known` still has its `sorry`, and the saved sessions speak of that file.
    saved = proofwalk("sessions", "list", "--json").rows
    assert (saved[0]["decl"], saved[0]["status"]) == ("last", "conditional")
    subprocess.run(["git", "apply"], input=shown.stdout, cwd=tmp_path, check=True)
    patched = path.read_bytes()
    path.write_bytes(old.encode())
    rows = proofwalk(*arguments, "--write", "--json").rows
    assert [(row["status"], row["kept"]) for row in rows] == [("proved", False)] * 4
    assert path.read_bytes() == patched
    assert b"sorry" not in patched


def test_ctrl_c_loses_nothing_and_a_finished_run_is_not_replayed(interrupted, started, tmp_path):
    path, first = interrupted(by=signal.SIGINT)
    assert (first.returncode, list(tmp_path.iterdir())) == (130, [path])
    rows = started("prove", path).finish()
    assert summary(rows) == [("hard", "open", True), ("a", "proved", True), ("b", "proved", False)]
    assert not any(row["kept"] for row in started("prove", path).finish())


def test_a_killed_write_goes_on_at_the_holes_that_are_left(interrupted, started, plain_lean):
    path, _ = interrupted("--write")
    run = started("prove", path, "--write")
    assert summary(run.finish()) == [("hard", "open", True), ("b", "proved", False)]
    assert run.returncode == 1
    assert [each[:2] for each in plain_lean(path)] == ["1:"]


def test_a_kept_proof_is_checked_again_and_any_change_voids_the_rest(interrupted, started, home):
    path, _ = interrupted()
    [journal] = (home / "runs").iterdir()
    kept, text = journal.read_text(), path.read_text()
    assert not any(row["kept"] for row in started("prove", path, "--seed", 1).finish())
    path.write_text(text + "-- more\n")
    assert not any(row["kept"] for row in started("prove", path).finish())
    path.write_text(text)
    head, _, tail = kept.partition('"steps":{"0":["')
    forged = '"steps":{"0":["sorry' + tail[tail.index('"') :]
    journal.write_text(head + forged + '{"type":"Outco')
    run = started("prove", path, "--write")
    assert summary(run.finish())[:2] == [("hard", "open", True), ("a", "proved", False)]
    assert "the kept proof does not hold" in run.said
    assert path.read_text().count("sorry") == 1


def test_an_edit_during_the_run_is_kept(started, gate, lean_file, plain_lean):
    path = lean_file(EASY.format("a", 1) + gate.command + EASY.format("b", 2) + EASY.format("c", 3))
    gate.shut()
    run = started("prove", path, "--write")
    gate.reached(run)
    path.write_text("-- mine\n" + path.read_text().replace("n + 3", "n + 30"))
    gate.open()
    rows = run.finish()
    assert [(row["line"], row["written"]) for row in rows] == [(2, True), (12, True), (14, True)]
    assert path.read_text().startswith("-- mine\n")
    assert ("n + 30" in path.read_text(), plain_lean(path)) == (True, [])


def test_writing_an_import_neither_stops_its_importers_nor_their_resuming(
    started, gate, lean_file, toolchain
):
    root = lean_file('name = "p"\n[[lean_lib]]\nname = "A"\nroots = ["A", "B"]\n', "lakefile.toml")
    lean_file("def two := 2\n" + EASY.format("a", 1), "A.lean")
    holes = EASY.format("b", "two") + gate.command + EASY.format("c", "two")
    last = lean_file("import A\n" + holes, "B.lean")
    build = [toolchain.program("lake"), "build", "+A"]
    subprocess.run(build, cwd=root.parent, env=toolchain.environment(), check=True)
    gate.shut()
    run = started("prove", ".", "--write")
    gate.reached(run)
    run.kill()
    assert summary(run.finish()) == [("a", "proved", False), ("b", "proved", False)]
    gate.open()
    run = started("prove", ".", "--write")
    assert summary(run.finish()) == [("c", "proved", False)], run.said
    assert (run.returncode, "sorry" in last.read_text()) == (0, False)


def test_a_terminal_gets_a_live_line_that_leaves_no_trace(lean_file, toolchain, flags):
    import pty

    import pyte

    path, (ours, theirs) = lean_file(EASY.format("a", 1)), pty.openpty()
    command = [Path(sys.executable).with_name("proofwalk"), "prove", path.name, *flags]
    env = os.environ | {"TERM": "xterm"}
    subprocess.run(command, cwd=path.parent, env=env, stdout=theirs, stderr=theirs, check=True)
    os.write(theirs, b"END")
    drawn = b""
    while not drawn.endswith(b"END"):
        drawn += os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(drawn)
    assert "0:00 · starting Lean" in drawn.decode()
    assert screen.display[0].startswith("Example.lean:2  a  proved")
    assert [line.rstrip() for line in screen.display[1:3]] == [
        "--- a/Example.lean",
        "+++ b/Example.lean",
    ]
    assert not any("0:0" in line or "[1/1]" in line for line in screen.display)
