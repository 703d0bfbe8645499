/-! Parity, divisibility and congruence of integers, through explicit witnesses. -/
namespace Congruences

def IsEven (n : Int) : Prop := ∃ k, n = 2 * k
def IsOdd (n : Int) : Prop := ∃ k, n = 2 * k + 1
def Cong (m a b : Int) : Prop := ∃ k, a = b + m * k

variable {m a b c d : Int}

theorem ten_even : IsEven 10 := by
  exact ⟨5, rfl⟩

theorem even_add (ha : IsEven a) (hb : IsEven b) : IsEven (a + b) := by
  obtain ⟨j, hj⟩ := ha
  obtain ⟨k, hk⟩ := hb
  refine ⟨j + k, ?_⟩
  omega

theorem odd_sub_odd (ha : IsOdd a) (hb : IsOdd b) : IsEven (a - b) := by
  obtain ⟨j, rfl⟩ := ha
  obtain ⟨k, rfl⟩ := hb
  exact ⟨j - k, by omega⟩

theorem even_mul (ha : IsEven a) (b : Int) : IsEven (a * b) := by
  obtain ⟨j, rfl⟩ := ha
  refine ⟨j * b, ?_⟩
  rw [Int.mul_assoc]

theorem odd_mul (ha : IsOdd a) (hb : IsOdd b) : IsOdd (a * b) := by
  obtain ⟨j, rfl⟩ := ha
  obtain ⟨k, rfl⟩ := hb
  refine ⟨2 * j * k + j + k, ?_⟩
  grind

theorem even_iff_mod : IsEven a ↔ a % 2 = 0 := by
  constructor
  · rintro ⟨k, hk⟩
    omega
  · intro h
    refine ⟨a / 2, ?_⟩
    omega

theorem odd_iff_mod : IsOdd a ↔ a % 2 = 1 := by
  constructor
  · rintro ⟨k, hk⟩
    omega
  · intro h
    exact ⟨a / 2, by omega⟩

theorem even_or_odd (a : Int) : IsEven a ∨ IsOdd a := by
  rw [even_iff_mod, odd_iff_mod]
  omega

theorem odd_not_even (h : IsOdd a) : ¬ IsEven a := by
  simp_all [even_iff_mod, odd_iff_mod]

theorem even_of_square (h : IsEven (a * a)) : IsEven a := by
  rcases even_or_odd a with he | ho
  · exact he
  · exact absurd h (odd_not_even (odd_mul ho ho))

theorem odd_pow (h : IsOdd a) (n : Nat) : IsOdd (a ^ n) := by
  induction n with
  | zero => simp [odd_iff_mod]
  | succ n ih =>
    rw [Int.pow_succ]
    exact odd_mul ih h

theorem cong_refl (m a : Int) : Cong m a a := by
  refine ⟨0, ?_⟩
  simp

theorem cong_symm (h : Cong m a b) : Cong m b a := by
  obtain ⟨k, hk⟩ := h
  refine ⟨-k, ?_⟩
  grind

theorem cong_trans (h1 : Cong m a b) (h2 : Cong m b c) : Cong m a c := by
  obtain ⟨j, hj⟩ := h1
  obtain ⟨k, hk⟩ := h2
  refine ⟨j + k, ?_⟩
  grind

theorem cong_mul (h1 : Cong m a b) (h2 : Cong m c d) : Cong m (a * c) (b * d) := by
  obtain ⟨j, rfl⟩ := h1
  obtain ⟨k, rfl⟩ := h2
  refine ⟨b * k + j * d + m * j * k, ?_⟩
  grind

theorem cong_pow (h : Cong m a b) (n : Nat) : Cong m (a ^ n) (b ^ n) := by
  induction n with
  | zero => simp [cong_refl]
  | succ n ih =>
    simp only [Int.pow_succ]
    exact cong_mul ih h

theorem cong_zero_iff : Cong m a 0 ↔ m ∣ a := by
  simp [Cong, Int.dvd_def]

theorem cong_emod (h : Cong m a b) : a % m = b % m := by
  obtain ⟨k, rfl⟩ := h
  simp

theorem six_dvd (n : Nat) : 7 ^ n % 6 = 1 := by
  induction n <;> omega

theorem stamps (n : Nat) (h : 4 ≤ n) : ∃ x y : Nat, n = 2 * x + 5 * y := by
  by_cases he : n % 2 = 0
  · exact ⟨n / 2, 0, by omega⟩
  · exact ⟨(n - 5) / 2, 1, by omega⟩

theorem no_solution : ¬ ∃ x y : Int, 6 * x + 9 * y = 4 := by
  rintro ⟨x, y, h⟩
  omega

end Congruences
