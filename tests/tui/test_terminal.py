"""The installed command on a real terminal."""

import pytest

from .terminal import Terminal

BOUND = "theorem t (a b c : Nat) : a + b = c → a ≤ c := by\n  sorry\n"


@pytest.fixture
def terminal(toolchain):
    started = []

    def start(*arguments):
        started.append(Terminal(*arguments))
        return started[-1]

    yield start
    for each in started:
        each.close()


def test_a_proof_is_typed_in_one_burst_written_and_resumed(terminal, lean_file, plain_lean):
    path = lean_file(BOUND)
    first = terminal(path, "--sources", "automation")
    first.sees("⊢ a + b = c → a ≤ c")
    first.send("iintro h\rq?a")
    assert first.ends() == 0
    assert b"proofwalk resume 1" in first.output

    second = terminal("resume", "--sources", "automation")
    second.sees("h : a + b = c")
    second.send("irw [\\l h]\riomega\r")
    second.sees("✓ Proved.")
    second.send("wq")
    assert second.ends() == 0
    assert path.read_text().endswith("intro h\n  rw [← h]\n  omega\n")
    assert plain_lean(path) == []


def test_keys_are_read_again_after_an_editor_has_had_the_terminal(terminal, lean_file, monkeypatch):
    editor = lean_file('#!/bin/sh\necho Editing; read line; echo "$line" > "$1"\n', "editor")
    editor.chmod(0o755)
    monkeypatch.setenv("VISUAL", str(editor))
    app = terminal(lean_file(BOUND), "--sources", "automation")
    app.sees("closes")
    app.answers("i\x0f", "Editing")
    app.answers("intro given\n", "given : a + b = c")
    app.sees("esc back")
    # Escape has no second byte, so only a wait can tell it from the start of a sequence.
    app.loses("\x1b", "esc back")
    app.send("q")
    assert app.ends() == 0


def test_a_broken_model_is_a_notice_and_the_other_sources_go_on(terminal, lean_file, tmp_path):
    (model := tmp_path / "broken.gguf").write_bytes(b"not a model")
    app = terminal(lean_file(BOUND), "--model", model)
    app.sees("closes")
    app.sees("GGUF")
    app.sees("model broken ✗")
    app.send("\x03")
    assert app.ends() == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [("def one := 1\n", b"has no hole."), (f"import Nowhere\n{BOUND}", b"has a bad import")],
)
def test_a_file_that_cannot_be_opened_gets_one_message(terminal, lean_file, source, message):
    app = terminal(lean_file(source))
    assert app.ends() == 2
    assert app.output.count(message) == 1


def test_a_wrong_call_is_refused_before_the_app_starts(proofwalk, lean_file):
    for arguments, message in (
        (["Missing.lean"], "Missing.lean: no such file."),
        ([lean_file(BOUND)], "The app needs a terminal."),
        (["resume"], "There is no session to resume."),
    ):
        done = proofwalk(*arguments)
        assert done.returncode == 2
        assert message in done.stderr
