"""Compiles the driver, once for each toolchain, into the cache, and chooses the engine."""

import contextlib
import hashlib
import os
import re
import subprocess
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Literal

from ..errors import ProofwalkError
from ..paths import cache_dir
from .project.toolchain import Toolchain

SOURCES = Path(__file__).parent / "driver"

EngineName = Literal["driver", "lsp"]

_PASSING_TROUBLE = re.compile(
    r"no space left|quota exceeded|out of memory|cannot allocate|bad_alloc|\bkilled\b|with signal"
    r"|due to signal|temporarily unavailable|too many open files|failed to create thread"
    r"|input/output error|failed to write|file too large",
    re.IGNORECASE,
)
_SIGNALLED = range(129, 160)
_failed_in_this_run: set[Path] = set()


class BuildFailed(ProofwalkError):
    def __init__(self, toolchain: Toolchain, cause: str, lasting: bool) -> None:
        super().__init__(f"The driver does not build on Lean {toolchain.version}:\n{cause}")
        self.lasting = lasting
        """The toolchain refuses the driver, so another try would end the same way."""


def choose_engine(toolchain: Toolchain, wanted: EngineName | None) -> EngineName:
    """Builds the driver if it is needed. Asking for it by name tries a failed build again."""
    if not will_build(toolchain, wanted):
        return wanted or ("driver" if driver_path(toolchain).exists() else "lsp")
    try:
        build_driver(toolchain)
    except BuildFailed as failure:
        if wanted:
            raise
        _failed_in_this_run.add(driver_path(toolchain))
        if failure.lasting:
            with contextlib.suppress(OSError):
                failure_path(toolchain).write_text(f"{failure}\n", encoding="utf-8")
        return "lsp"
    return "driver"


def will_build(toolchain: Toolchain, wanted: EngineName | None) -> bool:
    """Whether `choose_engine` has to compile, which takes a while."""
    if wanted == "lsp" or driver_path(toolchain).exists():
        return False
    has_failed = driver_path(toolchain) in _failed_in_this_run or failure_path(toolchain).exists()
    return wanted == "driver" or not has_failed


def building_notice(toolchain: Toolchain) -> str:
    return f"Building the driver for Lean {toolchain.version}. This happens once."


def fallback_notice(toolchain: Toolchain) -> str:
    """The line for a person who asked for no engine and got `lsp`."""
    return (
        f"The driver does not build on Lean {toolchain.version}, so proofwalk uses Lean's "
        "language server, which is slower. `--engine driver` tries again and shows why."
    )


def failure_path(toolchain: Toolchain) -> Path:
    """Where a build that will always fail is remembered, with its error."""
    return driver_path(toolchain).with_suffix(".failed")


def driver_path(toolchain: Toolchain) -> Path:
    """Where the driver for this toolchain and these sources is, or will be."""
    digest = hashlib.sha256(f"{toolchain.root} {toolchain.version}".encode())
    for source in sorted(SOURCES.glob("*.lean")):
        digest.update(source.read_bytes())
    return cache_dir() / "drivers" / f"driver-{digest.hexdigest()[:16]}"


def build_driver(toolchain: Toolchain) -> Path:
    path = driver_path(toolchain)
    if path.exists():
        return path
    from filelock import FileLock

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / "build.lock"):
            if not path.exists():
                with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                    _compile(toolchain, Path(folder)).replace(path)
    except OSError as error:
        is_missing = isinstance(error, FileNotFoundError)
        raise BuildFailed(toolchain, str(error), lasting=is_missing) from error
    return path


def _compile(toolchain: Toolchain, folder: Path) -> Path:
    environment = {**toolchain.environment(), "LEAN_PATH": str(folder)}

    def run(program: str | Path, *arguments: object) -> None:
        path = toolchain.program(program) if isinstance(program, str) else program
        done = subprocess.run(
            [path, *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            cwd=SOURCES,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode != 0:
            said = (done.stdout + done.stderr).strip()
            was_killed = done.returncode < 0 or done.returncode in _SIGNALLED
            lasting = not was_killed and not _PASSING_TROUBLE.search(said)
            first = "\n".join(said.splitlines()[:6]) or f"{program} ended with {done.returncode}"
            raise BuildFailed(toolchain, first, lasting)

    texts = {path.stem: path.read_text(encoding="utf-8") for path in SOURCES.glob("*.lean")}
    imports = {
        name: set(re.findall(r"^import (\S+)", text, re.MULTILINE)) & texts.keys()
        for name, text in texts.items()
    }
    objects: list[Future[None]] = []
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        for name in TopologicalSorter(imports).static_order():
            base = folder / name
            run("lean", "-o", f"{base}.olean", "-c", f"{base}.c", f"{name}.lean")
            # The time goes in Lean's own library, so the driver's C is not worth optimising more.
            flags = ("-c", "-O1", "-DNDEBUG", "-w")
            objects.append(pool.submit(run, "leanc", *flags, "-o", f"{base}.o", f"{base}.c"))
    for done in objects:
        done.result()
    libraries = toolchain.root / "lib" / "lean"
    driver = folder / "driver"
    shared = ("-leanshared", "-lInit_shared", "-lleanshared_2", "-lleanshared_1", "-lleanshared")
    run("leanc", "-o", driver, *folder.glob("*.o"), *shared, f"-Wl,-rpath,{libraries}")
    # With nothing to read it ends at once, if it can start at all.
    run(driver, toolchain.root, "mark")
    return driver
