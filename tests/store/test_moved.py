import pytest

from proofwalk.core.store.moved import find_file

from .growing import PROVED, SOURCE, place, saved


@pytest.fixture
def old(tmp_path):
    (tmp_path / "before").mkdir()
    return place(tmp_path / "before/project/Lib/Basic.lean")


def test_a_file_that_is_still_there_wins_over_a_copy_nearby(tmp_path, lean_file, old):
    here = lean_file("-- rewritten\n", "before/project/Lib/Basic.lean")
    lean_file(SOURCE, "after/Lib/Basic.lean")
    assert find_file(old, tmp_path / "after") == here


@pytest.mark.parametrize("near", ["after", "after/Other/Deep", "."])
def test_a_moved_project_is_found_from_inside_it_and_from_above(tmp_path, lean_file, old, near):
    lean_file("theorem other : True := trivial\n", "after/Other/Deep/Basic.lean")
    moved = lean_file(f"-- edited since\n{SOURCE}", "after/Lib/Basic.lean")
    assert find_file(old, tmp_path / near) == moved


def test_a_renamed_project_is_found_from_anywhere(tmp_path, lean_file, old):
    moved = lean_file(SOURCE, "before/renamed/Lib/Basic.lean")
    assert find_file(old, tmp_path / "elsewhere") == moved


def test_of_equal_copies_the_one_in_the_same_folders_wins(tmp_path, lean_file, old):
    lean_file(SOURCE, "after/Basic.lean")
    moved = lean_file(SOURCE, "after/Lib/Basic.lean")
    assert find_file(old, tmp_path / "after") == moved


def test_a_file_that_only_shares_the_name_is_not_taken(tmp_path, lean_file, old):
    lean_file("theorem other : True := by\n  sorry\n", "after/Lib/Basic.lean")
    lean_file(SOURCE, "after/.lake/packages/copy/Lib/Basic.lean")
    assert find_file(old, tmp_path / "after") is None


def test_a_path_from_windows_is_found_too(tmp_path, lean_file):
    moved = lean_file(SOURCE, "Lib/Basic.lean")
    assert find_file(place(r"C:\proofs\Lib\Basic.lean"), tmp_path) == moved


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (SOURCE.replace("sorry", "rfl") + "-- more\n", "proved"),
        (SOURCE.replace("n + 0", "0 + n"), "unchecked"),
        ("", "unchecked"),
    ],
)
def test_a_verdict_stands_while_the_text_above_the_hole_does(store, lean_file, text, status):
    id = store.add(saved(PROVED, place(lean_file(text))))
    assert store.sessions()[0].status == store.read(id).shown_status() == status
    assert list(store.load(id)[1])[-1].accepted == (status == "proved")
