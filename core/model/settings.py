"""The `[model]` table of the configuration."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ..errors import ProofwalkError
from ..paths import config_dir
from .catalogue import BUNDLED, ContextSize, Positive, PromptFormat, catalogue


def _choice_file() -> Path:
    return config_dir() / "model.txt"


def chosen_model() -> str:
    """What `proofwalk models use` last recorded."""
    file = _choice_file()
    return (file.read_text(encoding="utf-8").strip() if file.is_file() else "") or BUNDLED


def choose_model(name: str) -> None:
    _choice_file().parent.mkdir(parents=True, exist_ok=True)
    _choice_file().write_text(name + "\n", encoding="utf-8")


class ModelSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str = msgspec.field(default_factory=chosen_model)
    """A catalogue name, a hub id, a `.gguf` path or the URL of a llama.cpp server."""
    format: str | None = None
    """By default the model's file says which."""
    threads: Positive = 1
    gpu_layers: int = 0
    """A negative number puts every layer on the GPU."""
    context: ContextSize | None = None
    """Tokens for a prompt and one answer. By default the format's, if the model has as many."""
    sampling: Literal["beam", "temperature"] = "beam"
    temperature: Annotated[float, Meta(gt=0)] = 0.8
    formats: dict[str, PromptFormat] = {}


def pick_format(
    settings: ModelSettings, declared: str | None, file_name: str, chats: bool
) -> PromptFormat:
    """The format that the person, the model's metadata or its name asks for, in that order."""
    formats = catalogue().formats | settings.formats
    entry = catalogue().models.get(settings.name)
    # Reversed, so that the person's own formats come first.
    matching = (
        name
        for name, each in reversed(formats.items())
        if any(part.lower() in file_name.lower() for part in each.models)
    )
    name = (
        settings.format
        or declared
        or (entry.format if entry else next(matching, "chat" if chats else "plain"))
    )
    if name not in formats:
        raise ProofwalkError(f"No prompt format is named {name}. Known: {', '.join(formats)}.")
    if formats[name].chat and not chats:
        raise ProofwalkError(f"The format {name} needs a chat template, and {file_name} has none.")
    return formats[name]
