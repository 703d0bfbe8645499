"""
LeanDojo's Benchmark files, and its `Dojo` on our engine. The names here stand in for those of
`lean_dojo`. They are loaded when first used, since the files need no lean-dojo.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .gym import Dojo as Dojo
    from .gym import check_proof as check_proof
    from .theirs import *  # noqa: F403

if not TYPE_CHECKING:
    _OURS = ("Dojo", "check_proof")

    def __getattr__(name: str) -> object:
        if name in _OURS:
            return getattr(import_module(".gym", __name__), name)
        # Python also asks here for a submodule that is not loaded yet, and those are in lower case.
        if name == "__all__" or name[0].isupper():
            theirs = import_module(".theirs", __name__)
            return [*_OURS, *theirs.__all__] if name == "__all__" else getattr(theirs, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
