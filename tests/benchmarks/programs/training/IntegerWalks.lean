/-! Walks on the integer line: alternating signs, hops, homing moves and a folding onto Nat. -/

def flipSign : Nat → Int
  | 0 => 1
  | n + 1 => -flipSign n

def swing : Nat → Int
  | 0 => 0
  | n + 1 => swing n + flipSign n * (n + 1)

def position (step : Nat → Int) : Nat → Int
  | 0 => 0
  | n + 1 => position step n + step n

def toward (goal x : Int) : Int := if x < goal then x + 1 else if goal < x then x - 1 else x

def home (goal x : Int) : Nat → Int
  | 0 => x
  | n + 1 => home goal (toward goal x) n

def fold (x : Int) : Nat := if 0 ≤ x then 2 * x.toNat else 2 * x.natAbs - 1

def unfoldNat (n : Nat) : Int := if n % 2 = 0 then n / 2 else -((n + 1) / 2)

def spanSum (a b : Int) : Int := if a < b then a + spanSum (a + 1) b else 0
termination_by (b - a).toNat

inductive Hop : Int → Prop
  | start : Hop 0
  | forward {x} : Hop x → Hop (x + 9)
  | back {x} : Hop x → Hop (x - 6)

theorem flipSign_eq (n : Nat) : flipSign n = 1 - 2 * (n % 2) := by
  induction n <;> grind [flipSign]

theorem flipSign_cases (n : Nat) : flipSign n = 1 ∨ flipSign n = -1 := by
  rw [flipSign_eq]
  omega

theorem flipSign_add (m n : Nat) : flipSign (m + n) = flipSign m * flipSign n := by
  induction n with
  | zero => simp [flipSign]
  | succ n ih => simp [← Nat.add_assoc, flipSign, ih, Int.mul_neg]

theorem flipSign_sq (n : Nat) : flipSign n * flipSign n = 1 := by
  rcases flipSign_cases n with h | h <;> simp [h]

theorem flipSign_pow (n : Nat) : flipSign n = (-1) ^ n := by
  induction n <;> grind [flipSign]

theorem natAbs_flipSign_mul (n : Nat) (x : Int) : (flipSign n * x).natAbs = x.natAbs := by
  obtain h | h := flipSign_cases n
  · simp [h]
  · simp [h]

theorem swing_closed (n : Nat) : 4 * swing n = 1 - flipSign n * (2 * n + 1) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [swing, flipSign]
    grind

theorem swing_even (k : Nat) : swing (2 * k) = -k := by
  have h := swing_closed (2 * k)
  have e : flipSign (2 * k) = 1 := by
    rw [flipSign_eq]
    omega
  rw [e] at h
  omega

theorem swing_odd (k : Nat) : swing (2 * k + 1) = k + 1 := by
  rw [swing, swing_even, Nat.two_mul, flipSign_add, flipSign_sq]
  omega

theorem swing_onto (x : Int) : ∃ n, swing n = x := by
  by_cases h : 0 < x
  · refine ⟨2 * (x.toNat - 1) + 1, ?_⟩
    rw [swing_odd]
    omega
  · refine ⟨2 * x.natAbs, ?_⟩
    rw [swing_even]
    omega

theorem position_const (c : Int) (n : Nat) : position (fun _ => c) n = n * c := by
  induction n <;> grind [position]

theorem position_neg (s : Nat → Int) (n : Nat) : position (fun i => -s i) n = -position s n := by
  induction n <;> grind [position]

theorem position_diffs (f : Nat → Int) (n : Nat) :
    position (fun i => f (i + 1) - f i) n = f n - f 0 := by
  induction n with
  | zero => simp [position]
  | succ n ih =>
    rw [position, ih]
    omega

theorem position_flipSign (n : Nat) : position flipSign n = n % 2 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [position, flipSign_eq]
    omega

theorem position_near {s : Nat → Int} (h : ∀ i, (s i).natAbs ≤ 1) (n : Nat) :
    (position s n).natAbs ≤ n := by
  induction n with
  | zero => simp [position]
  | succ n ih =>
    specialize h n
    rw [position]
    omega

theorem position_parity {s : Nat → Int} (h : ∀ i, s i = 1 ∨ s i = -1) (n : Nat) :
    position s n % 2 = n % 2 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [position]
    cases h n <;> omega

theorem return_even {s : Nat → Int} {n : Nat} (h : ∀ i, s i = 1 ∨ s i = -1)
    (h0 : position s n = 0) : ∃ k, n = 2 * k := by
  have := position_parity h n
  exact ⟨n / 2, by omega⟩

theorem position_visits {s : Nat → Int} {n : Nat} {x : Int} (h : ∀ i, s i ≤ 1) (h0 : 0 ≤ x)
    (hx : x ≤ position s n) : ∃ i, i ≤ n ∧ position s i = x := by
  induction n with
  | zero => exact ⟨0, by grind [position]⟩
  | succ n ih =>
    by_cases hle : x ≤ position s n
    · obtain ⟨i, hi, e⟩ := ih hle
      exact ⟨i, by omega, e⟩
    · refine ⟨n + 1, Nat.le_refl _, ?_⟩
      have := h n
      grind [position]

