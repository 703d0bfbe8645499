"""The review's part of the action registry."""

SCOPES = {"saved": "Saved sessions", "history": "A saved tree", "timeline": "The timeline"}

TOGETHER = (("saved", "pane", "screen"), ("history", "timeline", "pane", "screen"))

TABLE = {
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
}
