"""A session as one web page, which fetches nothing."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from string import Template

import msgspec

from ..proof.tree import Tree
from .costs import Costs
from .document import change_json
from .saved import Saved


def to_html(saved: Saved, tree: Tree, script: str) -> Iterator[bytes]:
    """A page is for sharing, so it leaves out the source and the folder that the file is in."""
    place = saved.place
    taken = [node.chosen.run for node in tree.line() if node.chosen]
    about = {
        "title": saved.name or place.hole.decl,
        "file": f"{PureWindowsPath(place.file).name}:{place.hole.line}",
        "toolchain": place.toolchain,
        "status": saved.shown_status(),
        "script": script,
        "costs": Costs((edge.run for edge in tree.edges), taken).tables(),
    }
    style, code = _part("css"), _part("js")
    page = Template(_part("html")).substitute(
        style=style, code=code, style_hash=_hash(style), code_hash=_hash(code), data="\0"
    )
    head, tail = page.encode().split(b"\0")
    yield head + b'{"about":' + _inert(msgspec.json.encode(about)) + b',"changes":['
    for number, change in enumerate(saved.changes()):
        yield (b",\n" if number else b"\n") + _inert(change_json(change))
    yield b"]}" + tail


def _inert(json: bytes) -> bytes:
    """With no `<`, no text can end the script element or open a comment in it."""
    return json.replace(b"<", rb"\u003c")


def _part(extension: str) -> str:
    return Path(__file__).with_suffix(f".{extension}").read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
