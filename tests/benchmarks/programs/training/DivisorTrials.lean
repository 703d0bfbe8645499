/-! Trial division, stripping a factor, and common periods of blinking lights. -/

def Splits (n : Nat) : Prop := ∃ a b, 1 < a ∧ 1 < b ∧ n = a * b

def trial (n d : Nat) : Nat := if n ≤ d then n else if d ∣ n then d else trial n (d + 1)

def strip (p n : Nat) : Nat :=
  if h : 1 < p ∧ 0 < n ∧ p ∣ n then strip p (n / p) else n
termination_by n
decreasing_by exact Nat.div_lt_self h.2.1 h.1

def period : Nat → Nat
  | 0 => 1
  | n + 1 => Nat.lcm (period n) (n + 1)

def hits (n : Nat) : Nat → Nat
  | 0 => 0
  | k + 1 => hits n k + if k + 1 ∣ n then 1 else 0

def chain : Nat → Nat
  | 0 => 1
  | n + 1 => chain n * (chain n + 1)

theorem Splits.four_le {n : Nat} (h : Splits n) : 4 ≤ n := by
  obtain ⟨a, b, ha, hb, rfl⟩ := h
  exact Nat.mul_le_mul ha hb

theorem not_splits_three : ¬ Splits 3 := by
  intro h
  have := h.four_le
  omega

theorem Splits.mul {n k : Nat} (h : Splits n) (hk : 0 < k) : Splits (n * k) := by
  obtain ⟨a, b, ha, hb, rfl⟩ := h
  refine ⟨a, b * k, ha, ?_, Nat.mul_assoc ..⟩
  have := Nat.le_mul_of_pos_right b hk
  omega

theorem splits_even {n : Nat} (h : 2 ∣ n) (h4 : 4 ≤ n) : Splits n := by
  refine ⟨2, n / 2, ?_⟩
  omega

theorem splits_of_dvd {d n : Nat} (h : d ∣ n) (h1 : 1 < d) (h2 : d < n) : Splits n := by
  obtain ⟨k, rfl⟩ := h
  refine ⟨d, k, h1, ?_, rfl⟩
  apply Nat.lt_of_mul_lt_mul_left (a := d)
  omega

theorem Splits.proper {n : Nat} (h : Splits n) : ∃ d, d ∣ n ∧ 1 < d ∧ d < n := by
  obtain ⟨a, b, ha, hb, rfl⟩ := h
  refine ⟨a, Nat.dvd_mul_right a b, ha, ?_⟩
  have := Nat.mul_le_mul_left a hb
  omega

theorem Splits.small {n : Nat} (h : Splits n) : ∃ d, d ∣ n ∧ 1 < d ∧ d * d ≤ n := by
  obtain ⟨a, b, ha, hb, rfl⟩ := h
  rcases Nat.le_total a b with hab | hab
  · exact ⟨a, Nat.dvd_mul_right a b, ha, Nat.mul_le_mul_left a hab⟩
  · exact ⟨b, Nat.dvd_mul_left b a, hb, Nat.mul_le_mul_right b hab⟩

theorem splits_cube_succ (k : Nat) : Splits ((k + 2) ^ 3 + 1) := by
  refine ⟨k + 3, k * k + 3 * k + 3, by omega, by omega, ?_⟩
  grind

theorem sum_of_splits {n : Nat} (h : 12 ≤ n) : ∃ a b, Splits a ∧ Splits b ∧ n = a + b := by
  by_cases hp : 2 ∣ n
  · refine ⟨4, n - 4, ?_, ?_, by omega⟩ <;> apply splits_even <;> omega
  · refine ⟨9, n - 9, ⟨3, 3, by decide⟩, ?_, by omega⟩
    apply splits_even <;> omega

theorem trial_dvd (n d : Nat) : trial n d ∣ n := by
  fun_induction trial n d <;> simp_all

theorem trial_le (n d : Nat) : trial n d ≤ n := by
  fun_induction trial n d <;> omega

theorem le_trial {n d : Nat} (h : d ≤ n) : d ≤ trial n d := by
  fun_induction trial n d <;> omega

