"""`sessions` and `review`."""

import typer

app = typer.Typer(help="Manage saved sessions.")


def review() -> None:
    """Browse a session."""
