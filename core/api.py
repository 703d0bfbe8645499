"""The one call that takes a program from a TARGET to a session."""

import os
from collections.abc import AsyncGenerator, Mapping
from contextlib import asynccontextmanager

from msgspec.structs import replace

from .lean.target import Target
from .plugins import OwnSource, checked_settings, checked_source
from .session import Session
from .settings import SOURCES, Settings, load_settings
from .workspace import Workspace


@asynccontextmanager
async def open_hole(
    target: str | os.PathLike[str],
    settings: Settings | None = None,
    *,
    extra_sources: Mapping[str, OwnSource] | None = None,
) -> AsyncGenerator[Session]:
    """
    A session at the first hole of `FILE`, `FILE:LINE`, `FILE:LINE:COLUMN` or `FILE:DeclName`.
    The settings are by default the configuration file's.
    """
    where, settings = Target.parse(os.fspath(target)), settings or load_settings()
    # A program may want no source but its own, which the configuration file cannot say.
    checked_settings(replace(settings, sources=settings.sources or SOURCES))
    extra = {name: checked_source(name, source) for name, source in (extra_sources or {}).items()}
    async with (
        await Workspace.open(where.path, settings, extra_sources=extra) as workspace,
        await Session.open(workspace, await workspace.first_hole(where)) as session,
    ):
        yield session
