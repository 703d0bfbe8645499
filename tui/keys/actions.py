"""
Every action, once. The keys, the key bar, help, the palette and `docs/keys.md` all come from here.

A screen names the object that serves each scope, and `action_<name>` is the method that is called.
"""

from typing import NamedTuple


class Action(NamedTuple):
    name: str
    scope: str
    keys: tuple[str, ...]
    """A printable key is its character; any other has Textual's name for it."""
    label: str
    help: str


SCOPES = {
    "suggestions": "Suggestions",
    "tree": "The proof tree",
    "editor": "The tactic editor",
    "steps": "Steps",
    "goals": "Goals",
    "search": "Search",
    "lemmas": "Lemmas",
    "holes": "Holes",
    "home": "Home",
    "filter": "The filter on Home",
    "saved": "Saved sessions",
    "history": "A saved tree",
    "timeline": "The timeline",
    "dialog": "Dialogs",
    "form": "Forms",
    "text": "Typing",
    "pane": "Lists and panes",
    "screen": "Everywhere",
}

_PROVING = ("pane", "steps", "goals", "search", "lemmas", "holes", "screen")
TOGETHER = (
    ("suggestions", *_PROVING),
    ("tree", *_PROVING),
    ("editor", "text", "screen"),
    ("home", "pane", "screen"),
    ("filter", "text", "screen"),
    ("dialog", "form", "text", "pane"),
    ("saved", "pane", "screen"),
    ("history", "timeline", "pane", "screen"),
)
"""Scopes that can be live at once, and so cannot share a key."""

