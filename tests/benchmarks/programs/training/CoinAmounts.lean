/-! Amounts that can be paid with two kinds of coin, with and without getting change. -/

def Payable (a b n : Nat) : Prop := ∃ x y, n = a * x + b * y

def Tradable (a b n : Int) : Prop := ∃ x y, n = a * x + b * y

def greedy (n : Nat) : Nat :=
  if 5 ≤ n then greedy (n - 5) + 1 else if 2 ≤ n then greedy (n - 2) + 1 else n

def unit (a b : Nat) : Nat :=
  if a = 0 then b else if b = 0 then a else if a ≤ b then unit a (b - a) else unit (a - b) b
termination_by a + b

namespace Payable

variable {a b c d m n : Nat}

theorem zero : Payable a b 0 := by
  exact ⟨0, 0, rfl⟩

theorem left : Payable a b a := by
  refine ⟨1, 0, ?_⟩
  simp

theorem swap (h : Payable a b n) : Payable b a n := by
  obtain ⟨x, y, h⟩ := h
  exact ⟨y, x, by omega⟩

theorem right : Payable a b b := by
  apply swap
  exact left

theorem add (hm : Payable a b m) (hn : Payable a b n) : Payable a b (m + n) := by
  obtain ⟨x, y, rfl⟩ := hm
  obtain ⟨u, v, rfl⟩ := hn
  refine ⟨x + u, y + v, ?_⟩
  grind

theorem mul (h : Payable a b n) (k : Nat) : Payable a b (n * k) := by
  induction k with
  | zero => exact zero
  | succ k ih => exact ih.add h

theorem of_dvd (h : a ∣ n) : Payable a b n := by
  obtain ⟨k, rfl⟩ := h
  exact left.mul k

theorem dvd (h : Payable a b n) (ha : d ∣ a) (hb : d ∣ b) : d ∣ n := by
  obtain ⟨x, y, rfl⟩ := h
  apply Nat.dvd_add
  · exact Nat.dvd_mul_right_of_dvd ha x
  · exact Nat.dvd_mul_right_of_dvd hb y

theorem gcd_dvd (h : Payable a b n) : Nat.gcd a b ∣ n := by
  apply h.dvd
  · apply Nat.gcd_dvd_left
  · apply Nat.gcd_dvd_right

theorem exchange (h : Payable c d n) (hc : Payable a b c) (hd : Payable a b d) :
    Payable a b n := by
  rcases h with ⟨x, y, rfl⟩
  exact (hc.mul x).add (hd.mul y)

theorem scale (h : Payable a b n) (k : Nat) : Payable (k * a) (k * b) (k * n) := by
  obtain ⟨x, y, rfl⟩ := h
  exists x, y
  grind

theorem same_iff : Payable a a n ↔ a ∣ n := by
  constructor
  · intro h
    simpa using h.gcd_dvd
  · exact of_dvd

theorem min_le (h : Payable a b n) (hn : 0 < n) : a ≤ n ∨ b ≤ n := by
  obtain ⟨x, y, rfl⟩ := h
  cases x <;> cases y <;> grind

theorem peel (h : Payable a b n) : n = 0 ∨ Payable a b (n - a) ∨ Payable a b (n - b) := by
  obtain ⟨_ | x, y, rfl⟩ := h
  · rcases y with _ | y
    · simp
    · refine .inr (.inr ⟨0, y, ?_⟩)
      simp [Nat.mul_succ]
  · refine .inr (.inl ⟨x, y, ?_⟩)
    rw [Nat.mul_succ]
    omega

theorem of_window (ha : 0 < a) (h : ∀ i, m ≤ i → i < m + a → Payable a b i) (hn : m ≤ n) :
    Payable a b n := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    by_cases hlt : n < m + a
    · exact h n hn hlt
    · have := (ih (n - a) (by omega) (by omega)).add left
      rwa [Nat.sub_add_cancel (by omega)] at this

end Payable

theorem payable_one (b n : Nat) : Payable 1 b n := by
  exact .of_dvd (Nat.one_dvd n)

theorem payable_two_five (n : Nat) (h : 4 ≤ n) : Payable 2 5 n := by
  rcases Nat.mod_two_eq_zero_or_one n with hp | hp
  · exact ⟨n / 2, 0, by omega⟩
  · exact ⟨(n - 5) / 2, 1, by omega⟩

theorem payable_three_seven (n : Nat) (h : 12 ≤ n) : Payable 3 7 n := by
  refine ⟨(n - 7 * (n % 3)) / 3, n % 3, ?_⟩
  omega

theorem not_payable_eleven : ¬ Payable 3 7 11 := by
  rintro ⟨x, y, h⟩
  have : y = 0 ∨ y = 1 := by omega
  omega

theorem not_payable_odd (n : Nat) : ¬ Payable 4 6 (2 * n + 1) := by
  rintro ⟨x, y, h⟩
  omega

theorem payable_two_three (n : Nat) : Payable 2 3 n ↔ n ≠ 1 := by
  constructor
  · rintro ⟨x, y, h⟩
    omega
  · intro h
    exact ⟨n / 2 - n % 2, n % 2, by omega⟩

theorem payable_square (a b : Nat) : Payable a b ((a + b) * (a + b)) := by
  apply Payable.mul
  exact .add .left .right

