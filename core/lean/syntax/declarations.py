"""The name, the statement and the proof of a declaration, read from its text."""

import re
from dataclasses import dataclass
from typing import Literal

from .lexer import NAME, column, first_token, flat, last_token_end, words

_LANDMARK = re.compile(
    rf":=|(?<=\s)\|(?=\s)|{words('let', 'have', 'letI', 'haveI', 'match', 'fun', 'where').pattern}"
)
_SUFFIX = words("termination_by", "decreasing_by", "where")
_LET_REC = re.compile(rf"\blet\s+rec\s+({NAME.pattern})")
_BY = words("by")


@dataclass(frozen=True)
class Proof:
    kind: Literal["tactic", "term", "value"]
    start: int
    stop: int


@dataclass(frozen=True)
class Declaration:
    keyword: str
    name: str
    """In full. For an `instance` with none, a guess at the one that Lean gives."""
    is_named: bool
    modifiers: str
    start: int
    """Of the keyword."""
    name_at: int
    """Where the name is, or would be."""
    statement: tuple[int, int]
    stop: int
    proof: Proof | None
    helpers: tuple[tuple[int, str], ...]
    """What its `where` declares: the offset and the full name of each."""
    recursions: tuple[str, ...]
    """What its `let rec`s declare."""

    @property
    def is_theorem(self) -> bool:
        return self.keyword in ("theorem", "lemma")

    def owner_of(self, at: int) -> str:
        return next((name for start, name in reversed(self.helpers) if start <= at), self.name)


def declaration(
    text: str, code: str, keyword: str, modified: int, start: int, stop: int, namespace: str
) -> Declaration:
    """`modified` is where its modifiers start, and `start` where its keyword does."""
    top = flat(code[start:stop])
    head = re.match(r"class\s+(inductive|abbrev)\s+|instance\s*\(\"*\)\s*|\w+\s*", top)
    is_priority = re.match(r"instance\s*\(\s*priority\b", code[start:stop])
    at = head.end() if head and (keyword != "instance" or is_priority) else len(keyword)
    at = first_token(top, at, len(top))
    named = None if keyword == "example" else NAME.match(top, at)
    after = named.end() if named else at
    value, mark = _value(top, after)
    if named:
        written = text[start + at : start + after]
    else:
        shown = code[start + top.find(":", after) : start + value]
        written = "inst" + "".join(dict.fromkeys(re.findall(r"\b([A-Z]\w+)(?![\w.])", shown)))
    name = written[7:] if written.startswith("_root_.") else f"{namespace}.{written}".lstrip(".")
    name = "example" if keyword == "example" else name
    recursions = _LET_REC.findall(code[start:stop])
    suffixes = [
        found
        for found in _SUFFIX.finditer(top, value + len(mark))
        if not recursions or column(code, start + found.start()) <= column(code, modified)
    ]
    proof = None
    if mark == ":=":
        first = first_token(top, value + 2, len(top))
        end = last_token_end(top, first, suffixes[0].start() if suffixes else len(top))
        by = _BY.match(top, first)
        if by and by.end() < end:
            proof = Proof("tactic", start + first_token(top, by.end(), end), start + end)
        elif first < end and not by:
            proof = Proof("term", start + first, start + end)
    elif mark:
        proof = Proof("value", start + value, stop)
    where = next((start + s.end() for s in suffixes if s[0] == "where" and mark != "where"), None)
    return Declaration(
        keyword,
        name,
        named is not None,
        code[modified:start],
        start,
        start + at,
        (start + after, start + value),
        stop,
        proof,
        tuple((at, f"{name}.{helper}") for at, helper in _helpers(code, where or stop, stop)),
        tuple(f"{name}.{inner}" for inner in recursions),
    )


def _value(top: str, at: int) -> tuple[int, str]:
    """Where the statement ends, and with what. It may have a `:=` or a `|` of its own."""
    bindings, has_arms = 0, False
    for found in _LANDMARK.finditer(top, at):
        word = found[0]
        if word == "match" or (word == "fun" and top[found.end() :].lstrip().startswith("|")):
            has_arms = True
        elif word.startswith(("let", "have")):
            bindings += 1
        elif word == ":=" and bindings:
            bindings -= 1
        elif word in (":=", "where") or (word == "|" and not has_arms):
            return found.start(), word
    return len(top), ""


def _helpers(code: str, start: int, stop: int) -> list[tuple[int, str]]:
    top = flat(code[start:stop])
    found = [
        (start + line.start(1), line[2])
        for line in re.finditer(rf"(?m)^ *((?:@\[\"*\]\s*)?({NAME.pattern}))", top)
        if not _SUFFIX.match(line[2])
    ]
    return [each for each in found if column(code, each[0]) == column(code, found[0][0])]
