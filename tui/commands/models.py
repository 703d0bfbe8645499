"""`proofwalk models`: list, download, choose and remove models."""

import click

from ...core.errors import ProofwalkError
from . import options as o
from .output import emit, progress, say

app = click.Group("models", help="List, download, choose and remove models.")

_download = click.argument(
    "name", help="A catalogue name, or a hub id: OWNER/REPO or OWNER/REPO:Q4_K_M."
)


@app.command("list")
@o.json
def list_(json: bool) -> None:
    """Show the known and the downloaded models. A star marks the default."""
    from ...core.model.inventory import inventory

    models = inventory()
    width = max(len(model.name) for model in models)
    for model in models:
        if json:
            emit(vars(model))
        else:
            size = "-" if model.size is None else _size(model.size)
            star = "*" if model.default else " "
            say(f"{star} {model.name:{width}}  {size:>8}  {model.about}".rstrip())


@app.command()
@_download
def get(name: str) -> None:
    """Download a model. A download that was interrupted goes on where it stopped."""
    from ...core.model.download import download
    from ...core.model.locate import hub_model

    model = hub_model(name)
    if model is None:
        raise ProofwalkError(f"{name} is neither a catalogue name nor a hub id like OWNER/REPO.")
    path = model.downloaded() or download(
        model, lambda file, size: progress(f"Downloading {file}: {_size(size)}")
    )
    say(f"{name} is at {path}. `proofwalk models use {name}` makes it the default.")


@app.command()
@click.argument(
    "name", type=o.TARGET, help="A model's name, a .gguf path or a llama.cpp server's URL."
)
def use(name: str) -> None:
    """Make a model the default, for when neither --model nor the configuration names one."""
    from ...core.model.inventory import make_default

    say(f"The default model is now {make_default(name)}.")


@app.command()
@_download
def rm(name: str) -> None:
    """Delete a downloaded model, or what an interrupted download left."""
    from ...core.model.inventory import remove
    from ...core.model.settings import chosen_model

    freed = remove(name)
    say(f"Removed {name} ({_size(freed)}). The default model is {chosen_model()}.")


def _size(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"