theorem payable_pow {a b n : Nat} (h : Payable a b n) (k : Nat) : Payable a b (n ^ (k + 1)) := by
  rw [Nat.pow_succ']
  exact h.mul _

theorem Payable.tradable {a b n : Nat} (h : Payable a b n) : Tradable a b n := by
  obtain ⟨x, y, rfl⟩ := h
  exact ⟨x, y, by simp⟩

theorem Tradable.neg {a b n : Int} (h : Tradable a b n) : Tradable a b (-n) := by
  obtain ⟨x, y, h⟩ := h
  refine ⟨-x, -y, ?_⟩
  grind

theorem Tradable.sub {a b m n : Int} (hm : Tradable a b m) (hn : Tradable a b n) :
    Tradable a b (m - n) := by
  obtain ⟨x, y, hm⟩ := hm
  obtain ⟨u, v, hn⟩ := hn
  exact ⟨x - u, y - v, by grind⟩

theorem Tradable.mul {a b n : Int} (h : Tradable a b n) (k : Int) : Tradable a b (n * k) := by
  rcases h with ⟨x, y, rfl⟩
  refine ⟨x * k, y * k, ?_⟩
  grind

theorem Tradable.emod {a b m n : Int} (hm : Tradable a b m) (hn : Tradable a b n) :
    Tradable a b (m % n) := by
  rw [Int.emod_def]
  exact hm.sub (hn.mul _)

theorem Tradable.all {a b : Int} (h : Tradable a b 1) (n : Int) : Tradable a b n := by
  simpa using h.mul n

theorem tradable_neighbours (a n : Int) : Tradable a (a + 1) n := by
  refine ⟨-n, n, ?_⟩
  grind

theorem tradable_neg_iff (a b n : Int) : Tradable a b (-n) ↔ Tradable a b n := by
  refine ⟨fun h => ?_, Tradable.neg⟩
  simpa using h.neg

theorem tradable_six_ten (n : Int) : Tradable 6 10 n ↔ 2 ∣ n := by
  constructor
  · rintro ⟨x, y, rfl⟩
    omega
  · rintro ⟨k, rfl⟩
    exact ⟨2 * k, -k, by omega⟩

theorem greedy_le (n : Nat) : greedy n ≤ n := by
  fun_induction greedy n <;> omega

theorem le_greedy (n : Nat) : n ≤ 5 * greedy n := by
  fun_induction greedy n <;> omega

theorem greedy_closed (n : Nat) : greedy n = n / 5 + (n % 5 + 1) / 2 := by
  fun_induction greedy n <;> omega

theorem greedy_add_five (n : Nat) : greedy (n + 5) = greedy n + 1 := by
  rw [greedy]
  simp

theorem greedy_fives (k : Nat) : greedy (5 * k) = k := by
  rw [greedy_closed]
  omega

theorem greedy_realised (n : Nat) : ∃ x y z, n = 5 * x + 2 * y + z ∧ greedy n = x + y + z := by
  refine ⟨n / 5, n % 5 / 2, n % 5 % 2, ?_⟩
  rw [greedy_closed]
  omega

theorem greedy_optimal (x y z : Nat) : greedy (5 * x + 2 * y + z) ≤ x + y + z := by
  rw [greedy_closed]
  grind

theorem unit_eq_gcd (a b : Nat) : unit a b = Nat.gcd a b := by
  fun_induction unit a b with
  | case1 => simp
  | case2 => simp
  | case3 a b _ _ h ih => rw [ih, Nat.gcd_sub_self_right h]
  | case4 a b _ _ h ih => rw [ih, Nat.gcd_sub_self_left (by omega)]

theorem unit_comm (a b : Nat) : unit a b = unit b a := by
  simp [unit_eq_gcd, Nat.gcd_comm]

theorem unit_pos (a b : Nat) (h : 0 < a + b) : 0 < unit a b := by
  fun_induction unit a b <;> omega

theorem unit_le_max (a b : Nat) : unit a b ≤ max a b := by
  fun_induction unit a b <;> omega

theorem unit_scale (k a b : Nat) : unit (k * a) (k * b) = k * unit a b := by
  simp only [unit_eq_gcd]
  apply Nat.gcd_mul_left

theorem unit_dvd_of_payable {a b n : Nat} (h : Payable a b n) : unit a b ∣ n := by
  rw [unit_eq_gcd]
  exact h.gcd_dvd

theorem tradable_unit (a b : Nat) : Tradable a b (unit a b) := by
  fun_induction unit a b with
  | case1 => exact ⟨0, 1, by simp⟩
  | case2 => exact ⟨1, 0, by simp⟩
  | case3 a b _ _ h ih =>
    obtain ⟨x, y, e⟩ := ih
    rw [Int.ofNat_sub h] at e
    exact ⟨x - y, y, by grind⟩
  | case4 a b _ _ h ih =>
    obtain ⟨x, y, e⟩ := ih
    rw [Int.ofNat_sub (by omega)] at e
    exact ⟨x, y - x, by grind⟩

theorem tradable_of_coprime {a b : Nat} (h : Nat.Coprime a b) (n : Int) : Tradable a b n := by
  apply Tradable.all
  have := tradable_unit a b
  rwa [unit_eq_gcd, h.gcd_eq_one] at this
