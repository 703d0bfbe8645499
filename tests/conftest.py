"""Fixtures that open inline Lean on the real toolchain, and keep each test's files to itself."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import msgspec
import pytest

from proofwalk.core.lean.build import build_driver
from proofwalk.core.lean.project.toolchain import find_toolchain
from proofwalk.core.lean.target import Target
from proofwalk.core.session import Session
from proofwalk.core.settings import ENGINES, Settings
from proofwalk.core.workspace import Workspace

QUICK_SOURCES = ("automation", "structure", "premises", "memory")


def pytest_configure(config):
    config.addinivalue_line("markers", "contract: both engines must pass it")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("contract"):
        metafunc.parametrize("engine", ENGINES)


@pytest.fixture
def engine():
    """The one that `opened` and `proofwalk` ask for. A `contract` test gets each in turn."""


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PROOFWALK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def toolchain():
    found = find_toolchain(Path.cwd())
    build_driver(found)
    return found


@pytest.fixture(scope="session")
def cases():
    return Path(__file__).parent / "cases"


@pytest.fixture
def lean_file(tmp_path):
    """Writes a snippet, dedented, and returns its path."""

    def write(source, name="Example.lean"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # `dedent` takes the CR off a blank line.
        text = source if "\r" in source else textwrap.dedent(source)
        path.write_bytes(text.lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def plain_lean(toolchain):
    """What plain `lean` says against a file: its errors, and its warnings about `sorry`."""

    def complaints(path):
        done = subprocess.run(
            [toolchain.program("lean"), "--json", str(path)], capture_output=True, check=False
        )
        messages = [msgspec.json.decode(line) for line in done.stdout.splitlines()]
        found = [m for m in messages if m["severity"] == "error" or "`sorry`" in m["data"]]
        assert found or done.returncode == 0, done.stderr
        return [f"{m['pos']['line']}: {m['data']}" for m in found]

    return complaints


@pytest.fixture
async def opened(toolchain, lean_file, engine):
    """Opens a snippet or a path as a workspace. The model is left out unless it is asked for."""
    workspaces = []

    async def open_(source, **settings):
        path = source if isinstance(source, Path) else lean_file(source)
        usual = {"sources": QUICK_SOURCES, "jobs": 2, "engine": engine}
        chosen = msgspec.convert(usual | settings, Settings)
        workspaces.append(await Workspace.open(path, chosen))
        return workspaces[-1]

    yield open_
    for workspace in workspaces:
        await workspace.close()


@pytest.fixture
async def session_at(opened):
    """Opens a session at a snippet's first hole, or at a line or a declaration."""
    sessions = []

    async def open_(source, line=None, decl=None, **settings):
        workspace = source if isinstance(source, Workspace) else await opened(source, **settings)
        hole = await workspace.first_hole(Target(workspace.path, line, decl=decl))
        sessions.append(await Session.open(workspace, hole))
        return sessions[-1]

    yield open_
    for session in sessions:
        await session.close()


@pytest.fixture
def proofwalk(toolchain, tmp_path, engine):
    """Runs the installed command in the test's folder. `.rows` has its JSON lines."""

    def run(*arguments, env=None):
        arguments = (*arguments, "--engine", engine) if engine else arguments
        done = subprocess.run(
            [Path(sys.executable).with_name("proofwalk"), *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert "Traceback" not in done.stderr, done.stderr
        lines = done.stdout.split("\n")[:-1] if "--json" in arguments else []
        done.rows = [msgspec.json.decode(line) for line in lines]
        return done

    return run
