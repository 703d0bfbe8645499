"""From a model's name to its file on this machine. Nothing here touches the network."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProofwalkError
from ..paths import cache_dir
from .catalogue import BUNDLED, catalogue

_HUB_ID = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::(\w[\w./-]*))?")
_NOT_A_WHOLE_MODEL = re.compile(r"mmproj|imatrix|-\d{5}-of-\d{5}")
_USUAL = ("Q4_K_M", "Q8_0", "")


@dataclass(frozen=True)
class HubModel:
    """`owner/repo`, or `owner/repo:PART`, where PART is a quantization or a file's name."""

    repo: str
    part: str | None

    @property
    def folder(self) -> Path:
        return _downloads() / self.repo

    def choose(self, files: Iterable[str]) -> str | None:
        whole = [f for f in files if f.endswith(".gguf") and not _NOT_A_WHOLE_MODEL.search(f)]
        for part in [self.part] if self.part else _USUAL:
            if matching := [file for file in whole if part.lower() in file.lower()]:
                return min(sorted(matching), key=len)
        return None

    def downloaded(self) -> Path | None:
        files = (path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*.gguf"))
        file = self.choose(files)
        return self.folder / file if file else None


def is_url(name: str) -> bool:
    return name.startswith(("http://", "https://"))


def hub_model(name: str) -> HubModel | None:
    entry = catalogue().models.get(name)
    match = _HUB_ID.fullmatch(entry.source if entry else name)
    if not match or match[1].endswith(".gguf") or (not entry and Path(name).is_file()):
        return None
    return HubModel(match[1], match[2])


def locate(name: str) -> Path:
    if hub := hub_model(name):
        if path := hub.downloaded():
            return path
        raise ProofwalkError(f"{name} is not downloaded. Run `proofwalk models get {name}`.")
    path = Path(__file__).with_name("bundled.gguf") if name == BUNDLED else Path(name).expanduser()
    if path.is_file():
        return path
    if path.suffix == ".gguf":
        raise ProofwalkError(f"There is no model file at {path}.")
    raise ProofwalkError(f"No model is named {name}. `proofwalk models list` shows the names.")


def downloaded_models() -> dict[str, Path]:
    """By the hub id that names each file exactly."""
    models: dict[str, Path] = {}
    for path in sorted(_downloads().glob("*/*/**/*.gguf")):
        owner, repo, *file = path.relative_to(_downloads()).parts
        models[f"{owner}/{repo}:{'/'.join(file)}"] = path
    return models


def _downloads() -> Path:
    return cache_dir() / "models"
