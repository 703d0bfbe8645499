"""`sessions`: lists, shows, exports, imports and deletes saved sessions."""

import sys
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from ...core.errors import ProofwalkError
from ..text.plain import counted
from . import options as o
from .output import emit, indented, progress, say

if TYPE_CHECKING:
    from ...core.store.records import Summary
    from ...core.store.store import Store

app = click.Group("sessions", help="Manage saved sessions.")

_id = click.argument("id", type=int, help="As `sessions list` shows it.")
_agreed = click.option("--yes", "-y", is_flag=True, help="Do not ask.")


def _store() -> closing[Store]:
    from ...core.store.store import Store

    return closing(Store())


@app.command("list")
@click.argument("words", nargs=-1, help="Only those with all these in a name, file or status.")
@o.json
def list_(words: Sequence[str], json: bool) -> None:
    """List the sessions, the latest first."""
    with _store() as store:
        found = [each for each in store.sessions() if each.matches(" ".join(words))]
    if json:
        from msgspec.json import Encoder

        sys.stdout.buffer.write(Encoder().encode_lines(map(_fields, found)))
    elif found:
        say("\n".join([_HEADING, *map(_row, found)]))
    else:
        progress("No session matches." if words else "No session has been saved yet.")


@app.command()
@o.together(_id, o.json)
def show(id: int, json: bool) -> None:
    """Print a session's goal, script and notes, and where its time went."""
    from ...core.proof.tree import Tree
    from ...core.store.costs import Costs
    from ...core.store.script import Script

    with _store() as store:
        saved = store.read(id)
        summary = store.summary(id)
    tree = Tree(saved.changes())
    script, notes = Script(saved, tree).text, [node for node in tree.nodes if node.note]
    costs, is_begun = Costs.of(tree), any(node.chosen for node in tree.top.children)
    left = [goal for node in tree.open_nodes() for goal in node.goals]
    if json:
        details = {"toolchain": saved.place.toolchain, "goal": "\n\n".join(tree.top.goals)}
        details |= {"script": script, "goals": left, "costs": costs.tables()}
        emit(_fields(summary) | details | {"notes": [node.note for node in notes]})
        return
    say(f"Session {id}  {summary.title}  {summary.status}")
    say(f"{summary.file}:{summary.line}  Lean {saved.place.toolchain}  {_when(summary)}")
    sections = [("Goal", "\n\n".join(tree.top.goals)), ("Script", script)]
    sections += [("Open", "\n\n".join(left) if is_begun else ""), ("Verdict", tree.verdict.message)]
    sections += [(f"Note on ⊢ {node.goal.target}", node.note) for node in notes]
    for title, text in sections:
        if text:
            say(f"\n{title}\n{indented(text)}")
    say("\n".join(costs.lines()))


@app.command()
@_id
@click.option(
    "--format",
    type=click.Choice(["json", "lean", "html"]),
    help="By default the extension of the file, or else json.",
)
@o.out
def export(id: int, format: Literal["json", "lean", "html"] | None, out: Path | None) -> None:
    """Write a session as JSON, as its Lean file with the script in place, or as a web page."""
    from ...core.store.export import export, format_of, write_export

    with _store() as store:
        saved = store.read(id)
    if out:
        write_export(saved, format or format_of(out), out)
    else:
        sys.stdout.buffer.writelines(export(saved, format or "json"))


@app.command("import")
@click.argument("file", type=o.FILE, help="A JSON file from `sessions export`.")
@o.json
def import_(file: Path, json: bool) -> None:
    """Check an exported session and add it. Nothing in it is run."""
    from ...core.store.document import from_json

    saved = from_json(file)
    with _store() as store:
        id = store.add(saved)
        summary = store.summary(id)
    if json:
        emit(_fields(summary))
    else:
        say(f"Imported as session {id}: {summary.title}, {summary.status}.")


@app.command()
@o.together(_id, _agreed)
def trust(id: int, yes: bool) -> None:
    """Print the source and tactics of an imported session, and ask whether Lean may run them."""
    from ...core.proof.changes import EdgeAdded

    with _store() as store:
        saved = store.read(id)
        if not saved.imported:
            progress(f"Session {id} can be continued as it is.")
            return
        if not yes:
            tactics = (each.tactic for each in saved.changes() if isinstance(each, EdgeAdded))
            source = saved.place.source.replace("\r\n", "\n")
            say(f"Source, as {saved.place.file}\n{indented(source)}\nTactics")
            say(indented("\n".join(filter(None, dict.fromkeys(tactics)))))
            _ask("Lean code can do whatever a program can. Let Lean run all of the above?")
        store.trust(id)
    progress(f"`proofwalk resume {id}` continues it.")


@app.command()
@_id
@click.argument("name", help="Empty to take the name away.")
def rename(id: int, name: str) -> None:
    """Name a session. One with a name is never dropped unasked."""
    with _store() as store:
        store.rename(id, name)


@app.command()
@click.argument("ids", metavar="ID...", type=int, nargs=-1, required=True)
def rm(ids: Sequence[int]) -> None:
    """Delete sessions."""
    with _store() as store:
        store.remove(ids)


@app.command()
@click.option(
    "--older-than", default=0.0, metavar="DAYS", help="Only those left alone for this long."
)
@click.option("--all", "everything", is_flag=True, help="Your own sessions too, after asking.")
@click.option("--dry-run", is_flag=True, help="List them, and delete nothing.")
@_agreed
def prune(older_than: float, everything: bool, dry_run: bool, yes: bool) -> None:
    """Delete the sessions of `prove` that you have neither continued nor named."""
    if not older_than >= 0:
        raise ProofwalkError(f"--older-than {older_than}: it must be 0 or more.")
    before = time.time() - older_than * 86400
    with _store() as store:
        old = [s for s in store.sessions() if s.updated <= before and (s.headless or everything)]
        own = sum(not each.headless for each in old)
        if dry_run:
            say("\n".join([_HEADING, *map(_row, old)]))
        else:
            if own and not yes:
                _ask(f"Delete {counted(len(old), 'session')}, {own} with your own work?")
            store.remove(each.id for each in old)
    size = sum(each.size for each in old) / 1e6
    verb = "Would delete" if dry_run else "Deleted"
    progress(f"{verb} {counted(len(old), 'session')} ({size:.1f} MB).")


def _ask(question: str) -> None:
    if not sys.stdin.isatty():
        raise ProofwalkError(f"{question} Add --yes to agree.")
    click.confirm(question, abort=True, err=True)


def _fields(summary: Summary) -> dict[str, object]:
    from msgspec.structs import asdict

    updated = datetime.fromtimestamp(summary.updated).astimezone().isoformat(timespec="seconds")
    return {**asdict(summary), "updated": updated}


def _when(summary: Summary) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.updated))


_HEADING = f"{'id':>5}  {'updated':<16}  {'status':<11}{'nodes':>7}  session"


def _row(s: Summary) -> str:
    title = f"{s.name} ({s.decl})" if s.name else s.decl
    return f"{s.id:>5}  {_when(s)}  {s.status:<11}{s.nodes:>7}  {title}  {s.file}:{s.line}"
