"""Where proofwalk keeps its files."""

import os
from pathlib import Path

import platformdirs

_NAME = "proofwalk"


def cache_dir() -> Path:
    """Downloads and build products: everything here can be made again."""
    return platformdirs.user_cache_path(_NAME)


def data_dir() -> Path:
    """Sessions."""
    return _home() or platformdirs.user_data_path(_NAME)


def config_dir() -> Path:
    """The configuration file and the person's own themes."""
    return _home() or platformdirs.user_config_path(_NAME)


def _home() -> Path | None:
    home = os.environ.get("PROOFWALK_HOME")
    return Path(home) if home else None
