/-! Powers of three: weighing on a balance, digit-restricted numbers and a hailstone step. -/

def reach : Nat → Nat
  | 0 => 0
  | k + 1 => 3 * reach k + 1

def Weighs : Nat → Int → Prop
  | 0, x => x = 0
  | k + 1, x => ∃ y d, Weighs k y ∧ -1 ≤ d ∧ d ≤ 1 ∧ x = 3 * y + d

def weighings (n : Nat) : Nat := if n ≤ 1 then 0 else weighings ((n + 2) / 3) + 1

def spread (n : Nat) : Nat := if n = 0 then 0 else 3 * spread (n / 2) + n % 2

def gather (n : Nat) : Nat := if n = 0 then 0 else 2 * gather (n / 3) + n % 3

def hail (n : Nat) : Nat := if n % 2 = 0 then n / 2 else 3 * n + 1

def hailRun (n : Nat) : Nat → Nat
  | 0 => n
  | k + 1 => hailRun (hail n) k

def Lands (n : Nat) : Prop := ∃ k, hailRun n k = 1

theorem reach_closed (k : Nat) : 2 * reach k + 1 = 3 ^ k := by
  induction k <;> grind [reach]

theorem reach_succ' (k : Nat) : reach (k + 1) = reach k + 3 ^ k := by
  rw [reach, ← reach_closed]
  omega

theorem le_reach (k : Nat) : k ≤ reach k := by
  fun_induction reach k <;> omega

theorem reach_parity (k : Nat) : reach k % 2 = k % 2 := by
  induction k with
  | zero => rfl
  | succ k ih =>
    unfold reach
    omega

theorem reach_mono {j k : Nat} (h : j ≤ k) : reach j ≤ reach k := by
  induction h <;> grind [reach]

theorem reach_add (j k : Nat) : reach (j + k) = 2 * reach j * reach k + reach j + reach k := by
  induction k with
  | zero => simp [reach]
  | succ k ih =>
    rw [← Nat.add_assoc]
    grind [reach]

theorem reach_dvd_double (k : Nat) : reach k ∣ reach (k + k) := by
  refine ⟨2 * reach k + 2, ?_⟩
  rw [reach_add]
  grind

theorem reach_coprime (k : Nat) : Nat.gcd (reach k) (reach (k + 1)) = 1 := by
  simp [reach]

theorem weighs_zero (k : Nat) : Weighs k 0 := by
  induction k with
  | zero => rfl
  | succ k ih => exact ⟨0, 0, ih, by omega⟩

theorem weighs_bound {k : Nat} {x : Int} (h : Weighs k x) : x.natAbs ≤ reach k := by
  induction k generalizing x with
  | zero => simp_all [Weighs]
  | succ k ih =>
    obtain ⟨y, d, hy, h1, h2, rfl⟩ := h
    have := ih hy
    rw [reach]
    omega

theorem weighs_of_le {k : Nat} {x : Int} (h : x.natAbs ≤ reach k) : Weighs k x := by
  induction k generalizing x with
  | zero => grind [Weighs, reach]
  | succ k ih =>
    rw [reach] at h
    refine ⟨(x + 1) / 3, (x + 1) % 3 - 1, ih ?_, ?_⟩
    · omega
    · omega

theorem weighs_iff (k : Nat) (x : Int) : Weighs k x ↔ x.natAbs ≤ reach k := by
  exact ⟨weighs_bound, weighs_of_le⟩

theorem weighs_neg {k : Nat} {x : Int} (h : Weighs k x) : Weighs k (-x) := by
  simpa [weighs_iff] using h

theorem weighs_more {j k : Nat} {x : Int} (h : Weighs j x) (hjk : j ≤ k) : Weighs k x := by
  rw [weighs_iff] at h ⊢
  exact Nat.le_trans h (reach_mono hjk)

theorem weighs_sum {k : Nat} {x y : Int} (hx : Weighs k x) (hy : Weighs k y) :
    Weighs (k + 1) (x + y) := by
  simp only [weighs_iff, reach] at *
  omega

theorem weighs_all (x : Int) : ∃ k, Weighs k x := by
  exists x.natAbs
  apply weighs_of_le
  apply le_reach

theorem weighings_enough (n : Nat) : n ≤ 3 ^ weighings n := by
  fun_induction weighings n <;> omega

theorem weighings_least {n k : Nat} (h : n ≤ 3 ^ k) : weighings n ≤ k := by
  fun_induction weighings n generalizing k with
  | case1 => omega
  | case2 n hn ih =>
    cases k with
    | zero => omega
    | succ k =>
      have := @ih k (by omega)
      omega

theorem weighings_mono {m n : Nat} (h : m ≤ n) : weighings m ≤ weighings n := by
  apply weighings_least
  exact Nat.le_trans h (weighings_enough n)

theorem weighings_mul (m n : Nat) : weighings (m * n) ≤ weighings m + weighings n := by
  apply weighings_least
  rw [Nat.pow_add]
  apply Nat.mul_le_mul <;> apply weighings_enough

theorem weighings_triple {n : Nat} (h : 0 < n) : weighings (3 * n) = weighings n + 1 := by
  have e : (3 * n + 2) / 3 = n := by omega
  rw [weighings, if_neg (by omega), e]

