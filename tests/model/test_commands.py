"""`proofwalk models`, against a stand-in for the hub on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner
from huggingface_hub import constants

from proofwalk.core.errors import ProofwalkError
from proofwalk.core.model import locate
from proofwalk.core.model.query import Query
from proofwalk.core.model.settings import ModelSettings
from proofwalk.tui.commands.models import app

REPO = "someone/prover-GGUF"
FILES = ["README.md", "prover.Q8_0.gguf", "prover.Q4_K_M.gguf"]


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.reply(200, self.server.weights, send=0)

    def do_GET(self):
        if self.path == f"/api/models/{REPO}":
            listing = {"id": REPO, "siblings": [{"rfilename": name} for name in FILES]}
            self.reply(200, json.dumps(listing).encode())
        elif self.path.startswith(f"/{REPO}/resolve/"):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            self.server.starts.append(start)
            self.reply(206 if start else 200, self.server.weights[start:])
        else:
            self.reply(404, b"")

    def reply(self, status, body, send=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", '"first"')
        if status == 404:
            self.send_header("X-Error-Code", "RepoNotFound")
        self.end_headers()
        self.wfile.write(body[:send])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.weights, server.starts = locate.locate("bundled").read_bytes(), []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", endpoint)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(locate, "cache_dir", lambda: tmp_path / "cache")
        yield server
        server.shutdown()


def models(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def listed():
    return {each["name"]: each for each in map(json.loads, models("list", "--json").splitlines())}


async def test_a_model_is_downloaded_once_then_used_then_removed(hub, open_model):
    assert f"prover.Q4_K_M.gguf: {len(hub.weights) / 1e6:.1f} MB" in models("get", REPO)
    models("get", REPO)
    assert hub.starts == [0]
    assert listed()[f"{REPO}:prover.Q4_K_M.gguf"]["size"] == len(hub.weights)
    assert await open_model(locate.locate(REPO)).complete(Query("⊢ True"))

    models("use", REPO)
    assert ModelSettings().name == REPO
    assert f"* {REPO}" in models("list")

    models("rm", REPO)
    assert ModelSettings().name == "bundled"
    assert not any(REPO in name for name in listed())


def test_an_interrupted_download_goes_on_where_it_stopped(hub, monkeypatch):
    def interrupted(url, stream, **_):
        stream.write(hub.weights[:1000])
        raise OSError("the line dropped")

    with monkeypatch.context() as patch, pytest.raises(ProofwalkError, match="the line dropped"):
        patch.setattr("proofwalk.core.model.download.http_get", interrupted)
        models("get", f"{REPO}:q8_0")
    with pytest.raises(ProofwalkError, match="not downloaded"):
        models("use", f"{REPO}:q8_0")
    models("get", f"{REPO}:q8_0")
    assert hub.starts == [1000]
    assert locate.locate(f"{REPO}:q8_0").read_bytes() == hub.weights


def test_the_list_has_the_catalogue_with_the_bundled_model_as_default():
    assert listed()["bundled"]["default"]
    assert listed()["bfs-prover"]["size"] is None


def test_a_chosen_path_holds_in_any_directory_and_is_never_deleted(hub, tmp_path, monkeypatch):
    (tmp_path / "mine.gguf").write_bytes(hub.weights)
    monkeypatch.chdir(tmp_path)
    models("use", "mine.gguf")
    assert ModelSettings().name == str(tmp_path / "mine.gguf")
    with pytest.raises(ProofwalkError, match="only downloads"):
        models("rm", "mine.gguf")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["get", "nonesuch"], "neither a catalogue name nor a hub id"),
        (["get", "someone/else"], "no model someone/else"),
        (["get", f"{REPO}:Q2_K"], "Its GGUF files: prover.Q8_0.gguf, prover.Q4_K_M.gguf"),
        (["use", "bfs-prover"], "proofwalk models get bfs-prover"),
        (["use", __file__], "not a GGUF file"),
        (["rm", "bundled"], "only downloads"),
        (["rm", "kimina"], "not downloaded"),
    ],
)
def test_a_wrong_name_is_explained(arguments, message):
    with pytest.raises(ProofwalkError, match=message):
        models(*arguments)
