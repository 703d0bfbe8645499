/-! Holes in `mutual`, `where` and `conv`, proofs that stop short, and awkward surroundings. -/

mutual
def isEven : Nat → Bool
  | 0 => true
  | n + 1 => isOdd n
def isOdd : Nat → Bool
  | 0 => false
  | n + 1 => isEven n
end

mutual
theorem even_two : isEven 2 = true := by sorry
theorem odd_one : isOdd 1 = true := sorry
end

theorem with_where (n : Nat) : n < n + 2 := helper n
where
  helper (k : Nat) : k < k + 2 := by sorry

theorem in_conv (a b : Nat) : (a + b) * 2 = (b + a) * 2 := by
  conv =>
    lhs
    rw [show a + b = b + a from sorry]

theorem in_conv_tactic (a : Nat) : a + 0 = a := by
  conv =>
    lhs
    tactic => sorry

theorem empty_by (a b : Nat) : a + b = b + a := by

theorem stops_short (p q : Prop) (hp : p) (hq : q) : p ∧ q := by
  constructor -- two goals are left

theorem bullet_stops_short (p q : Prop) (hq : q) : (p → p) ∧ q := by
  constructor
  · intro hp
  · exact hq

theorem arm_stops_short (xs : List Nat) : xs.length < xs.length + 1 := by
  induction xs with
  | nil => decide
  | cons x xs ih =>
    rw [List.length_cons]

theorem different_goals (n : Nat) (h : n < 3) (p : Prop) (hp : p) : n < 4 ∧ p := by
  constructor <;> sorry

theorem every_goal (b c : Bool) : (b || c) = (c || b) := by
  cases b
  all_goals sorry

theorem two_in_a_row (p q : Prop) (hp : p) (hq : q) : p ∧ q := by
  constructor
  sorry
  sorry

theorem after_a_semicolon (p q : Prop) : p → q → p := by intro hp; sorry

theorem as_an_argument (a b : Nat) (h : a < b) : a ≤ b + 1 := Nat.le_of_lt sorry

theorem inside_exact (a b : Nat) (h : a < b) : a ≠ b := by
  exact Nat.ne_of_lt (by sorry)

theorem shared_pattern : ∀ b : Bool, (b && false) = false
  | true | false => sorry

def double : Nat → Nat
  | 0 => 0
  | n + 1 => double n + 2

theorem needs_arms (n : Nat) : double n = 2 * n := sorry

theorem long_in_a_calc (n : Nat) : double n = n + n :=
  calc double n = n * 2 := by sorry
    _ = n + n := sorry

theorem already_recursive : ∀ n, n ≤ double n
  | 0 => Nat.le_refl 0
  | n + 1 => by
    have := already_recursive n
    sorry

def ackermann : Nat → Nat → Nat
  | 0, n => n + 1
  | m + 1, 0 => ackermann m 1
  | m + 1, n + 1 => ackermann m (ackermann (m + 1) n)
termination_by m n => (m, n)
decreasing_by all_goals sorry

structure Interval where
  low : Nat
  high : Nat
  ordered : low ≤ high

def around (n : Nat) : Interval where
  low := n
  high := n + 1
  ordered := by sorry
