"""Whether the lemmas that a half-written tactic names can exist at its hole."""

import bisect
import functools
import re
from collections.abc import Sequence

from ..proof.goal import IDENTIFIER
from .query import Query, Scope

_NAME = re.compile(rf"(?<![\w.?]){IDENTIFIER.pattern}(?:\.{IDENTIFIER.pattern})*(?:\.\Z)?")
# After the first kind of sign a name refers to something. After the second it may be a new
# variable, a case or a tactic.
_SIGN = re.compile(
    r"(?P<refers>\[|:=|\b(?:exact|apply|refine)\b|\bsimpa\b[^;]*\busing\b)"
    r"|[\];|{\nλ∀∃]|=>|\b(?:by|fun|with|have|let)\b"
)
# Lean makes these for a definition or a structure, and no list of lemmas holds them.
_GENERATED = (
    *("eq_def", "eq_unfold", "induct_unfolding", "fun_cases_unfolding", "fun_cases"),
    *("mutual_induct", "congr_simp", "sizeOf_spec"),
)
_EQUATION = re.compile(r"eq_\d+")


class NameCheck:
    """Only a name with an underscore is judged, as the lists hold no definitions."""

    def __init__(self, scope: Scope, query: Query) -> None:
        """Each of the scope's lists must be sorted."""
        self._lemmas = scope.lemmas
        self._prefixes = ("", *scope.prefixes)
        self._owners = {*scope.variables, *query.definitions}
        shown = (query.goal, query.example, query.prefix, *query.definitions, *query.premises)
        self._shown = sorted(["_root_", *_NAME.findall(" ".join(shown))])
        self._known = functools.cache(self._is_known)

    def admits(self, tactic: str, ended: bool) -> bool:
        """Unless it has `ended`, the tactic's last name may yet grow."""
        sign = _SIGN.search(tactic) if "_" in tactic else None
        # Before its first sign a tactic refers to nothing.
        if sign is None or tactic.find("_", sign.start()) < 0:
            return True
        for found in _NAME.finditer(tactic, sign.start()):
            if "_" in found[0][1:]:
                whole = ended or found.end() < len(tactic)
                if not (self._known(found[0], whole) or _may_be_new(found, whole)):
                    return False
        return True

    def _is_known(self, name: str, whole: bool) -> bool:
        *parts, last = name.split(".")
        if _holds(self._shown, name, whole) or self._is_lemma(name, whole):
            return True
        if parts and (_EQUATION.fullmatch(last) or any(_fits(g, last, whole) for g in _GENERATED)):
            return True
        # What follows a variable, a definition or a lemma is a field, which depends on its type.
        owners = (".".join(parts[: count + 1]) for count in range(len(parts)))
        return any(owner in self._owners or self._is_lemma(owner, True) for owner in owners)

    def _is_lemma(self, name: str, whole: bool) -> bool:
        meanings = [name[7:]] if name.startswith("_root_.") else [p + name for p in self._prefixes]
        return any(_holds(names, meaning, whole) for meaning in meanings for names in self._lemmas)


def _may_be_new(found: re.Match[str], whole: bool) -> bool:
    """The tactic may bind this name, here or earlier."""
    before = found.string[: found.start()]
    signs = list(_SIGN.finditer(before))
    if not (signs and signs[-1]["refers"]):
        return True
    first, dot, _ = found[0].partition(".")
    return any(_fits(word, first, whole or bool(dot)) for word in _NAME.findall(before))


def _holds(names: Sequence[str], text: str, whole: bool) -> bool:
    at = bisect.bisect_left(names, text)
    return at < len(names) and _fits(names[at], text, whole)


def _fits(name: str, text: str, whole: bool) -> bool:
    return name == text if whole else name.startswith(text)
