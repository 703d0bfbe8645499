"""Copies through the terminal, which works over SSH, and through the desktop if there is one."""

import contextlib
import os
import shutil
import subprocess
import threading

from textual.app import App

_TOOLS = (
    ("", ("pbcopy",)),
    ("WAYLAND_DISPLAY", ("wl-copy",)),
    ("DISPLAY", ("xclip", "-selection", "clipboard")),
    ("TMUX", ("tmux", "load-buffer", "-w", "-")),
)


def copy(app: App[object], text: str) -> None:
    app.copy_to_clipboard(text)
    tools = [command for variable, command in _TOOLS if not variable or os.environ.get(variable)]
    command = next((command for command in tools if shutil.which(command[0])), None)
    if command and not app.is_headless:
        threading.Thread(target=_pipe, args=(command, text), daemon=True).start()


def _pipe(command: tuple[str, ...], text: str) -> None:
    quiet = subprocess.DEVNULL
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, input=text.encode(), stdout=quiet, stderr=quiet, timeout=5)
