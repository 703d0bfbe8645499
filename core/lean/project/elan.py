"""
Finds the toolchain that elan would choose, without having it download one.

Its `lean` proxy, and `elan which` too, fetch a missing toolchain unasked, and look a channel such
as `stable` up on the network at every call. So the choice is read from elan's own files.
"""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

from ...errors import ProofwalkError

_ORIGIN = "leanprover/lean4"
_CHANNELS = {"stable": r"v[\d.]+", "beta": r"v[\d.]+-.+", "nightly": r"nightly-.+"}


def home() -> Path:
    return Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan")


def behind(lean: str) -> str | None:
    """The elan for which `lean` is a proxy. A real Lean may share a folder with an elan."""
    real = Path(lean).resolve()
    if (real.parent.parent / "lib" / "lean").is_dir():
        return None
    return shutil.which("elan", path=Path(lean).parent) or shutil.which("elan", path=real.parent)


def pin_in(folder: Path) -> str | None:
    """What the `lean-toolchain` in this very folder names."""
    try:
        text = (folder / "lean-toolchain").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return text.partition("\n")[0].strip() or None


def chosen(folder: Path) -> str | None:
    """By elan's order: the environment, the nearest override or pin, the default."""
    if name := os.environ.get("ELAN_TOOLCHAIN"):
        return name
    try:
        settings = tomllib.loads((home() / "settings.toml").read_text(encoding="utf-8"))
    except OSError, ValueError:
        settings = {}
    for each in (real := folder.resolve(), *real.parents):
        if name := settings.get("overrides", {}).get(str(each)) or pin_in(each):
            return str((each / name).resolve()) if _is_lean(each / name) else name
    return settings.get("default_toolchain")


def installed(elan: str, name: str) -> Path | None:
    """The toolchain's folder. A channel stands for its latest installed release."""
    if Path(name).is_absolute():
        return Path(name) if _is_lean(Path(name)) else None
    toolchains = home() / "toolchains"
    origin, _, release = name.rpartition(":")
    origin = origin or _ORIGIN
    if release.startswith("nightly") and not origin.endswith("-nightly"):
        origin += "-nightly"
    prefix = f"{origin.replace('/', '--')}---"
    pattern = _CHANNELS.get(release) or f"v?{re.escape(release)}"
    fitting = [f for f in toolchains.glob("*") if re.fullmatch(re.escape(prefix) + pattern, f.name)]
    fitting.sort(key=lambda f: [int(n) for n in re.findall(r"\d+", f.name)], reverse=True)
    linked = toolchains / release
    if found := next(filter(_is_lean, [linked, *fitting, toolchains / f"{prefix}{release}"]), None):
        return found.resolve()
    if release in (*_CHANNELS, "lean-toolchain") or name.startswith("-"):
        return None
    # Without `--install`, this fetches nothing.
    asked = subprocess.run(
        [elan, "run", name, "lean", "--print-prefix"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return Path(asked.stdout.strip()) if asked.returncode == 0 else None


def install(elan: str, name: str) -> None:
    """elan draws its progress on standard error."""
    done = subprocess.run([elan, "toolchain", "install", name], stdout=2, check=False)
    if done.returncode != 0:
        raise ProofwalkError(f"elan could not install {name}.")


def _is_lean(folder: Path) -> bool:
    return shutil.which("lean", path=str(folder / "bin")) is not None
