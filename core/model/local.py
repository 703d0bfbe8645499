"""A GGUF file, run in this process."""

import functools
from collections.abc import Sequence
from pathlib import Path

from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from .backend import Check, Job
from .catalogue import BUNDLED, FORMAT_KEY
from .decode import decode
from .network import Context, Network
from .query import Completion
from .settings import ModelSettings, pick_format

# llama.cpp multiplies four rows at once, for the price of two. More rows cost a small model as
# much each, and are chosen with less knowledge.
_SMALL_ROWS = 4


class LocalBackend:
    def __init__(self, path: Path, settings: ModelSettings) -> None:
        self._network = network = Network(path, settings.gpu_layers)
        self._template = network.metadata("tokenizer.chat_template") or ""
        self.chats = bool(self._template)
        declared = network.metadata(FORMAT_KEY)
        form = pick_format(settings, declared, path.name, self.chats)
        self.form = form = form.within(
            settings.context or min(form.context, network.trained_context)
        )
        cells = form.context + (form.width - 1) * form.max_tokens
        # A large model pays for each pass, and a recurrent one cannot go back to an earlier token.
        rows = _SMALL_ROWS if declared == BUNDLED and not settings.gpu_layers else None
        self._context = Context(network, cells, form.width, settings.threads, rows)

    def tokenize(self, text: str) -> list[int]:
        return self._network.tokenize(text)

    def chat(self, message: str) -> str:
        return self._formatter(messages=[{"role": "user", "content": message}]).prompt

    def generate(self, job: Job, check: Check) -> list[Completion]:
        return decode(self._context, job, check)

    def weigh(self, prompt: Sequence[int], tokens: Sequence[int], check: Check) -> list[float]:
        return self._context.read(prompt, check)[0, list(tokens)].tolist()

    @functools.cached_property
    def _formatter(self) -> Jinja2ChatFormatter:
        # `tokenize` adds the begin-of-text token where the model wants one.
        return Jinja2ChatFormatter(self._template, eos_token=self._network.end_text, bos_token="")
