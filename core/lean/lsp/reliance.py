"""Names the unfinished declarations that a proof with `sorryAx` among its axioms rests on."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..syntax.declarations import Declaration
from ..syntax.document import Command, Document
from ..syntax.lexer import SORRY, names
from .questions import asked, axioms_in, printed
from .server import Server
from .splice import is_sorry_warning

_MOST_NAMES, _MOST_ROUNDS = 300, 12


@dataclass
class Reliance:
    unfinished: set[str] = field(default_factory=set[str])
    tainted: set[str] = field(default_factory=set[str])
    """The theorems through which it does so."""
    is_direct: bool = False
    """The proof's own term shows a `sorry`."""


async def reliance(
    server: Server, document: Document, command: Command, text: str, own: list[str]
) -> Reliance:
    """`text` is the command as it was checked, and `own` what it declares."""
    declared, found = document.declared_before(command), Reliance()
    faults = [m.start for m in await server.above() if m.is_error or is_sorry_warning(m.text)]

    def owner(name: str) -> str | None:
        prefixes = reversed(_beginnings(name))
        return next((prefix for prefix in prefixes if prefix in declared or prefix in own), None)

    def is_at_fault(each: Declaration) -> bool:
        has_sorry = SORRY.search(document.code, each.start, each.stop) is not None
        return has_sorry or any(each.start <= at <= each.stop for at in faults)

    seen, level = set(own), own
    cited = cited_in(text, declared, command.namespaces)
    for _ in range(_MOST_ROUNDS):
        questions = [f"set_option pp.all true in #print _root_.{name}" for name in level]
        terms = [printed(answer) for answer in (await asked(server, text, questions))[1]]
        mentioned = [{*names(term)} for term in terms]
        found.is_direct |= any(
            owner(name) in own and bool(each & {"sorry", "sorryAx"})
            for name, each in zip(level, mentioned, strict=True)
        )
        fresh = {*cited, *(name for each in mentioned for name in each if "✝" not in name)}
        fresh -= {*seen, "sorryAx"}
        ordered = sorted(fresh, key=lambda name: (owner(name) is None, name))[:_MOST_NAMES]
        seen.update(ordered)
        answers = (await asked(server, text, [f"#print axioms _root_.{n}" for n in ordered]))[1]
        level, cited = list[str](), list[str]()
        for name, answer in zip(ordered, answers, strict=True):
            if "sorryAx" not in (axioms_in(answer) or ()):
                continue
            if (home := owner(name)) is None:
                found.unfinished.add(name)
                found.tainted.add(name)
                continue
            level.append(name)
            if each := declared.get(home):
                cited += cited_in(document.text[each.start : each.stop], declared, [home])
                found.tainted |= {home} if each.is_theorem else set()
                found.unfinished |= {home} if is_at_fault(each) else set()
        if not level:
            break
    return found


def cited_in(text: str, declared: Iterable[str], namespaces: Iterable[str]) -> list[str]:
    """Those of `declared` that the text names, as in `foo` and `foo.mpr`."""
    known = set(declared)
    prefixes = {"", *(f"{inner}." for space in namespaces for inner in _beginnings(space))}
    return sorted(
        {
            prefix + written
            for name in set(names(text))
            for written in _beginnings(name.removeprefix("_root_."))
            for prefix in prefixes
            if prefix + written in known
        }
    )


def _beginnings(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:count]) for count in range(1, len(parts) + 1)]
