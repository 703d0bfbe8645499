"""A saved session's script, and the edit that puts it into the source."""

from ..errors import ProofwalkError
from ..proof.placement import Edit
from ..proof.plan import Step, chosen, follow
from ..proof.script import Style, fill, script
from ..proof.site import Slot
from ..proof.tree import Tree
from .saved import Saved


class Script:
    """The person's line, with `sorry` at its open goals, in the style that Lean accepted."""

    def __init__(self, saved: Saved, tree: Tree) -> None:
        slot = Slot(saved.place.hole.site, tree.top.run.slots[0].visits)
        try:
            steps: tuple[Step, ...] = follow(tree.top.children, chosen)
            texts = {style: "\n".join(script(slot, steps, style)) for style in Style}
            style = next((s for s in Style if texts[s] == tree.verdict.proof), Style.NEAT)
            self.text = texts[style]
            self.edit: Edit = fill(saved.place.source, slot, steps, style)
        except RecursionError as error:
            raise ProofwalkError("This session's line is too deep for a script.") from error
