"""From a model's name to its file."""

from pathlib import Path

from ..errors import ProofwalkError
from .catalogue import BUNDLED


def locate(name: str) -> Path:
    path = Path(__file__).with_name("bundled.gguf") if name == BUNDLED else Path(name).expanduser()
    if not path.is_file():
        raise ProofwalkError(f"There is no model file at {path}.")
    return path
