"""Keeps lean-dojo from logging in to GitHub, which it does on import if it finds a token."""

import os
from collections.abc import Generator
from contextlib import contextmanager

_NAME = "GITHUB_ACCESS_TOKEN"


@contextmanager
def hidden_token() -> Generator[None]:
    token = os.environ.get(_NAME)
    # Empty rather than unset, or lean-dojo would fill it in from a `.env` file.
    os.environ[_NAME] = ""
    try:
        yield
    finally:
        if token is None:
            del os.environ[_NAME]
        else:
            os.environ[_NAME] = token
