"""A model behind a llama.cpp server, through the server's own HTTP API."""

import contextlib
import functools
import http.client
import json
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePath
from urllib.parse import urlsplit

import msgspec

from ..errors import ProofwalkError
from .backend import Check, Job
from .query import Completion
from .settings import ModelSettings, pick_format

_CONNECT_SECONDS = 5
_SILENT_SECONDS = 300
_WEIGHED = 200


class _Slot(msgspec.Struct):
    n_ctx: int


class _Properties(msgspec.Struct):
    default_generation_settings: _Slot
    total_slots: int
    model_path: str
    chat_template: str = ""


class _Token(msgspec.Struct):
    id: int
    logprob: float
    top_logprobs: list[_Token] = []


class _Generated(msgspec.Struct):
    content: str
    stop_type: str = "none"
    completion_probabilities: list[_Token] = []


class _Tokens(msgspec.Struct):
    tokens: list[int]


class _Prompt(msgspec.Struct):
    prompt: str


class ServerBackend:
    def __init__(self, settings: ModelSettings) -> None:
        self._url = settings.name.rstrip("/")
        properties = self._call("/props", None, _Properties)
        self._slots = properties.total_slots
        self.chats = bool(properties.chat_template)
        form = pick_format(settings, None, PurePath(properties.model_path).name, self.chats)
        served = properties.default_generation_settings.n_ctx
        self.form = form.within(min(settings.context or form.context, served))

    def tokenize(self, text: str) -> list[int]:
        return self._call("/tokenize", {"content": text, "add_special": True}, _Tokens).tokens

    def chat(self, message: str) -> str:
        body = {"messages": [{"role": "user", "content": message}]}
        return self._call("/apply-template", body, _Prompt).prompt

    def generate(self, job: Job, check: Check) -> list[Completion]:
        """The server has no beam search. In its place the first answer is the greedy one."""
        draws = range(min(job.count, self.form.width))
        with ThreadPoolExecutor(self._slots) as pool:
            drawn = pool.map(functools.partial(self._draw, job, check), draws)
            drawn = [each for each in drawn if each and each.text]
        # Of equal texts, the last to be stored is the most probable.
        distinct = {each.text: each for each in sorted(drawn, key=lambda each: each.logprob)}
        return sorted(distinct.values(), key=lambda each: -each.logprob)

    def weigh(self, prompt: Sequence[int], tokens: Sequence[int], check: Check) -> list[float]:
        """A token that the server does not list gets the score of the last one that it does."""
        check()
        body = {"prompt": prompt, "n_predict": 1, "n_probs": _WEIGHED, "temperature": 0}
        generated = self._call("/completion", body, _Generated).completion_probabilities
        listed = {each.id: each.logprob for first in generated for each in first.top_logprobs}
        return [listed.get(token, min(listed.values(), default=0.0)) for token in tokens]

    def _draw(self, job: Job, check: Check, number: int) -> Completion | None:
        check()
        body = {
            "prompt": job.prompt,
            "n_predict": job.max_tokens,
            "samplers": ["temperature"],
            "temperature": 0 if job.beam and number == 0 else job.temperature,
            "seed": (job.seed * 1009 + number) % 2**31,
            "grammar": f"root ::= {json.dumps(job.start, ensure_ascii=False)} .*"
            if job.start
            else "",
            "n_probs": 1,
            "stream": True,
        }
        text, logprob = b"", 0.0
        # Leaving the block closes the connection, at which the server stops generating.
        with self._open("/completion", body) as response:
            for line in response:
                check()
                if not line.startswith(b"data:"):
                    continue
                event = msgspec.json.decode(line.removeprefix(b"data:"), type=_Generated)
                text += event.content.encode()
                logprob += sum(token.logprob for token in event.completion_probabilities)
                ended = text if event.stop_type == "eos" else job.until_stop(text)
                if ended is not None:
                    return Completion(job.tidy(ended.decode()), logprob)
        return None

    def _call[T](self, path: str, body: object, answer: type[T]) -> T:
        with self._open(path, body) as response:
            return msgspec.json.decode(response.read(), type=answer)

    @contextlib.contextmanager
    def _open(self, path: str, body: object) -> Generator[http.client.HTTPResponse]:
        """No proxy and no redirect: goals go only to the address that the person gave."""
        try:
            url = urlsplit(self._url)
            secure = url.scheme == "https"
            kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
            with contextlib.closing(kind(url.netloc, timeout=_CONNECT_SECONDS)) as connection:
                connection.connect()
                connection.sock.settimeout(_SILENT_SECONDS)
                method, data = ("POST", msgspec.json.encode(body)) if body else ("GET", None)
                headers = {"Content-Type": "application/json"}
                connection.request(method, url.path + path, data, headers)
                with connection.getresponse() as response:
                    if response.status != http.HTTPStatus.OK:
                        said = " ".join(response.read(200).decode(errors="replace").split())
                        raise http.client.HTTPException(f"{path} gave {response.status}: {said}")
                    yield response
        except (OSError, ValueError, http.client.HTTPException, msgspec.DecodeError) as error:
            raise ProofwalkError(f"No llama.cpp server answers at {self._url}: {error}") from error
