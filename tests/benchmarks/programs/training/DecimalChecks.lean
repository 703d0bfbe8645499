/-! Decimal digit sums, widths and check digits. -/

def crossSum (n : Nat) : Nat := if n = 0 then 0 else n % 10 + crossSum (n / 10)

def width (n : Nat) : Nat := if n < 10 then 1 else width (n / 10) + 1

def zigzagSum (n : Nat) : Int := if n = 0 then 0 else (n % 10 : Nat) - zigzagSum (n / 10)

def leading (n : Nat) : Nat := if n < 10 then n else leading (n / 10)

def nines : Nat → Nat
  | 0 => 0
  | k + 1 => 10 * nines k + 9

def crossLoop (n acc : Nat) : Nat := if n = 0 then acc else crossLoop (n / 10) (acc + n % 10)

def withCheck (n : Nat) : Nat := 10 * n + (10 - crossSum n % 10) % 10

def Valid (n : Nat) : Prop := crossSum n % 10 = 0

def place (n : Nat) : Nat → Nat
  | 0 => n % 10
  | i + 1 => place (n / 10) i

@[simp] theorem crossSum_zero : crossSum 0 = 0 := by
  simp [crossSum]

theorem crossSum_step (n : Nat) : crossSum n = n % 10 + crossSum (n / 10) := by
  rw [crossSum]
  split <;> simp_all

theorem crossSum_small {n : Nat} (h : n < 10) : crossSum n = n := by
  rw [crossSum_step, Nat.div_eq_of_lt h]
  simpa using h

theorem crossSum_push (n : Nat) {d : Nat} (h : d < 10) :
    crossSum (10 * n + d) = crossSum n + d := by
  have e : (10 * n + d) / 10 = n := by omega
  rw [crossSum_step, e]
  omega

theorem crossSum_le (n : Nat) : crossSum n ≤ n := by
  fun_induction crossSum n <;> omega

theorem crossSum_lt {n : Nat} (h : 10 ≤ n) : crossSum n < n := by
  rw [crossSum_step]
  have := crossSum_le (n / 10)
  omega

theorem crossSum_mod_nine (n : Nat) : crossSum n % 9 = n % 9 := by
  fun_induction crossSum n <;> omega

theorem three_dvd_crossSum (n : Nat) : 3 ∣ crossSum n ↔ 3 ∣ n := by
  have := crossSum_mod_nine n
  omega

theorem nine_dvd_sub (n : Nat) : ∃ k, n = crossSum n + 9 * k := by
  have := crossSum_mod_nine n
  have := crossSum_le n
  exact ⟨(n - crossSum n) / 9, by omega⟩

theorem crossSum_pos {n : Nat} (h : 0 < n) : 0 < crossSum n := by
  fun_induction crossSum n <;> omega

theorem crossSum_fixed (n : Nat) : crossSum n = n ↔ n < 10 := by
  refine ⟨fun h => ?_, crossSum_small⟩
  have := @crossSum_lt n
  omega

theorem crossSum_mul_ten (n : Nat) : crossSum (10 * n) = crossSum n := by
  simpa using crossSum_push n (d := 0)

