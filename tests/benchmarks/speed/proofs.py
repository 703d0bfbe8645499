"""A long file of definitions and finished proofs, with a few holes, the last at its very end."""

import random
from string import Template

HOLES = 5

_TOPICS = (
    """\
def total : Nat → Nat
  | 0 => $a
  | n + 1 => total n + $b * n + $c

theorem total_step (n : Nat) : total n < total (n + 1) := by
  simp only [total]
  omega

theorem le_total (n : Nat) : $a + $c * n ≤ total n := by
  induction n with
  | zero => simp [total]
  | succ n ih => grind [total]

theorem total_mono (m n : Nat) (h : m ≤ n) : total m ≤ total n := by
  induction h with
  | refl => omega
  | @step k _ ih => exact Nat.le_trans ih (Nat.le_of_lt (total_step k))
""",
    """\
def insert (x : Nat) : List Nat → List Nat
  | [] => [x]
  | y :: ys => if x + $a ≤ y then x :: y :: ys else y :: insert x ys

theorem length_insert (x : Nat) (xs : List Nat) : (insert x xs).length = xs.length + 1 := by
  induction xs with
  | nil => rfl
  | cons y ys ih =>
    simp only [insert]
    split <;> simp [ih]

theorem mem_insert (x z : Nat) (xs : List Nat) : z ∈ insert x xs ↔ z = x ∨ z ∈ xs := by
  induction xs <;> grind [insert]

theorem sum_insert (xs : List Nat) : (insert $b xs).sum = $b + xs.sum := by
  fun_induction insert $b xs <;> simp_all <;> omega
""",
    """\
inductive Tree where
  | leaf
  | node (left : Tree) (key : Nat) (right : Tree)

def Tree.flip : Tree → Tree
  | leaf => leaf
  | node l k r => node r.flip k l.flip

def Tree.weight : Tree → Nat
  | leaf => $a
  | node l k r => l.weight + $b * k + r.weight

theorem flip_flip (t : Tree) : t.flip.flip = t := by
  induction t <;> simp_all [Tree.flip]

theorem weight_flip (t : Tree) : t.flip.weight = t.weight := by
  induction t with
  | leaf => rfl
  | node l k r ihl ihr => grind [Tree.flip, Tree.weight]
""",
    """\
def clamp (n : Int) : Int := max (-$a) (min $b n)

theorem clamp_bounds (n : Int) : -$a ≤ clamp n ∧ clamp n ≤ $b := by
  unfold clamp
  omega

theorem clamp_idem (n : Int) : clamp (clamp n) = clamp n := by
  grind [clamp]

theorem clamp_mono (m n : Int) (h : m ≤ n) : clamp m ≤ clamp n := by
  simp only [clamp]
  omega

theorem digits (n : Nat) (h : n < $b * $c) : n / $b < $c ∧ n % $b + $b * (n / $b) = n := by
  constructor <;> omega
""",
    """\
def spread : List Nat → List Nat
  | [] => []
  | x :: xs => $a * x :: (x + $b) :: spread xs

theorem spread_append (xs ys : List Nat) : spread (xs ++ ys) = spread xs ++ spread ys := by
  induction xs with
  | nil => simp [spread]
  | cons x xs ih => simp [spread, ih]

theorem length_spread (xs : List Nat) : (spread xs).length = 2 * xs.length := by
  induction xs <;> grind [spread]

theorem sum_le_spread (xs : List Nat) : xs.sum + $b * xs.length ≤ (spread xs).sum := by
  induction xs with
  | nil => simp
  | cons x xs ih =>
    simp only [spread, List.sum_cons, List.length_cons]
    omega
""",
    """\
structure Account where
  balance : Nat
  fees : Nat

def Account.pay (s : Account) (n : Nat) : Account :=
  if n + $a ≤ s.balance then ⟨s.balance - n - $a, s.fees + $a⟩ else s

theorem pay_le (s : Account) (n : Nat) :
    (s.pay n).balance + (s.pay n).fees ≤ s.balance + s.fees := by
  grind [Account.pay]

theorem fees_grow (s : Account) (ns : List Nat) : s.fees ≤ (ns.foldl Account.pay s).fees := by
  induction ns generalizing s with
  | nil => simp
  | cons n ns ih =>
    have := ih (s.pay n)
    grind [Account.pay]
""",
    """\
def count (xs : List Nat) : Nat := (xs.filter (· % $b == 0)).length

theorem count_append (xs ys : List Nat) : count (xs ++ ys) = count xs + count ys := by
  simp [count]

theorem count_le (xs : List Nat) : count xs ≤ xs.length := by
  grind [count]

theorem count_reverse (xs : List Nat) : count xs.reverse = count xs := by
  simp [count, List.filter_reverse]

theorem count_cons (x : Nat) (xs : List Nat) : count ($b * x :: xs) = count xs + 1 := by
  simp [count]
""",
)

# Its proof rests on a finished one above it, which the final check must therefore elaborate.
_HOLE = """\
def bound$n (k : Nat) : Nat := $a * k + $b

theorem le_bound$n (k : Nat) : k ≤ bound$n k := by
  grind [bound$n]

theorem hole_$n (k$n : Nat) : k$n < bound$n k$n + 1 := by
  sorry
"""


def target(number):
    return f"⊢ k{number} < bound{number}"


def proof(number):
    return f"exact Nat.lt_succ_of_le (le_bound{number} _)"


def long(lines):
    dice, text = random.Random(lines), ""

    def filled(template, **more):
        numbers = dict(zip("abc", dice.sample(range(2, 60), 3), strict=True))
        return Template(template).substitute(numbers, **more)

    for hole in range(1, HOLES + 1):
        while (line := text.count("\n")) < lines * hole / HOLES - 20:
            text += f"namespace Part{line}\n\n{filled(dice.choice(_TOPICS))}\nend Part{line}\n\n"
        text += filled(_HOLE, n=hole) + "\n"
    return text.removesuffix("\n")
