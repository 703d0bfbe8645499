"""Asks Lake for a file's set-up, in a way that builds, fetches and adds nothing."""

import contextlib
import re
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ...errors import ProofwalkError
from ..target import lean_files
from . import packages
from .toolchain import Toolchain, pin_notices

_NEEDS_BUILD = 3  # Lake's exit status under `--no-build`
_NAMED = 4
_NO_IMPORTS = '{"imports": [], "isModule": false}'
# With these, git refuses every transport and the package index is a file that does not exist.
_OFFLINE = {
    "GIT_ALLOW_PROTOCOL": "none",
    "RESERVOIR_API_URL": "file:///nowhere",
    "MATHLIB_NO_CACHE_ON_UPDATE": "1",
}


class Unbuilt(ProofwalkError):
    """Lake has to fetch or build something before the file can be opened."""

    def __init__(
        self, file: Path, root: Path, toolchain: Toolchain, names: Sequence[str], missing: bool
    ) -> None:
        """`names` are dependencies if they are `missing`, and otherwise Lake's stale targets."""
        self.file, self.root, self.toolchain, self.missing = file, root, toolchain, missing
        self.notices = pin_notices(root, toolchain)
        self.wants_cache = packages.uses_mathlib(root) and (missing or not _are_own(root, names))
        """Mathlib, or what it rests on, is among what has to be built."""
        listed = ", ".join([*names[:_NAMED], *["…"] * (len(names) > _NAMED)])
        listed = f" ({listed})" if listed else ""
        self.cause = (
            f"The dependencies of {root} are missing, or not at the manifest's revision{listed}."
            if missing
            else f"The imports of {file.name} are unbuilt or stale{listed}."
        )
        self.commands = "`lake exe cache get` and then " * self.wants_cache + "`lake build`"
        cure = (
            f"Run {self.commands} in {root}, or `proofwalk setup --yes "
            f"{shlex.quote(str(file))}`, which builds only what the file imports."
        )
        super().__init__(" ".join([self.cause, cure, *self.notices]))


def file_setup(file: Path, root: Path, toolchain: Toolchain) -> str:
    """Lake's JSON. Raises `Unbuilt`."""
    if not Path(toolchain.program("lake")).exists():
        raise ProofwalkError(
            f"{file.name} is in a Lake project, but the Lean in {toolchain.root} has no `lake`. "
            "Install Lean with elan."
        )
    if missing := packages.unfetched(root):
        raise Unbuilt(file, root, toolchain, missing, missing=True)
    is_used = any(root.glob(".lake/*")) or packages.packages_folder(root).is_dir()
    if is_used and (root / packages.MANIFEST).exists():
        return _ask(file, root, toolchain, root)
    if re.search(r"(?m)^post_update\b", packages.configuration(root)):
        raise Unbuilt(file, root, toolchain, (), missing=True)
    with tempfile.TemporaryDirectory(prefix="proofwalk-") as name:
        try:
            return _ask_from_outside(file, root, toolchain, Path(name))
        finally:
            # Beside each `lakefile.lean` that it reads, Lake makes an empty folder.
            for folder in (root, *packages.local_folders(Path(name))[1:]):
                with contextlib.suppress(OSError):
                    (folder / ".lake").rmdir()


def _ask_from_outside(file: Path, root: Path, toolchain: Toolchain, outer: Path) -> str:
    """
    In a project that it has not seen, Lake writes a manifest and `.lake`, and may rewrite
    `lean-toolchain`. So it is run in a throwaway project that requires this one.
    """
    required = [msgspec.json.encode(value) for value in (packages.package_name(root), str(root))]
    (outer / "lakefile.toml").write_bytes(
        b'name = "proofwalk_outer"\n[[require]]\nname = %b\npath = %b\n' % tuple(required)
    )
    setup = msgspec.json.decode(_ask(file, root, toolchain, outer, "--keep-toolchain"))
    if setup.get("name") == "_unknown":
        # A file in no library takes the options of the outermost package.
        own = ("--file", str(packages.lakefile(root)), _NO_IMPORTS)
        alone = msgspec.json.decode(_ask(file, root, toolchain, outer, *own))
        setup["options"] = alone.get("options", {})
    return msgspec.json.encode(setup).decode()


def failure(output: str) -> str:
    """Lake's errors, less its progress and the warnings of what it built earlier."""
    if bad := re.search(r"^error: (.+): bad import '(.+)'$", output, re.MULTILINE):
        return f"{bad[1]} has a bad import: Lake cannot find or read {bad[2]}."
    lines = output.partition("Some required targets logged")[0].strip().splitlines()
    first = next((i for i, line in enumerate(lines) if line.startswith("error:")), None)
    return "\n".join(lines[-8:] if first is None else lines[first : first + 8])


def _ask(file: Path, root: Path, toolchain: Toolchain, folder: Path, *more: str) -> str:
    def run() -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [toolchain.program("lake"), "setup-file", str(file), "--no-build", "--no-cache", *more],
            cwd=folder,
            env=toolchain.environment() | _OFFLINE,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )

    asked = run()
    # Of two Lakes that meet a changed `lakefile.lean` at once, one gives up.
    if asked.returncode != 0 and "configuration lock" in asked.stderr:
        asked = run()
    if asked.returncode == 0:
        # A `lakefile.lean` may print as it is read.
        return asked.stdout.strip().rpartition("\n")[2]
    if asked.returncode == _NEEDS_BUILD:
        stale = re.findall(r"^- (\S+)$", asked.stderr, re.MULTILINE)
        raise Unbuilt(file, root, toolchain, stale, missing=False)
    if folder != root and (
        wanted := re.findall(r"(\S+): (?:cloning |could not materialize)", asked.stderr)
    ):
        raise Unbuilt(file, root, toolchain, wanted, missing=True)
    lines = [f"Lake could not set up {file.name}:", failure(asked.stderr)]
    raise ProofwalkError("\n".join([*lines, *pin_notices(root, toolchain)]))


def _are_own(root: Path, modules: Sequence[str]) -> bool:
    if packages.package_name(root) == "mathlib":
        return False
    others = packages.local_folders(root)[1:]
    own = [
        path.as_posix()
        for path in lean_files(root)
        if not any(path.is_relative_to(other) and other.is_relative_to(root) for other in others)
    ]
    ends = (f"/{module.replace('.', '/')}.lean" for module in modules)
    return all(any(path.endswith(end) for path in own) for end in ends)
