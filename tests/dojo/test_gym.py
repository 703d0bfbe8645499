import os
import subprocess
import sys
from pathlib import Path

import dotenv

from proofwalk.core.dojo.token import hidden_token


def test_the_dojo_with_the_real_lean_dojo(toolchain, tmp_path):
    offline = {"GITHUB_ACCESS_TOKEN": "", "DISABLE_REMOTE_CACHE": "1"}
    folders = {"CACHE_DIR": str(tmp_path / "cache"), "TMP_DIR": str(tmp_path)}
    cases = Path(__file__).with_name("with_lean_dojo.py")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "inner", cases],
        env=os.environ | offline | folders,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_lean_dojo_is_shown_no_token_and_the_program_keeps_its_own(monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_ACCESS_TOKEN", "made-up")
    (tmp_path / ".env").write_text("GITHUB_ACCESS_TOKEN=also-made-up\n")
    with hidden_token():
        dotenv.load_dotenv(tmp_path / ".env")
        assert not os.environ["GITHUB_ACCESS_TOKEN"]
    assert os.environ["GITHUB_ACCESS_TOKEN"] == "made-up"
