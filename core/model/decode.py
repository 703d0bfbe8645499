"""Many answers from one pass over the prompt: beam search, or sampling side by side."""

import math

import numpy as np

from .backend import Check, Job
from .beam import Beam
from .network import Context
from .query import Completion
from .stems import Stem, Stems


def decode(context: Context, job: Job, check: Check) -> list[Completion]:
    """An answer's log-probability is that of its tokens, up to the one that ends it."""
    stems = Stems(context, job.prompt, check)
    answers = (_search if job.beam else _draw)(context, stems, job, check)
    return [Completion(*each) for each in sorted(answers.items(), key=lambda each: -each[1])]


def _search(context: Context, stems: Stems, job: Job, check: Check) -> dict[str, float]:
    """The beams of all the openings share each pass.

    Where a pass has room for a beam's whole width, its stems are all of one length. Smaller passes
    find the best answers first, and so can stop sooner.
    """
    network, hurries = context.network, context.rows < context.width
    beams = [Beam(network, job, context.width, each, hurries) for each in job.openings or [()]]
    for beam in beams:
        beam.grow(stems.root, stems.first[0])
    while live := [beam for beam in beams if not beam.is_done]:
        taken: list[tuple[Beam, Stem]] = []
        rows = min(context.width, context.rows * math.ceil(len(live) / context.rows))
        while live and len(taken) < rows:
            if stem := (beam := live.pop(0)).take():
                taken.append((beam, stem))
                live.append(beam)
        if taken:
            check()
            scored = stems.scores([stem for _, stem in taken])
            for (beam, stem), scores in zip(taken, scored, strict=True):
                beam.grow(stem, scores)
    return {text: logprob for beam in beams for text, logprob in beam.answers.items()}


def _draw(context: Context, stems: Stems, job: Job, check: Check) -> dict[str, float]:
    network, start = context.network, job.start.encode()
    random = np.random.default_rng(job.seed % 2**64)
    answers: dict[str, float] = {}
    drawing = [stems.root] * min(job.count, context.width)
    scored = stems.first.repeat(len(drawing), axis=0)
    while True:
        grown: list[Stem] = []
        for stem, scores in zip(drawing, scored, strict=True):
            noisy = scores / job.temperature + random.gumbel(size=network.size)
            owed = start[len(stem.text) :]
            allowed = network.agreeing(owed) if owed else np.arange(network.size)
            if not len(allowed):
                continue
            token = allowed.item(int(noisy[allowed].argmax()))
            child = stem.child(token, network.piece(token), stem.logprob + scores.item(token))
            ended = child.text if network.ends(token) else job.until_stop(child.text)
            if ended is not None:
                if answer := job.answer(ended):
                    answers[answer] = max(child.logprob, answers.get(answer, -math.inf))
            elif child.text != stem.text and job.admits(child.text, False):
                grown.append(child)
            # A whole proof has thousands of stems, and each would keep all the text before it.
            stem.text = b""
        if not grown or grown[0].length == job.max_tokens:
            return answers
        check()
        drawing, scored = grown, stems.scores(grown)
