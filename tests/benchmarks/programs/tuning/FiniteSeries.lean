/-! Finite sums, closed forms and factorials. -/
namespace Series

def sigma (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => sigma f n + f n

def fact : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * fact n

def factLoop (acc : Nat) : Nat → Nat
  | 0 => acc
  | n + 1 => factLoop (acc * (n + 1)) n

theorem sigma_const (c n : Nat) : sigma (fun _ => c) n = n * c := by
  induction n <;> simp_all [sigma, Nat.succ_mul]

theorem sigma_add (f g : Nat → Nat) (n) : sigma (fun i => f i + g i) n = sigma f n + sigma g n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [sigma, ih]
    omega

theorem sigma_scale (c : Nat) (f : Nat → Nat) (n) : sigma (fun i => c * f i) n = c * sigma f n := by
  induction n <;> simp_all [sigma, Nat.mul_add]

theorem sigma_split (f : Nat → Nat) (m n) : sigma f (m + n) = sigma f m + sigma (fun i => f (m + i)) n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [← Nat.add_assoc, sigma, sigma, ih]
    omega

theorem sigma_le {f g : Nat → Nat} {n} (h : ∀ i < n, f i ≤ g i) : sigma f n ≤ sigma g n := by
  induction n <;> grind [sigma]

theorem sigma_bound {f : Nat → Nat} {n c} (h : ∀ i < n, f i ≤ c) : sigma f n ≤ n * c := by
  rw [← sigma_const]
  exact sigma_le h

theorem sigma_swap (f : Nat → Nat → Nat) (m n) :
    sigma (fun i => sigma (f i) n) m = sigma (fun j => sigma (fun i => f i j) m) n := by
  induction m with
  | zero => simp [sigma, sigma_const]
  | succ m ih => simp [sigma, sigma_add, ih]

theorem triangular (n) : 2 * sigma (fun i => i + 1) n = n * (n + 1) := by
  induction n <;> grind [sigma]

theorem odds (n) : sigma (fun i => 2 * i + 1) n = n ^ 2 := by
  induction n <;> grind [sigma]

theorem oblongs (n) : 3 * sigma (fun i => (i + 1) * (i + 2)) n = n * (n + 1) * (n + 2) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [sigma, Nat.mul_add, ih]
    grind

theorem geometric_three (n) : 2 * sigma (3 ^ ·) n + 1 = 3 ^ n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [sigma, Nat.pow_succ]
    omega

theorem dvd_sigma {d} {f : Nat → Nat} (h : ∀ i, d ∣ f i) (n) : d ∣ sigma f n := by
  induction n with
  | zero => simp [sigma]
  | succ n ih => exact Nat.dvd_add ih (h n)

theorem fact_pos (n) : 0 < fact n := by
  induction n <;> simp_all [fact]

theorem fact_le_succ (n) : fact n ≤ fact (n + 1) := by
  grind [fact]

theorem fact_mono {m n} (h : m ≤ n) : fact m ≤ fact n := by
  induction h with
  | refl => omega
  | step _ ih => exact Nat.le_trans ih (fact_le_succ _)

theorem fact_dvd {m n} (h : m ≤ n) : fact m ∣ fact n := by
  induction h with
  | refl => exact Nat.dvd_refl _
  | step _ ih => exact Nat.dvd_trans ih (Nat.dvd_mul_left _ _)

theorem pow_le_fact (n) : 2 ^ n ≤ fact (n + 1) := by
  induction n with
  | zero => decide
  | succ n ih =>
    rw [fact, Nat.pow_succ']
    exact Nat.mul_le_mul (by omega) ih

theorem factLoop_eq (acc n) : factLoop acc n = acc * fact n := by
  induction n generalizing acc <;> simp_all [factLoop, fact, Nat.mul_assoc]

theorem factLoop_one (n) : factLoop 1 n = fact n := by
  simp [factLoop_eq]

theorem weighted_facts (n) : sigma (fun i => i * fact i) n + 1 = fact n := by
  induction n <;> grind [sigma, fact]

end Series