theorem weighings_pow (k : Nat) : weighings (3 ^ k) = k := by
  induction k with
  | zero => simp [weighings]
  | succ k ih =>
    rw [Nat.pow_succ', weighings_triple, ih]
    exact Nat.pow_pos (by decide)

theorem weighings_tight {n k : Nat} (h : k < weighings n) : 3 ^ k < n := by
  have := @weighings_least n k
  omega

theorem weighings_reach (k : Nat) : weighings (reach k) ≤ k := by
  apply weighings_least
  have := reach_closed k
  omega

theorem spread_step (n : Nat) : spread n = 3 * spread (n / 2) + n % 2 := by
  rcases Nat.eq_zero_or_pos n with rfl | h
  · simp [spread]
  · rw [spread, if_neg (by omega)]

theorem le_spread (n : Nat) : n ≤ spread n := by
  fun_induction spread n <;> omega

theorem spread_mod (n : Nat) : spread n % 3 = n % 2 := by
  rw [spread_step]
  omega

theorem spread_div (n : Nat) : spread n / 3 = spread (n / 2) := by
  rw [spread_step n]
  omega

theorem spread_digit (n i : Nat) : spread n / 3 ^ i % 3 ≠ 2 := by
  induction i generalizing n with
  | zero =>
    have := spread_mod n
    omega
  | succ i ih =>
    rw [Nat.pow_succ', ← Nat.div_div_eq_div_mul, spread_div]
    apply ih

theorem spread_le_reach {n k : Nat} (h : n < 2 ^ k) : spread n ≤ reach k := by
  induction k generalizing n with
  | zero =>
    obtain rfl : n = 0 := by omega
    simp [spread]
  | succ k ih =>
    have := @ih (n / 2) (by omega)
    rw [spread_step, reach]
    omega

theorem gather_le (n : Nat) : gather n ≤ n := by
  fun_induction gather n <;> omega

theorem gather_spread (n : Nat) : gather (spread n) = n := by
  induction n using spread.induct with
  | case1 => simp [spread, gather]
  | case2 n h ih =>
    have := le_spread n
    rw [gather, if_neg (by omega), spread_div, spread_mod, ih]
    omega

theorem spread_inj {m n : Nat} (h : spread m = spread n) : m = n := by
  simpa [gather_spread] using congrArg gather h

theorem spread_no_midpoint {a b c : Nat} (h : spread a + spread c = 2 * spread b) : a = b := by
  induction hs : a + b using Nat.strongRecOn generalizing a b c with
  | _ s ih =>
    by_cases h0 : s = 0
    · omega
    · rw [spread_step a, spread_step b, spread_step c] at h
      have hp : a % 2 = b % 2 ∧ c % 2 = b % 2 := by grind
      have := @ih (a / 2 + b / 2) (by omega) (a / 2) (b / 2) (c / 2) (by omega) rfl
      omega

theorem hail_double (n : Nat) : hail (2 * n) = n := by
  simp [hail]

theorem hail_eq_zero {n : Nat} : hail n = 0 ↔ n = 0 := by
  grind [hail]

theorem hail_preimage {m n : Nat} (h : hail m = n) : m = 2 * n ∨ n % 6 = 4 := by
  unfold hail at h
  split at h <;> omega

theorem hailRun_add (n j k : Nat) : hailRun n (j + k) = hailRun (hailRun n j) k := by
  induction j generalizing n with
  | zero => simp [hailRun]
  | succ j ih => simp [Nat.add_right_comm j 1 k, hailRun, ih]

theorem hailRun_eq_zero {n k : Nat} : hailRun n k = 0 ↔ n = 0 := by
  induction k generalizing n <;> simp_all [hailRun, hail_eq_zero]

theorem hailRun_avoids_three {n : Nat} (h : ¬ 3 ∣ n) (k : Nat) : ¬ 3 ∣ hailRun n k := by
  induction k generalizing n with
  | zero => exact h
  | succ k ih =>
    apply ih
    grind [hail]

theorem hailRun_drops (n : Nat) : hailRun (4 * n + 1) 3 = 3 * n + 1 := by
  simp only [hailRun]
  grind [hail]

theorem hailRun_pow (n k : Nat) : hailRun (2 ^ k * n) k = n := by
  induction k with
  | zero => simp [hailRun]
  | succ k ih => rwa [hailRun, Nat.pow_succ', Nat.mul_assoc, hail_double]

theorem lands_of_run {n j : Nat} (h : Lands (hailRun n j)) : Lands n := by
  obtain ⟨k, hk⟩ := h
  refine ⟨j + k, ?_⟩
  rwa [hailRun_add]

theorem lands_pow (k : Nat) : Lands (2 ^ k) := by
  exists k
  simpa using hailRun_pow 1 k

theorem lands_pos {n : Nat} (h : Lands n) : 0 < n := by
  obtain ⟨k, hk⟩ := h
  have := @hailRun_eq_zero n k
  omega

theorem lands_of_descent (h : ∀ n, 1 < n → ∃ j, hailRun n j < n) {n : Nat} (hn : n ≠ 0) :
    Lands n := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    by_cases h1 : n = 1
    · exact ⟨0, h1⟩
    · obtain ⟨j, hj⟩ := h n (by omega)
      apply lands_of_run (j := j)
      apply ih _ hj
      simpa [hailRun_eq_zero] using hn
