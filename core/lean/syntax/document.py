"""A source file as a list of commands. Offsets count characters, with line feeds for CRLF."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from ...proof.site import Position
from .. import wire
from .commands import DECLARING, header_end, spans
from .declarations import Declaration, Proof, declaration
from .lexer import NAME, SORRY, code_of, last_token_end, words

_KEEPS_PROOF = words(r"let\s+rec", "where", "termination_by", "decreasing_by")


@dataclass(frozen=True)
class Command:
    index: int
    start: int
    stop: int
    next: int
    """Where the next one starts."""
    namespaces: tuple[str, ...]
    """The current one, and then the opened ones."""
    declarations: tuple[Declaration, ...]
    has_sorry: bool

    def around(self, at: int) -> Declaration | None:
        return next((d for d in reversed(self.declarations) if d.start <= at), None)


class Lines:
    def __init__(self, text: str) -> None:
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def position(self, at: int) -> Position:
        line = bisect_right(self._starts, at)
        return Position(line, at - self._starts[line - 1])

    def offset(self, position: Position) -> int:
        return self._starts[min(position.line, len(self._starts)) - 1] + position.column


class Document:
    def __init__(self, text: str) -> None:
        self.text = text.replace("\r\n", "\n")
        self.code = code_of(self.text)
        self.lines = Lines(self.text)
        self.header = self.text[: header_end(self.code)]
        self.commands = self._commands()

    def outline(self, command: Command) -> wire.Outline:
        place = self.lines.position

        def declared(each: Declaration) -> wire.Declared:
            proof = each.proof if each.is_theorem else None
            return wire.Declared(
                name=each.name,
                by_tactics=proof is not None and proof.kind == "tactic",
                hide=self._hide(each) if proof else None,
                proof=(place(proof.start), place(proof.stop))
                if proof and proof.kind != "value"
                else None,
            )

        named = tuple(declared(each) for each in command.declarations if each.is_named)
        return wire.Outline(place(command.start), place(command.stop), command.has_sorry, named)

    def hidden(self, command: Command, hide: int | None) -> Proof | None:
        return next((d.proof for d in command.declarations if self._hide(d) == hide), None)

    def declared_before(self, command: Command) -> dict[str, Declaration]:
        before = self.commands[: command.index]
        return {d.name: d for each in before for d in each.declarations if d.is_named}

    def prefix(self, command: Command, skeleton: bool) -> str:
        """The text in front of a command. A skeleton has `sorry` for each tactic proof."""
        parts: list[str] = []
        at = 0
        for proof in self.skippable if skeleton else ():
            if proof.stop <= command.start:
                parts += (self.text[at : proof.start], "sorry")
                at = proof.stop
        return "".join(parts) + self.text[at : command.start]

    @cached_property
    def skippable(self) -> list[Proof]:
        return [
            d.proof
            for command in self.commands
            for d in command.declarations
            if d.is_theorem and d.proof and d.proof.kind == "tactic"
            if not _KEEPS_PROOF.search(self.code, d.start, d.stop)
        ]

    def _hide(self, each: Declaration) -> int:
        """The byte at which the name starts, as in the driver: a session may pass between them."""
        return len(self.text[: each.name_at].encode())

    def _commands(self) -> list[Command]:
        text, code = self.text, self.code
        found = spans(code)
        # One entry for each part of a namespace's or a section's name, with what is opened there.
        scopes: list[tuple[str, list[str]]] = [("", [])]
        commands: list[Command] = []
        for index, span in enumerate(found):
            after = found[index + 1].start if index + 1 < len(found) else len(text)
            namespace = ".".join(name for name, _ in scopes if name)
            opened = [name for _, names in scopes for name in names]
            declared: list[Declaration] = []
            ends = [*(modified for _, _, modified in span.keywords[1:]), after]
            for (word, at, modified), end in zip(span.keywords, ends, strict=False):
                end = last_token_end(code, at, end)
                if word in DECLARING:
                    declared.append(declaration(text, code, word, modified, at, end, namespace))
                    continue
                given = [text[n.start() : n.end()] for n in NAME.finditer(code, at, end)][1:]
                parts = given[0].split(".") if given else [""]
                if word == "open" and "(" not in code[at:end] and "scoped" not in given:
                    (opened if "in" in given else scopes[-1][1]).extend(sorted({*given} - {"in"}))
                elif word in ("namespace", "section"):
                    scopes += [(part * (word == "namespace"), []) for part in parts]
                elif word == "end" and len(span.keywords) == 1:
                    del scopes[max(1, len(scopes) - len(parts)) :]
            stop = last_token_end(code, span.start, after)
            has_sorry = SORRY.search(code, span.start, stop) is not None
            namespaces = (namespace, *opened)
            commands.append(
                Command(index, span.start, stop, after, namespaces, tuple(declared), has_sorry)
            )
            if any(word == "#exit" for word, _, _ in span.keywords):
                break
        return commands
