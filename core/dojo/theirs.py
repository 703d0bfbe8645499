# lean-dojo is annotated, but does not say so.
# pyright: reportMissingTypeStubs=false
"""lean-dojo's own classes, had without the network. No other module imports lean-dojo."""

import os
from pathlib import Path

from .checkouts import head_of, normal_url
from .token import hidden_token

try:
    with hidden_token():
        import lean_dojo
        from lean_dojo import (
            Declaration,
            DojoCrashError,
            DojoInitError,
            DojoTacticTimeoutError,
            Goal,
            LeanError,
            Pos,
            ProofFinished,
            ProofGivenUp,
            TacticResult,
            TacticState,
            Theorem,
        )
        from lean_dojo.data_extraction.lean import RepoType
except ModuleNotFoundError as error:
    raise ImportError(
        "The Dojo needs an extra: in proofwalk's folder, "
        'run `pip install --ignore-requires-python ".[dojo]"`.'
    ) from error

__all__ = [
    "Declaration",
    "DojoCrashError",
    "DojoInitError",
    "DojoTacticTimeoutError",
    "Goal",
    "LeanError",
    "LeanGitRepo",
    "Pos",
    "ProofFinished",
    "ProofGivenUp",
    "TacticResult",
    "TacticState",
    "Theorem",
]


class LeanGitRepo(lean_dojo.LeanGitRepo):
    """Only a name for a checkout. lean-dojo's own asks a server about it, even for a folder."""

    def __post_init__(self) -> None:
        url = os.fspath(self.url)
        if Path(url).is_dir():
            url, kind = str(Path(url).resolve()), RepoType.LOCAL
        else:
            url = normal_url(url)
            kind = RepoType.GITHUB if url.startswith("https://github.com/") else RepoType.REMOTE
        fields = {"url": url, "repo_type": kind, "repo": None, "lean_version": "unknown"}
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    @classmethod
    def from_path(cls, path: Path | str) -> LeanGitRepo:
        return cls(str(path), head_of(Path(path)))
