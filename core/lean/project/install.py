"""Installs a private Lean from conda-forge into the cache."""

from filelock import FileLock
from rattler import VirtualPackage, install, solve

from ...errors import ProofwalkError
from ...paths import cache_dir
from .toolchain import PRIVATE_VERSION, Toolchain, installed_mark, private_root

OFFER = f"Lean {PRIVATE_VERSION} from conda-forge: a 740 MB download, 3.7 GB on disk"


async def install_lean() -> Toolchain:
    """Draws a progress bar on standard error."""
    cache_dir().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_dir() / "install.lock"):
        if not installed_mark().exists():
            try:
                packages = await solve(
                    ["conda-forge"],
                    [f"lean4=={PRIVATE_VERSION}"],
                    virtual_packages=VirtualPackage.detect(),
                )
                await install(
                    packages, private_root(), cache_dir=cache_dir() / "packages", show_progress=True
                )
            except Exception as error:  # py-rattler's errors share no base class
                raise ProofwalkError(f"Lean could not be installed: {error}") from error
            installed_mark().touch()
    return Toolchain(private_root())
