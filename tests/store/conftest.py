from contextlib import closing

import pytest

from proofwalk.core.store.store import Store


@pytest.fixture
def store(home):
    with closing(Store()) as opened:
        yield opened


@pytest.fixture
def other(store):
    """A second instance on the same file."""
    with closing(Store()) as opened:
        yield opened
