"""The app in a Lake project whose imports are unbuilt, or go stale."""

import psutil
import pytest

from proofwalk.tui.app import Start


@pytest.fixture
def beds(lean_file):
    lean_file('name = "garden"\n[[lean_lib]]\nname = "Garden"\n', "lakefile.toml")
    lean_file("leanprover/lean4:v4.9.0\n", "lean-toolchain")
    lean_file("import Garden.Beds\ntheorem few : beds = 2 := by\n  sorry\n", "Garden/Paths.lean")
    return lean_file("def beds := 1\n", "Garden/Beds.lean")


async def test_the_build_is_offered_from_home_and_again_when_an_import_changes(
    app_on, beds, tmp_path, toolchain, monkeypatch
):
    monkeypatch.setenv("PATH", toolchain.environment()["PATH"])
    async with app_on(Start(), size=(80, 24), ready="Press enter to have the imports") as person:
        await person.sees("Paths.lean", "unbuilt")
        await person.press("enter")
        await person.sees("The imports of Paths.lean are unbuilt or stale (Garden.Beds).")
        await person.press("escape")
        await person.sees("Run `lake build`")
        assert not (tmp_path / ".lake").exists()

        await person.press("enter")
        await person.sees("Have Lake build them?")
        await person.press("enter")
        await person.sees("⊢ beds = 2")
        await person.sees("lean-toolchain pins leanprover/lean4:v4.9.0")

        beds.write_text("def beds := 3\n")
        await person.sees("Have Lake build them?")
        await person.press("escape")
        await person.sees("You go on against the old imports.")
        await person.press("h")
        await person.sees("few", "holes")
        await person.press("enter")
        await person.sees("Have Lake build them?")
        await person.press("enter")
        await person.sees("⊢ beds = 2", "goal")

        beds.write_text("def beds := 2\n")
        await person.sees("Have Lake build them?")
        await person.press("enter")
        await person.sees("Lean has read them again.")
        await person.press("i", *"rfl", "enter")
        await person.sees("✓ Proved.")


async def test_a_build_shows_its_progress_and_can_be_stopped(app_on, beds, lean_file):
    lean_file("def soil := 1\n", "Garden/Soil.lean")
    beds.write_text("import Garden.Soil\n#eval IO.sleep 600000\ndef beds := 2\n")
    async with app_on(Start(), size=(80, 24), ready="Press enter to have the imports") as person:
        await person.press("a")
        await person.sees("Have Lake build them?")
        await person.press("enter")
        await person.sees("Built Garden.Soil")
        await person.sees(" jobs")
        await person.press("escape")
        await person.sees("Found proofs for 0 of 0 holes.")
        assert not [c for c in psutil.Process().children(recursive=True) if c.name() == "lake"]
