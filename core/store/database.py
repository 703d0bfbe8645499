"""The SQLite file: its format version, its transactions, and its faults in plain words."""

import sqlite3
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from ..errors import ProofwalkError

VERSION = 1
"""Of the tables, the batches and the JSON export alike. The tests pin it to `changes.py`."""

_APPLICATION = int.from_bytes(b"Pwlk")
_WAIT_MS = 5000


class StoreFault(ProofwalkError):
    pass


class Database:
    """Opened when it is first used, so that a bad store stops only what needs the store."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._damage: StoreFault | None = None

    @contextmanager
    def reading(self) -> Generator[sqlite3.Connection]:
        """One consistent view, whatever another instance writes meanwhile."""
        with self._explained(), self._connected() as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self, wait: bool = True) -> Generator[sqlite3.Connection]:
        """All or nothing. Once it has ended, killing the process loses none of it."""
        if self._damage:
            raise self._damage
        with self._explained(), self._connected() as db:
            db.execute(f"PRAGMA busy_timeout = {_WAIT_MS * wait}")
            try:
                db.execute("BEGIN IMMEDIATE")
            finally:
                db.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
            yield db

    def shrink(self) -> None:
        """Give the space of deleted sessions back to the disk."""
        with self._explained():
            self._connected().executescript("PRAGMA incremental_vacuum")

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self.path, timeout=_WAIT_MS / 1000, isolation_level=None)
            try:
                if self._is_blank(db):
                    self._create(db)
                # A commit reaches the operating system, and only a checkpoint waits for the disk.
                db.execute("PRAGMA synchronous = NORMAL")
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA journal_size_limit = 8000000")
            except BaseException:
                db.close()
                raise
            self._connection = db
        return self._connection

    def _is_blank(self, db: sqlite3.Connection) -> bool:
        """Refuses, before anything is written, a file that this release did not make."""
        application, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (application, version, tables) == (0, 0, 0):
            return True
        if application != _APPLICATION or version < 1:
            raise self._left_alone("is not a store of proofwalk sessions")
        if version > VERSION:
            raise StoreFault(
                f"{self.path} is from a newer proofwalk (format {version}; this one reads "
                f"{VERSION}), and was left as it is. Upgrade, or set PROOFWALK_HOME elsewhere."
            )
        return False

    def _create(self, db: sqlite3.Connection) -> None:
        from filelock import FileLock

        # Two first runs would deadlock on the change of journal mode, where SQLite does not wait.
        with FileLock(f"{self.path}.lock"):
            if self._is_blank(db):
                db.executescript(
                    "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;"
                    f"{Path(__file__).with_name('schema.sql').read_text(encoding='utf-8')}"
                    f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {VERSION};"
                    "COMMIT"
                )

    def _left_alone(self, problem: str) -> StoreFault:
        return StoreFault(
            f"{self.path} {problem}, and was left as it is. Move it aside to start a new store."
        )

    @contextmanager
    def _explained(self) -> Generator[None]:
        try:
            yield
        except OSError as error:
            raise StoreFault(
                f"{self.path.parent} cannot hold the sessions: {error.strerror}. "
                "Set PROOFWALK_HOME to a folder that you can write to."
            ) from error
        except sqlite3.Error as error:
            raise self._fault(error) from error

    def _fault(self, error: sqlite3.Error) -> StoreFault:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                self._damage = self._left_alone("is damaged")
                return self._damage
            case sqlite3.SQLITE_FULL:
                problem = "cannot grow, since the disk is full. Free some space"
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                problem = (
                    "cannot be opened for writing: it or its folder may be read-only. "
                    "Change that, or set PROOFWALK_HOME to another folder"
                )
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                problem = "is locked by another program"
            case sqlite3.SQLITE_IOERR:
                problem = "cannot be read or written: the disk is full or failing"
            case _:
                problem = f"cannot be used: {error}"
        return StoreFault(f"{self.path} {problem}.")
