"""A GGUF file, run in this process."""

import functools
from collections.abc import Sequence
from pathlib import Path

from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from .backend import Check, Job
from .catalogue import FORMAT_KEY
from .decode import decode
from .network import Context, Network
from .query import Completion
from .settings import ModelSettings, pick_format


class LocalBackend:
    def __init__(self, path: Path, settings: ModelSettings) -> None:
        self._network = network = Network(path, settings.gpu_layers)
        self._template = network.metadata("tokenizer.chat_template") or ""
        self.chats = bool(self._template)
        form = pick_format(settings, network.metadata(FORMAT_KEY), path.name, self.chats)
        self.form = form = form.within(
            settings.context or min(form.context, network.trained_context)
        )
        cells = form.context + (form.width - 1) * form.max_tokens
        self._context = Context(network, cells, form.width, settings.threads)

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
