"""A session as one web page, which fetches nothing."""

import base64
import hashlib
import itertools
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from string import Template

import msgspec

from ..proof.tree import Tree
from .costs import Costs
from .document import change_json
from .saved import Saved

PLAIN_CHANGES = 10_000
"""The page has this many as text that can be searched. The rest go in compressed parts as large."""


def to_html(saved: Saved, tree: Tree, script: str) -> Iterator[bytes]:
    """A page is for sharing, so it leaves out the source and the folder that the file is in."""
    place = saved.place
    about = {
        "title": saved.name or place.hole.decl,
        "file": f"{PureWindowsPath(place.file).name}:{place.hole.line}",
        "toolchain": place.toolchain,
        "status": saved.shown_status(),
        "script": script,
        "costs": Costs.of(tree).tables(),
    }
    style, code = _part("css"), _part("js")
    page = Template(_part("html")).substitute(
        style=style, code=code, style_hash=_hash(style), code_hash=_hash(code), data="\0"
    )
    head, tail = page.encode().split(b"\0")
    changes = map(change_json, saved.changes())
    parts = iter(lambda: b",\n".join(itertools.islice(changes, PLAIN_CHANGES)), b"")
    yield head + b'{"about":%s,' % _inert(msgspec.json.encode(about))
    yield b'"changes":[\n%s],"packed":[' % _inert(next(parts))
    for number, part in enumerate(parts):
        yield b'%s\n"%s"' % (
            b"," * bool(number),
            base64.b64encode(zlib.compress(b"[%s]" % part, 5)),
        )
    yield b"]}" + tail


def _inert(json: bytes) -> bytes:
    """With no `<`, no text can end the script element or open a comment in it."""
    return json.replace(b"<", rb"\u003c")


def _part(extension: str) -> str:
    return Path(__file__).with_suffix(f".{extension}").read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"
