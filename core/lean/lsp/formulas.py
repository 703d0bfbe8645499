"""The outward shape of a printed term, and its features for ranking lemmas."""

import itertools
import re
import zlib
from collections.abc import Container, Iterator

from ..syntax.lexer import NAME, closing, flat, masked, words

_BINDER = re.compile(rf"[∀∃]|{words('fun', 'if', 'match', 'let', 'have').pattern}")
_CONNECTIVES = (("↔", "Iff"), ("→", "→"), ("∨", "Or"), ("∧", "And"))
_RELATIONS = {
    **{"=": "Eq", "≠": "Ne", "≍": "HEq", "≤": "LE.le", "<": "LT.lt", "≥": "GE.ge", ">": "GT.gt"},
    **{"∈": "Membership.mem", "∉": "Not", "∣": "Dvd.dvd", "⊆": "HasSubset.Subset"},
    **{"~": "List.Perm", "<+": "List.Sublist", "<+:": "List.IsPrefix", "<:+": "List.IsSuffix"},
}
_TYPE_FORMERS = (("⊕", "Sum"), ("×", "Prod"))
PROPOSITIONS = frozenset({"Iff", "Or", "And", "Not", "Exists", *_RELATIONS.values()})
_FEATURE = re.compile(rf"{NAME.pattern}|\d+|\[\]|\+\+|::|&&|\|\||[-+*/%^≤<∈∣¬∨∧∃⊆~!]")
_PLAIN = frozenset({"fun", "then", "else", "with", "Type", "Prop", "Sort", "_"})
_ARGUMENT = re.compile(rf" ((?:#?[(\[⟨]\"*[)\]⟩]|{NAME.pattern}|\d+|\"+)(?:\.[\w'?!]+)*)")
_ENDS_ARGUMENTS = ("then", "else", "with", "fun", "if", "match", "do")


def outermost(term: str) -> tuple[str, list[str]]:
    """The head, as the driver names it where it is a notation, and the operands of an operator."""
    term = term.strip()
    while term.startswith("(") and closing(masked(term), 0) == len(term):
        term = term[1:-1].strip()
    top = flat(masked(term))
    if term[:1] in ("∀", "∃") and "," in top:
        binders, body = term[1 : top.find(",")], term[top.find(",") + 1 :]
        return "∀" if term[0] == "∀" else "Exists", [binders.strip(), body.strip()]
    # A binder takes in all that follows it.
    top = top[: found.start()] if (found := _BINDER.search(top)) else top
    for symbol, head in (*_CONNECTIVES, ("", "Not"), *_RELATIONS.items(), *_TYPE_FORMERS):
        if not symbol and term.startswith("¬"):
            return head, [term[1:]]
        if symbol and (found := re.search(rf"\s{re.escape(symbol)}(\s|$)", top)):
            return head, [term[: found.start()], term[found.end() :]]
    first = top.partition(" ")[0]
    if NAME.fullmatch(first):
        return term[: len(first)], []
    field = first.rpartition(")")[2]
    return field if field.startswith(".") else "", []


def conclusion(term: str) -> tuple[list[str], str]:
    """The premises of a statement, and what is left under its binders."""
    premises: list[str] = []
    while (parts := outermost(term))[0] in ("∀", "→"):
        premises += parts[1][:1] if parts[0] == "→" else []
        term = parts[1][1]
    return premises, term


def binders_of(term: str) -> list[str]:
    """The names of the leading binders; an empty one for each implication."""
    found: list[str] = []
    while (parts := outermost(term))[0] in ("∀", "→"):
        found += bound_names(parts[1][0]) if parts[0] == "∀" else [""]
        term = parts[1][1]
    return found


def binder_groups(binders: str) -> Iterator[tuple[list[str], str]]:
    """The names and the type of each bracket. An instance may have no name."""
    for group in re.finditer(r"[({\[⦃]\"*[)}\]⦄]", flat(masked(binders))):
        inside = binders[group.start() + 1 : group.end() - 1]
        colon = flat(masked(inside)).find(":")
        yield (inside[:colon].split(), inside[colon + 1 :]) if colon >= 0 else (["inst"], inside)


def bound_names(binders: str) -> list[str]:
    if binders[:1] in "({[⦃":
        return [name.partition("✝")[0] for names, _ in binder_groups(binders) for name in names]
    bounded = re.match(r"(\S+) [∈<≤>≥⊆] ", binders)
    return [bounded[1], ""] if bounded else binders.partition(":")[0].split()


def variables_in(term: str) -> set[str]:
    """Those that the term itself binds, at any depth."""
    binders = re.findall(r"(?:[∀∃]|\bfun\b)(.*?)(?:,|=>|↦)", term, re.DOTALL)
    return {name for each in binders for name in bound_names(each.strip())}


def arguments_at(term: str, at: int) -> list[str]:
    """Those of the application whose function ends at this offset."""
    top, found, end = flat(masked(term[at:])), list[str](), 0
    while (next_ := _ARGUMENT.match(top, end)) and next_[1] not in _ENDS_ARGUMENTS:
        found.append(term[at + next_.start(1) : at + (end := next_.end())])
    return found


def features_of(term: str, variables: Container[str]) -> tuple[int, ...]:
    """Each constant or operator, and each pair of neighbours. The lowest bit marks a pair."""
    bound, symbols = variables_in(term), list[str]()
    for token in _FEATURE.findall(masked(term)):
        first, *fields = token.split(".")
        if first in variables or first in bound:
            symbols += fields
        elif token not in _PLAIN:
            symbols.append(fields[-1] if fields else token)
    singles = (zlib.crc32(symbol.encode()) & ~1 for symbol in symbols)
    pairs = (zlib.crc32(" ".join(pair).encode()) | 1 for pair in itertools.pairwise(symbols))
    return tuple(dict.fromkeys((*singles, *pairs)))
