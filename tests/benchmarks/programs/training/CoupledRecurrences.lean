/-! Linear recurrences that count tilings, herds and approximations to a square root. -/

def tilings : Nat → Nat
  | 0 => 1
  | 1 => 1
  | n + 2 => tilings (n + 1) + 2 * tilings n

def herd : Nat → Nat
  | 0 | 1 | 2 => 1
  | n + 3 => herd (n + 2) + herd n

def tilingsFrom (a b : Nat) : Nat → Nat
  | 0 => a
  | n + 1 => tilingsFrom b (b + 2 * a) n

structure Ratio where
  num : Int
  den : Int

def Ratio.next (r : Ratio) : Ratio := ⟨2 * r.num + 3 * r.den, r.num + 2 * r.den⟩

def Ratio.prev (r : Ratio) : Ratio := ⟨2 * r.num - 3 * r.den, 2 * r.den - r.num⟩

def Ratio.defect (r : Ratio) : Int := r.num * r.num - 3 * r.den * r.den

def approx : Nat → Ratio
  | 0 => ⟨1, 0⟩
  | n + 1 => (approx n).next

def affine (a b x : Nat) : Nat → Nat
  | 0 => x
  | n + 1 => a * affine a b x n + b

theorem tilings_odd (n : Nat) : tilings n % 2 = 1 := by
  fun_induction tilings n <;> omega

theorem tilings_pos (n : Nat) : 0 < tilings n := by
  have := tilings_odd n
  omega

theorem tilings_le_succ (n : Nat) : tilings n ≤ tilings (n + 1) := by
  cases n <;> simp [tilings]

theorem tilings_mono {m n : Nat} (h : m ≤ n) : tilings m ≤ tilings n := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_trans ih (tilings_le_succ _)

theorem tilings_pair (n : Nat) : tilings n + tilings (n + 1) = 2 ^ (n + 1) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [tilings]
    omega

theorem tilings_le_pow (n : Nat) : tilings n ≤ 2 ^ n := by
  have := tilings_pair n
  have := tilings_le_succ n
  omega

theorem tilings_closed (n : Nat) : 3 * tilings n + 2 * (n % 2) = 2 ^ (n + 1) + 1 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := tilings_pair n
    omega

theorem tilings_even_step (n : Nat) (h : n % 2 = 0) : tilings (n + 1) + 1 = 2 * tilings n := by
  have := tilings_closed n
  have := tilings_pair n
  omega

theorem three_dvd_odd_pow (k : Nat) : 3 ∣ 2 ^ (2 * k + 1) + 1 := by
  refine ⟨tilings (2 * k), ?_⟩
  have := tilings_closed (2 * k)
  omega

theorem le_tilings (n : Nat) : n ≤ tilings n := by
  fun_induction tilings n with
  | case1 => omega
  | case2 => omega
  | case3 n ih1 ih2 =>
    have := tilings_pos n
    omega

theorem tilingsFrom_shift (k n : Nat) :
    tilingsFrom (tilings k) (tilings (k + 1)) n = tilings (k + n) := by
  induction n generalizing k with
  | zero => rfl
  | succ n ih =>
    have := ih (k + 1)
    grind [tilingsFrom, tilings]

theorem tilingsFrom_one (n : Nat) : tilingsFrom 1 1 n = tilings n := by
  simpa [tilings] using tilingsFrom_shift 0 n

theorem tilingsFrom_add (a b c d n : Nat) :
    tilingsFrom (a + c) (b + d) n = tilingsFrom a b n + tilingsFrom c d n := by
  induction n generalizing a b c d with
  | zero => rfl
  | succ n ih =>
    simp only [tilingsFrom, ← ih]
    congr 1
    omega

theorem tilingsFrom_dvd {d a b : Nat} (ha : d ∣ a) (hb : d ∣ b) (n : Nat) :
    d ∣ tilingsFrom a b n := by
  induction n generalizing a b with
  | zero => exact ha
  | succ n ih =>
    apply ih hb
    exact Nat.dvd_add hb (Nat.dvd_mul_left_of_dvd ha 2)

theorem tilingsFrom_double (a n : Nat) : tilingsFrom a (2 * a) n = a * 2 ^ n := by
  induction n generalizing a with
  | zero => simp [tilingsFrom]
  | succ n ih =>
    rw [tilingsFrom, ← Nat.two_mul, ih]
    grind

theorem tilings_unique (f : Nat → Nat) (h0 : f 0 = 1) (h1 : f 1 = 1)
    (h : ∀ n, f (n + 2) = f (n + 1) + 2 * f n) (n : Nat) : f n = tilings n := by
  fun_induction tilings n <;> simp_all

theorem herd_pos (n : Nat) : 0 < herd n := by
  fun_induction herd n <;> omega

theorem herd_le_succ (n : Nat) : herd n ≤ herd (n + 1) := by
  rcases n with _ | _ | n <;> simp [herd]

