"""The tactics that the person has typed, kept from one run to the next."""

import contextlib

from ...core.paths import data_dir

_KEPT = 500
_SEPARATOR = "\n\f\n"


class History:
    def __init__(self) -> None:
        self._path = data_dir() / "history.txt"
        try:
            text = self._path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            text = ""
        self._entries = [entry for entry in text.split(_SEPARATOR) if entry]
        self._at, self._draft = len(self._entries), ""

    def add(self, tactic: str) -> None:
        self._entries = [*(entry for entry in self._entries if entry != tactic), tactic][-_KEPT:]
        self._at = len(self._entries)
        # A folder that cannot be written costs the history, and not the tactic.
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(_SEPARATOR.join(self._entries), "utf-8", "replace")

    def turn(self, by: int, shown: str) -> str:
        """Past the newest entry is the text that was being typed."""
        if self._at == len(self._entries):
            self._draft = shown
        self._at = max(0, min(self._at + by, len(self._entries)))
        return [*self._entries, self._draft][self._at]
