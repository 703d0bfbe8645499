"""
The final check. Lean elaborates the command with the script in it, after the file's real text.

`#print axioms` then says what the result rests on. It cannot tell one `sorry` from another, so for
that question the declaration's other holes are filled with an axiom of ours.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ..syntax.declarations import Declaration
from ..syntax.document import Command, Document
from ..syntax.lexer import SORRY, code_of, column, masked, words
from ..wire import Checked
from .connection import Message
from .policy import RUNS_CODE, breaks_out
from .probes import Survey, tail_of, unsolved
from .questions import asked, axioms_in
from .reliance import cited_in, reliance
from .server import Server
from .splice import Gap, Patch, Spliced, filled, is_sorry_warning

# No search for lemmas can use the axiom, since no goal offers a key.
_AXIOM = (
    "axiom _root_._proofwalk_Key : Type\n"
    "axiom _root_._proofwalk_key : _proofwalk_Key\n"
    "axiom _root_._proofwalk_hole.{proofwalk_u} (key : _proofwalk_Key) (α : Sort proofwalk_u) : α\n"
    "noncomputable section\n"
)
_BY_AXIOM = "exact _proofwalk_hole _proofwalk_key _"
_OURS = "_proofwalk_"
_HAS_VALUE = ("theorem", "lemma", "def", "abbrev", "instance", "example", "opaque")
_KERNEL_OFF = "skipKernelTC"
_NOTHING = Checked((), (), False, False, (), (), ())


@dataclass(frozen=True)
class Check:
    """Offsets are into the command's text."""

    document: Document
    command: Command
    old: Survey
    """The command as it was."""
    gap: Gap
    script: Patch
    options: str
    """Lake's set-up for the file, as text."""

    @property
    def text(self) -> str:
        return self.document.text[self.command.start : self.command.stop]

    @property
    def others(self) -> list[Gap]:
        return [hole.gap for hole in self.old.holes if hole.gap != self.gap]

    async def run(self, server: Server) -> Checked:
        edited = Spliced(self.text, [self.script])
        if why := self._unfit(edited):
            return replace(_NOTHING, errors=(why,))
        names, renames = self._names()
        is_plain = not self.others and not renames
        questions = [f"#print axioms _root_.{name}" for name in names]
        messages, answers = await asked(server, edited.text, questions if is_plain else ())
        old_errors, errors, gaps = self._sorted(edited, messages)
        checked = replace(_NOTHING, errors=errors, old_errors=old_errors)
        if errors or SORRY.search(code_of(self.script.text)):
            return replace(checked, is_open=not errors)
        text = _closed(edited.text, dict.fromkeys(gaps, _BY_AXIOM), renames)
        if not is_plain:
            messages, answers = await asked(server, text, questions)
        found = [axioms_in(answer) for answer in answers]
        axioms = {name for each in found for name in each or () if not name.startswith(_OURS)}
        doubts = self._doubts()
        if names and found[0] is None:
            said = "".join(m.text for m in answers[0])
            if "`module`" not in said:
                why = old_errors[0] if old_errors else f"Lean does not confirm the proof. {said}"
                return replace(checked, errors=(why.strip(),))
            doubts.append("this Lean does not list the axioms of a declaration in a `module`")
        if axioms.intersection(names):
            return replace(checked, errors=("the kernel refused the proof",))
        is_tainted = "sorryAx" in axioms or _warns(messages)
        if not is_tainted and not doubts:
            # We read the names from the text. If they are right, a `sorry` in the hole shows.
            _, answers = await asked(server, self._without_script("sorry"), questions)
            if not any("sorryAx" in (axioms_in(answer) or ()) for answer in answers):
                doubts.append("the language server cannot tell which declaration holds this proof")
        decreasing = words("decreasing_by").search(code_of(self.text))
        checked = replace(
            checked,
            axioms=tuple(sorted(axioms - {"sorryAx"})),
            doubts=tuple(doubts),
            termination_open=any(decreasing and g.start > decreasing.start() for g in self.others),
        )
        return (
            await self._blamed(server, checked, text, _warns(messages)) if is_tainted else checked
        )

    async def _blamed(self, server: Server, checked: Checked, text: str, warns: bool) -> Checked:
        """The declaration rests on a `sorry`: the script's own, or another declaration's."""
        rests = await reliance(server, self.document, self.command, text, self._names()[0])
        unfinished = rests.unfinished
        if (warns or rests.is_direct) and not checked.old_errors and not self._unfolds(unfinished):
            if not _warns((await asked(server, self._without_script(_BY_AXIOM), ()))[0]):
                return replace(checked, is_open=True)
            # It has one anyway, which is no hole: from `stop`, or from a macro.
            unfinished = unfinished or {self._owner.name if self._owner else "the command"}
        if not unfinished and not checked.old_errors:
            unfinished = {"a declaration above"}
        tainted = tuple(sorted(rests.tainted))
        return replace(checked, unfinished=tuple(sorted(unfinished)), tainted=tainted)

    @property
    def _owner(self) -> Declaration | None:
        return self.command.around(self.command.start + self.gap.start)

    def _without_script(self, tactic: str) -> str:
        tactics = dict.fromkeys(self.others, _BY_AXIOM) | {self.gap: tactic}
        return _closed(self.text, tactics, self._names()[1])

    def _unfit(self, edited: Spliced) -> str | None:
        if why := breaks_out(self.script.text):
            return why
        rest = masked(edited.text)[edited.span(self.script)[1] :]
        if rest != masked(self.text)[self.script.stop :]:
            return "the script changes where the declaration ends"
        above = masked(self.document.text[: self.command.start] + edited.text)
        if _KERNEL_OFF in above or _KERNEL_OFF in self.options:
            return f"`debug.{_KERNEL_OFF}` can turn the kernel's check off, and the file uses it"
        return None

    def _sorted(
        self, edited: Spliced, messages: Sequence[Message]
    ) -> tuple[tuple[str, ...], tuple[str, ...], list[Gap]]:
        """The errors that the declaration had already, the new ones, and its other holes now."""
        start, stop = edited.span(self.script)
        code, known = code_of(edited.text), {m.text for m in self.old.messages if m.is_error}
        tails = {
            (hole.opener, len(goals))
            for hole in self.old.holes
            if hole.gap != self.gap
            for goals in hole.visits
        }
        gaps = [
            Gap(gap.kind, gap.start + shift, gap.stop + shift)
            for gap in self.others
            if gap.kind != "tail"
            for shift in [stop - self.script.stop if gap.start >= self.script.stop else 0]
        ]
        old: list[str] = []
        new: list[str] = []
        for message in (m for m in messages if m.is_error and not is_sorry_warning(m.text)):
            is_outside = not start <= message.start < stop
            was_open = (edited.original(message.start), len(unsolved(message))) in tails
            if is_outside and was_open and (tail := tail_of(code, message)):
                gaps.append(tail)
            else:
                (old if is_outside and message.text in known else new).append(message.text)
        return tuple(old), tuple(new), gaps

    def _names(self) -> tuple[list[str], list[Patch]]:
        """What the command declares, the hole's owner first; and edits that name the nameless."""
        owner, namespace = self._owner, self.command.namespaces[0]
        if owner is None or owner.keyword not in _HAS_VALUE:
            return [], []
        name, renames = owner.name, list[Patch]()
        if not owner.is_named:
            name = f"{namespace}.proofwalk_unnamed".lstrip(".")
            start, stop = (at - self.command.start for at in (owner.start, owner.name_at))
            head = "def" if owner.keyword == "example" else self.text[start:stop]
            margin = " " * column(self.text, stop)
            renames.append(Patch(start, stop, f"{head} proofwalk_unnamed\n{margin}"))
        inner = (*(helper for _, helper in owner.helpers), *owner.recursions)
        return [name, *(name + each.removeprefix(owner.name) for each in inner)], renames

    def _unfolds(self, unfinished: set[str]) -> bool:
        """Unfolding an unfinished definition brings its `sorry` into the proof."""
        declared = self.document.declared_before(self.command)
        cited = cited_in(self.script.text, unfinished & declared.keys(), self.command.namespaces)
        return any(not declared[name].is_theorem for name in cited)

    def _doubts(self) -> list[str]:
        owner, doubts = self._owner, list[str]()
        if not self._names()[0] or (owner and re.search(r"\bpartial\b", owner.modifiers)):
            doubts.append("the language server cannot say what this kind of command rests on")
        if found := RUNS_CODE.search(masked(self.script.text)):
            doubts.append(f"`{found[0]}` runs code, whose work only the driver checks again")
        return doubts


def _closed(text: str, tactics: Mapping[Gap, str], renames: Sequence[Patch]) -> str:
    """Of two blocks that end together, the inner one gets its tactic first."""
    patches = [
        filled(text, gap, f"all_goals {tactics[gap]}" if gap.kind == "tail" else tactics[gap])
        for gap in sorted(tactics, key=lambda gap: -(gap.block or len(text)))
    ]
    needs_axiom = renames or _BY_AXIOM in tactics.values()
    return (_AXIOM if needs_axiom else "") + Spliced(text, [*renames, *patches]).text


def _warns(messages: Sequence[Message]) -> bool:
    return any(is_sorry_warning(message.text) for message in messages)
