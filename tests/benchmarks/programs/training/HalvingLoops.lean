/-! Loops that halve a counter: bit lengths, set bits, trailing zeros and fast products. -/

namespace Halving

def rounds (n : Nat) : Nat := if n = 0 then 0 else rounds (n / 2) + 1

def ones (n : Nat) : Nat := if n = 0 then 0 else ones (n / 2) + n % 2

def twos (n : Nat) : Nat := if n = 0 ∨ n % 2 = 1 then 0 else twos (n / 2) + 1

def core (n : Nat) : Nat := if n = 0 ∨ n % 2 = 1 then n else core (n / 2)

def matchesPlayed (n : Nat) : Nat := if n = 0 then 0 else n / 2 + matchesPlayed (n / 2)

def peasant (a b acc : Nat) : Nat :=
  if b = 0 then acc
  else if b % 2 = 0 then peasant (2 * a) (b / 2) acc
  else peasant (2 * a) (b / 2) (acc + a)

def raise (a e : Nat) : Nat :=
  if e = 0 then 1
  else if e % 2 = 0 then raise (a * a) (e / 2)
  else raise (a * a) (e / 2) * a

def flag : Nat → Nat → Bool
  | n, 0 => n % 2 == 1
  | n, i + 1 => flag (n / 2) i

theorem rounds_eq_zero (n : Nat) : rounds n = 0 ↔ n = 0 := by
  rw [rounds]
  grind

theorem rounds_le_self (n : Nat) : rounds n ≤ n := by
  fun_induction rounds n <;> omega

theorem rounds_le_iff (n k : Nat) : rounds n ≤ k ↔ n < 2 ^ k := by
  induction k generalizing n with
  | zero => simp [rounds_eq_zero]
  | succ k ih =>
    specialize ih (n / 2)
    have := Nat.two_pow_pos k
    rw [rounds, Nat.pow_succ]
    split <;> omega

theorem lt_pow_rounds (n : Nat) : n < 2 ^ rounds n := by
  simp [← rounds_le_iff]

theorem lt_rounds_iff (n k : Nat) : k < rounds n ↔ 2 ^ k ≤ n := by
  have := rounds_le_iff n k
  omega

theorem rounds_mono (m n : Nat) (h : m ≤ n) : rounds m ≤ rounds n := by
  rw [rounds_le_iff]
  exact Nat.lt_of_le_of_lt h (lt_pow_rounds n)

theorem rounds_pow (k : Nat) : rounds (2 ^ k) = k + 1 := by
  apply Nat.le_antisymm
  · rw [rounds_le_iff]
    apply Nat.pow_lt_pow_right <;> omega
  · exact (lt_rounds_iff _ _).mpr (Nat.le_refl _)

theorem rounds_mul (m n : Nat) : rounds (m * n) ≤ rounds m + rounds n := by
  rw [rounds_le_iff, Nat.pow_add]
  exact Nat.mul_lt_mul'' (lt_pow_rounds m) (lt_pow_rounds n)

theorem rounds_add (m n : Nat) (h : m ≤ n) : rounds (m + n) ≤ rounds n + 1 := by
  rw [rounds_le_iff]
  have := lt_pow_rounds n
  omega

theorem rounds_eq_log2 (n : Nat) (h : n ≠ 0) : rounds n = n.log2 + 1 := by
  have h1 := (rounds_le_iff n _).mpr Nat.lt_log2_self
  have h2 := (lt_rounds_iff n _).mpr (Nat.log2_self_le h)
  omega

theorem ones_zero : ones 0 = 0 := by
  simp [ones]

theorem ones_half (n : Nat) : ones n = ones (n / 2) + n % 2 := by
  by_cases h : n = 0
  · simp [h]
  · rw [ones, if_neg h]

theorem ones_double (n : Nat) : ones (2 * n) = ones n := by
  rw [ones_half]
  simp

theorem ones_double_succ (n : Nat) : ones (2 * n + 1) = ones n + 1 := by
  rw [ones_half]
  grind

theorem ones_le_rounds (n : Nat) : ones n ≤ rounds n := by
  fun_induction ones n with
  | case1 => omega
  | case2 n h ih =>
    rw [rounds, if_neg h]
    omega

theorem ones_eq_zero (n : Nat) : ones n = 0 ↔ n = 0 := by
  fun_induction ones n <;> omega