theorem herd_le_add (n k : Nat) : herd n ≤ herd (n + k) := by
  induction k with
  | zero => simp
  | succ k ih => exact Nat.le_trans ih (herd_le_succ _)

theorem herd_mono {m n : Nat} (h : m ≤ n) : herd m ≤ herd n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  apply herd_le_add

theorem herd_doubles (n : Nat) : 2 * herd n ≤ herd (n + 3) := by
  have := herd_le_add n 2
  rw [herd]
  omega

theorem pow_le_herd (k : Nat) : 2 ^ k ≤ herd (3 * k) := by
  induction k with
  | zero => decide
  | succ k ih =>
    have := herd_doubles (3 * k)
    rw [Nat.mul_succ]
    omega

theorem herd_unbounded (b : Nat) : ∃ n, b < herd n := by
  refine ⟨3 * b, ?_⟩
  exact Nat.lt_of_lt_of_le Nat.lt_two_pow_self (pow_le_herd b)

theorem herd_le_tilings (n : Nat) : herd n ≤ tilings n := by
  induction n using herd.induct with
  | case1 => decide
  | case2 => decide
  | case3 => decide
  | case4 n ih1 ih2 =>
    have := tilings_le_succ n
    grind [herd, tilings]

theorem herd_strict (n : Nat) (h : 2 ≤ n) : herd n < herd (n + 1) := by
  obtain ⟨k, rfl⟩ : ∃ k, n = k + 2 := ⟨n - 2, by omega⟩
  simp [herd, herd_pos]

theorem Ratio.prev_next (r : Ratio) : r.next.prev = r := by
  cases r
  simp only [next, prev, mk.injEq]
  omega

theorem Ratio.next_prev (r : Ratio) : r.prev.next = r := by
  cases r
  grind [next, prev]

theorem Ratio.next_inj {r s : Ratio} (h : r.next = s.next) : r = s := by
  rw [← r.prev_next, h, prev_next]

theorem Ratio.defect_next (r : Ratio) : r.next.defect = r.defect := by
  grind [defect, next]

theorem Ratio.defect_prev (r : Ratio) : r.prev.defect = r.defect := by
  rw [← defect_next, next_prev]

theorem approx_defect (n : Nat) : (approx n).defect = 1 := by
  induction n with
  | zero => rfl
  | succ n ih => rwa [approx, Ratio.defect_next]

theorem approx_order (n : Nat) : 0 ≤ (approx n).den ∧ (approx n).den < (approx n).num := by
  induction n <;> grind [approx, Ratio.next]

theorem approx_den_ge (n : Nat) : n ≤ (approx n).den := by
  induction n with
  | zero => decide
  | succ n ih =>
    have := approx_order n
    simp only [approx, Ratio.next]
    omega

theorem approx_parity (n : Nat) : ((approx n).num + (approx n).den) % 2 = 1 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [approx, Ratio.next]
    omega

theorem approx_den_rec (n : Nat) :
    (approx (n + 2)).den = 4 * (approx (n + 1)).den - (approx n).den := by
  simp only [approx, Ratio.next]
  omega

theorem large_solutions (b : Nat) : ∃ r : Ratio, r.defect = 1 ∧ b < r.num := by
  refine ⟨approx b, approx_defect b, ?_⟩
  have := approx_order b
  have := approx_den_ge b
  omega

theorem affine_one (b x n : Nat) : affine 1 b x n = x + n * b := by
  induction n <;> grind [affine]

theorem affine_pure (a x n : Nat) : affine a 0 x n = a ^ n * x := by
  induction n <;> grind [affine]

theorem affine_add (a b x m n : Nat) : affine a b x (m + n) = affine a b (affine a b x m) n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [← Nat.add_assoc, affine, ih]

theorem affine_split (a b x n : Nat) : affine a b x n = a ^ n * x + affine a b 0 n := by
  induction n with
  | zero => simp [affine]
  | succ n ih =>
    simp only [affine]
    rw [ih]
    grind

theorem affine_mono (a b n : Nat) {x y : Nat} (h : x ≤ y) : affine a b x n ≤ affine a b y n := by
  rw [affine_split a b x, affine_split a b y]
  have := Nat.mul_le_mul_left (a ^ n) h
  omega

theorem affine_fixed {a b x : Nat} (h : a * x + b = x) (n : Nat) : affine a b x n = x := by
  induction n <;> simp_all [affine]

theorem affine_grows {a b : Nat} (ha : 0 < a) (hb : 0 < b) (x n : Nat) :
    x + n ≤ affine a b x n := by
  induction n with
  | zero => simp [affine]
  | succ n ih =>
    have := Nat.le_mul_of_pos_left (affine a b x n) ha
    rw [affine]
    omega

theorem affine_towers (n : Nat) : affine 2 1 0 n = 2 ^ n - 1 := by
  suffices affine 2 1 0 n + 1 = 2 ^ n by omega
  induction n <;> grind [affine]

theorem affine_mod (a b x n : Nat) : affine a b x (n + 1) % a = b % a := by
  simp [affine]
