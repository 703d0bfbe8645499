"""Hands a text to the person's own editor."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from textual.app import App, SuspendNotSupported

from ...core.errors import ProofwalkError


def edited(app: App[object], text: str) -> str:
    editor = (
        os.environ.get("VISUAL")
        or os.environ.get("EDITOR")
        or ("notepad" if os.name == "nt" else "vi")
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tactic.lean"
        path.write_text(f"{text}\n", encoding="utf-8")
        try:
            with app.suspend():
                problem = _run(editor, path)
        except SuspendNotSupported:
            problem = _run(editor, path)
        if problem:
            raise ProofwalkError(f"The editor `{editor}` {problem}, so the tactic is as it was.")
        return path.read_text(encoding="utf-8", errors="replace").rstrip()


def _run(editor: str, path: Path) -> str:
    """It must not raise: Textual would not take the terminal back."""
    try:
        words = [word.strip('"') for word in shlex.split(editor, posix=os.name != "nt")]
        status = subprocess.run([*words, str(path)], check=False).returncode
    except OSError, ValueError, KeyboardInterrupt:
        return "could not be run"
    return f"ended with status {status}" if status else "" if path.is_file() else "left no file"
