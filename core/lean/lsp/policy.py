"""What a tactic may not do, judged on its tokens: a word in a string or a comment is none."""

import re

from ..syntax.commands import RESERVED
from ..syntax.lexer import code_of, is_closed, masked, words

RUNS_CODE = words(
    *("run_tac", "run_conv", "run_cmd", "run_elab", "run_meta", "by_elab", "eval%"),
    *("#eval!?", "#guard", "unsafe"),
)
GIVES_UP = re.compile(r"(?:^|[;·(|>]|\bby)\s*(stop)\s+\S|\b(sorryAx)\b", re.MULTILINE)

_ADDS_TRUST = re.compile(
    words("include_str", "native_decide", r"bv_decide\??", "bv_check").pattern
    + r"|\bdecide\b[^;\n]*\bnative\b"
)
_DEBUG_OPTION = re.compile(r"\bset_option\s+(«?weak»?\.)?«?debug\b")
_COMMAND = words(*(rf"(?<!\.){word}" for word in sorted(RESERVED)))


def breaks_out(script: str) -> str | None:
    """Why the text is more, or less, than tactics."""
    if not is_closed(masked(script)):
        return "a bracket, a comment or a string has no partner"
    if found := _COMMAND.search(code_of(script)):
        return f"unexpected token '{found[0]}'; expected the end of the tactic"
    if _DEBUG_OPTION.search(masked(script)):
        return "a `debug` option can turn the kernel's check off, so no tactic may set one"
    return None


def forbidden(tactic: str, typed: bool) -> str | None:
    """Why the tactic may not run, if it may not. `typed` says that the person wrote it."""
    code = masked(tactic)
    if why := breaks_out(tactic):
        return why
    if not code.strip():
        return "there is no tactic here"
    if not typed and (found := RUNS_CODE.search(code) or _ADDS_TRUST.search(code)):
        return f"`{found[0]}` runs code or adds trust, so it runs only where you type it"
    return None
