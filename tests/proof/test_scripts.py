"""Scripts on real Lean: how they read, and that plain `lean` accepts each one called finished."""

import random

import pytest

HEAD = "theorem t (p q : Prop) (hp : p) (hq : q) (n : Nat) : "
GOALS = [
    "(p ∧ q) ∧ (q ∨ p)",
    "p → (q → p) → p ∧ q",
    "∀ xs : List Nat, (xs ++ []).length = xs.length",
    "∃ k, k = n ∧ p",
    "∀ b c : Bool, (b && c) = (c && b)",
]
PLACES = [
    "{head}{goal} := by\n  sorry\n",
    "{head}{goal} := by sorry -- stays\n",
    "{head}{goal} := sorry\n",
    "{head}{goal} := by\n",
    "{head}({goal}) ∧ True := ⟨sorry, trivial⟩\n",
    "{head}({goal}) ∧ True := ⟨by sorry, trivial⟩\n",
    "{head}({goal}) ∨ False := Or.inl sorry\n",
    "{head}({goal}) ∧ True := by\n  constructor\n  sorry\n  trivial\n",
    "{head}({goal}) ∧ True := by constructor; sorry; trivial\n",
    "{head}{goal} := by\n  · have h : {goal} := by sorry\n    exact h\n",
    "{head}{goal} := by\n  cases n <;> sorry\n",
    "{head}{goal} := by\n  induction n with\n  | zero | succ => sorry\n",
    "{head}{goal} := by\n  skip -- more to come\n",
]
MOVES = [
    *("constructor", "intros", "intro x", "left", "right", "induction xs", "cases x", "simp"),
    *("assumption", "refine ⟨sorry, ?_⟩", "have : True := by sorry", "skip -- aside", "exact a✝"),
    *("refine ⟨?_, ?_⟩; skip", "have : 1 = 1 := by\n  rfl", "intro xs\ninduction xs"),
]


@pytest.mark.parametrize("seed", range(4))
async def test_random_steps_undos_and_searches_give_scripts_that_lean_accepts(
    session_at, opened, plain_lean, seed
):
    chance = random.Random(seed)
    theorems = [
        place.format(head=HEAD.replace(" t ", f" t{number} "), goal=chance.choice(GOALS))
        for number, place in enumerate(PLACES)
    ]
    source = "\n".join(theorems).replace("\n", chance.choice(["\n", "\r\n"]))
    workspace = await opened(source, search={"seconds": 60})
    for number in chance.sample(range(len(PLACES)), len(PLACES)):
        before = workspace.text
        session = await session_at(workspace, decl=f"t{number}")
        for _ in range(14):
            if chance.random() < 0.15 or not session.tree.open_nodes():
                session.undo()
            else:
                await session.apply(chance.choice(MOVES), chance.choice(session.tree.open_nodes()))
        while session.tree.open_nodes():
            node = chance.choice(session.tree.open_nodes())
            few = type(workspace.settings.search)(
                steps=40, seconds=60, strategy=chance.choice(["best-first", "mcts"])
            )
            if not (await session.prove(node, few)).proof:
                assert session.undo()
        assert (await session.write()).status == "proved"
        head, _, tail = before.partition(f"theorem t{number} ")
        assert workspace.text.startswith(head)
        assert workspace.text.endswith(tail[tail.find("theorem") :] if "theorem" in tail else "")
    assert plain_lean(workspace.path) == []
    assert workspace.text.count("-- stays") == workspace.text.count("-- more to come") == 1
    assert workspace.text.count("\r") in (0, workspace.text.count("\n"))


@pytest.mark.parametrize(
    ("source", "steps", "written"),
    [
        ("(b : Bool) : (b && true) = b := sorry", ["cases b", "rfl", "rfl"], "by cases b <;> rfl"),
        ("(p : Prop) (h : p) : p := sorry", ["exact h"], ": p := h"),
        ("(p : Prop) : p → p := by sorry", ["intro h", "exact h"], "by\n  intro h\n  exact h"),
        (
            "(p : Prop) : (p → p) ∧ True := ⟨sorry, ⟨⟩⟩",
            ["intro h", "exact h"],
            "⟨by intro h; exact h, ⟨⟩⟩",
        ),
        (
            "(p : Prop) (h : p) : p ∧ 1 = 1 := by\n  constructor <;> sorry",
            ["exact h", "rfl"],
            "constructor <;> solve | exact h | rfl",
        ),
        (
            "(n : Nat) : 0 + n = n := by\n  sorry",
            ["induction n", "rfl", "rw [← Nat.add_assoc]", "rw [a✝]"],
            "induction n with\n  | zero => rfl\n  | succ",
        ),
    ],
)
async def test_a_script_reads_as_a_person_would_write_it(session_at, source, steps, written):
    session = await session_at(f"theorem t {source}\n")
    for tactic in steps:
        assert (await session.apply(tactic)).usable
    await session.write()
    assert written in session.workspace.text


async def test_a_long_list_of_lemmas_is_wrapped(session_at):
    session = await session_at("theorem t (a b : Nat) : a + b = b + a := by sorry\n")
    lemmas = [
        "Nat.add_comm",
        *(
            f"Nat.{name}"
            for name in (
                "mul_comm",
                "and_comm",
                "or_comm",
                "xor_comm",
                "gcd_comm",
                "lcm_comm",
                "max_comm",
                "min_comm",
            )
        ),
    ]
    await session.apply(f"simp only [{', '.join(lemmas)}]")
    await session.write()
    assert max(map(len, session.workspace.text.split("\n"))) <= 100