theorem crossSum_shift (n k : Nat) : crossSum (10 ^ k * n) = crossSum n := by
  induction k with
  | zero => simp
  | succ k ih => rw [Nat.pow_succ', Nat.mul_assoc, crossSum_mul_ten, ih]

theorem crossSum_succ_le (n : Nat) : crossSum (n + 1) ≤ crossSum n + 1 := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    rw [crossSum_step (n + 1), crossSum_step n]
    by_cases h : n % 10 = 9
    · have := ih (n / 10) (by omega)
      grind
    · have e : (n + 1) / 10 = n / 10 := by omega
      rw [e]
      omega

theorem crossLoop_eq (n acc : Nat) : crossLoop n acc = acc + crossSum n := by
  fun_induction crossLoop n acc with
  | case1 => simp
  | case2 n acc h ih =>
    rw [ih, crossSum_step n]
    omega

theorem width_pos (n : Nat) : 0 < width n := by
  unfold width
  split <;> omega

theorem width_eq_one {n : Nat} : width n = 1 ↔ n < 10 := by
  rw [width]
  have := width_pos (n / 10)
  grind

theorem lt_pow_width (n : Nat) : n < 10 ^ width n := by
  fun_induction width n <;> grind

theorem pow_width_le {n : Nat} (h : 0 < n) : 10 ^ width n ≤ 10 * n := by
  fun_induction width n with
  | case1 => omega
  | case2 n hn ih =>
    rw [Nat.pow_succ]
    omega

theorem width_mono {m n : Nat} (h : m ≤ n) : width m ≤ width n := by
  fun_induction width m generalizing n with
  | case1 => exact width_pos n
  | case2 m hm ih =>
    have := @ih (n / 10) (by omega)
    rw [width.eq_1 n]
    split <;> omega

theorem width_push {n d : Nat} (hn : 0 < n) (hd : d < 10) : width (10 * n + d) = width n + 1 := by
  rw [width, if_neg (by omega)]
  congr 2
  omega

theorem crossSum_le_width (n : Nat) : crossSum n ≤ 9 * width n := by
  fun_induction width n with
  | case1 n h =>
    rw [crossSum_small h]
    omega
  | case2 n h ih =>
    rw [crossSum_step]
    omega

theorem zigzagSum_mod (n : Nat) : zigzagSum n % 11 = n % 11 := by
  fun_induction zigzagSum n <;> omega

theorem eleven_dvd_iff (n : Nat) : 11 ∣ n ↔ 11 ∣ zigzagSum n := by
  have := zigzagSum_mod n
  omega

theorem zigzagSum_natAbs (n : Nat) : (zigzagSum n).natAbs ≤ crossSum n := by
  fun_induction zigzagSum n with
  | case1 => simp
  | case2 n h ih =>
    rw [crossSum_step]
    omega

theorem leading_lt (n : Nat) : leading n < 10 := by
  fun_induction leading n <;> assumption

theorem leading_pos {n : Nat} (h : n ≠ 0) : 0 < leading n := by
  fun_induction leading n <;> omega

theorem leading_le_crossSum (n : Nat) : leading n ≤ crossSum n := by
  fun_induction leading n with
  | case1 n h => simp [crossSum_small h]
  | case2 n h ih =>
    rw [crossSum_step]
    omega

theorem leading_eq_div (n : Nat) : ∃ k, leading n = n / 10 ^ k := by
  fun_induction leading n with
  | case1 => exact ⟨0, by simp⟩
  | case2 n h ih =>
    obtain ⟨k, hk⟩ := ih
    refine ⟨k + 1, ?_⟩
    rw [hk, Nat.div_div_eq_div_mul, Nat.pow_succ']

theorem nines_succ_eq (k : Nat) : nines k + 1 = 10 ^ k := by
  induction k <;> grind [nines]

theorem crossSum_nines (k : Nat) : crossSum (nines k) = 9 * k := by
  induction k with
  | zero => simp [nines]
  | succ k ih =>
    rw [nines, crossSum_push _ (by decide)]
    omega

theorem crossSum_unbounded (b : Nat) : ∃ n, b < crossSum n := by
  refine ⟨nines (b + 1), ?_⟩
  rw [crossSum_nines]
  omega

theorem nine_dvd_nines (k : Nat) : 9 ∣ nines k := by
  have := crossSum_mod_nine (nines k)
  rw [crossSum_nines] at this
  omega

theorem nines_add (j k : Nat) : nines (j + k) = nines j * 10 ^ k + nines k := by
  induction k with
  | zero => simp [nines]
  | succ k ih =>
    rw [← Nat.add_assoc, nines, ih]
    grind [nines]

theorem nines_dvd (j k : Nat) : nines j ∣ nines (j * k) := by
  induction k with
  | zero => simp [nines]
  | succ k ih =>
    rw [Nat.mul_succ, nines_add]
    apply Nat.dvd_add
    · exact Nat.dvd_mul_right_of_dvd ih _
    · exact Nat.dvd_refl _

theorem withCheck_div (n : Nat) : withCheck n / 10 = n := by
  unfold withCheck
  omega

theorem withCheck_inj {m n : Nat} (h : withCheck m = withCheck n) : m = n := by
  rw [← withCheck_div m, h, withCheck_div]

theorem valid_withCheck (n : Nat) : Valid (withCheck n) := by
  unfold Valid withCheck
  rw [crossSum_push] <;> omega

theorem valid_iff (n : Nat) : Valid n ↔ ∃ m, n = withCheck m := by
  constructor
  · intro h
    refine ⟨n / 10, ?_⟩
    rw [Valid, crossSum_step] at h
    unfold withCheck
    omega
  · rintro ⟨m, rfl⟩
    exact valid_withCheck m

theorem valid_unique {m n : Nat} (hm : Valid m) (hn : Valid n) (h : m / 10 = n / 10) : m = n := by
  obtain ⟨a, rfl⟩ := (valid_iff m).mp hm
  obtain ⟨b, rfl⟩ := (valid_iff n).mp hn
  simp_all [withCheck_div]

theorem place_lt (n i : Nat) : place n i < 10 := by
  fun_induction place n i <;> omega

theorem place_eq (n i : Nat) : place n i = n / 10 ^ i % 10 := by
  induction i generalizing n with
  | zero => simp [place]
  | succ i ih => rw [place, ih, Nat.div_div_eq_div_mul, Nat.pow_succ']

theorem place_zero_left (i : Nat) : place 0 i = 0 := by
  simp [place_eq]

theorem place_beyond {n i : Nat} (h : width n ≤ i) : place n i = 0 := by
  have h1 := lt_pow_width n
  have h2 : 10 ^ width n ≤ 10 ^ i := Nat.pow_le_pow_right (by decide) h
  rw [place_eq, Nat.div_eq_of_lt (by omega)]

theorem place_le_crossSum (n i : Nat) : place n i ≤ crossSum n := by
  induction i generalizing n with
  | zero =>
    rw [place, crossSum_step]
    omega
  | succ i ih =>
    have := ih (n / 10)
    rw [place, crossSum_step]
    omega
