/-! Totals of a sequence over an initial range, with closed forms and bounds. -/

namespace RangeTotals

def total (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => total f n + f n

def stair : Nat → Nat
  | 0 => 0
  | n + 1 => stair n + (n + 1)

def pile : Nat → Nat
  | 0 => 0
  | n + 1 => pile n + stair (n + 1)

def totalLoop (f : Nat → Nat) : Nat → Nat → Nat
  | 0, acc => acc
  | n + 1, acc => totalLoop f n (acc + f n)

def peak (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => max (peak f n) (f n)

variable {f g : Nat → Nat} {m n : Nat}

theorem total_const (c n : Nat) : total (fun _ => c) n = n * c := by
  induction n <;> grind [total]

theorem total_plus (n : Nat) : total (fun i => f i + g i) n = total f n + total g n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [total, ih]
    omega

theorem total_scale (c n : Nat) : total (fun i => c * f i) n = c * total f n := by
  induction n <;> simp_all [total, Nat.mul_add]

theorem total_congr (h : ∀ i, i < n → f i = g i) : total f n = total g n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := ih fun i hi => h i (by omega)
    simp [total, this, h n]

theorem total_le_total (h : ∀ i, i < n → f i ≤ g i) : total f n ≤ total g n := by
  induction n <;> grind [total]

theorem total_mono (h : m ≤ n) : total f m ≤ total f n := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih =>
    rw [total]
    omega

theorem term_le_total (h : m < n) : f m ≤ total f n := by
  have := total_mono (f := f) h
  rw [total] at this
  omega

theorem total_split (m n : Nat) : total f (m + n) = total f m + total (fun i => f (m + i)) n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [← Nat.add_assoc]
    simp [total, ih, Nat.add_assoc]

theorem total_shift (n : Nat) : total f (n + 1) = f 0 + total (fun i => f (i + 1)) n := by
  induction n <;> grind [total]

theorem total_eq_zero : total f n = 0 ↔ ∀ i, i < n → f i = 0 := by
  constructor
  · intro h i hi
    have := term_le_total (f := f) hi
    omega
  · intro h
    rw [total_congr h, total_const]
    rfl

theorem exists_pos_of_total_pos (h : 0 < total f n) : ∃ i, i < n ∧ 0 < f i := by
  false_or_by_contra
  have : total f n = 0 := total_eq_zero.mpr (by grind)
  omega

theorem dvd_total {d : Nat} (h : ∀ i, d ∣ f i) : d ∣ total f n := by
  induction n with
  | zero => simp [total]
  | succ n ih => exact Nat.dvd_add ih (h n)

theorem total_le_mul {c : Nat} (h : ∀ i, i < n → f i ≤ c) : total f n ≤ n * c := by
  rw [← total_const]
  exact total_le_total h

theorem mul_le_total {c : Nat} (h : ∀ i, i < n → c ≤ f i) : n * c ≤ total f n := by
  rw [← total_const]
  exact total_le_total h

theorem exists_large_term {c : Nat} (h : n * c < total f n) : ∃ i, i < n ∧ c < f i := by
  false_or_by_contra
  have := total_le_mul (f := f) (n := n) (c := c) (by grind)
  omega

theorem totalLoop_eq (n acc : Nat) : totalLoop f n acc = acc + total f n := by
  induction n generalizing acc with
  | zero => rfl
  | succ n ih =>
    rw [totalLoop, ih, total]
    omega

theorem totalLoop_zero : totalLoop f n 0 = total f n := by
  simp [totalLoop_eq]

theorem total_odds (n : Nat) : total (fun i => 2 * i + 1) n = n * n := by
  induction n <;> grind [total]

theorem total_hexes (n : Nat) : total (fun i => 3 * i * (i + 1) + 1) n = n ^ 3 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [total, ih]
    grind

theorem total_triples (n : Nat) : 2 * total (fun i => 3 ^ i) n + 1 = 3 ^ n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [total, Nat.pow_succ]
    omega

theorem total_parity (n : Nat) : total (· % 2) n = n / 2 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [total]
    omega

theorem total_pairs (n : Nat) : total f (2 * n) = total (fun i => f (2 * i) + f (2 * i + 1)) n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [Nat.mul_succ, total, ih, Nat.add_assoc]

theorem total_gaps (h : ∀ i, f i ≤ f (i + 1)) : total (fun i => f (i + 1) - f i) n + f 0 = f n := by
  induction n with
  | zero => simp [total]
  | succ n ih =>
    specialize h n
    simp only [total]
    omega

theorem two_mul_stair (n : Nat) : 2 * stair n = n * (n + 1) := by
  induction n <;> grind [stair]

theorem stair_eq_div (n : Nat) : stair n = n * (n + 1) / 2 := by
  have := two_mul_stair n
  omega

theorem stair_add (m n : Nat) : stair (m + n) = stair m + stair n + m * n := by
  have := two_mul_stair (m + n)
  have := two_mul_stair m
  have := two_mul_stair n
  grind

theorem le_stair (n : Nat) : n ≤ stair n := by
  cases n <;> simp [stair]

theorem stair_lt_stair (h : m < n) : stair m < stair n := by
  induction h <;> grind [stair]

theorem stair_inj (h : stair m = stair n) : m = n := by
  rcases Nat.lt_trichotomy m n with hlt | heq | hgt
  · have := stair_lt_stair hlt
    omega
  · exact heq
  · have := stair_lt_stair hgt
    omega

theorem stair_neighbours (n : Nat) : stair n + stair (n + 1) = (n + 1) * (n + 1) := by
  have := two_mul_stair n
  grind [stair]

theorem stair_square (n : Nat) : ∃ k, 8 * stair n + 1 = k * k := by
  refine ⟨2 * n + 1, ?_⟩
  have := two_mul_stair n
  grind

theorem dvd_stair_even (n : Nat) : 2 * n + 1 ∣ stair (2 * n) := by
  refine ⟨n, ?_⟩
  have := two_mul_stair (2 * n)
  grind

theorem stair_bracket (n : Nat) : ∃ k, stair k ≤ n ∧ n < stair (k + 1) := by
  induction n with
  | zero => exact ⟨0, by decide⟩
  | succ n ih =>
    obtain ⟨k, h1, h2⟩ := ih
    by_cases h : n + 1 < stair (k + 1)
    · exact ⟨k, by omega, h⟩
    · refine ⟨k + 1, by omega, ?_⟩
      rw [stair]
      omega

theorem six_mul_pile (n : Nat) : 6 * pile n = n * (n + 1) * (n + 2) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := two_mul_stair (n + 1)
    grind [pile]

theorem six_dvd_run (n : Nat) : 6 ∣ n * (n + 1) * (n + 2) := by
  rw [← six_mul_pile]
  omega

theorem pile_eq_total (n : Nat) : pile n = total stair (n + 1) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [pile, total, ih]

theorem stair_le_pile (n : Nat) : stair n ≤ pile n := by
  rw [pile_eq_total]
  apply term_le_total
  omega

theorem le_peak (h : m < n) : f m ≤ peak f n := by
  induction n <;> grind [peak]

theorem peak_le_total (n : Nat) : peak f n ≤ total f n := by
  induction n <;> grind [peak, total]

theorem total_le_peak (n : Nat) : total f n ≤ n * peak f n := by
  apply total_le_mul
  intro i hi
  exact le_peak hi

theorem peak_attained (n : Nat) : ∃ i, i ≤ n ∧ peak f (n + 1) = f i := by
  induction n with
  | zero => exact ⟨0, by simp [peak]⟩
  | succ n ih =>
    obtain ⟨i, hi, h⟩ := ih
    rw [peak, h]
    by_cases hle : f i ≤ f (n + 1)
    · exact ⟨n + 1, by omega, by omega⟩
    · exact ⟨i, by omega, by omega⟩

theorem peak_le_iff {c : Nat} : peak f n ≤ c ↔ ∀ i, i < n → f i ≤ c := by
  constructor
  · intro h i hi
    exact Nat.le_trans (le_peak hi) h
  · intro h
    induction n <;> grind [peak]

theorem peak_mono (h : m ≤ n) : peak f m ≤ peak f n := by
  rw [peak_le_iff]
  intro i hi
  apply le_peak
  omega

theorem peak_id (n : Nat) : peak id n = n - 1 := by
  induction n <;> grind [peak]

theorem peak_plus (n : Nat) : peak (fun i => f i + g i) n ≤ peak f n + peak g n := by
  rw [peak_le_iff]
  intro i hi
  exact Nat.add_le_add (le_peak hi) (le_peak hi)

end RangeTotals
