import subprocess
import sys
import time

from proofwalk.core.proof import changes as c

from .growing import OPENING, PROVED, SOURCE, place, saved


def ids(store):
    return sorted(each.id for each in store.sessions())


def test_prove_saves_each_hole_and_its_exports_are_good(proofwalk, lean_file, plain_lean, tmp_path):
    path = lean_file("""
        theorem easy (a b : Nat) : a + b = b + a := by
          sorry
        theorem hard (f : Nat → Nat) : ∃ n, f n ≤ f (n + 1) := sorry
    """)
    proofwalk("prove", path, "--steps", 25, "--sources", "automation,structure")
    hard, easy = proofwalk("sessions", "list", "--json").rows
    assert {"id", "file", "decl", "status", "nodes", "updated"} <= easy.keys()
    assert (easy["decl"], easy["status"], easy["file"]) == ("easy", "proved", str(path))
    assert (hard["decl"], hard["status"]) == ("hard", "open")
    proofwalk("sessions", "export", easy["id"], "-o", "Out.lean")
    assert [each[:2] for each in plain_lean(tmp_path / "Out.lean")] == ["3:"]
    proofwalk("sessions", "export", easy["id"], "--format", "json", "-o", "easy")
    (copy,) = proofwalk("sessions", "import", "easy", "--json").rows
    assert (copy["status"], copy["nodes"]) == ("unchecked", easy["nodes"])


def test_prove_goes_on_beside_a_damaged_store(proofwalk, lean_file, home):
    (home / "sessions.sqlite").write_text("damaged " * 100)
    path = lean_file("example : 1 = 1 := sorry\nexample : 2 = 2 := sorry\n")
    done = proofwalk("prove", path, "--sources", "automation")
    assert (done.returncode, done.stderr.count("is damaged")) == (0, 1)
    assert proofwalk("sessions", "list").returncode == 2


def test_show_prints_the_script_and_the_notes_as_harmless_text(proofwalk, store):
    id = store.add(saved([*PROVED, c.Noted(0, "see [foo] \x1b[2J")]))
    out = proofwalk("sessions", "show", id).stdout
    assert "Script\n    rfl" in out and "see [foo]" in out and "\x1b" not in out
    (row,) = proofwalk("sessions", "show", id, "--json").rows
    assert (row["script"], row["costs"]["source"][0]["steps"]) == ("rfl", 1)


def test_a_renamed_session_is_found_by_its_name(proofwalk, store):
    id, _ = store.add(saved(PROVED)), store.add(saved(PROVED))
    proofwalk("sessions", "rename", id, "Zero's  law")
    assert [row["name"] for row in proofwalk("sessions", "list", "zero", "--json").rows] == [
        "Zero's law"
    ]


def test_rm_deletes_all_or_none(proofwalk, store):
    id = store.add(saved(PROVED))
    done = proofwalk("sessions", "rm", id, 10**30)
    assert (done.returncode, ids(store)) == (2, [id]) and "no session" in done.stderr
    assert (proofwalk("sessions", "rm", id).returncode, ids(store)) == (0, [])


def test_prune_takes_a_persons_work_only_when_told_twice(proofwalk, store):
    own = store.add(saved(OPENING, updated=0))
    recent = store.add(saved(OPENING, headless=True))
    old = store.add(saved(OPENING, headless=True, updated=time.time() - 9 * 86400))
    proofwalk("sessions", "prune", "--dry-run")
    assert proofwalk("sessions", "prune", "--all").returncode == 2
    assert ids(store) == [own, recent, old]
    proofwalk("sessions", "prune", "--older-than", 7)
    assert ids(store) == [own, recent]
    proofwalk("sessions", "prune", "--all", "--yes")
    assert ids(store) == []


def test_trust_shows_what_would_run_and_needs_a_yes(proofwalk, store):
    id = store.add(saved(PROVED, imported=True, checked=False))
    done = proofwalk("sessions", "trust", id)
    assert "theorem example_one" in done.stdout and "Tactics\n    rfl" in done.stdout
    assert done.returncode == 2 and store.read(id).imported
    proofwalk("sessions", "trust", id, "--yes")
    assert not store.read(id).imported


def test_an_export_does_not_replace_the_sessions_own_file(proofwalk, store, lean_file):
    path = lean_file(SOURCE + "-- later work\n")
    done = proofwalk("sessions", "export", store.add(saved(PROVED, place(path))), "-o", path.name)
    assert done.returncode == 2 and path.read_text().endswith("later work\n")


def test_listing_imports_nothing_heavy(store):
    store.add(saved(PROVED))
    code = "from proofwalk.tui.commands.main import main; main()"
    command = [sys.executable, "-X", "importtime", "-c", code, "sessions", "list"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "example_one" in done.stdout and "sqlite3" in modules
    assert modules.isdisjoint({"numpy", "textual", "proofwalk.core.lean.engine", "filelock"})
