"""Finds where a file's commands start, from its keywords and its indentation."""

import re
from dataclasses import dataclass, field

from .lexer import CLOSERS, DOC, MODULE_DOC, NAME, OPENERS, column

DECLARING = frozenset(
    {"theorem", "lemma", "def", "abbrev", "instance", "example", "opaque", "axiom"}
    | {"structure", "class", "inductive", "irreducible_def"}
)
RESERVED = (DECLARING - {"lemma"}) | frozenset(
    {"namespace", "section", "end", "mutual", "variable", "universe", "attribute", "export"}
    | {"macro", "macro_rules", "syntax", "elab", "elab_rules", "notation", "import"}
    | {"infix", "infixl", "infixr", "prefix", "postfix", "#exit"}
)
"""Words that can only start a command."""
_ALSO_TACTICS = frozenset({"open", "set_option", "omit", "include", "alias", "initialize"})
_MODIFIERS = frozenset(
    {DOC, "@", "private", "protected", "public", "meta", "noncomputable", "partial", "unsafe"}
    | {"nonrec", "local", "scoped"}
)
_CONTINUING = frozenset(
    {"where", "termination_by", "termination_by?", "decreasing_by", "deriving", "with", "by"}
    | {"partial_fixpoint", "inductive_fixpoint", "coinductive_fixpoint", "extends", "then", "else"}
)
_WANTS_MORE = frozenset({"by", "where", "with", "do", "from", "then", "else", "calc", "in"})
_ENDS_PHRASE = re.compile(rf"[\w'!?»\"*⊢.{re.escape(CLOSERS)}{MODULE_DOC}]")
_TOKEN = re.compile(rf"(?:#|\.)?{NAME.pattern}|\S")
_HEADER = re.compile(
    r"(\s*module\b)?(\s*prelude\b)?"
    rf"(\s*((public|private|meta)\s+)*import\s+((all|runtime)\s+)?{NAME.pattern})*"
)


@dataclass
class Span:
    start: int
    keywords: list[tuple[str, int, int]] = field(default_factory=list[tuple[str, int, int]])
    """Each with its own offset and that of its modifiers. `open A in def` has two."""
    is_flush: bool = False
    """Its body is not indented, and there a word would otherwise start a command."""

    @property
    def declares(self) -> bool:
        return any(word in DECLARING for word, _, _ in self.keywords)


def header_end(code: str) -> int:
    found = _HEADER.match(code)
    return found.end() if found else 0


def spans(code: str) -> list[Span]:
    found: list[Span] = []
    depth, previous, in_mutual = 0, "", False
    modified: int | None = None
    for token in _TOKEN.finditer(code, header_end(code)):
        word, at = token[0], token.start()
        if depth and code[at - 1] == "\n" and (word in RESERVED or word in (DOC, "lemma")):
            depth, modified = 0, None
        if depth or word in OPENERS:
            depth += (word in OPENERS) - (word in CLOSERS)
            if word in OPENERS and depth == 1 and not (word == "[" and modified is not None):
                modified = None
            previous = previous if modified is not None else word
            if not found and modified is None:
                found.append(Span(at))
            continue
        if word in _MODIFIERS and (word != "@" or code.startswith("@[", at)):
            modified = at if modified is None else modified
            continue
        start, modified = at if modified is None else modified, None
        if not found or _starts(code, found[-1], word, start, previous, in_mutual):
            joined = found and (in_mutual or (previous == "in" and not found[-1].declares))
            if not joined:
                found.append(Span(start))
            found[-1].keywords.append((word, at, start))
            in_mutual = word == "mutual" or (in_mutual and word != "end")
        previous = word
    return found


def _starts(code: str, last: Span, word: str, start: int, previous: str, in_mutual: bool) -> bool:
    if word in RESERVED:
        return previous not in ("deriving", "class")
    if word == MODULE_DOC or (previous == "in" and not last.declares and word in _ALSO_TACTICS):
        return True
    indent = column(code, start)
    if code[start - indent : start].strip():
        return word == "lemma" and previous in ("in", "mutual")
    if word == "lemma" or re.match(r"deriving\s+instance\b", code[start : start + 40]):
        return True
    if in_mutual:
        return False
    if word in _ALSO_TACTICS or (word[0] == "#" and len(word) > 1):
        is_scope = any(w in ("namespace", "section", "variable") for w, _, _ in last.keywords)
        return is_scope or indent <= column(code, last.start)
    if indent > column(code, last.start) or word in _CONTINUING or not NAME.match(word):
        return False
    last.is_flush |= previous in _WANTS_MORE or not _ENDS_PHRASE.match(previous[-1:])
    return not last.is_flush
