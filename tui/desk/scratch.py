"""Files of proofwalk's own making, in the data folder: the tutorial and typed statements."""

import itertools
import re
from pathlib import Path

from ...core.errors import ProofwalkError
from ...core.paths import data_dir
from ..text.lean import signature_colon

_COMMAND = re.compile(
    r"^(@\[.*?\]\s*)?(theorem|example|def|instance|import|private)\b", re.MULTILINE
)
_BINDERS = re.compile(r"([^\W\d][\w.']*)?\s*([({\[⦃].*[)}\]⦄])?\s*", re.DOTALL)


def tutorial_path() -> Path:
    return data_dir().absolute() / "tutorial" / "Tutorial.lean"


def fresh_tutorial() -> Path:
    """A new copy, so that the installed package is never written."""
    path = tutorial_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((Path(__file__).parents[1] / "examples" / path.name).read_bytes())
    return path


def statement_file(text: str) -> Path:
    folder = data_dir().absolute() / "statements"
    source = _source(text)
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"Statement{number}.lean" for number in itertools.count(1))
    path = next(path for path in paths if not path.exists())
    path.write_text(source, encoding="utf-8")
    return path


def _source(text: str) -> str:
    """A proposition, a signature, a theorem with or without its proof, or a whole file."""
    if not (text := re.sub(r"(?m)^lemma\b", "theorem", text.strip())):
        raise ProofwalkError("Type a statement, such as ∀ a b : Nat, a + b = b + a.")
    if not _COMMAND.search(text):
        colon = signature_colon(text)
        signature = None if colon is None else _BINDERS.fullmatch(text[:colon])
        name = "" if signature and signature[1] else "statement "
        text = f"theorem {name}{'' if signature else ': '}{text}"
    if re.search(r"\b(sorry|admit)\b", text):
        return f"{text}\n"
    text = re.sub(r"\s*:=(\s*by)?$", "", text)
    return f"{text} := by\n  sorry\n"
