"""Real models and a real llama.cpp server. What is slow to make is kept in the cache."""

import asyncio
import contextlib
import json
import socket
import subprocess
import time
from pathlib import Path

import gguf
import numpy as np
import pytest
from filelock import FileLock
from rattler import VirtualPackage, install, solve

from proofwalk.core.model.client import Model
from proofwalk.core.model.download import download_file
from proofwalk.core.model.locate import locate
from proofwalk.core.model.network import Context, Network
from proofwalk.core.model.settings import ModelSettings
from proofwalk.core.paths import cache_dir

CACHE = cache_dir() / "tests"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
async def open_model():
    async with contextlib.AsyncExitStack() as stack:

        def open_model(name="bundled", **settings):
            model = Model(ModelSettings(name=str(name), **settings))
            stack.push_async_callback(model.close)
            return model

        yield open_model


@pytest.fixture(scope="session")
def context():
    return Context(Network(locate("bundled")), cells=2048, width=32, rows=4)


@pytest.fixture(scope="session")
def fetching():
    """The tests' processes share one cache."""
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(CACHE / "fetching.lock")


@pytest.fixture(scope="session")
def smol(fetching):
    """A real chat model, which knows no Lean."""
    out = CACHE / "SmolLM2-135M-Instruct.Q8_0.gguf"
    with fetching:
        if not out.exists():
            names = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
            files = [download_file(SMOL, name, CACHE / "smol" / name, print) for name in names]
            partial = out.with_suffix(".partial")
            convert(*(json.loads(file.read_bytes()) for file in files[:3]), files[3], partial)
            partial.replace(out)
            files[3].unlink()
    return out


def convert(config, tokenizer, tokenizer_config, weights: Path, out: Path):
    heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    added = {token["content"] for token in tokenizer["added_tokens"]}
    kind = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kind.CONTROL if token in added else kind.NORMAL for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer_config["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    for source, weight in read_bfloat16_safetensors(weights):
        name = names.get_name(source, try_suffixes=[".weight"])
        if count := {"attn_q": heads, "attn_k": shared_heads}.get(name.split(".")[-2]):
            # transformers rotates a head's two halves, and llama.cpp its neighbouring pairs.
            halves = weight.reshape(count, 2, -1, weight.shape[1])
            weight = halves.swapaxes(1, 2).reshape(weight.shape)
        if weight.ndim == 2:
            writer.add_tensor(name, gguf.quantize(weight, q8), raw_dtype=q8)
        else:
            writer.add_tensor(name, weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def read_bfloat16_safetensors(path: Path):
    data = np.memmap(path, mode="r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    for name, tensor in json.loads(data[8:body].tobytes()).items():
        if name != "__metadata__":
            start, end = tensor["data_offsets"]
            halves = np.array(data[body + start : body + end]).view(np.uint16)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"])


@pytest.fixture(scope="session")
def llama_server(fetching):
    prefix = CACHE / "llama.cpp"

    async def fetch():
        specs = ["llama.cpp >=7000 cpu*"]
        packages = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
        await install(packages, prefix, cache_dir=cache_dir() / "packages", show_progress=False)

    with fetching:
        if not (prefix / "installed").exists():
            asyncio.run(fetch())
            (prefix / "installed").touch()
    return prefix / "bin" / "llama-server"


@pytest.fixture(scope="session")
def serve(llama_server, tmp_path_factory):
    """Starts one server a model, on loopback, and gives its URL."""
    urls = {}
    with contextlib.ExitStack() as stack:

        def serve(model: Path) -> str:
            if model not in urls:
                with socket.create_server(("127.0.0.1", 0)) as probe:
                    port = probe.getsockname()[1]
                log = tmp_path_factory.mktemp("server") / "log"
                options = f"--host 127.0.0.1 --port {port} -t 1 -c 1024 -np 2 --no-warmup".split()
                argv = [llama_server, "-m", model, *options]
                server = subprocess.Popen(argv, stderr=stack.enter_context(log.open("wb")))
                stack.callback(server.wait)
                stack.callback(server.kill)
                while b"server is listening" not in log.read_bytes():
                    assert server.poll() is None, log.read_text()
                    time.sleep(0.02)
                urls[model] = f"http://127.0.0.1:{port}"
            return urls[model]

        yield serve
