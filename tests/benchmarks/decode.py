"""Times one beam decode of 16 tactics against 16 plain completions, on one core.

    python tests/benchmarks/decode.py [MODEL] [--goals N]

The goals are steps of the proofs in programs/tuning, with the prompts and the names in scope that
the `model` source gives them. `plain` is llama-cpp-python as it comes, which keeps the prompt
between calls. `wide` is a beam search for 64 tactics, of which the best 16 are the yardstick.
Times are this thread's CPU time, so that other work on the machine counts for little.
"""

import argparse
import asyncio
import math
import random
import statistics
import time
from pathlib import Path

from llama_cpp import Llama
from msgspec.structs import replace

from proofwalk.core.corpus.files import trace_files
from proofwalk.core.lean.project.toolchain import find_toolchain
from proofwalk.core.lemmas.view import bundled_popularity
from proofwalk.core.model.complete import complete
from proofwalk.core.model.local import LocalBackend
from proofwalk.core.model.locate import locate
from proofwalk.core.model.prompt import fitted, render
from proofwalk.core.model.settings import ModelSettings
from proofwalk.core.proof.goal import Goal
from proofwalk.core.suggest.context import Context
from proofwalk.core.suggest.model import model_query, model_scope

COUNT = 16
FILES = sorted((Path(__file__).parent / "programs" / "tuning").glob("*.lean"))[::4]


def contexts():
    files = asyncio.run(trace_files(FILES, find_toolchain(Path.cwd()), 1, lambda _: None))
    return [
        Context(Goal.parse(step.goal), step.facts, view, frozenset())
        for file in files
        for proof, view in file.views(bundled_popularity())
        for step in proof.steps
    ]


def timed(work, *arguments):
    start = time.thread_time()
    result = work(*arguments)
    return 1000 * (time.thread_time() - start), result


def mass(answers):
    return sum(math.exp(answer.logprob) for answer in answers[:COUNT])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("model", nargs="?", default="bundled")
    parser.add_argument("--goals", type=int, default=60)
    given = parser.parse_args()
    settings, path = ModelSettings(name=given.model), locate(given.model)
    backend = LocalBackend(path, settings)
    form = backend.form
    llama = Llama(str(path), n_ctx=form.context, n_threads=1, n_threads_batch=1, verbose=False)

    def encode(query):
        return backend.tokenize(render(form, query))

    def beam(query, scope, count=COUNT):
        return complete(backend, settings, query, count, 0, lambda: None, scope)

    def plain(prompt):
        options = {"max_tokens": form.max_tokens, "stop": list(form.stops)}
        return {llama(prompt, seed=seed, **options)["choices"][0]["text"] for seed in range(COUNT)}

    rows = []
    for context in random.Random(0).sample(contexts(), given.goals):
        query, scope = model_query(context), model_scope(context)
        scope = replace(scope, lemmas=[sorted(names) for names in scope.lemmas])
        prompt = fitted(query, encode, form.context - form.max_tokens)[1]
        beam_time, answers = timed(beam, query, scope)
        plain_time, texts = timed(plain, prompt)
        rows.append(
            {
                "prompt tokens": len(prompt),
                "beam ms": beam_time,
                "  of which reading the prompt": timed(backend.weigh, prompt, [0], lambda: None)[0],
                "beam ms, with any names": timed(beam, query, None)[0],
                "plain ms": plain_time,
                "plain / beam": plain_time / beam_time,
                "distinct tactics, beam": len(answers),
                "distinct tactics, plain": len(texts),
                "probability, % of wide's": 100 * mass(answers) / mass(beam(query, scope, 64)),
            }
        )
    print(f"{f'{len(rows)} goals':32}{'median':>8}{'mean':>8}")
    for name in rows[0]:
        column = [row[name] for row in rows]
        print(f"{name:32}{statistics.median(column):8.1f}{statistics.mean(column):8.1f}")


if __name__ == "__main__":
    main()