theorem trial_least {n d k : Nat} (hk : k ∣ n) (h : d ≤ k) : trial n d ≤ k := by
  fun_induction trial n d with
  | case1 => omega
  | case2 => exact h
  | case3 d _ hd ih =>
    have : d ≠ k := by
      rintro rfl
      contradiction
    omega

theorem trial_lt_iff {n : Nat} (h : 2 ≤ n) : trial n 2 < n ↔ Splits n := by
  constructor
  · intro hlt
    exact splits_of_dvd (trial_dvd n 2) (le_trial h) hlt
  · intro hs
    obtain ⟨d, hd, h1, h2⟩ := hs.proper
    have := trial_least (d := 2) hd h1
    omega

theorem trial_not_splits (n : Nat) : ¬ Splits (trial n 2) := by
  intro hs
  obtain ⟨d, hd, h1, h2⟩ := hs.proper
  have := trial_least (d := 2) (Nat.dvd_trans hd (trial_dvd n 2)) h1
  omega

theorem trial_square_le {n : Nat} (h : Splits n) : trial n 2 * trial n 2 ≤ n := by
  obtain ⟨d, hd, h1, h2⟩ := h.small
  have hle := trial_least (d := 2) hd h1
  exact Nat.le_trans (Nat.mul_le_mul hle hle) h2

theorem trial_even {n : Nat} (h : 0 < n) : trial (2 * n) 2 = 2 := by
  apply Nat.le_antisymm
  · apply trial_least <;> omega
  · apply le_trial
    omega

theorem strip_dvd (p n : Nat) : strip p n ∣ n := by
  fun_induction strip p n with
  | case1 n h ih => exact Nat.dvd_trans ih (Nat.div_dvd_of_dvd h.2.2)
  | case2 => simp

theorem strip_pos (p : Nat) {n : Nat} (h : 0 < n) : 0 < strip p n := by
  exact Nat.pos_of_dvd_of_pos (strip_dvd p n) h

theorem strip_le (p n : Nat) : strip p n ≤ n := by
  fun_induction strip p n with
  | case1 n h ih =>
    have := Nat.div_le_self n p
    omega
  | case2 => omega

theorem strip_of_not_dvd {p n : Nat} (h : ¬ p ∣ n) : strip p n = n := by
  rw [strip]
  simp [h]

theorem not_dvd_strip {p n : Nat} (hp : 1 < p) (hn : 0 < n) : ¬ p ∣ strip p n := by
  fun_induction strip p n with
  | case1 n h ih =>
    apply ih
    exact Nat.div_pos (Nat.le_of_dvd hn h.2.2) (by omega)
  | case2 n h => simp_all

theorem strip_strip {p n : Nat} (hp : 1 < p) (hn : 0 < n) : strip p (strip p n) = strip p n := by
  apply strip_of_not_dvd
  exact not_dvd_strip hp hn

theorem strip_spec (p n : Nat) : ∃ k, n = p ^ k * strip p n := by
  fun_induction strip p n with
  | case1 n h ih =>
    obtain ⟨k, hk⟩ := ih
    refine ⟨k + 1, ?_⟩
    rw [Nat.pow_succ', Nat.mul_assoc, ← hk, Nat.mul_div_cancel' h.2.2]
  | case2 => exact ⟨0, by simp⟩

theorem strip_mul {p n : Nat} (hp : 1 < p) (hn : 0 < n) : strip p (p * n) = strip p n := by
  have h0 : 0 < p := by omega
  rw [strip, dif_pos ⟨hp, Nat.mul_pos h0 hn, Nat.dvd_mul_right p n⟩]
  rw [Nat.mul_div_cancel_left n h0]

theorem period_pos (n : Nat) : 0 < period n := by
  induction n with
  | zero => decide
  | succ n ih => exact Nat.lcm_pos ih (Nat.succ_pos n)

theorem period_dvd_period {m n : Nat} (h : m ≤ n) : period m ∣ period n := by
  induction h with
  | refl => simp
  | step _ ih =>
    apply Nat.dvd_trans ih
    apply Nat.dvd_lcm_left

theorem dvd_period {k n : Nat} (h0 : 0 < k) (h : k ≤ n) : k ∣ period n := by
  refine Nat.dvd_trans ?_ (period_dvd_period h)
  cases k with
  | zero => contradiction
  | succ k => apply Nat.dvd_lcm_right