_TABLE = {
    "suggestions": (
        ("accept", "enter", "accept", "Take the highlighted suggestion"),
        ("pick", "1 2 3 4 5 6 7 8 9", "pick", "Take a suggestion by its number"),
        ("more", "+", "more", "Check more suggestions"),
        ("failed", "f", "failed", "Show or hide the failed tactics and their errors"),
        ("rank", "r", "re-rank", "Sort the suggestions again"),
    ),
    "tree": (
        ("jump", "enter", "go there", "Work on the highlighted goal"),
        ("unfold", "right", "unfold", "Show what is under the row, then the other steps tried"),
        ("fold", "left", "fold", "Hide what is under the row"),
    ),
    "editor": (
        ("run", "enter", "run", "Run the tactic; during a search, add it to the search"),
        (
            "complete",
            "tab",
            "complete",
            "Complete a tactic, hypothesis or lemma; again for the next",
        ),
        ("older", "up", "history", "Go up a line, or to an earlier tactic"),
        ("newer", "down", "newer", "Go down a line, or to a later tactic"),
        ("external", "ctrl+o", "$EDITOR", "Edit the tactic in $VISUAL or $EDITOR"),
        ("insert_lemma", "ctrl+l", "lemmas", "Find a lemma and insert its name"),
        ("read_on", "pagedown", "read on", "Scroll Lean's answer down"),
        ("read_back", "pageup", "read back", "Scroll Lean's answer up"),
        ("leave", "escape", "back", "Leave the editor, keeping its text"),
    ),
    "steps": (
        ("type", "i", "type", "Type a tactic"),
        ("edit", "e", "edit", "Edit the highlighted tactic"),
        ("undo", "u", "undo", "Take back the last step"),
        ("redo", "U ctrl+r", "redo", "Take the step again"),
        ("ban", "x", "ban", "Prune the highlighted step and ban it from searches, or allow it"),
        ("note", "p", "note", "Pin a note to the goal"),
        ("tree", "t", "tree", "Go to the proof tree, or back to the suggestions"),
        ("own_proof", "O", "own proof", "For a finished theorem, load the proof that it has"),
        ("copy", "y", "copy", "Copy the script so far"),
        ("script", "Y", "script", "Read the script so far"),
        ("write", "w", "write", "Write the proof into the file; open goals become sorry"),
        ("unwrite", "W", "unwrite", "Put the file back as it was before writing"),
    ),
    "goals": (
        ("next_goal", "]", "next goal", "Go to the next open goal"),
        ("previous_goal", "[", "previous goal", "Go to the previous open goal"),
        ("all_goals", "a", "all goals", "Read all the open goals"),
        ("source", "v", "source", "Read the source around the hole"),
        ("instances", "I", "instances", "Show or hide instance hypotheses"),
        ("types", "T", "types", "Show or hide hypotheses that are types"),
        ("options", "o", "options", "Set Lean's pp options and heartbeat limit"),
        ("zoom", "z", "zoom", "Give the focused pane the whole screen, or put it back"),
    ),
    "search": (
        ("best_first", "b", "best-first", "Search best-first from this goal"),
        ("mcts", "m", "MCTS", "Search with MCTS from this goal"),
        ("search", "s", "search…", "Choose a strategy and a budget, and search"),
        ("pause", "space", "pause", "Pause the search, or let it go on"),
        ("step", ".", "step", "Have the search try one tactic, and show why"),
        ("stop", "escape", "stop", "Stop the search, or go back to the suggestions"),
        ("take_proof", "P", "take proof", "Take the proof that is known for this goal"),
        ("background", "B", "background", "Turn the background search off or on"),
    ),
    "lemmas": (
        ("lemmas", "/", "lemmas", "Find lemmas for this goal, or by name"),
        ("helper", "H", "helper", "State a helper lemma above the theorem"),
        ("lift", "L", "lift", "Lift this goal into a lemma above the theorem"),
    ),
    "holes": (
        ("next_hole", "n", "next hole", "Go to the next hole"),
        ("previous_hole", "N", "previous hole", "Go to the previous hole"),
        ("restart", "R", "restart", "Start this hole afresh, in a new session"),
        ("home", "h", "home", "Go to the list of holes and sessions"),
    ),
    "home": (
        ("open", "enter", "open", "Open the highlighted hole or session"),
        ("filter", "/", "filter", "Filter the holes and sessions"),
        ("try_all", "a", "try all", "Search every listed hole in turn"),
        ("write_all", "w", "write all", "Write every proof that has been found"),
        ("statement", "n", "new", "Type or paste a statement to prove"),
        ("tutorial", "t", "tutorial", "Start the tutorial"),
        ("review", "r", "review", "Review a saved session"),
        ("halt", "escape", "stop", "Stop trying holes, or clear the filter"),
    ),
    "filter": (
        ("open_match", "enter", "open", "Open the highlighted match"),
        ("keep_filter", "tab", "to the list", "Keep the filter and go to the list"),
        ("clear_filter", "escape", "clear", "Clear the filter"),
    ),
    "saved": (
        ("review_open", "enter", "review", "Review the highlighted session"),
        ("review_filter", "/", "filter", "Filter by name, declaration, file or status"),
        ("review_resume", "c", "continue", "Continue proving in the highlighted session"),
        ("review_rename", "r", "rename", "Name the session, which also keeps it from pruning"),
        ("review_delete", "d delete", "delete", "Delete the session, after asking"),
        ("review_leave", "escape", "back", "Clear the filter, or leave the review"),
    ),
    "history": (
        ("review_continue", "c", "continue", "Continue proving from the goal in view"),
        ("review_unfold", "right l", "unfold", "Show what is under the row"),
        ("review_fold", "left h", "fold", "Hide what is under the row, or go to the row above it"),
        ("review_toggle", "enter space", "fold", "Fold or unfold the row"),
        ("review_find", "/", "find", "Find text in the goals, tactics and notes"),
        ("review_next", "n", "next match", "Go to the next match"),
        ("review_previous", "N", "previous match", "Go to the previous match"),
        ("review_costs", "t", "time", "See where the time went, and who found the proof"),
        ("review_back", "escape", "sessions", "Go to the list of sessions"),
    ),
    "timeline": (
        ("review_earlier", ",", "earlier", "Go back one search iteration or move"),
        ("review_later", ".", "later", "Go on one search iteration or move"),
        ("review_rewind", "<", "rewind", "Go back a twentieth of the session"),
        ("review_forward", ">", "forward", "Go on a twentieth of the session"),
        ("review_start", "[", "start", "Go to when the hole was opened"),
        ("review_end", "]", "end", "Go to how the session stands now"),
    ),
    "dialog": (
        ("confirm", "enter", "choose", "Confirm"),
        ("cancel", "escape q", "close", "Close"),
    ),
    "form": (
        ("next_value", "right l space", "change", "Choose the next value"),
        ("previous_value", "left h", "previous", "Choose the previous value"),
    ),
    "text": (("newline", "ctrl+j shift+enter", "new line", "Start a new line"),),
    "pane": (
        ("down", "down j", "down", "Move down"),
        ("up", "up k", "up", "Move up"),
        ("page_down", "pagedown", "page down", "Move down a page"),
        ("page_up", "pageup", "page up", "Move up a page"),
        ("first", "home g", "first", "Go to the top"),
        ("last", "end G", "last", "Go to the bottom"),
    ),
    "screen": (
        ("next_pane", "tab", "next pane", "Focus the next pane"),
        ("previous_pane", "shift+tab", "previous pane", "Focus the previous pane"),
        ("palette", ": ctrl+p", "commands", "Find a command by name"),
        ("theme", "ctrl+t", "theme", "Choose a theme"),
        ("help", "? f1 ctrl+g", "help", "Show the keys of the focused pane"),
        ("quit", "q ctrl+q ctrl+c", "quit", "Quit; the session is saved"),
    ),
}

ACTIONS = {
    name: Action(name, scope, tuple(keys.split()), label, text)
    for scope, rows in _TABLE.items()
    for name, keys, label, text in rows
}
