"""Finds the folder on this machine that stands for a repository, and a Benchmark's files in it."""

import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

import msgspec
from filelock import FileLock

from ..errors import ProofwalkError
from ..lean.project import lake_root
from ..paths import data_dir

_PACKAGES = ".lake/packages"


def head_of(folder: Path) -> str:
    """Empty outside a git repository."""
    return _git(folder, "rev-parse", "--verify", "HEAD")


def git_root(folder: Path) -> Path | None:
    top = _git(folder, "rev-parse", "--show-toplevel")
    return Path(top).resolve() if top else None


def origin_of(folder: Path) -> str:
    """Empty where there is no remote."""
    return normal_url(_git(folder, "config", "--get", "remote.origin.url"))


def normal_url(url: str) -> str:
    """As a Benchmark spells it. A user and a token in it are dropped."""
    url = re.sub(r"^(?:ssh://)?git@github\.com[:/]", "https://github.com/", url)
    url = re.sub(r"^(\w+://)[^/]*@", r"\1", url).rstrip("/")
    return url.removesuffix(".git") if "://" in url else url


def repository_of(file: Path, root: Path) -> Path:
    """The dependency's folder for a file of one, and else `root`."""
    packages = root / _PACKAGES
    return packages / file.relative_to(packages).parts[0] if packages in file.parents else root


def other_commit(folder: Path, commit: str) -> str | None:
    """A line that says so, if the folder is known to be at another commit."""
    head = head_of(folder)
    if not head or not re.fullmatch(r"[0-9a-f]{7,}", commit) or head.startswith(commit):
        return None
    return f"{folder} is at commit {head[:10]}, not {commit[:10]}, so its theorems may differ."


def file_in(root: Path, file_path: str) -> Path | None:
    """A dependency's file may be named from the project's folder, or from its own."""
    relative = Path(re.sub(r"^lake-packages/", f"{_PACKAGES}/", file_path))
    if relative.anchor or ".." in relative.parts or not file_path.isprintable():
        return None
    if (root / relative).is_file():
        return root / relative
    found = [p / relative for p in (root / _PACKAGES).glob("*") if (p / relative).is_file()]
    return found[0] if len(found) == 1 else None


def remember(repositories: Iterable[tuple[str, str]], root: Path) -> None:
    """Each is a URL and a commit."""
    path = _registry()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        known = _known() | {_key(*each): str(root.resolve()) for each in repositories}
        draft = path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(known)))
        draft.replace(path)


def find_checkout(url: str, commit: str) -> Path:
    """Nothing is ever cloned."""
    for folder in (_known().get(_key(url, commit)), url.removeprefix("file://")):
        if folder and Path(folder).is_dir():
            return Path(folder)
    if url and (here := lake_root(Path.cwd())) and origin_of(here) == normal_url(url):
        return here
    cache = Path(os.environ.get("CACHE_DIR") or Path.home() / ".cache" / "lean_dojo")
    name = normal_url(url).rpartition("/")[2]
    for traced in cache.glob("*"):
        if traced.name.endswith(f"-{name}-{commit}") and (traced / name).is_dir():
            return traced / name
    raise ProofwalkError(
        f"No checkout of {normal_url(url) or 'the repository'} at {commit[:10] or 'its commit'} is "
        "known. Name one with `proofwalk dojo import BENCHMARK.json CHECKOUT`."
    )


def _key(url: str, commit: str) -> str:
    return f"{normal_url(url)}@{commit}"


def _registry() -> Path:
    return data_dir() / "checkouts.json"


def _known() -> dict[str, str]:
    """Another import mends a damaged file."""
    try:
        return msgspec.json.decode(_registry().read_bytes(), type=dict[str, str])
    except OSError, msgspec.DecodeError:
        return {}


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError:
        return ""
    return done.stdout.decode(errors="replace").strip() if done.returncode == 0 else ""
