"""The search that the person steers, and the one in the background."""

SOURCES = ("automation", "structure")
SWAP = "theorem swap (p q : Prop) : p ∧ q → q ∧ p := by\n  sorry\n"
HARD = """
    opaque f : Nat → Nat
    theorem hard (n : Nat) : f n = 0 ∧ n = n := by
      sorry
"""


async def test_a_search_is_stepped_steered_and_stopped(app_on, size):
    async with app_on(HARD, size, SOURCES, suggest_seconds=0.01) as person:
        await person.press("s", "right", "G", "right")
        await person.sees("‹ mcts ›")
        await person.press("enter")
        await person.sees("‖ paused", "progress")
        await person.press(".")
        await person.sees("1 tried", "progress")
        for part in ("selected", "why       Q", "tried", "Lean said", "backed up"):
            await person.sees(part, "detail")
        await person.press("i", *"refine ⟨?_, Eq.refl n⟩", "enter")
        await person.sees("Added to the search: refine")
        await person.sees("refine", "tree")
        assert person.session.script() == "sorry"
        await person.press("t", "j", "x")
        await person.sees("Banned:")
        await person.press("t", "space", "escape")
        await person.sees("No proof: the search")
        await person.press("P")
        await person.sees("No proof of this goal is known yet.")
        await person.press("B")
        await person.sees("The background search is on.")
        await person.press("B", "m")
        await person.sees("Search · mcts", "progress")
        await person.press("b")
        await person.sees("Search · best-first", "progress")
        assert person.unused("search") == set()


async def test_each_search_proves_from_an_inner_goal(app_on):
    async with app_on(SWAP, sources=SOURCES) as person:
        await person.run("intro h")
        for key, name in (("b", "best-first"), ("m", "mcts")):
            await person.press(key)
            await person.sees(f"{name} found a proof")
            await person.sees("✓ Proved.", "goal")
            await person.press("u")
            await person.sees("+ h : p ∧ q", "goal")


async def test_the_background_search_tells_of_a_proof_and_moves_nothing(app_on):
    ui = {"background": True, "background_seconds": 90}
    async with app_on(SWAP, sources=SOURCES, ui=ui, suggest_seconds=1e-9) as person:
        await person.sees("has a proof: P takes it", "progress")
        assert person.session.script() == "sorry"
        assert person.app.navigator.desk.saved() == []
        await person.press("P")
        await person.sees("✓ Proved.", "goal")


async def test_a_false_goal_gets_its_counterexample(app_on):
    source = "theorem wrong (a b : Nat) : a - b + b = a := by\n  sorry\n"
    async with app_on(source, sources=SOURCES, ui={"background": True}) as person:
        await person.sees("↯ This goal is false: a", "goal")
        await person.sees("↯ this goal is false", "progress")


async def test_the_background_search_ends_with_its_budget(app_on):
    ui = {"background": True, "background_seconds": 0.2}
    async with app_on(HARD, sources=SOURCES, ui=ui, suggest_seconds=0.01) as person:
        await person.sees("no proof found", "progress")
        await person.until(
            lambda: not person.app.navigator.proof.walk.station.jobs.running("think")
        )
