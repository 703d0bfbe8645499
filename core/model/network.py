# llama-cpp-python's ctypes layer types its pointers and structure fields only in part.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false
# pyright: reportUnknownArgumentType=false, reportArgumentType=false
# pyright: reportAttributeAccessIssue=false
"""A GGUF file in llama.cpp: its vocabulary, and a context that holds several sequences."""

import ctypes
import functools
from collections.abc import Callable, Sequence
from pathlib import Path

import llama_cpp as llama
import numpy as np
from numpy.typing import NDArray

from ..errors import ProofwalkError

Scores = NDArray[np.float32]
Row = tuple[int, int, int]
"""A token, its position and its sequence."""

_BATCH = 256
_LOG_ERROR = 4
_errors: list[str] = []


@llama.llama_log_callback
def _keep_errors(level: int, text: bytes, _: object) -> None:
    if level == _LOG_ERROR:
        _errors.append(text.decode(errors="replace").strip())


def _failure(what: str) -> ProofwalkError:
    """llama.cpp logs the cause first, and then each caller's giving up."""
    cause = f" ({_errors[0].splitlines()[0]})" if _errors else ""
    _errors.clear()
    return ProofwalkError(f"{what}{cause}.")


class Network:
    """It lives as long as its process, so nothing here is freed."""

    def __init__(self, path: Path, gpu_layers: int = 0) -> None:
        llama.llama_log_set(_keep_errors, ctypes.c_void_p(0))
        llama.llama_backend_init()
        params = llama.llama_model_default_params()
        params.n_gpu_layers = gpu_layers
        model = llama.llama_model_load_from_file(bytes(path), params)
        if not model:
            raise _failure(f"{path} is not a GGUF model that llama.cpp can load")
        _errors.clear()
        self.model = model
        self._vocab = llama.llama_model_get_vocab(model)
        self.size: int = llama.llama_vocab_n_tokens(self._vocab)
        self.trained_context: int = llama.llama_model_n_ctx_train(model)
        self.piece = functools.cache(self._piece)
        self.ends = functools.cache(self._ends)
        self.agreeing = functools.lru_cache(64)(self._agreeing)

    def metadata(self, key: str) -> str | None:
        size = llama.llama_model_meta_val_str(self.model, key.encode(), None, 0)
        if size < 0:
            return None
        buffer = ctypes.create_string_buffer(size + 1)
        llama.llama_model_meta_val_str(self.model, key.encode(), buffer, size + 1)
        return buffer.value.decode()

    def tokenize(self, text: str) -> list[int]:
        data = text.encode()
        # A token a byte at worst, with a leading space and the tokens that mark both ends.
        buffer = (llama.llama_token * (len(data) + 4))()
        count = llama.llama_tokenize(self._vocab, data, len(data), buffer, len(buffer), True, True)
        return buffer[:count]

    def _ends(self, token: int) -> bool:
        return llama.llama_vocab_is_eog(self._vocab, token)

    def _agreeing(self, owed: bytes) -> NDArray[np.intp]:
        """The tokens that spell a part of `owed`, or all of it and more."""
        pieces = map(self.piece, range(self.size))
        fits = [bool(p) and (p.startswith(owed) or owed.startswith(p)) for p in pieces]
        return np.flatnonzero(fits)

    @property
    def end_text(self) -> str:
        token = llama.llama_vocab_eos(self._vocab)
        return self._piece(token, special=True).decode() if token in range(self.size) else ""

    def _piece(self, token: int, special: bool = False) -> bytes:
        """A token's text. A control token has none, unless `special`."""
        size = -llama.llama_token_to_piece(self._vocab, token, None, 0, 0, special)
        buffer = ctypes.create_string_buffer(size)
        llama.llama_token_to_piece(self._vocab, token, buffer, size, 0, special)
        return buffer.raw


class Context:
    """Up to `width` sequences in one pool of `cells`, where a shared start is stored once."""

    def __init__(
        self, network: Network, cells: int, width: int, threads: int = 1, rows: int | None = None
    ) -> None:
        params = llama.llama_context_default_params()
        params.n_ctx = cells
        params.n_batch = params.n_ubatch = _BATCH
        params.n_seq_max = width
        params.kv_unified = True
        params.n_threads = params.n_threads_batch = threads
        params.no_perf = True
        context = llama.llama_init_from_model(network.model, params)
        if not context:
            raise _failure(f"llama.cpp cannot make a context of {cells} tokens")
        self.network = network
        self.width = width
        self.rows = min(rows or width, width)
        """The fewest that make good use of a pass."""
        self._context = context
        self._memory = llama.llama_get_memory(context)
        self._batch = batch = llama.llama_batch_init(_BATCH, 0, 1)
        for i in range(_BATCH):
            batch.n_seq_id[i] = 1
        self._columns = batch.token, batch.pos, batch.seq_id[:_BATCH], batch.logits

    def read(self, tokens: Sequence[int], check: Callable[[], None]) -> Scores:
        """Start afresh with `tokens` as sequence 0. One row: the next token's log-probabilities."""
        llama.llama_memory_clear(self._memory, False)
        for start in range(0, len(tokens), _BATCH):
            check()
            chunk = tokens[start : start + _BATCH]
            self._decode([(token, start + i, 0) for i, token in enumerate(chunk)], outputs=1)
        return self._log_probabilities(1)

    def extend(self, rows: Sequence[Row]) -> Scores:
        """Add tokens to sequences, in one pass. A row of log-probabilities for each."""
        self._decode(rows, outputs=len(rows))
        return self._log_probabilities(len(rows))

    def copy(self, source: int, empty: int, length: int) -> None:
        llama.llama_memory_seq_cp(self._memory, source, empty, 0, length)

    def cut(self, sequence: int, length: int) -> None:
        llama.llama_memory_seq_rm(self._memory, sequence, length, -1)

    def _decode(self, rows: Sequence[Row], outputs: int) -> None:
        batch = self._batch
        batch.n_tokens = count = len(rows)
        tokens, positions, sequences, wanted = self._columns
        for i, row in enumerate(rows):
            tokens[i], positions[i], sequences[i][0] = row
            wanted[i] = i >= count - outputs
        if status := llama.llama_decode(self._context, batch):
            raise _failure(f"llama.cpp failed to decode, with status {status}")

    def _log_probabilities(self, rows: int) -> Scores:
        size = self.network.size
        address = ctypes.addressof(llama.llama_get_logits(self._context).contents)
        floats = (ctypes.c_float * (rows * size)).from_address(address)
        logits: Scores = np.ndarray((rows, size), np.float32, floats)
        logits -= np.maximum.reduce(logits, axis=1, keepdims=True)
        return logits - np.log(np.add.reduce(np.exp(logits), axis=1, keepdims=True))
