"""The wheel, installed away from the checkout; completion; and `doctor`'s cures."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ("core", "tui", "themes")


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since a build leaves files behind and would take in those of an earlier one."""
    folder = tmp_path_factory.mktemp("source")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__py*", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Built from the sdist, so that a file missing from either is noticed."""
    out = tmp_path_factory.mktemp("dist")
    build = "import sys, setuptools.build_meta as b; getattr(b, sys.argv[1])(sys.argv[2])"
    run(sys.executable, "-c", build, "build_sdist", out, cwd=source)
    [sdist] = out.glob("*.tar.gz")
    run("tar", "xf", sdist, cwd=out)
    run(sys.executable, "-c", build, "build_wheel", out, cwd=out / sdist.name[: -len(".tar.gz")])
    return next(out.glob("*.whl"))


def test_the_wheel_holds_every_file_and_only_one_name(source, wheel):
    files = [path for name in FOLDERS for path in (source / name).rglob("*") if path.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {f"proofwalk/{path.relative_to(source).as_posix()}" for path in files}


def test_a_git_url_gives_the_same_files_as_the_wheel(source, wheel, tmp_path):
    shutil.copytree(source, clone := tmp_path / "clone")
    shutil.copy(ROOT / ".gitignore", clone)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "All")):
        run(*git, *words, cwd=clone)
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    run(sys.executable, "-m", "pip", "wheel", *offline, "-w", tmp_path, f"git+{clone.as_uri()}")
    with zipfile.ZipFile(wheel) as built, zipfile.ZipFile(tmp_path / wheel.name) as cloned:
        assert set(cloned.namelist()) == set(built.namelist())


def test_the_installed_wheel_opens_the_app_and_proves_with_the_bundled_model(
    wheel, toolchain, lean_file, plain_lean, tmp_path
):
    venv.create(home := tmp_path / "venv", symlinks=True)
    python, command = home / "bin" / "python", home / "bin" / "proofwalk"
    offline = ("--no-deps", "--no-index", "--no-compile")
    run(sys.executable, "-m", "pip", "--python", python, "install", *offline, wheel)
    # The dependencies are borrowed. A path added in this way does not bring the editable install.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run(command, "--version", cwd=tmp_path) == f"proofwalk {version}\n"
    file = lean_file("theorem t (xs : List Nat) : xs ++ [] = xs := by\n  sorry\n")
    search = ("--sources", "model", "--steps", "200", "--time", "120")
    run(command, "prove", file, "--write", *search, cwd=tmp_path)
    assert plain_lean(file) == []

    tutorial = """
import asyncio
from proofwalk.core.settings import Settings
from proofwalk.tui import app

async def main():
    opened = app.ProofwalkApp(Settings(sources=()), app.Start(tutorial=True))
    async with opened.run_test(), asyncio.timeout(90):
        while not opened.navigator.proof.walk:
            await asyncio.sleep(0.05)
    print(app.__file__)

asyncio.run(main())
"""
    assert Path(run(python, "-c", tutorial, cwd=tmp_path).strip()).is_relative_to(packages)


@pytest.mark.parametrize(
    ("shell", "typed", "wanted"),
    [
        ("bash", "proofwalk s", ["suggest", "setup", "sessions", "sort.lean"]),
        ("bash", "proofwalk --tut", ["--tutorial"]),
        ("bash", "proofwalk sort.lean --strat", ["--strategy"]),
        ("zsh", "proofwalk prove sort.lean --wr", ["--write"]),
        ("zsh", "proofwalk prove so", ["file\nso"]),
        ("bash", "proofwalk Ma", ["file,Ma"]),
        ("fish", "proofwalk sessions ex", ["export"]),
    ],
)
def test_completion_knows_commands_flags_and_files(proofwalk, lean_file, shell, typed, wanted):
    lean_file("", "sort.lean")
    asked = {
        "_PROOFWALK_COMPLETE": f"{shell}_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": typed.split()[-1] if shell == "fish" else str(typed.count(" ")),
    }
    offered = proofwalk(env=asked).stdout
    assert all(word in offered for word in wanted), offered


def test_completion_is_installed_once_and_works_in_a_new_bash(tmp_path):
    (tmp_path / ".bashrc").write_bytes(own := b"# caf\xe9\nalias l=ls")
    script = (
        "proofwalk --install-completion && proofwalk --install-completion && . ~/.bashrc; "
        "COMP_WORDS=(proofwalk sugg) COMP_CWORD=1; "
        '_proofwalk_completion proofwalk; echo "$COMPREPLY"'
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"HOME": str(tmp_path), "PATH": path}
    done = subprocess.run(["bash", "-c", script], env=env, cwd=tmp_path, capture_output=True)
    assert done.stdout.endswith(b"\nsuggest\n"), done
    start_up = (tmp_path / ".bashrc").read_bytes()
    assert start_up.startswith(own + b"\n") and start_up.count(b"source") == 1


def test_doctor_gives_the_cure_for_each_failure(proofwalk, lean_file, home, toolchain):
    lean_file("name = [\n", "lakefile.toml")
    lean_file("not a model", "broken.gguf")
    (home / "sessions.sqlite").write_text("not a store " * 100)
    done = proofwalk("doctor", "--json", "--model", "broken.gguf")
    failed = {row["check"]: row["detail"] for row in done.rows if not row["ok"]}
    assert done.returncode == 1
    assert failed.keys() == {"lake", "model", "store"}
    assert "lakefile.toml" in failed["lake"]
    assert "until `lake build` runs" in failed["lake"]
    assert "`proofwalk models use bundled`" in failed["model"]
    assert "Move it aside" in failed["store"]


def test_doctor_finds_a_broken_lean_configuration_and_terminal(lean_file, home, tmp_path):
    lean_file("#!/bin/sh\nexit 1\n", "bin/lean").chmod(0o755)
    (home / "config.toml").write_text("sources = 3\n")
    reader, writer = os.openpty()
    with os.fdopen(reader, "rb", buffering=0) as screen:
        subprocess.run(
            [Path(sys.executable).with_name("proofwalk"), "doctor"],
            env=os.environ | {"PATH": str(tmp_path / "bin"), "TERM": "dumb"},
            stdout=writer,
            check=False,
        )
        os.close(writer)
        shown = ""
        while "xterm-256color" not in shown:
            shown += screen.read(4096).decode()
    for cure in ("Mend the file", "take it off PATH", "It needs Lean", "✓ model", "✗ terminal"):
        assert cure in shown
