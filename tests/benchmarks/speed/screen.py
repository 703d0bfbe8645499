"""The app, in a 120x40 terminal. A time ends when the answer has been written to the terminal."""

import contextlib
import re
import statistics
from pathlib import Path

from ...tui.terminal import Terminal
from . import proofs
from .lab import family_total
from .table import Figure, duration, slow_end, timing

_IDLE_SHARE = 0.00125
"""10 ms in 8 s. Textual's input thread wakes ten times a second, so it is never quite nothing."""
_UNDER_THE_GOAL = "Suggestions"
_ENTER, _BACKSPACE, _QUIT = "\r", "\x7f", "\x03"


def keys(lab):
    with _app(lab.hard_file, "--time", 600) as app:
        app.sees("model bundled ✓")
        accepts, typed = _accepts(lab, app), _typed_in_a_search(lab, app)
    return [
        timing("From accepting a suggestion to its goal on the screen", accepts, 0.03),
        timing("From a key to the screen in a search, 95th percentile", slow_end(typed), 0.05),
    ]


def launch(lab):
    frames, goals, plain = [], [], []
    for _ in range(lab.runs):
        plain.append(lab.plain_lean(lab.short_file))
        with _app(lab.short_file) as app:
            frames.append(app.sees("proofwalk"))
            goals.append(app.sees("⊢ xs.length"))
    limit = statistics.median(plain) + 1
    return [
        timing("From launch to the first frame", frames, 0.6),
        timing("From launch to the goal of a 10-line file", goals, limit, "plain `lean` + 1 s"),
    ]


def long(lab):
    """It proves each hole in turn, from the last to the first."""
    plain, checks, moves = lab.plain_lean(lab.long_file), [], []
    with _app(lab.last_hole) as app:
        goal = app.sees(proofs.target(proofs.HOLES))
        for hole in range(proofs.HOLES, 0, -1):
            if hole < proofs.HOLES:
                moves.append(app.answers("N", proofs.target(hole), _UNDER_THE_GOAL))
            app.answers(f"i{proofs.proof(hole)}", "Your tactic closes")
            checks.append(app.answers(_ENTER, "Proved."))
    what = f"From launch to the last hole of a {lab.lines:,}-line file"
    return [
        timing(what, goal, plain / 3, f"a third of plain `lean`'s {duration(plain)}"),
        timing("The final check of a one-line proof in that file", checks, 0.3),
        timing("Moving to another hole in it, just after launch", moves[0], 0.3),
        timing("Moving to another hole in it, later", moves[1:], 0.3),
    ]


def idle(lab):
    lab.new_home("suggest_seconds = 0.5\n[ui]\nbackground_seconds = 0.5\n")
    seconds = lab.sized(8, 2)
    with _app(lab.hard_file) as app:
        app.sees("model bundled ✓")
        app.sees("no proof found")
        app.rest(2)
        before = family_total(app.process.pid, _thread_seconds)
        app.rest(seconds)
        spent = family_total(app.process.pid, _thread_seconds) - before
    what = f"Idle for {seconds} s, once the background search has ended"
    return [
        Figure(
            what,
            f"{1000 * spent:.0f} ms of CPU",
            "no CPU: under 10 ms in 8 s",
            spent < _IDLE_SHARE * seconds,
        )
    ]


def _thread_seconds(process):
    """From Linux's scheduler, since `cpu_times` rounds each of its parts to 10 ms."""
    files = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def imports(lab):
    with _app(lab.importing_file) as app:
        return [
            timing("`import Lean`: from launch to the goal", app.sees("⊢ xs.length")),
            timing("`import Lean`: from launch to a tactic that closes it", app.sees("closes")),
        ]


def hypotheses(lab):
    with _app(lab.wide_file, "--time", 600) as app:
        goal = app.sees("⊢ cost n", _UNDER_THE_GOAL)
        accepts, typed = _accepts(lab, app), _typed_in_a_search(lab, app)
    about = f"{lab.hypotheses} hypotheses"
    return [
        timing(f"{about}: from launch to the goal", goal),
        timing(f"{about}: from accepting a suggestion to its goal", accepts),
        timing(f"{about}: a key in a search, 95th percentile", slow_end(typed)),
    ]


def holes(lab):
    with _app(lab.holey_file) as app:
        goal, listed = app.sees("Goal 1 of 1"), app.sees(f"hole 1 of {lab.holes}")
        moves = [app.answers("n", f"hole_{number}  hole") for number in range(2, 7)]
        home = app.answers("h", f"{lab.holes} holes")
        scrolls = [app.answers("j", f"› ○ hole_{number} ") for number in range(2, 12)]
        found = app.answers(f"/hole_{lab.holes}", " 1 match")
    about = f"{lab.holes} holes"
    return [
        timing(f"{about}: from launch to the first goal", goal),
        timing(f"{about}: from launch until all are listed", listed),
        timing(f"{about}: moving to the next", moves),
        timing(f"{about}: going Home", home),
        timing(f"{about}: moving down the list", scrolls),
        timing(f"{about}: filtering by a name, typed in one burst", found),
    ]


def review(lab):
    id = lab.large_session()
    with _app("review", id) as app:
        opened = app.sees("mcts (Q")
        last = int(re.search(r" of ([\d,]+)", app.shown())[1].replace(",", ""))
        steps = [app.answers(",", f"{last - back:,} of") for back in range(1, 11)]
        leap = app.answers("[", "the hole was opened")
    lab.new_home()
    lab.many_sessions()
    with _app("review") as app:
        listed = app.sees(f"{lab.sessions:,} sessions")
    about = f"`review`, {lab.nodes:,} nodes"
    return [
        timing(f"{about}: from launch to the tree", opened),
        timing(f"{about}: one step back in time", steps),
        timing(f"{about}: from the end to the start", leap),
        timing(f"`review`, {lab.sessions:,} sessions: from launch to the list", listed),
    ]


def resume(lab):
    with _app("resume", lab.large_session()) as app:
        goal = app.sees("⊢ cost n", _UNDER_THE_GOAL)
        accept = app.answers(_ENTER, "+ h", _UNDER_THE_GOAL)
    return [
        timing(f"`resume`, {lab.nodes:,} nodes: from launch to the goal", goal),
        timing(f"`resume`, {lab.nodes:,} nodes: then accepting a suggestion", accept),
    ]


@contextlib.contextmanager
def _app(*arguments):
    with contextlib.closing(Terminal(*arguments, size=(120, 40))) as app:
        try:
            yield app
        finally:
            # The app ends its Lean, which might otherwise work on into the next row.
            with contextlib.suppress(OSError):
                app.send(_QUIT)
            app.rest(30)


def _accepts(lab, app):
    """A typed step that is taken back leads the suggestions, so what enter gives is known."""
    taken, seconds = "+ given :", []
    app.sees("⊢ cost n", _UNDER_THE_GOAL)
    app.answers(f"iintro given{_ENTER}", taken, _UNDER_THE_GOAL)
    for _ in range(lab.sized(9, 2)):
        app.loses("u", taken, _UNDER_THE_GOAL)
        app.rest(0.1)
        seconds.append(app.answers(_ENTER, taken, _UNDER_THE_GOAL))
    return seconds


def _typed_in_a_search(lab, app):
    app.answers("b", "▶ searching")
    app.answers("i", "Your tactic")
    seconds = []
    for _ in range(lab.sized(40, 3)):
        seconds.append(app.answers("§", "§"))
        app.loses(_BACKSPACE, "§")
    assert "▶ searching" in app.shown(), "The search ended early."
    return seconds
