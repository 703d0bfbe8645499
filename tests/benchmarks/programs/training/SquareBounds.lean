/-! Non-linear bounds on integers: areas, squared gaps, lattice points and growth rates. -/

namespace Plot

def area (x : Int) : Int := x * x

def gap (x y : Int) : Int := area (x - y)

structure Point where
  x : Int
  y : Int

def Point.size (p : Point) : Int := area p.x + area p.y

def Point.dot (p q : Point) : Int := p.x * q.x + p.y * q.y

def Point.turn (p : Point) : Point := ⟨-p.y, p.x⟩

def Point.spin (p q : Point) : Point := ⟨p.x * q.x - p.y * q.y, p.x * q.y + p.y * q.x⟩

def spiral (p : Point) : Nat → Point
  | 0 => ⟨1, 0⟩
  | n + 1 => (spiral p n).spin p

def fence (len w : Nat) : Nat := w * (len - w)

def tower : Nat → Nat
  | 0 => 2
  | n + 1 => tower n * tower n

theorem area_neg (x : Int) : area (-x) = area x := by
  grind [area]

theorem area_nonneg (x : Int) : 0 ≤ area x := by
  rcases Int.le_total 0 x with h | h
  · exact Int.mul_nonneg h h
  · exact Int.mul_nonneg_of_nonpos_of_nonpos h h

theorem area_eq_zero {x : Int} : area x = 0 ↔ x = 0 := by
  simp [area, Int.mul_eq_zero]

theorem area_pos {x : Int} (h : x ≠ 0) : 0 < area x := by
  have := area_nonneg x
  have := @area_eq_zero x
  omega

theorem area_mul (x y : Int) : area (x * y) = area x * area y := by
  grind [area]

theorem area_le_area {x y : Int} (hx : 0 ≤ x) (h : x ≤ y) : area x ≤ area y := by
  unfold area
  apply Int.mul_le_mul <;> omega

theorem lt_of_area_lt {x y : Int} (hy : 0 ≤ y) (h : area x < area y) : x < y := by
  false_or_by_contra
  have := area_le_area hy (y := x) (by omega)
  omega

theorem le_area (x : Int) : x ≤ area x := by
  have h1 := area_nonneg x
  have h2 := area_nonneg (x - 1)
  grind [area]

theorem area_eq_area {x y : Int} (h : area x = area y) : x = y ∨ x = -y := by
  have e : (x - y) * (x + y) = 0 := by grind [area]
  rw [Int.mul_eq_zero] at e
  omega

theorem area_mod_four (x : Int) : area x % 4 = x % 2 := by
  obtain ⟨k, rfl | rfl⟩ : ∃ k, x = 2 * k ∨ x = 2 * k + 1 := ⟨x / 2, by omega⟩
  · have : area (2 * k) = 4 * area k := by grind [area]
    omega
  · have : area (2 * k + 1) = 4 * (area k + k) + 1 := by grind [area]
    omega

theorem area_sub_ne (x y : Int) : (area x - area y) % 4 ≠ 2 := by
  have := area_mod_four x
  have := area_mod_four y
  omega

theorem odd_is_area_sub {n : Int} (h : n % 2 = 1) : ∃ x y, n = area x - area y := by
  obtain ⟨k, rfl⟩ : ∃ k, n = 2 * k + 1 := ⟨n / 2, by omega⟩
  refine ⟨k + 1, k, ?_⟩
  grind [area]

theorem sub_dvd_area_sub (x y : Int) : x - y ∣ area x - area y := by
  exists x + y
  grind [area]

theorem gap_comm (x y : Int) : gap x y = gap y x := by
  grind [gap, area]

theorem gap_eq_zero {x y : Int} : gap x y = 0 ↔ x = y := by
  rw [gap, area_eq_zero]
  omega

theorem product_le_areas (x y : Int) : 4 * (x * y) ≤ area (x + y) := by
  have := area_nonneg (x - y)
  grind [area]

theorem gap_detour (x y z : Int) : gap x z ≤ 2 * (gap x y + gap y z) := by
  have := area_nonneg (x - 2 * y + z)
  grind [gap, area]

theorem three_products (x y z : Int) : x * y + y * z + z * x ≤ area x + area y + area z := by
  have := area_nonneg (x - y)
  have := area_nonneg (y - z)
  have := area_nonneg (z - x)
  grind [area]

theorem pair_sorted {a b c d : Int} (h1 : a ≤ b) (h2 : c ≤ d) : a * d + b * c ≤ a * c + b * d := by
  have : 0 ≤ (b - a) * (d - c) := Int.mul_nonneg (by omega) (by omega)
  grind

theorem area_between {lo hi x : Int} (h1 : lo ≤ x) (h2 : x ≤ hi) :
    area x + lo * hi ≤ (lo + hi) * x := by
  have := pair_sorted h1 h2
  grind [area]

theorem Point.size_nonneg (p : Point) : 0 ≤ p.size := by
  unfold size
  apply Int.add_nonneg <;> apply area_nonneg

