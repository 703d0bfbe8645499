"""Kills processes while they save, and looks at what they left."""

import sqlite3
import subprocess
import sys
from contextlib import closing

from proofwalk.core.store.store import Store

from . import growing


def start(path, seed):
    command = [sys.executable, growing.__file__, path, str(seed)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def kill_and_check(path, child, seed, last_read=""):
    """Returns how many of its changes had been shown. All of those must be in the store."""
    child.kill()
    with child:
        lines = [line for line in (last_read, *child.stdout) if line[:-1] not in ("", "ready")]
    shown = [tuple(map(int, line.split())) for line in lines]
    with closing(Store(path)) as store:
        store.sessions()
        id, count = shown[-1] if shown else (None, 0)
        kept = list(store.read(id).changes()) if id else []
    assert len(kept) >= count
    assert kept == growing.grown(seed, len(kept))
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    return count
