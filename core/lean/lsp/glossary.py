"""What the names in a goal stand for, from Lean's answers to `#print`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..syntax.document import Command, Document
from ..syntax.lexer import flat, names
from .questions import asked, printed
from .server import Server

_MOST_NAMES = 60
_HEAD = re.compile(
    r"(?:@\[.*?\]\s*)?(?:[a-z]+ )*?(def|opaque|axiom|theorem|inductive|structure|class)"
    r"(?: inductive)? (\S+?)(?:\.\{[^}]*\})?\s(.*)",
    re.DOTALL,
)
_RECURSION = re.compile(r"\.brecOn\b|WellFounded\.|\._unary\b|\._mutual\b|\.rec\b")
_CORE = frozenset(
    {"Nat", "Int", "List", "Array", "Vector", "Option", "Bool", "String", "Char", "Fin", "BitVec"}
    | {"Prod", "Sum", "Subtype", "Function", "Std", "Lean", "Except", "Ordering", "Decidable"}
    | {"id", "cond", "flip", "not", "and", "or", "xor", "ite", "dite", "Not", "Ne", "Unit"}
    | {"And", "Or", "Iff", "Exists", "Eq", "HEq", "True", "False", "Nonempty", "Acc"}
)
_KEYWORDS = frozenset(
    {"fun", "if", "then", "else", "match", "with", "let", "have", "by", "do", "in", "at", "from"}
    | {"Type", "Prop", "Sort", "sorry", "bif", "show", "def", "where", "return", "for", "mut", "_"}
    | {"termination_by", "decreasing_by", "abbrev", "deriving", "calc", "this", "true", "false"}
)


@dataclass(frozen=True)
class Entry:
    name: str
    """As it can be written at the hole."""
    full_name: str
    home: Literal["file", "project", "core"]
    kind: str
    """`def`, `inductive`, `structure`, `class`, `projection`, ..."""
    result: str
    """Its type, past all the arguments."""
    is_recursive: bool
    constructors: tuple[str, ...]
    body: str

    @property
    def is_function(self) -> bool:
        return self.kind == "def" and not self.result.startswith(("Type", "Sort"))


class Glossary:
    def __init__(self, document: Document, command: Command) -> None:
        self.declared = document.declared_before(command)
        self._text = document.text
        self._entries: dict[str, Entry | None] = {}

    def get(self, name: str) -> Entry | None:
        return self._entries.get(name)

    async def learn(self, server: Server, wanted: Iterable[str]) -> None:
        fresh = [
            name
            for name in dict.fromkeys(wanted)
            if name not in self._entries and name not in _KEYWORDS and "✝" not in name
        ][:_MOST_NAMES]
        if fresh:
            _, answers = await asked(server, "", [f"#print {name}" for name in fresh])
            for name, answer in zip(fresh, answers, strict=True):
                self._entries[name] = self._entry(name, printed(answer[:1]))

    def _entry(self, name: str, text: str) -> Entry | None:
        if (head := _HEAD.match(text)) is None:
            return None
        kind, full, rest = head.groups()
        signature, *body = re.split(r" :=\s|\n(?=\S)", rest, maxsplit=1)
        value = "".join(body)
        result = re.split("[→,:]", flat(signature))[-1].strip()
        own, short = self.declared.get(full), full.rpartition(".")[2]
        home = "file" if own else "core" if full.partition(".")[0] in _CORE else "project"
        if kind == "def":
            if re.search(r"\bself\b.*=> self\.\d+\s*$", value, re.DOTALL):
                kind = "projection"
            recursive = bool(_RECURSION.search(value)) or full in names(value)
            if own:
                value = self._text[own.statement[1] : own.stop]
                recursive |= short in names(value)
            return Entry(name, full, home, kind, result, recursive, (), value)
        listed = re.split(r"constructors?:", value, maxsplit=1)[1:]
        rules = re.findall(
            rf"(?m)^ {{0,2}}(?:\w+ )?{re.escape(full)}\.([^\s.]+)(.*(?:\n {{2,}}.*)*)",
            "".join(listed),
        )
        recursive = kind == "inductive" and any(
            re.search(rf"\b{re.escape(short)}\b.*[→)]\s.*\b{re.escape(short)}\b", type_, re.DOTALL)
            or (short not in type_ and "→" in type_)
            for _, type_ in rules
        )
        return Entry(name, full, home, kind, result, recursive, tuple(n for n, _ in rules), "")