theorem ones_mul_pow (n k : Nat) : ones (2 ^ k * n) = ones n := by
  induction k with
  | zero => simp
  | succ k ih => rwa [Nat.pow_succ', Nat.mul_assoc, ones_double]

theorem ones_mask (k : Nat) : ones (2 ^ k - 1) = k := by
  induction k with
  | zero => exact ones_zero
  | succ k ih =>
    have := Nat.two_pow_pos k
    have e : 2 ^ (k + 1) - 1 = 2 * (2 ^ k - 1) + 1 := by omega
    rw [e, ones_double_succ, ih]

theorem ones_surjective (k : Nat) : ∃ n, ones n = k := by
  exact ⟨_, ones_mask k⟩

theorem pow_of_ones_eq_one (n : Nat) (h : ones n = 1) : ∃ k, n = 2 ^ k := by
  fun_induction ones n with
  | case1 => contradiction
  | case2 n hn ih =>
    rcases Nat.mod_two_eq_zero_or_one n with hp | hp
    · obtain ⟨k, hk⟩ := ih (by omega)
      exact ⟨k + 1, by omega⟩
    · have := ones_eq_zero (n / 2)
      exact ⟨0, by omega⟩

theorem matchesPlayed_add_ones (n : Nat) : matchesPlayed n + ones n = n := by
  fun_induction matchesPlayed n with
  | case1 => simp [ones_zero]
  | case2 n h ih =>
    rw [ones_half]
    omega

theorem matchesPlayed_lt (n : Nat) (h : 0 < n) : matchesPlayed n < n := by
  have := matchesPlayed_add_ones n
  have := ones_eq_zero n
  omega

theorem matchesPlayed_lower (n : Nat) : n - rounds n ≤ matchesPlayed n := by
  have := matchesPlayed_add_ones n
  have := ones_le_rounds n
  omega

theorem core_odd (n : Nat) (h : n ≠ 0) : core n % 2 = 1 := by
  fun_induction core n <;> omega

theorem core_le (n : Nat) : core n ≤ n := by
  fun_induction core n <;> omega

theorem core_of_odd (n : Nat) (h : n % 2 = 1) : core n = n := by
  rw [core]
  simp [h]

theorem core_idem (n : Nat) : core (core n) = core n := by
  fun_induction core n with
  | case1 n h => rw [core, if_pos h]
  | case2 n h ih => exact ih

theorem core_double (n : Nat) : core (2 * n) = core n := by
  by_cases h : n = 0
  · simp [h]
  · rw [core, if_neg (by omega)]
    simp

theorem pow_twos_mul_core (n : Nat) : 2 ^ twos n * core n = n := by
  fun_induction twos n with
  | case1 n h => rw [core, if_pos h, Nat.pow_zero, Nat.one_mul]
  | case2 n h ih =>
    rw [core, if_neg h, Nat.pow_succ', Nat.mul_assoc, ih]
    omega

theorem core_dvd (n : Nat) : core n ∣ n := by
  refine ⟨2 ^ twos n, ?_⟩
  rw [Nat.mul_comm, pow_twos_mul_core]

theorem pow_twos_dvd (n : Nat) : 2 ^ twos n ∣ n := by
  exact ⟨core n, (pow_twos_mul_core n).symm⟩

theorem twos_lt_rounds (n : Nat) (h : 0 < n) : twos n < rounds n := by
  rw [lt_rounds_iff]
  exact Nat.le_of_dvd h (pow_twos_dvd n)

theorem ones_core (n : Nat) : ones (core n) = ones n := by
  rw [← ones_mul_pow (core n) (twos n), pow_twos_mul_core]

theorem twos_pos_iff (n : Nat) : 0 < twos n ↔ 0 < n ∧ 2 ∣ n := by
  unfold twos
  split <;> omega

theorem peasant_eq (a b acc : Nat) : peasant a b acc = acc + a * b := by
  fun_induction peasant a b acc with
  | case1 => simp
  | case2 a b acc _ h ih =>
    have := Nat.div_add_mod b 2
    grind
  | case3 a b acc _ h ih =>
    have : b = 2 * (b / 2) + 1 := by omega
    grind

theorem peasant_comm (a b acc : Nat) : peasant a b acc = peasant b a acc := by
  simp [peasant_eq, Nat.mul_comm]

theorem raise_eq (a e : Nat) : raise a e = a ^ e := by
  fun_induction raise a e with
  | case1 => rfl
  | case2 a e _ h ih =>
    rw [ih, ← Nat.pow_two, ← Nat.pow_mul]
    congr 1
    omega
  | case3 a e _ h ih =>
    rw [ih, ← Nat.pow_two, ← Nat.pow_mul, ← Nat.pow_succ]
    congr 1
    omega

theorem raise_add (a d e : Nat) : raise a (d + e) = raise a d * raise a e := by
  simp [raise_eq, Nat.pow_add]

theorem raise_pos (a e : Nat) (h : 0 < a) : 0 < raise a e := by
  rw [raise_eq]
  exact Nat.pow_pos h

theorem flag_eq_testBit (n i : Nat) : flag n i = n.testBit i := by
  induction i generalizing n with
  | zero => grind [flag]
  | succ i ih => rw [flag, ih, Nat.testBit_succ]

theorem flag_or (m n i : Nat) : flag (m ||| n) i = (flag m i || flag n i) := by
  simp [flag_eq_testBit]

theorem flag_ext (m n : Nat) (h : ∀ i, flag m i = flag n i) : m = n := by
  apply Nat.eq_of_testBit_eq
  intro i
  simpa [flag_eq_testBit] using h i

theorem flag_high (n i : Nat) (h : rounds n ≤ i) : flag n i = false := by
  rw [flag_eq_testBit]
  apply Nat.testBit_lt_two_pow
  rwa [← rounds_le_iff]

theorem flag_twos (n : Nat) (h : n ≠ 0) : flag n (twos n) = true := by
  fun_induction twos n <;> grind [flag]

theorem flag_below_twos (n i : Nat) (h : i < twos n) : flag n i = false := by
  fun_induction twos n generalizing i with
  | case1 => omega
  | case2 n hn ih => cases i <;> grind [flag]

theorem ones_pos_of_flag (n i : Nat) (h : flag n i) : 0 < ones n := by
  induction i generalizing n with
  | zero =>
    rw [ones_half]
    grind [flag]
  | succ i ih =>
    have := ih (n / 2) h
    rw [ones_half]
    omega

end Halving
