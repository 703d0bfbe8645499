"""The known models and prompt formats."""

import functools
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

FORMAT_KEY = "proofwalk.format"
"""The GGUF metadata key under which a model names its own format."""
BUNDLED = "bundled"

Positive = Annotated[int, Meta(ge=1)]
ContextSize = Annotated[int, Meta(ge=128)]


class PromptFormat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How one family of models is asked, and how its answer is read."""

    template: str
    """The prompt, with any of `{goal}`, `{definitions}`, `{premises}`, `{example}`,
    `{statement}` and `{header}`, which is the statement without its last `sorry`."""
    stops: tuple[Annotated[str, Meta(min_length=1)], ...] = ()
    """Texts that end an answer, as the model's end-of-text token always does."""
    chat: bool = False
    """Send the prompt as a user's message, through the model's own chat template."""
    opening: str = ""
    """The start of the reply, written for the model and left out of its answer."""
    whole_proofs: bool = False
    compact: bool = False
    """Spell Lean as the bundled model reads it: see `spelling.py`."""
    context: ContextSize = 2048
    max_tokens: Positive = 64
    width: Annotated[int, Meta(ge=1, le=64)] = 16
    """The most answers that are decoded side by side."""
    models: tuple[str, ...] = ()
    """A model whose file name holds one of these texts gets this format unasked."""

    def within(self, context: int) -> PromptFormat:
        """This format in a context of which the prompt keeps at least a quarter."""
        max_tokens = min(self.max_tokens, context * 3 // 4)
        return msgspec.structs.replace(self, context=context, max_tokens=max_tokens)


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    source: str
    """A hub id."""
    format: str
    about: str


class Catalogue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    models: dict[str, Entry]
    formats: dict[str, PromptFormat]


@functools.cache
def catalogue() -> Catalogue:
    source = Path(__file__).with_name("catalogue.toml").read_bytes()
    return msgspec.toml.decode(source, type=Catalogue)
