"""The Lean files that are timed, but for the long one. The same size gives the same text."""

import random

SHORT = """\
def twice : List Nat → List Nat
  | [] => []
  | x :: xs => x :: x :: twice xs

theorem length_twice (xs : List Nat) : (twice xs).length = 2 * xs.length := by
  induction xs <;> grind [twice]

theorem le_length_twice (xs : List Nat) : xs.length ≤ (twice xs).length := by
  have h := length_twice xs
  sorry
"""

# Nothing is known of `cost`, so a search neither proves nor refutes it, and never lacks a move.
HARD = """\
opaque cost : Nat → Nat

def place (x : Nat) : List Nat → List Nat
  | [] => [x]
  | y :: ys => if x ≤ y then x :: y :: ys else y :: place x ys

def order : List Nat → List Nat
  | [] => []
  | x :: xs => place x (order xs)

theorem hard (xs ys : List Nat) (n : Nat) :
    cost n ≤ (order xs).length → cost (n + 1) < (place n (xs ++ ys)).sum := by
  sorry
"""


def wide(hypotheses):
    """As hard, with that many hypotheses."""
    dice = random.Random(hypotheses)
    forms = (
        "cost (x{0} + {2}) ≤ cost x{1} + {3}",
        "x{0} ∈ xs → x{1} + {2} ∈ place {3} ys",
        "(order (x{0} :: xs)).length ≤ (place x{1} ys).length + cost {2} + {3} * xs.length",
        "∀ z ∈ ys, z ≤ x{0} + {2} ∨ x{1} ≤ z + {3}",
    )
    binders = (
        f"\n    (h{number} : "
        + dice.choice(forms).format(*dice.sample(range(8), 2), *dice.sample(range(2, 90), 2))
        + ")"
        for number in range(hypotheses)
    )
    return HARD.replace("(n : Nat)", f"(n x0 x1 x2 x3 x4 x5 x6 x7 : Nat){''.join(binders)}")


def holey(holes):
    """The theorems are named `hole_1` and so on."""
    dice = random.Random(holes)
    forms = (
        "(a b : Nat) (h : a + {0} ≤ b) : a < b + {1}",
        "(xs : List Nat) : ({0} :: xs ++ [{1}]).length = xs.length + 2",
        "(p q : Nat → Prop) (h : p {0} ∧ q {1}) : q {1} ∧ p {0}",
        "(a : Int) : a * {0} - {1} + {1} = {0} * a",
        "(f : Nat → Nat) (xs : List Nat) : ({0} :: xs).map f ≠ [] ∨ f 0 = {1}",
    )
    statements = (dice.choice(forms).format(*dice.sample(range(2, 99), 2)) for _ in range(holes))
    return "\n".join(
        f"theorem hole_{number} {statement} := by\n  sorry\n"
        for number, statement in enumerate(statements, 1)
    )
