import os
import subprocess
from pathlib import PurePath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofwalk.core.batch.patch import Patch
from proofwalk.core.proof.placement import Edit
from proofwalk.core.proof.site import Position, Text


def applied(folder, name, old, diff):
    (folder / name).write_bytes(old.encode())
    alone = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CEILING_DIRECTORIES": str(folder.parent)}
    if diff:
        command = ["git", "apply", "--whitespace=nowarn"]
        subprocess.run(command, input=diff, cwd=folder, env=os.environ | alone, check=True)
    return (folder / name).read_bytes().decode()


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_git_makes_of_a_diff_what_the_edits_make_of_the_text(tmp_path_factory, data):
    words = st.sampled_from(["", "  sorry", "-- a\x0cb\u2028", "++ ∀", "theorem t"])
    end = data.draw(st.sampled_from(["\n", "\r\n"]))
    old = end.join(["def", *data.draw(st.lists(words, max_size=25))])
    patch = Patch(old)
    for _ in range(data.draw(st.integers(1, 4))):
        lines = Text(patch.text).lines
        places = [Position(n + 1, c) for n, line in enumerate(lines) for c in {0, len(line)}]
        start = data.draw(st.sampled_from(places))
        stop = data.draw(st.sampled_from([p for p in sorted(places) if p >= start][:3]))
        patch.add(Edit(start, stop, data.draw(st.sampled_from(["rfl", "\n  a\n  b", "a\n  b"]))))
    folder = tmp_path_factory.getbasetemp()
    assert applied(folder, "A.lean", old, patch.unified(PurePath("A.lean"))) == patch.text


@pytest.mark.parametrize("name", ["a b.lean", 'say "α".lean', "tab\t.lean"])
def test_a_files_name_may_be_odd(tmp_path, name):
    patch = Patch("sorry\n")
    patch.add(Edit(Position(1, 0), Position(1, 5), "rfl"))
    assert applied(tmp_path, name, "sorry\n", patch.unified(PurePath(name))) == "rfl\n"


def test_a_line_that_only_gains_lines_below_it_is_context():
    patch = Patch("by\n  skip\nend\n")
    patch.add(Edit(Position(2, 6), Position(2, 6), "\n  rfl"))
    assert patch.unified(PurePath("A")).endswith(b"@@ -1,3 +1,4 @@\n by\n   skip\n+  rfl\n end\n")
