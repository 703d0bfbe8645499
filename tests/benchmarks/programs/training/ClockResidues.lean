/-! Positions on a dial with `m` marks, agreement of readings, and modular powers. -/

namespace Dial

def Agree (m a b : Int) : Prop := ∃ k, a = b + m * k

def tick (m p : Nat) : Nat := if p + 1 = m then 0 else p + 1

def untick (m p : Nat) : Nat := if p = 0 then m - 1 else p - 1

def advance (m p : Nat) : Nat → Nat
  | 0 => p
  | k + 1 => tick m (advance m p k)

def wind (m a : Nat) : Nat → Nat
  | 0 => 1 % m
  | e + 1 => wind m a e * a % m

def reduce (m n : Nat) : Nat := if 0 < m ∧ m ≤ n then reduce m (n - m) else n

def centred (a : Int) : Int := (a + 6) % 12 - 6

def arc (m p q : Nat) : Nat := if p ≤ q then q - p else m + q - p

section

variable {m a b c d : Int}

theorem Agree.refl (m a : Int) : Agree m a a := by
  exact ⟨0, by simp⟩

theorem Agree.symm (h : Agree m a b) : Agree m b a := by
  obtain ⟨k, hk⟩ := h
  refine ⟨-k, ?_⟩
  grind

theorem Agree.trans (h1 : Agree m a b) (h2 : Agree m b c) : Agree m a c := by
  obtain ⟨j, rfl⟩ := h1
  obtain ⟨k, rfl⟩ := h2
  exact ⟨j + k, by grind⟩

theorem Agree.combine (h1 : Agree m a b) (h2 : Agree m c d) (u v : Int) :
    Agree m (u * a + v * c) (u * b + v * d) := by
  obtain ⟨j, rfl⟩ := h1
  obtain ⟨k, rfl⟩ := h2
  refine ⟨u * j + v * k, ?_⟩
  grind

theorem Agree.plus (h1 : Agree m a b) (h2 : Agree m c d) : Agree m (a + c) (b + d) := by
  simpa using h1.combine h2 1 1

theorem Agree.scale (h : Agree m a b) (u : Int) : Agree m (u * a) (u * b) := by
  simpa using h.combine h u 0

theorem Agree.times (h1 : Agree m a b) (h2 : Agree m c d) : Agree m (a * c) (b * d) := by
  apply (h2.scale a).trans
  rw [Int.mul_comm a, Int.mul_comm b]
  exact h1.scale d

theorem Agree.iterate (h : Agree m a b) (e : Nat) : Agree m (a ^ e) (b ^ e) := by
  induction e with
  | zero => simp [Agree.refl]
  | succ e ih =>
    simp only [Int.pow_succ]
    exact ih.times h

theorem Agree.coarsen (h : Agree m a b) (hd : d ∣ m) : Agree d a b := by
  obtain ⟨j, rfl⟩ := hd
  obtain ⟨k, rfl⟩ := h
  exact ⟨j * k, by rw [Int.mul_assoc]⟩

theorem Agree.reading (h : Agree m a b) : a % m = b % m := by
  rcases h with ⟨k, rfl⟩
  simp

theorem agree_reading (m a : Int) : Agree m a (a % m) := by
  refine ⟨a / m, ?_⟩
  rw [Int.emod_def]
  omega

theorem agree_iff : Agree m a b ↔ a % m = b % m := by
  refine ⟨Agree.reading, fun h => ?_⟩
  apply (agree_reading m a).trans
  rw [h]
  exact (agree_reading m b).symm

theorem agree_zero : Agree 0 a b ↔ a = b := by
  simp [Agree]

theorem agree_twelve (h3 : Agree 3 a b) (h4 : Agree 4 a b) : Agree 12 a b := by
  rw [agree_iff] at *
  omega

theorem two_dials (a b : Int) : ∃ x, Agree 5 x a ∧ Agree 7 x b := by
  refine ⟨21 * a + 15 * b, ?_⟩
  simp only [agree_iff]
  omega

theorem agree_succ_pow (m : Int) (e : Nat) : Agree m ((m + 1) ^ e) 1 := by
  have h : Agree m (m + 1) 1 := ⟨1, by omega⟩
  simpa [Int.one_pow] using h.iterate e

theorem centred_range (a : Int) : -6 ≤ centred a ∧ centred a < 6 := by
  grind [centred]

theorem agree_centred (a : Int) : Agree 12 (centred a) a := by
  rw [agree_iff, centred]
  omega

theorem centred_congr (h : Agree 12 a b) : centred a = centred b := by
  obtain ⟨k, rfl⟩ := h
  unfold centred
  omega

theorem centred_idem (a : Int) : centred (centred a) = centred a := by
  apply centred_congr
  apply agree_centred

theorem centred_nearest (h : Agree 12 a b) : (centred a).natAbs ≤ b.natAbs := by
  obtain ⟨k, rfl⟩ := h
  grind [centred]

end

variable {m p q : Nat}

theorem tick_lt (h : p < m) : tick m p < m := by
  grind [tick]

theorem tick_eq (h : p < m) : tick m p = (p + 1) % m := by
  unfold tick
  split
  · simp_all
  · rw [Nat.mod_eq_of_lt]
    omega

