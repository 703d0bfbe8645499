"""Times one beam decode of 16 tactics against 16 plain completions, on one core.

    python tests/benchmarks/decode.py [MODEL]

`plain` is llama-cpp-python as it comes, which keeps the prompt between calls. `cold` reads the
prompt again for each completion.
Times are this thread's CPU time, so that other work on the machine counts for little.
"""

import statistics
import sys
import time

from llama_cpp import Llama

from proofwalk.core.model.complete import complete
from proofwalk.core.model.local import LocalBackend
from proofwalk.core.model.locate import locate
from proofwalk.core.model.prompt import render
from proofwalk.core.model.query import Query
from proofwalk.core.model.settings import ModelSettings

COUNT = 16
ROUNDS = 3
QUERIES = [
    Query(
        "x : Nat\nxs : List Nat\nih : (order xs).Perm xs\n⊢ (order (x :: xs)).Perm (x :: xs)",
        ("order", "place"),
        (
            *("place_perm", "order_sorted", "List.Perm.cons", "List.Perm.trans", "List.Perm.swap"),
            *("List.perm_cons", "List.Perm.refl", "List.perm_middle", "List.Perm.length_eq"),
            *("List.Perm.mem_iff", "List.perm_append_comm", "List.Perm.cons_inv"),
        ),
    ),
    Query(
        "α : Type u\nβ : Type v\nf : α → β\np : β → Bool\nxs ys : List α\n"
        "ih : List.filter p (List.map f xs) = List.map f (List.filter (p ∘ f) xs)\n"
        "⊢ (List.filter p (List.map f (xs ++ ys))).length ≤ xs.length + ys.length",
        ("List.filter", "List.map", "List.length"),
        (
            *("List.length_filter_le", "List.filter_map", "List.map_append", "List.length_map"),
            *("List.filter_append", "List.length_append", "List.filter_cons", "List.map_cons"),
            *("List.countP_eq_length_filter", "List.map_map", "List.filter_filter", "Nat.le_trans"),
        ),
    ),
    Query(
        "a b c : Nat\nhc : 0 < c\nh : a % c = b % c\nhab : b ≤ a\n⊢ (a - b) % c = 0",
        (),
        (
            *("Nat.sub_mod_eq_zero_of_mod_eq", "Nat.mod_eq_of_lt", "Nat.add_mod", "Nat.mod_lt"),
            *("Nat.mod_self", "Nat.div_add_mod", "Nat.mod_eq_zero_of_dvd", "Nat.sub_add_cancel"),
            *("Nat.mul_mod_right", "Nat.mod_mod", "Nat.dvd_sub_mod", "Nat.mod_le"),
        ),
    ),
]


def milliseconds(work, *arguments) -> float:
    times = []
    for _ in range(ROUNDS):
        start = time.thread_time()
        work(*arguments)
        times.append(1000 * (time.thread_time() - start))
    return statistics.median(times)


def main(name: str = "bundled") -> None:
    settings, path = ModelSettings(name=name), locate(name)
    backend = LocalBackend(path, settings)
    form = backend.form
    plain = Llama(str(path), n_ctx=form.context, n_threads=1, n_threads_batch=1, verbose=False)

    def one_at_a_time(prompt: list[int], rereads: bool) -> None:
        for seed in range(COUNT):
            if rereads or seed == 0:
                plain.reset()
            plain(prompt, max_tokens=form.max_tokens, stop=list(form.stops), seed=seed)

    print("prompt tokens   beam ms   plain ms   ratio   cold ms   ratio")
    for query in QUERIES:
        prompt = backend.tokenize(render(form, query))
        beam = milliseconds(complete, backend, settings, query, COUNT, 0, lambda: None)
        warm, cold = (milliseconds(one_at_a_time, prompt, rereads) for rereads in (False, True))
        print(
            f"{len(prompt):13}{beam:10.0f}{warm:11.0f}{warm / beam:8.1f}"
            f"{cold:10.0f}{cold / beam:8.1f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
