"""The Python API, which docs/api.md describes. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import open_hole as open_hole
    from .errors import ProofwalkError as ProofwalkError
    from .plugins import PluginError as PluginError
    from .proof.changes import Verdict as Verdict
    from .proof.nodes import Edge as Edge
    from .proof.nodes import Node as Node
    from .search.strategy import Board as Board
    from .search.strategy import Choice as Choice
    from .search.strategy import Strategy as Strategy
    from .session import Session as Session
    from .settings import SearchSettings as SearchSettings
    from .settings import Settings as Settings
    from .suggest.context import Candidate as Candidate
    from .suggest.context import Context as Context
    from .workspace import Workspace as Workspace

_HOMES = {
    "open_hole": "api",
    "ProofwalkError": "errors",
    "PluginError": "plugins",
    "Verdict": "proof.changes",
    "Edge": "proof.nodes",
    "Node": "proof.nodes",
    "Board": "search.strategy",
    "Choice": "search.strategy",
    "Strategy": "search.strategy",
    "Session": "session",
    "SearchSettings": "settings",
    "Settings": "settings",
    "Candidate": "suggest.context",
    "Context": "suggest.context",
    "Workspace": "workspace",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
