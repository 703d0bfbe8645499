"""The models on this machine, and which of them is the default."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProofwalkError
from .catalogue import BUNDLED, catalogue
from .locate import downloaded_models, hub_model, is_url, locate
from .settings import choose_model, chosen_model


@dataclass(frozen=True)
class Listing:
    name: str
    size: int | None
    """In bytes, where the model is on this machine."""
    default: bool
    about: str


def inventory() -> list[Listing]:
    about = {BUNDLED: "proofwalk's own small model: next tactics, offline."}
    about |= {name: entry.about for name, entry in catalogue().models.items()}
    default = chosen_model()
    about.setdefault(default, "")
    named = set(map(_file, about))
    about |= {name: "" for name, path in downloaded_models().items() if path not in named}
    return [
        Listing(name, file.stat().st_size if (file := _file(name)) else None, name == default, text)
        for name, text in about.items()
    ]


def make_default(name: str) -> str:
    """Returns the name as it is recorded: a path must hold in any working directory."""
    if not is_url(name):
        path = locate(name)
        with path.open("rb") as stream:
            if stream.read(4) != b"GGUF":
                raise ProofwalkError(f"{path} is not a GGUF file.")
        if name != BUNDLED and not hub_model(name):
            name = str(path.absolute())
    choose_model(name)
    return name


def remove(name: str) -> int:
    """Returns the bytes freed. The default goes back to the bundled model if it was this one."""
    model = hub_model(name)
    if model is None:
        raise ProofwalkError(f"{name} is not a download, and only downloads can be removed.")
    whole = model.downloaded()
    files = [whole] if whole else list(model.folder.rglob("*.partial"))
    if not files:
        raise ProofwalkError(f"{name} is not downloaded.")
    if whole and _file(chosen_model()) == whole:
        choose_model(BUNDLED)
    freed = sum(file.stat().st_size for file in files)
    for file in files:
        file.unlink()
    return freed


def _file(name: str) -> Path | None:
    with contextlib.suppress(ProofwalkError):
        return locate(name)
