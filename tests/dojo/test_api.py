import subprocess
import sys

import pytest

import proofwalk.core
from proofwalk.core import (
    Candidate,
    Choice,
    PluginError,
    ProofwalkError,
    SearchSettings,
    Settings,
    Strategy,
    open_hole,
)

SWAP = "theorem swap (p q : Prop) (h : p ∧ q) : q ∧ p := by sorry\n"
PATIENT = SearchSettings(seconds=120, steps=20, tactic_seconds=20, tidy=False)


def test_every_name_is_there_and_none_is_loaded_before_it_is_used():
    assert all(getattr(proofwalk.core, name) for name in proofwalk.core.__all__)
    code = (
        "import sys, proofwalk.core.errors, proofwalk.core.dojo, proofwalk.tui.commands.main\n"
        "assert not {'numpy', 'proofwalk.core.session'} & sys.modules.keys()\n"
        "from proofwalk.core.dojo import exporting, importing, memory, steps\n"
        "assert 'lean_dojo' not in sys.modules\n"
        "sys.modules['lean_dojo'] = None\n"
        "from proofwalk.core.dojo import Dojo"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "ImportError: The Dojo needs an extra" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("strategy", ["best-first", "mcts", "beam"])
async def test_an_own_sources_tactic_is_the_first_tried(lean_file, toolchain, strategy):
    def odd(context):
        yield Candidate("(refine And.intro ?_ ?_) <;> first | exact h.1 | exact h.2", "unheard of")

    settings = Settings(sources=("automation", "structure"), jobs=1)
    async with open_hole(lean_file(SWAP), settings, extra_sources={"odd": odd}) as session:
        budget = SearchSettings(strategy, seconds=120, steps=2, tactic_seconds=20, tidy=False)
        attempt = await session.prove(settings=budget)
        assert (session.verdict.status, session.goals) == ("proved", [])
        assert [edge.run.source for edge in attempt.proof] == ["odd"]


async def test_plug_ins_are_used_and_their_faults_are_named(lean_file, toolchain):
    offers, rated = [None], []

    def source(context):
        return offers[0]

    async def value(edge):
        rated.extend(edge.goals)
        return [0.25] * len(edge.children)

    class Newest(Strategy):
        def __init__(self, board):
            self.board, self.goals = board, [*board.roots]
            self.goals += [node for edge in board.roots[0].steps() for node in edge.children]

        def select(self):
            return next((Choice(n) for n in self.goals[::-1] if self.board.has_work(n)), None)

    class Lost(Newest):
        def select(self):
            return self.goals[0]

    settings = Settings(sources=(), search=PATIENT)
    async with open_hole(lean_file(SWAP), settings, extra_sources={"mine": source}) as session:
        edge = await session.attempt("constructor")
        with pytest.raises(PluginError, match="value function `<lambda>` failed: Zero") as raised:
            await session.prove(value=lambda edge: 1 / 0)
        assert isinstance(raised.value.__cause__, ZeroDivisionError)
        for wrong in (0.5, [0.5], [0.5, 7], [0.5, float("nan")]):
            with pytest.raises(PluginError, match="a number for each child"):
                await session.prove(value=lambda edge, wrong=wrong: wrong)
        with pytest.raises(PluginError, match=r"strategy `Lost` failed.*not Node"):
            await session.prove(strategy=Lost)
        with pytest.raises(ProofwalkError, match="bfs"):
            await session.prove(settings=SearchSettings(strategy="bfs"))
        for _ in range(2):
            with pytest.raises(PluginError, match="source `mine` failed: TypeError"):
                await session.suggest(edge.children[0])

        offers[0] = ["sorry", "exact swap p q h", "exact h.1", "exact h.2"]
        await session.prove(value=value, strategy=Newest)
        assert rated == list(edge.goals)
        assert session.verdict.proof == "constructor\n· exact h.2\n· exact h.1"


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        ("Missing.lean", {}, "no such file"),
        ("Example.lean", {"settings": Settings(sources=("modle",))}, "modle"),
        ("Example.lean", {"extra_sources": {"person": list}}, "`person` is taken"),
    ],
)
async def test_a_bad_call_names_its_cause(lean_file, target, options, cause):
    with pytest.raises(ProofwalkError, match=cause):
        async with open_hole(lean_file(SWAP).with_name(target), **options):
            pass
