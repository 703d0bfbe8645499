/-! Rotating a list one place at a time, and palindromes. -/

namespace Carousel

def turn {τ : Type} : List τ → List τ
  | [] => []
  | x :: r => r ++ [x]

def spin {τ : Type} (k : Nat) (w : List τ) : List τ :=
  match k with
  | 0 => w
  | k + 1 => spin k (turn w)

def unturn {τ : Type} (w : List τ) : List τ := (turn w.reverse).reverse

inductive Pal {τ : Type} : List τ → Prop
  | empty : Pal []
  | single (x) : Pal [x]
  | wrap (x) {w} : Pal w → Pal (x :: (w ++ [x]))

variable {τ σ : Type}

theorem turn_length (w : List τ) : (turn w).length = w.length := by
  cases w <;> simp [turn]

theorem turn_mem (x : τ) (w : List τ) : x ∈ turn w ↔ x ∈ w := by
  cases w <;> simp [turn, or_comm]

theorem turn_map (f : τ → σ) (w : List τ) : turn (w.map f) = (turn w).map f := by
  cases w <;> simp [turn]

theorem unturn_turn (w : List τ) : unturn (turn w) = w := by
  cases w <;> simp [unturn, turn]

theorem turn_inj (v w : List τ) (h : turn v = turn w) : v = w := by
  rw [← unturn_turn v, h, unturn_turn]

theorem spin_nil (k : Nat) : spin k ([] : List τ) = [] := by
  induction k with
  | zero => rfl
  | succ k ih => exact ih

theorem spin_length (k : Nat) (w : List τ) : (spin k w).length = w.length := by
  induction k generalizing w with
  | zero => rfl
  | succ k ih => rw [spin, ih, turn_length]

theorem spin_mem (k : Nat) (x : τ) (w : List τ) : x ∈ spin k w ↔ x ∈ w := by
  fun_induction spin k w <;> simp [turn_mem, *]

theorem spin_map (f : τ → σ) (k : Nat) (w : List τ) : spin k (w.map f) = (spin k w).map f := by
  induction k generalizing w <;> simp [spin, turn_map, *]

theorem spin_add (j k : Nat) (w : List τ) : spin (j + k) w = spin j (spin k w) := by
  induction k generalizing w with
  | zero => rfl
  | succ k ih => exact ih (turn w)

theorem spin_comm (j k : Nat) (w : List τ) : spin j (spin k w) = spin k (spin j w) := by
  rw [← spin_add, Nat.add_comm, spin_add]

theorem spin_inj (k : Nat) (v w : List τ) (h : spin k v = spin k w) : v = w := by
  induction k generalizing v w with
  | zero => exact h
  | succ k ih =>
    apply turn_inj
    exact ih _ _ h

theorem spin_append (v w : List τ) : spin v.length (v ++ w) = w ++ v := by
  induction v generalizing w with
  | nil => simp [spin]
  | cons x v ih => simp [spin, turn, ih]

theorem spin_full (w : List τ) : spin w.length w = w := by
  simpa using spin_append w []

theorem spin_laps (n : Nat) (w : List τ) : spin (w.length * n) w = w := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Nat.mul_succ, spin_add, spin_full, ih]

theorem spin_mod (k : Nat) (w : List τ) : spin (k % w.length) w = spin k w := by
  have h := spin_add (k % w.length) (w.length * (k / w.length)) w
  rw [spin_laps, Nat.mod_add_div] at h
  exact h.symm

theorem spin_undo (k : Nat) (w : List τ) (h : k ≤ w.length) : ∃ j, spin j (spin k w) = w := by
  refine ⟨w.length - k, ?_⟩
  rw [← spin_add, Nat.sub_add_cancel h, spin_full]

theorem pal_reverse {w : List τ} (h : Pal w) : w.reverse = w := by
  induction h <;> simp [*]

theorem pal_double (w : List τ) : Pal (w ++ w.reverse) := by
  induction w with
  | nil => exact .empty
  | cons x w ih => simpa using Pal.wrap x ih

theorem pal_map (f : τ → σ) {w : List τ} (h : Pal w) : Pal (w.map f) := by
  induction h with
  | empty => exact .empty
  | single x => exact .single _
  | wrap x _ ih => simpa using Pal.wrap (f x) ih

theorem pal_unturn {w : List τ} (h : Pal w) : unturn w = (turn w).reverse := by
  unfold unturn
  rw [pal_reverse h]

end Carousel