theorem untick_tick (m p : Nat) : untick m (tick m p) = p := by
  grind [tick, untick]

theorem tick_inj (h : tick m p = tick m q) : p = q := by
  have := congrArg (untick m) h
  simpa [untick_tick] using this

theorem tick_onto (h : q < m) : ∃ p, p < m ∧ tick m p = q := by
  refine ⟨untick m q, ?_⟩
  grind [tick, untick]

theorem advance_lt (h : p < m) (k : Nat) : advance m p k < m := by
  induction k with
  | zero => exact h
  | succ k ih => exact tick_lt ih

theorem advance_eq (h : p < m) (k : Nat) : advance m p k = (p + k) % m := by
  induction k with
  | zero => simp [advance, Nat.mod_eq_of_lt h]
  | succ k ih =>
    rw [advance, tick_eq (advance_lt h k), ih]
    simp [Nat.add_assoc]

theorem advance_laps (h : p < m) (k : Nat) : advance m p (m * k) = p := by
  rw [advance_eq h, Nat.add_mul_mod_self_left, Nat.mod_eq_of_lt h]

theorem advance_add (j k : Nat) : advance m p (j + k) = advance m (advance m p j) k := by
  induction k <;> grind [advance]

theorem advance_inj {k : Nat} (h : advance m p k = advance m q k) : p = q := by
  induction k with
  | zero => exact h
  | succ k ih =>
    apply ih
    exact tick_inj h

theorem arc_lt (hp : p < m) (hq : q < m) : arc m p q < m := by
  unfold arc
  split <;> omega

theorem arc_round (hp : p < m) (hq : q < m) (h : p ≠ q) : arc m p q + arc m q p = m := by
  grind [arc]

theorem advance_arc (hp : p < m) (hq : q < m) : advance m p (arc m p q) = q := by
  rw [advance_eq hp, arc]
  split
  · rw [show p + (q - p) = q by omega, Nat.mod_eq_of_lt hq]
  · have e : p + (m + q - p) = m + q := by omega
    simp [e, Nat.mod_eq_of_lt hq]

theorem reachable (hp : p < m) (hq : q < m) : ∃ k, k < m ∧ advance m p k = q := by
  exact ⟨arc m p q, arc_lt hp hq, advance_arc hp hq⟩

theorem wind_lt (h : 0 < m) (a e : Nat) : wind m a e < m := by
  cases e <;> exact Nat.mod_lt _ h

theorem wind_eq (m a e : Nat) : wind m a e = a ^ e % m := by
  induction e <;> simp_all [wind, Nat.pow_succ]

theorem wind_add (a d e : Nat) : wind m a (d + e) = wind m a d * wind m a e % m := by
  simp only [wind_eq]
  rw [Nat.pow_add, Nat.mul_mod]

theorem wind_commutes (a d e : Nat) : wind m (wind m a d) e = wind m (wind m a e) d := by
  simp only [wind_eq, ← Nat.pow_mod, ← Nat.pow_mul]
  rw [Nat.mul_comm]

theorem wind_period {a t : Nat} (h : wind m a t = 1) (e : Nat) : wind m a (e + t) = wind m a e := by
  rw [wind_add, h]
  simp [wind_eq]

theorem wind_periods {a t : Nat} (h : wind m a t = 1) (e k : Nat) :
    wind m a (e + t * k) = wind m a e := by
  induction k with
  | zero => rfl
  | succ k ih => rw [Nat.mul_succ, ← Nat.add_assoc, wind_period h, ih]

theorem wind_mod {a t : Nat} (h : wind m a t = 1) (e : Nat) : wind m a (e % t) = wind m a e := by
  rw [← wind_periods h (e % t) (e / t), Nat.mod_add_div]

theorem wind_five (e : Nat) : wind 10 5 (e + 1) = 5 := by
  induction e with
  | zero => rfl
  | succ e ih => rw [wind, ih]

theorem wind_two_seven (e : Nat) : wind 7 2 e = 1 ∨ wind 7 2 e = 2 ∨ wind 7 2 e = 4 := by
  induction e <;> grind [wind]

theorem seven_not_dvd (e : Nat) : ¬ 7 ∣ 2 ^ e + 1 := by
  have := wind_two_seven e
  rw [wind_eq] at this
  omega

theorem reduce_lt (h : 0 < m) (n : Nat) : reduce m n < m := by
  fun_induction reduce m n <;> omega

theorem reduce_spec (m n : Nat) : ∃ k, n = reduce m n + m * k := by
  fun_induction reduce m n with
  | case1 n h ih =>
    obtain ⟨k, hk⟩ := ih
    refine ⟨k + 1, ?_⟩
    rw [Nat.mul_succ]
    omega
  | case2 => exact ⟨0, rfl⟩

theorem reduce_eq (h : 0 < m) (n : Nat) : reduce m n = n % m := by
  fun_induction reduce m n with
  | case1 n hn ih => rw [ih, Nat.mod_eq_sub_mod hn.2]
  | case2 n hn =>
    rw [Nat.mod_eq_of_lt]
    omega

end Dial
