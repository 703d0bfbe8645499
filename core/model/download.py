# huggingface-hub leaves its progress bars and a few keyword arguments untyped.
# pyright: reportUnknownVariableType=false
"""Downloads from the Hugging Face hub. Only `proofwalk models get` comes here."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from huggingface_hub import HfApi, constants, get_hf_file_metadata, hf_hub_url
from huggingface_hub.errors import RepositoryNotFoundError
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import build_hf_headers  # pyright: ignore[reportPrivateImportUsage]

from ..errors import ProofwalkError
from .locate import HubModel

_ANSWER_SECONDS = min(constants.HF_HUB_ETAG_TIMEOUT, 86_400)
"""Mirrors ask for a wait of years, which the hub's HTTP library cannot count."""


def download(model: HubModel, announce: Callable[[str, int], None]) -> Path:
    """Tells `announce` the file's name and size, and draws a progress bar on standard error."""
    try:
        listing = HfApi().model_info(model.repo, timeout=_ANSWER_SECONDS)
        files = [each.rfilename for each in listing.siblings or ()]
        file = model.choose(name for name in files if ".." not in name and name[0] != "/")
        if file is None:
            offered = ", ".join(name for name in files if name.endswith(".gguf")) or "none"
            wanted = f"named like {model.part}" if model.part else "in one piece"
            raise ProofwalkError(f"{model.repo} has no GGUF {wanted}. Its GGUF files: {offered}.")
        return download_file(model.repo, file, model.folder / file, announce)
    except ProofwalkError:
        raise
    except RepositoryNotFoundError as error:
        raise ProofwalkError(f"The hub has no model {model.repo} that is open to you.") from error
    except Exception as error:  # The hub's HTTP library, and so its errors, vary with its version.
        cause = str(error).partition("\n")[0]
        raise ProofwalkError(f"{model.repo} could not be downloaded: {cause}") from error


def download_file(repo: str, file: str, out: Path, announce: Callable[[str, int], None]) -> Path:
    """`hf_hub_download` throws away what an interrupted run had fetched, so this keeps its own."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(out.with_name(out.name + ".lock")):
        if out.exists():
            return out
        url = hf_hub_url(repo, file)
        remote = get_hf_file_metadata(url, timeout=_ANSWER_SECONDS)
        announce(file, remote.size or 0)
        # Named after the file's version, so that two versions are never joined.
        version = hashlib.sha256(str(remote.etag).encode()).hexdigest()[:12]
        partial = out.with_name(f"{out.name}.{version}.partial")
        with partial.open("ab") as stream:
            http_get(
                url,
                stream,
                resume_size=stream.tell(),
                headers=build_hf_headers(),
                expected_size=remote.size,
                displayed_filename=file,
            )
        return partial.replace(out)
