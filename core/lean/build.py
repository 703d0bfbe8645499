"""Compiles the driver, once for each toolchain, into the cache."""

import hashlib
import os
import re
import subprocess
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from graphlib import TopologicalSorter
from pathlib import Path

from ..errors import ProofwalkError
from ..paths import cache_dir
from .toolchain import Toolchain

SOURCES = Path(__file__).parent / "driver"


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

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.parent / "build.lock"):
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                _compile(toolchain, Path(folder)).replace(path)
    return path


def _compile(toolchain: Toolchain, folder: Path) -> Path:
    environment = {**toolchain.environment(), "LEAN_PATH": str(folder)}

    def run(program: str, *arguments: object) -> None:
        done = subprocess.run(
            [toolchain.program(program), *map(str, arguments)],
            cwd=SOURCES,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode != 0:
            first = "\n".join((done.stdout + done.stderr).strip().splitlines()[:6])
            raise ProofwalkError(
                f"proofwalk's driver does not build on Lean {toolchain.version}:\n{first}"
            )

    texts = {path.stem: path.read_text(encoding="utf-8") for path in SOURCES.glob("*.lean")}
    imports = {
        name: set(re.findall(r"^import (\S+)", text, re.MULTILINE)) & texts.keys()
        for name, text in texts.items()
    }
    objects: list[Future[None]] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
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
    return driver
