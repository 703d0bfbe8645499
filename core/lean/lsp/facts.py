"""What the suggestion sources need to know about a goal, as far as its text tells."""

import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Literal

from ...proof.goal import Goal
from .. import wire
from ..syntax.lexer import NAME, masked, names
from . import formulas
from .formulas import outermost
from .glossary import Entry, Glossary
from .server import Server

_CONSTRUCTORS = {
    **{"And": ("intro",), "Iff": ("intro",), "Exists": ("intro",), "Or": ("inl", "inr")},
    **{"Eq": ("refl",), "HEq": ("refl",), "Prod": ("mk",), "Sum": ("inl", "inr")},
}
_ALIASES = {"ℕ": "Nat", "ℤ": "Int"}
_SORT = re.compile(r"(Type|Sort|Prop)\b")
_HELPER = re.compile(r"\.(_|match_\d|(brecOn|below|casesOn|recOn)$)|(^|\.)inst[A-Z]")
"""In the name of a definition that Lean made, and that no proof would unfold."""
_DEPTH = 2


class Reading:
    def __init__(self, text: str, glossary: Glossary) -> None:
        self._goal, self._glossary = Goal.parse(text), glossary
        self._types = {
            name: hypothesis.type.partition(" := ")[0]
            for hypothesis in self._goal.hypotheses
            for name in hypothesis.names
        }
        self._heads = {name: self._written_head(type_) for name, type_ in self._types.items()}
        self._definitions: dict[str, wire.Definition] = {}

    async def learn(self, server: Server) -> None:
        """Look up the goal's names, and those that the person's own definitions use in turn."""
        texts = [(self._goal.target, True), *((type_, False) for type_ in self._types.values())]
        for depth in range(_DEPTH + 1):
            wanted = (n for text, _ in texts for _, each in self._mentions(text) for n in each)
            await self._glossary.learn(server, [*wanted, *filter(NAME.match, self._heads.values())])
            inner: list[tuple[str, bool]] = []
            for text, in_target in texts:
                for _, entry in self._entries(text):
                    is_new = entry.is_function and entry.full_name not in self._definitions
                    if _HELPER.search(entry.full_name):
                        inner += [(entry.body, in_target)] * ("._" in entry.full_name)
                    elif is_new and not (depth and entry.home == "core"):
                        self._definitions[entry.full_name] = wire.Definition(
                            entry.name,
                            entry.full_name,
                            entry.home,
                            entry.is_recursive,
                            in_target,
                            depth,
                        )
                        inner += [(entry.body, in_target)] * (entry.home != "core")
            texts = inner

    @property
    def is_surely_proposition(self) -> bool:
        target = self._goal.target
        last = formulas.conclusion(target)[1]
        return self.role(target) == "proof" or outermost(last)[0].startswith("Decidable")

    def facts(self, namespaces: Sequence[str], wants_value: bool) -> wire.Facts:
        target = self._goal.target
        proofs = [type_ for type_ in self._types.values() if self.role(type_) == "proof"]
        unfolded = self._unfolded(target)
        head, parts = outermost(unfolded)
        witness = self._witness_type(parts[0]) if head == "Exists" and parts else ""
        entries = [entry for text in (target, *proofs) for _, entry in self._entries(text)]
        predicates = (
            e.full_name
            for e in entries
            if e.constructors and e.result == "Prop" and e.home != "core"
        )
        calls = [*self._calls(target, True), *(c for p in proofs for c in self._calls(p, False))]
        conditions = re.findall(r"\bif (?:\S+ : )?((?:(?!\bif\b).)*?) then\b", target)
        bound = formulas.variables_in(target)
        return wire.Facts(
            hypotheses=tuple(self._formula(name, type_) for name, type_ in self._types.items()),
            target=self._formula("", target),
            binders=tuple(formulas.binders_of(unfolded)) or ("",) * (head in ("Not", "Ne")),
            witnesses=tuple(
                name for name, its in self._heads.items() if witness and its == witness
            ),
            definitions=tuple(self._definitions.values()),
            calls=tuple(dict.fromkeys(calls))[:12],
            conditions=tuple(c for c in dict.fromkeys(conditions) if bound.isdisjoint(names(c)))[
                :3
            ],
            namespaces=tuple(namespaces),
            wants_value=wants_value,
            witness_type=witness,
            unfolded_target=unfolded if head == "Exists" else "",
            predicates=tuple(dict.fromkeys(predicates)),
        )

    def role(self, type_: str) -> Literal["proof", "data", "instance", "type"]:
        last = formulas.conclusion(type_)[1]
        head, entry = outermost(last)[0], self._head_entry(last)
        own = self._types.get(head, "")
        if (
            head in formulas.PROPOSITIONS
            or own.endswith("Prop")
            or (entry and entry.result == "Prop")
        ):
            return "proof"
        if entry and entry.kind == "class":
            return "instance"
        return "type" if _SORT.match(last) or last != type_ else "data"

    def _formula(self, name: str, type_: str) -> wire.Formula:
        (head, sides), entry = outermost(type_), self._head_entry(type_)
        unfolded = self._unfolded(type_)
        form, inner = outermost(unfolded)[0], self._head_entry(unfolded)
        form = "→" if form in ("Not", "Ne") else inner.full_name if inner else form
        used = {each.partition(".")[0] for each in names(type_)}
        return wire.Formula(
            name=name,
            role="instance" if name.startswith("inst✝") else self.role(type_),
            head=entry.full_name if entry else "" if head in self._types else head,
            constructors=_CONSTRUCTORS.get(form) or (inner.constructors if inner else ()),
            is_recursive=inner is not None and bool(inner.constructors) and inner.is_recursive,
            sides=self._type_of(sides[0]) or self._type_of(sides[1])
            if head == "Eq" and sides
            else "",
            splits=re.search(r"\b(if|match)\b", type_) is not None,
            mentions=tuple(i for i, other in enumerate(self._types) if other in used),
            type_hash=zlib.crc32(type_.encode()),
            features=formulas.features_of(type_, self._types),
            form=form,
        )

    def _mentions(self, text: str) -> Iterator[tuple[re.Match[str], list[str]]]:
        """Each name in the text, with the constants that it may mean. `xs.f` may be `List.f`."""
        code, bound = masked(text), formulas.variables_in(text)
        for found in NAME.finditer(code):
            first, *fields = text[found.start() : found.end()].split(".")
            if code[found.start() - 1 : found.start()] == ".":
                fields = [first, *fields]
            elif first not in self._types and first not in bound:
                yield found, [".".join([first, *fields]), *self._own_fields(fields[-1:])]
                continue
            heads = dict.fromkeys([self._heads.get(first, ""), *self._heads.values()])
            owners = [head for head in heads if NAME.fullmatch(head) and head not in self._types]
            for field in fields:
                yield found, [*(f"{o}.{field}" for o in owners[:3]), *self._own_fields([field])]

    def _own_fields(self, fields: Sequence[str]) -> list[str]:
        declared = self._glossary.declared
        return [name for field in fields for name in declared if name.endswith(f".{field}")][:3]

    def _entries(self, text: str) -> Iterator[tuple[re.Match[str], Entry]]:
        for found, meanings in self._mentions(text):
            if entry := next(filter(None, map(self._glossary.get, meanings)), None):
                yield found, entry

    def _written_head(self, type_: str) -> str:
        head = outermost(type_)[0]
        return _ALIASES.get(head, head)

    def _head_entry(self, term: str) -> Entry | None:
        head = self._written_head(term)
        if head in formulas.PROPOSITIONS:
            return None
        return next((entry for _, entry in reversed([*self._entries(head)])), None)

    def _unfolded(self, term: str) -> str:
        """The body of a person's definition of a proposition. Its variables are not filled in."""
        entry = self._head_entry(term)
        if not entry or entry.home == "core" or entry.result != "Prop" or entry.is_recursive:
            return term
        body = re.sub(r"^\s*(:=\s*)?(fun .*? =>)?", "", entry.body, count=1)
        return " ".join(body.split()) if body.strip()[:1] not in ("", "|") else term

    def _witness_type(self, binders: str) -> str:
        """Lean leaves the type out. A variable of the goal is the best hint."""
        if ":" in binders:
            return self._written_head(binders.partition(":")[2].partition(")")[0])
        used = [self._heads.get(name.partition(".")[0]) for name in names(self._goal.target)]
        return next((head for head in used if head and NAME.fullmatch(head)), "Nat")

    def _type_of(self, term: str) -> str:
        term = term.strip()
        if term in ("true", "false") or term.isdigit():
            return "Nat" if term.isdigit() else "Bool"
        entry = self._head_entry(term)
        result = self._heads.get(outermost(term)[0]) or (entry.result if entry else "")
        return self._written_head(result) if NAME.match(result) else ""

    def _calls(self, text: str, in_target: bool) -> Iterator[wire.Call]:
        bound = formulas.variables_in(text) - self._types.keys()
        for found, entry in self._entries(text):
            if not entry.is_function or (entry.home == "core" and not entry.is_recursive):
                continue
            arguments = formulas.arguments_at(text, found.end())
            first, *fields = found[0].split(".")
            if text[found.start() - 1 : found.start()] == "." or first in bound:
                continue
            if first in self._types:
                if len(fields) > 1 and not entry.name.endswith(f".{fields[0]}"):
                    continue
                arguments = [first, *arguments] if len(fields) == 1 else [first]
            if arguments and bound.isdisjoint(names(" ".join(arguments))):
                yield wire.Call(entry.name, tuple(arguments), entry.is_recursive, in_target)
