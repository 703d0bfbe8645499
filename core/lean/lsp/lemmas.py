"""The file's own lemmas, from the text of their statements."""

import re
from collections.abc import Iterator

from .. import wire
from ..syntax.document import Command, Document
from ..syntax.lexer import flat, names
from .formulas import PROPOSITIONS, binder_groups, conclusion, features_of, outermost


def lemmas_of(document: Document, command: Command) -> Iterator[wire.Lemma]:
    for each in command.declarations:
        if not (each.is_theorem or each.keyword == "axiom"):
            continue
        statement = " ".join(document.code[slice(*each.statement)].split())
        colon = flat(statement).find(":")
        groups = list(binder_groups(statement[:colon]))
        # A name of one letter that nothing binds is a section's variable, or an implicit one.
        variables = {name for bound, _ in groups for name in bound}
        variables |= {n.partition(".")[0] for n in names(statement) if re.match(r"\w(\W|$)", n)}
        given, claim = conclusion(statement[colon + 1 :])
        given += [
            type_ for _, type_ in groups if outermost(conclusion(type_)[1])[0] in PROPOSITIONS
        ]
        head, sides = outermost(claim)
        is_equation = head in ("Eq", "Iff") and bool(sides)
        left, right = sides if is_equation else (claim, "")
        modifiers = set(names(each.modifiers))
        bits = (
            "protected" in modifiers,
            is_equation,
            "simp" in modifiers,
            False,
            command.has_sorry,
        )
        yield wire.Lemma(
            name=each.name,
            flags=sum(bit << place for place, bit in enumerate(bits)),
            left=features_of(left, variables),
            right=features_of(right, variables),
            given=features_of(" , ".join(given), variables),
            command=command.index,
        )