theorem period_dvd {n t : Nat} (h : ∀ k, 0 < k → k ≤ n → k ∣ t) : period n ∣ t := by
  induction n with
  | zero => simp [period]
  | succ n ih =>
    apply Nat.lcm_dvd
    · exact ih fun k h0 hk => h k h0 (by omega)
    · apply h <;> omega

theorem le_period (n : Nat) : n ≤ period n := by
  rcases Nat.eq_zero_or_pos n with rfl | h
  · simp
  · apply Nat.le_of_dvd (period_pos n)
    exact dvd_period h (Nat.le_refl n)

theorem period_mono {m n : Nat} (h : m ≤ n) : period m ≤ period n := by
  exact Nat.le_of_dvd (period_pos n) (period_dvd_period h)

theorem period_stalls {n : Nat} (h : n + 1 ∣ period n) : period (n + 1) = period n := by
  rw [period]
  exact Nat.lcm_eq_left h

theorem splits_period_add {k n : Nat} (h1 : 1 < k) (h : k ≤ n) : Splits (period n + k) := by
  have := period_pos n
  refine splits_of_dvd ?_ h1 (by omega)
  exact Nat.dvd_add (dvd_period (by omega) h) (Nat.dvd_refl k)

theorem long_run (len : Nat) : ∃ s, ∀ i, i < len → Splits (s + i) := by
  refine ⟨period (len + 1) + 2, fun i hi => ?_⟩
  rw [Nat.add_assoc]
  apply splits_period_add <;> omega

theorem hits_le (n k : Nat) : hits n k ≤ k := by
  induction k <;> grind [hits]

theorem hits_zero (k : Nat) : hits 0 k = k := by
  induction k <;> simp_all [hits]

theorem hits_le_of_dvd {m n : Nat} (h : m ∣ n) (k : Nat) : hits m k ≤ hits n k := by
  induction k with
  | zero => simp [hits]
  | succ k ih =>
    by_cases hk : k + 1 ∣ m
    · simpa [hits, hk, Nat.dvd_trans hk h] using ih
    · simp only [hits, hk, if_false]
      omega

theorem hits_stable {n k : Nat} (hn : 0 < n) (h : n ≤ k) : hits n k = hits n n := by
  induction h with
  | refl => rfl
  | @step k hk ih =>
    have : ¬ k + 1 ∣ n := Nat.not_dvd_of_pos_of_lt hn (Nat.lt_succ_of_le hk)
    simp [hits, this, ih]

theorem hits_period {k n : Nat} (h : k ≤ n) : hits (period n) k = k := by
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [hits, ih (by omega), if_pos]
    exact dvd_period (by omega) h

theorem lt_chain (n : Nat) : n < chain n := by
  induction n with
  | zero => decide
  | succ n ih =>
    have := Nat.le_mul_self (chain n)
    rw [chain, Nat.mul_succ]
    omega

theorem succ_chain_dvd {m n : Nat} (h : m < n) : chain m + 1 ∣ chain n := by
  induction h with
  | refl => apply Nat.dvd_mul_left
  | step _ ih => exact Nat.dvd_mul_right_of_dvd ih _

theorem chain_coprime {m n : Nat} (h : m < n) : Nat.gcd (chain m + 1) (chain n + 1) = 1 := by
  obtain ⟨k, hk⟩ := succ_chain_dvd h
  rw [hk, Nat.gcd_mul_left_add_right]
  simp

theorem chain_even {n : Nat} (h : 0 < n) : 2 ∣ chain n := by
  simpa [chain] using succ_chain_dvd h

theorem common_of_linear {d n : Nat} (h1 : d ∣ 2 * n + 1) (h2 : d ∣ 3 * n + 2) : d = 1 := by
  have := Nat.dvd_sub (Nat.dvd_mul_left_of_dvd h2 2) (Nat.dvd_mul_left_of_dvd h1 3)
  have e : 2 * (3 * n + 2) - 3 * (2 * n + 1) = 1 := by omega
  simpa [e] using this

theorem gcd_linear (n : Nat) : Nat.gcd (2 * n + 1) (3 * n + 2) = 1 := by
  exact common_of_linear (Nat.gcd_dvd_left ..) (Nat.gcd_dvd_right ..)
