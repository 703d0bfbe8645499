/-! Fibonacci numbers, fast exponentiation and other recursions on numbers. -/

def fibo : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => fibo n + fibo (n + 1)

def fiboGo : Nat → Nat → Nat → Nat
  | 0, a, _ => a
  | n + 1, a, b => fiboGo n b (a + b)

def hanoi : Nat → Nat
  | 0 => 0
  | n + 1 => 2 * hanoi n + 1

def peasant (a b : Nat) : Nat :=
  if a = 0 then 0 else if a % 2 = 0 then peasant (a / 2) (2 * b) else b + peasant (a / 2) (2 * b)

def digitSum (n : Nat) : Nat := if n < 10 then n else n % 10 + digitSum (n / 10)

def lg (n : Nat) : Nat := if n ≤ 1 then 0 else lg (n / 2) + 1

def euclid (a b : Nat) : Nat := if _h : b = 0 then a else euclid b (a % b)
termination_by b
decreasing_by exact Nat.mod_lt _ (by omega)

theorem fibo_seven : fibo 7 = 13 := by
  decide

theorem fibo_succ_pos (n : Nat) : 0 < fibo (n + 1) := by
  induction n <;> grind [fibo]

theorem fibo_le_next (n : Nat) : fibo n ≤ fibo (n + 1) := by
  cases n <;> simp [fibo]

theorem fibo_lt_pow (n : Nat) : fibo n < 2 ^ n := by
  fun_induction fibo n <;> grind

theorem fiboGo_spec (n k : Nat) : fiboGo n (fibo k) (fibo (k + 1)) = fibo (n + k) := by
  induction n generalizing k with
  | zero => simp [fiboGo]
  | succ n ih =>
    have step : fibo k + fibo (k + 1) = fibo (k + 1 + 1) := by rw [fibo]
    rw [fiboGo, step, ih]
    congr 1
    omega

theorem fiboGo_correct (n : Nat) : fiboGo n 0 1 = fibo n := by
  exact fiboGo_spec n 0

theorem fiboGo_linear (n a b c d : Nat) : fiboGo n (a + c) (b + d) = fiboGo n a b + fiboGo n c d := by
  induction n generalizing a b c d with
  | zero => rfl
  | succ n ih =>
    simp only [fiboGo, ← ih]
    congr 1
    omega

theorem fibo_three_step (n : Nat) : fibo (n + 3) = fibo n + 2 * fibo (n + 1) := by
  simp only [fibo]
  omega

theorem fibo_even (n : Nat) : fibo (3 * n) % 2 = 0 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [Nat.mul_succ, fibo_three_step]
    omega

theorem fibo_coprime (n : Nat) : Nat.gcd (fibo n) (fibo (n + 1)) = 1 := by
  induction n with
  | zero => rfl
  | succ n ih => rw [fibo, Nat.gcd_add_self_right, Nat.gcd_comm, ih]

theorem hanoi_succ (n : Nat) : hanoi n + 1 = 2 ^ n := by
  induction n <;> grind [hanoi]

theorem hanoi_closed (n : Nat) : hanoi n = 2 ^ n - 1 := by
  have := hanoi_succ n
  omega

theorem peasant_eq (a b : Nat) : peasant a b = a * b := by
  fun_induction peasant a b with
  | case1 => simp
  | case2 a b _ h ih =>
    rw [ih, ← Nat.mul_assoc]
    congr 1
    omega
  | case3 a b _ h ih =>
    have e : a = 2 * (a / 2) + 1 := by omega
    grind

theorem digitSum_small {n : Nat} (h : n < 10) : digitSum n = n := by
  unfold digitSum
  simp [h]

theorem digitSum_le (n : Nat) : digitSum n ≤ n := by
  fun_induction digitSum n <;> omega

theorem digitSum_mod_nine (n : Nat) : digitSum n % 9 = n % 9 := by
  fun_induction digitSum n <;> omega

theorem three_dvd_digitSum (n : Nat) : 3 ∣ digitSum n ↔ 3 ∣ n := by
  have := digitSum_mod_nine n
  omega

theorem lg_upper (n : Nat) : n < 2 ^ (lg n + 1) := by
  fun_induction lg n <;> grind

theorem lg_lower {n : Nat} (h : 0 < n) : 2 ^ lg n ≤ n := by
  fun_induction lg n <;> grind

theorem euclid_zero (a : Nat) : euclid a 0 = a := by
  simp [euclid]

theorem dvd_euclid {d a b : Nat} (ha : d ∣ a) (hb : d ∣ b) : d ∣ euclid a b := by
  fun_induction euclid a b with
  | case1 => exact ha
  | case2 a b _ ih => exact ih hb ((Nat.dvd_mod_iff hb).mpr ha)

theorem euclid_eq_gcd (a b : Nat) : euclid a b = Nat.gcd b a := by
  fun_induction euclid a b with
  | case1 => simp
  | case2 a b _ ih => rw [ih, ← Nat.gcd_rec]
