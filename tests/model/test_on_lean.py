"""The `model` source at a real hole."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from proofwalk.core.model.client import Model

PATIENT = {"suggest_seconds": 120, "search": {"steps": 20, "tactic_seconds": 20}}
STATEMENT = "theorem t (p q : Prop) : p ∧ q → q ∧ p := by"
REPLY = f"""Swap the two parts.
```lean4
{STATEMENT}
  intro h
  obtain ⟨hp, hq⟩ := h
  refine ⟨hq, ?_⟩
  exact hq
  exact hp
```"""


class Prover(BaseHTTPRequestHandler):
    """Stands in for a llama.cpp server with Kimina, which is too large for a test."""

    def do_GET(self):
        slots = {"default_generation_settings": {"n_ctx": 8192}, "total_slots": 1}
        self.answer(slots | {"model_path": "Kimina-Prover.gguf", "chat_template": "yes"})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/apply-template":
            self.answer({"prompt": body["messages"][0]["content"]})
        elif self.path == "/tokenize":
            self.answer({"tokens": list(body["content"].encode())})
        else:
            asked = STATEMENT in bytes(body["prompt"]).decode()
            self.answer({"content": REPLY if asked else "", "stop_type": "eos"}, "data: ")

    def answer(self, body, opening=""):
        self.send_response(200)
        self.end_headers()
        self.wfile.write((opening + json.dumps(body)).encode())


@pytest.fixture
def prover():
    with ThreadingHTTPServer(("127.0.0.1", 0), Prover) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


async def test_a_whole_proof_is_kept_as_a_chain_as_far_as_lean_accepts_it(session_at, prover):
    session = await session_at(
        f"{STATEMENT} sorry\n", sources=["model"], model={"name": prover}, **PATIENT
    )
    await session.suggest()
    node, chain = session.cursor, []
    while usable := [edge for edge in node.edges.values() if edge.usable]:
        [edge] = usable
        [node] = edge.children
        chain.append((edge.tactic, edge.run.source))
    steps = ["intro h", "obtain ⟨hp, hq⟩ := h", "refine ⟨hq, ?_⟩"]
    assert chain == [(step, "model") for step in steps]
    assert node.goal.target == "p"
    assert [(edge.tactic, edge.status) for edge in node.edges.values()] == [("exact hq", "error")]
    assert session.cursor.proof is None


async def test_the_bundled_model_is_told_the_names_of_its_hole(session_at, monkeypatch):
    scopes, complete = [], Model.complete

    async def record(model, query, k, seed=0, scope=None):
        scopes.append(scope)
        return await complete(model, query, k, seed, scope)

    monkeypatch.setattr(Model, "complete", record)
    source = """
        namespace Mine
        theorem above_it : True := trivial
        theorem t (a b : Nat) : a * b = b * a := by sorry
        theorem below_it : True := trivial
    """
    session = await session_at(source, sources=["model"], **PATIENT)
    assert any("Nat.mul_comm" in each.edge.tactic for each in await session.suggest())
    scope = scopes[0]
    assert (scope.lemmas[1], scope.prefixes) == (["Mine.above_it"], ("Mine.",))
    assert set(scope.variables) == {"a", "b"}


async def test_the_model_is_asked_again_and_offers_more_than_its_first_sixteen(session_at):
    source = """
        def double (n : Nat) := 2 * n
        def quadruple (n : Nat) := double (double n)
        theorem t (n : Nat) : quadruple n = 4 * n := by sorry
    """
    patient = PATIENT | {"search": {"steps": 40, "tactic_seconds": 20}}
    session = await session_at(source, sources=["model"], **patient)
    closers = [each.edge.tactic for each in await session.suggest() if not each.edge.children]
    assert sum(edge.run.source == "model" for edge in session.cursor.edges.values()) > 16
    assert any("quadruple" in tactic and "double" in tactic for tactic in closers)
