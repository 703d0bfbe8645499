/-! Arithmetic exercises: repunits, centred hexagonal numbers and Jacobsthal numbers. -/

def repunit (b : Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => b * repunit b n + 1

def hexagon : Nat → Nat
  | 0 => 1
  | n + 1 => hexagon n + 6 * (n + 1)

def hexPyramid : Nat → Nat
  | 0 => 0
  | n + 1 => hexPyramid n + hexagon n

def jacobsthal : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => jacobsthal (n + 1) + 2 * jacobsthal n

theorem repunit_one (n : Nat) : repunit 1 n = n := by
  induction n <;> simp_all [repunit]

theorem repunit_closed (b n : Nat) : b * repunit (b + 1) n + 1 = (b + 1) ^ n := by
  induction n with
  | zero => simp [repunit]
  | succ n ih =>
    rw [Nat.pow_succ, ← ih, repunit]
    grind

theorem repunit_add (b m n : Nat) : repunit b (m + n) = b ^ n * repunit b m + repunit b n := by
  induction n with
  | zero => simp [repunit]
  | succ n ih =>
    rw [← Nat.add_assoc, repunit, ih, repunit]
    grind

theorem repunit_dvd (b m k : Nat) : repunit b m ∣ repunit b (m * k) := by
  induction k with
  | zero => simp [repunit]
  | succ k ih =>
    rw [Nat.mul_succ, repunit_add]
    exact Nat.dvd_add (Nat.dvd_trans ih (Nat.dvd_mul_left _ _)) (Nat.dvd_refl _)

theorem hexagon_closed (n : Nat) : hexagon n = 3 * n * (n + 1) + 1 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [hexagon, ih]
    grind

theorem hexagon_unbounded (m : Nat) : ∃ n, m < hexagon n := by
  refine ⟨m + 1, ?_⟩
  rw [hexagon]
  omega

theorem hexPyramid_eq_cube (n : Nat) : hexPyramid n = n ^ 3 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [hexPyramid, ih, hexagon_closed]
    grind

theorem jacobsthal_odd (n : Nat) : jacobsthal (n + 1) % 2 = 1 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [jacobsthal]
    omega

theorem jacobsthal_add_succ (n : Nat) : jacobsthal n + jacobsthal (n + 1) = 2 ^ n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [jacobsthal, Nat.pow_succ]
    omega

theorem jacobsthal_double (n : Nat) : jacobsthal (2 * n) = repunit 4 n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have h₁ := jacobsthal_add_succ (2 * n)
    have h₂ : 3 * repunit 4 n + 1 = 4 ^ n := repunit_closed 3 n
    have h₃ : 2 ^ (2 * n) = 4 ^ n := Nat.pow_mul 2 2 n
    rw [Nat.mul_succ, jacobsthal, repunit]
    omega
