/-! Exercises for proofwalk. The comment above each theorem is its lesson. -/

/-- Lean has already run every suggestion. Move with `↓` and see what each would leave, then take
one with `enter`. When no goal is left, `w` writes the proof and `n` goes on. -/
theorem t (a b c : Nat) : a + b = c → a ≤ c := by
  sorry

/-- Type your own: `i`, then `intro h`, then `enter`. Next try `exact ⟨h.2, h.1⟩`, where `\<>` gives
the brackets. Lean checks as you type. `u` takes a step back, and `e` edits a suggestion. -/
theorem swap (p q : Prop) : p ∧ q → q ∧ p := by
  sorry

def sumTo : Nat → Nat
  | 0 => 0
  | n + 1 => sumTo n + (n + 1)

/-- Take or type `induction n`. The margin marks what it added, and `]` goes between its two goals.
`t` enters the tree, where `enter` returns to any earlier goal. Close both goals. -/
theorem sumTo_formula (n : Nat) : 2 * sumTo n = n * (n + 1) := by
  sorry

inductive Tree where
  | leaf
  | node (left : Tree) (value : Nat) (right : Tree)

def Tree.mirror : Tree → Tree
  | leaf => leaf
  | node l v r => node r.mirror v l.mirror

def Tree.toList : Tree → List Nat
  | leaf => []
  | node l v r => l.toList ++ v :: r.toList

/-- Hand over to a search: `b` is best-first, `m` is MCTS, and `s` offers the others and a budget.
A search goes on from what the suggestions found, so it may end at once. -/
theorem Tree.toList_mirror (tree : Tree) : tree.mirror.toList = tree.toList.reverse := by
  sorry

def rev : List Nat → List Nat → List Nat
  | [], acc => acc
  | x :: xs, acc => rev xs (x :: acc)

/-- Press `.` a few times to watch a search choose, then `esc`. This needs a helper: press `H` and
state `(xs acc) : rev xs acc = xs.reverse ++ acc`. It can be used at once, and `N` goes to its hole.
`/` finds lemmas that exist already. -/
theorem rev_rev (xs : List Nat) : rev (rev xs []) [] = xs := by
  sorry

/-- Not every statement is true, and this one gets a counterexample. That is all: `?` lists the keys,
`:` finds any command, `h` goes home, and `proofwalk File.lean` opens a file of your own. -/
theorem sub_add (a b : Nat) : a - b + b = a := by
  sorry