theorem position_mono {s : Nat → Int} {m n : Nat} (h : ∀ i, 0 ≤ s i) (hmn : m ≤ n) :
    position s m ≤ position s n := by
  induction hmn <;> grind [position]

theorem toward_fixed (g x : Int) : toward g x = x ↔ x = g := by
  grind [toward]

theorem toward_closer (g x : Int) : (toward g x - g).natAbs = (x - g).natAbs - 1 := by
  fun_cases toward g x <;> omega

theorem toward_mono (g : Int) {x y : Int} (h : x ≤ y) : toward g x ≤ toward g y := by
  grind [toward]

theorem home_distance (g x : Int) (n : Nat) : (home g x n - g).natAbs = (x - g).natAbs - n := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih =>
    rw [home, ih, toward_closer]
    omega

theorem home_arrives (g x : Int) (n : Nat) : home g x n = g ↔ (x - g).natAbs ≤ n := by
  have := home_distance g x n
  omega

theorem home_eventually (g x : Int) : ∃ k, ∀ n, k ≤ n → home g x n = g := by
  refine ⟨(x - g).natAbs, ?_⟩
  simp [home_arrives]

theorem home_mono (g : Int) {x y : Int} (h : x ≤ y) (n : Nat) : home g x n ≤ home g y n := by
  induction n generalizing x y with
  | zero => exact h
  | succ n ih =>
    apply ih
    exact toward_mono g h

theorem home_below {g x : Int} (h : x ≤ g) (n : Nat) : home g x n = min g (x + n) := by
  fun_induction home g x n <;> grind [toward]

theorem home_mirror (g x : Int) (n : Nat) : home (-g) (-x) n = -home g x n := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih =>
    have e : toward (-g) (-x) = -toward g x := by grind [toward]
    simp [home, e, ih]

theorem unfoldNat_fold (x : Int) : unfoldNat (fold x) = x := by
  unfold unfoldNat fold
  split <;> split <;> omega

theorem fold_unfoldNat (n : Nat) : fold (unfoldNat n) = n := by
  grind [fold, unfoldNat]

theorem fold_inj {x y : Int} : fold x = fold y ↔ x = y := by
  constructor
  · intro h
    rw [← unfoldNat_fold x, h, unfoldNat_fold]
  · rintro rfl
    rfl

theorem fold_even (x : Int) : fold x % 2 = 0 ↔ 0 ≤ x := by
  unfold fold
  split <;> omega

theorem fold_lt (x : Int) (b : Nat) : fold x < 2 * b ↔ -b ≤ x ∧ x < b := by
  grind [fold]

theorem forall_of_unfoldNat {P : Int → Prop} (h : ∀ n, P (unfoldNat n)) (x : Int) : P x := by
  rw [← unfoldNat_fold x]
  apply h

theorem spanSum_empty {a b : Int} (h : b ≤ a) : spanSum a b = 0 := by
  rw [spanSum, if_neg (by omega)]

theorem spanSum_closed {a b : Int} (h : a ≤ b) : 2 * spanSum a b = (b - a) * (a + b - 1) := by
  fun_induction spanSum a b with
  | case1 a hlt ih =>
    have := ih (by omega)
    grind
  | case2 a hlt =>
    obtain rfl : a = b := by omega
    simp

theorem spanSum_join {a b c : Int} (h1 : a ≤ b) (h2 : b ≤ c) :
    spanSum a b + spanSum b c = spanSum a c := by
  have := spanSum_closed h1
  have := spanSum_closed h2
  have := spanSum_closed (Int.le_trans h1 h2)
  grind

theorem spanSum_nonneg {a : Int} (h : 0 ≤ a) (b : Int) : 0 ≤ spanSum a b := by
  fun_induction spanSum a b <;> omega

theorem spanSum_balanced (n : Nat) : spanSum (-n) (n + 1) = 0 := by
  have := spanSum_closed (a := -n) (b := n + 1) (by omega)
  grind

theorem Hop.three_dvd {x : Int} (h : Hop x) : 3 ∣ x := by
  induction h <;> omega

theorem Hop.add {x y : Int} (hx : Hop x) (hy : Hop y) : Hop (x + y) := by
  induction hy with
  | start => simpa using hx
  | forward _ ih =>
    rw [← Int.add_assoc]
    exact ih.forward
  | back _ ih =>
    rw [← Int.add_sub_assoc]
    exact ih.back

theorem Hop.repeated {x : Int} (h : Hop x) (n : Nat) : Hop (n * x) := by
  induction n with
  | zero => simpa using Hop.start
  | succ n ih => simpa [Int.add_mul] using ih.add h

theorem hop_iff (x : Int) : Hop x ↔ 3 ∣ x := by
  refine ⟨Hop.three_dvd, fun h => ?_⟩
  have up : Hop 3 := Hop.start.forward.back
  have down : Hop (-3) := up.back
  have e : x = (x / 3).toNat * 3 + (-x / 3).toNat * -3 := by omega
  rw [e]
  exact (up.repeated _).add (down.repeated _)

theorem Hop.neg {x : Int} (h : Hop x) : Hop (-x) := by
  rw [hop_iff] at *
  omega

theorem not_hop_ten : ¬ Hop 10 := by
  simp [hop_iff]