theorem Point.eq_origin {p : Point} (h : p.size = 0) : p = ⟨0, 0⟩ := by
  obtain ⟨x, y⟩ := p
  have := @area_pos x
  have := @area_pos y
  grind [size, area_nonneg x, area_nonneg y]

theorem Point.size_turn (p : Point) : p.turn.size = p.size := by
  simp [size, turn, area_neg, Int.add_comm]

theorem Point.dot_turn (p : Point) : p.dot p.turn = 0 := by
  grind [dot, turn]

theorem Point.size_spin (p q : Point) : (p.spin q).size = p.size * q.size := by
  simp only [size, spin, area]
  grind

theorem Point.area_dot_le (p q : Point) : area (p.dot q) ≤ p.size * q.size := by
  have h : p.size * q.size = area (p.dot q) + area (p.dot q.turn) := by
    simp only [size, dot, turn, area]
    grind
  have := area_nonneg (p.dot q.turn)
  omega

theorem Point.dot_le (p q : Point) : 2 * p.dot q ≤ p.size + q.size := by
  have := area_nonneg (p.x - q.x)
  have := area_nonneg (p.y - q.y)
  grind [dot, size, area]

theorem Point.size_mod (p : Point) : p.size % 4 ≠ 3 := by
  have := area_mod_four p.x
  have := area_mod_four p.y
  rw [size]
  omega

theorem Point.exists_double (p : Point) : ∃ q : Point, q.size = 2 * p.size := by
  refine ⟨spin ⟨1, 1⟩ p, ?_⟩
  rw [size_spin]
  rfl

theorem size_spiral (p : Point) (n : Nat) : (spiral p n).size = p.size ^ n := by
  induction n with
  | zero => simp [spiral, Point.size, area]
  | succ n ih => rw [spiral, Point.size_spin, ih, Int.pow_succ]

theorem exists_size_pow_five (n : Nat) : ∃ p : Point, p.size = 5 ^ n := by
  exact ⟨spiral ⟨2, 1⟩ n, size_spiral _ n⟩

theorem fence_symm {len w : Nat} (h : w ≤ len) : fence len (len - w) = fence len w := by
  unfold fence
  rw [Nat.sub_sub_self h, Nat.mul_comm]

theorem fence_pos {len w : Nat} (h0 : 0 < w) (h : w < len) : 0 < fence len w := by
  apply Nat.mul_pos h0
  omega

theorem fence_mono {a b : Nat} (h : a ≤ b) (w : Nat) : fence a w ≤ fence b w := by
  apply Nat.mul_le_mul_left
  omega

theorem fence_eq_zero {len w : Nat} : fence len w = 0 ↔ w = 0 ∨ len ≤ w := by
  rw [fence, Nat.mul_eq_zero]
  omega

theorem fence_le (len w : Nat) : 4 * fence len w ≤ len * len := by
  by_cases h : w ≤ len
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
    have := product_le_areas w k
    rw [fence, Nat.add_sub_cancel_left]
    unfold area at this
    exact_mod_cast this
  · have : fence len w = 0 := fence_eq_zero.mpr (by omega)
    omega

theorem two_le_tower (n : Nat) : 2 ≤ tower n := by
  induction n with
  | zero => decide
  | succ n ih => exact Nat.le_trans ih (Nat.le_mul_self _)

theorem tower_doubles (n : Nat) : 2 * tower n ≤ tower (n + 1) := by
  rw [tower]
  exact Nat.mul_le_mul_right _ (two_le_tower n)

theorem tower_eq (n : Nat) : tower n = 2 ^ 2 ^ n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [tower, ih, ← Nat.pow_add, Nat.two_pow_succ]

theorem tower_dvd {m n : Nat} (h : m ≤ n) : tower m ∣ tower n := by
  induction h with
  | refl => exact Nat.dvd_refl _
  | step _ ih => exact Nat.dvd_mul_right_of_dvd ih _

theorem lt_tower (n : Nat) : n < tower n := by
  induction n with
  | zero => decide
  | succ n ih =>
    have := tower_doubles n
    omega

theorem tower_last_digit {n : Nat} (h : 2 ≤ n) : tower n % 10 = 6 := by
  induction h with
  | refl => rfl
  | step _ ih => rw [tower, Nat.mul_mod, ih]

theorem linear_lt_pow {n : Nat} (h : 4 ≤ n) : 3 * n + 2 < 2 ^ n := by
  induction h <;> grind

theorem square_lt_pow (n : Nat) : n * n < 3 ^ n + 1 := by
  suffices n * n ≤ 3 ^ n ∧ 2 * n + 1 ≤ 3 ^ n by omega
  induction n <;> grind

theorem interest_bound (r n : Nat) : n * r < (r + 1) ^ n := by
  induction n with
  | zero => simp
  | succ n ih =>
    have : r ≤ (r + 1) ^ n * r := Nat.le_mul_of_pos_left r (by omega)
    rw [Nat.pow_succ, Nat.mul_succ, Nat.succ_mul]
    omega

theorem sum_le_product {a b : Nat} (ha : 2 ≤ a) (hb : 2 ≤ b) : a + b ≤ a * b := by
  have := Nat.mul_le_mul_right b ha
  have := Nat.mul_le_mul_left a hb
  omega

end Plot
