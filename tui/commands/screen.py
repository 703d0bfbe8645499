"""`proofwalk [TARGET]` and `resume`: the commands that start the app."""


def open_() -> None:
    """Open the app."""


def resume() -> None:
    """Continue a session."""
