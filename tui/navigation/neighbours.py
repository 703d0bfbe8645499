"""The hole after a session's own (`by` is 1) or before it (-1), going round the file."""

import asyncio
from typing import TYPE_CHECKING

from ...core.lean.holes import sorries_from
from ...core.proof.site import Hole
from ..desk.listing import Entry, Listing

if TYPE_CHECKING:
    from ...core.session import Session

_LISTING_SECONDS = 0.1


async def find_neighbour(listing: Listing, session: Session, by: int) -> Entry | None:
    """Listing a file takes all its proofs. Where that is slow, the next `sorry` will do."""
    workspace = session.workspace
    try:
        async with asyncio.timeout(_LISTING_SECONDS - listing.spent.get(workspace.path, 0)):
            await listing.scan([workspace.path])
    except TimeoutError:
        async for hole in sorries_from(workspace.engine, session.hole.command, by):
            if _is_other(session, hole) and _lies_beyond(session, hole, by):
                return Entry.unlisted(workspace.path, hole, workspace.text)
        await listing.scan([workspace.path])
    return listed_neighbour(listing, session, by)


def listed_neighbour(listing: Listing, session: Session, by: int) -> Entry | None:
    listed = listing.of(session.workspace.path, session.workspace.text) or []
    entries = [entry for entry in listed[::by] if _is_other(session, entry.hole)]
    beyond = (entry for entry in entries if _lies_beyond(session, entry.hole, by))
    return next(beyond, entries[0] if entries else None)


def _is_other(session: Session, hole: Hole) -> bool:
    return session.source != session.workspace.text or hole != session.hole


def _lies_beyond(session: Session, hole: Hole, by: int) -> bool:
    return (hole.site.start >= session.hole.site.start) == (by > 0)
