"""`doctor`: runs each check, and says how it went."""

import click

from ...core.errors import ProofwalkError
from . import options as o
from .output import emit, indented, say


@click.command()
@o.together(o.json, o.model, o.engine)
def doctor(json: bool, model: str | None, engine: str | None) -> None:
    """Say what works, and how to mend what doesn't."""
    from .checks import checks

    healthy = True
    for name, check in checks(model, engine).items():
        try:
            works, detail = True, check()
        except ProofwalkError as error:
            works, detail = False, str(error)
        except OSError as error:
            works, detail = False, f"{error}\nCheck its permissions, and that the disk has room."
        healthy &= works
        if json:
            emit({"check": name, "ok": works, "detail": detail})
        else:
            say(f"{'✓' if works else '✗'} {name:9}{indented(detail, 11).lstrip()}")
    raise SystemExit(0 if healthy else 1)
