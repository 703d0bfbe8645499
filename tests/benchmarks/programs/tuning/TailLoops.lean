/-! Tail-recursive loops over lists of numbers against their direct definitions. -/

def total : List Nat → Nat
  | [] => 0
  | x :: xs => x + total xs

def totalLoop (acc : Nat) : List Nat → Nat
  | [] => acc
  | x :: xs => totalLoop (acc + x) xs

def product : List Nat → Nat
  | [] => 1
  | x :: xs => x * product xs

def productLoop : List Nat → Nat → Nat
  | [], acc => acc
  | x :: xs, acc => productLoop xs (acc * x)

def largest : List Nat → Nat
  | [] => 0
  | x :: xs => max x (largest xs)

def largestLoop (best : Nat) : List Nat → Nat
  | [] => best
  | x :: xs => if best < x then largestLoop x xs else largestLoop best xs

def running (start : Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => (start + x) :: running (start + x) xs

def gaps (prev : Nat) : List Nat → List Nat
  | [] => []
  | y :: ys => (y - prev) :: gaps y ys

theorem totalLoop_spec (acc : Nat) (xs : List Nat) : totalLoop acc xs = acc + total xs := by
  induction xs generalizing acc with
  | nil => rfl
  | cons x xs ih =>
    rw [totalLoop, ih, total]
    omega

theorem totalLoop_zero (xs : List Nat) : totalLoop 0 xs = total xs := by
  simp [totalLoop_spec]

theorem total_append (xs ys : List Nat) : total (xs ++ ys) = total xs + total ys := by
  induction xs with
  | nil => simp [total]
  | cons x xs ih => simp [total, ih, Nat.add_assoc]

theorem total_reverse (xs : List Nat) : total xs.reverse = total xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp [total_append, total, ih]
    omega

theorem total_scale (k : Nat) (xs : List Nat) : total (xs.map (k * ·)) = k * total xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp [total, ih, Nat.mul_add]

theorem total_replicate (n c : Nat) : total (List.replicate n c) = n * c := by
  induction n with
  | zero => simp [total]
  | succ n ih => grind [total]

theorem total_perm {xs ys : List Nat} (h : xs.Perm ys) : total xs = total ys := by
  induction h <;> grind [total]

theorem productLoop_spec (xs : List Nat) : ∀ acc, productLoop xs acc = acc * product xs := by
  induction xs with
  | nil => simp [productLoop, product]
  | cons x xs ih =>
    intro acc
    simp [productLoop, product, ih, Nat.mul_assoc]

theorem product_eq_zero (xs : List Nat) : product xs = 0 ↔ 0 ∈ xs := by
  induction xs with
  | nil => simp [product]
  | cons x xs ih =>
    rw [product, Nat.mul_eq_zero]
    grind

theorem dvd_product {x : Nat} {xs : List Nat} (h : x ∈ xs) : x ∣ product xs := by
  induction h with
  | head ys => exact Nat.dvd_mul_right _ _
  | tail y _ ih => exact Nat.dvd_trans ih (Nat.dvd_mul_left _ _)

theorem largestLoop_spec (b : Nat) (xs : List Nat) : largestLoop b xs = max b (largest xs) := by
  fun_induction largestLoop b xs <;> grind [largest]

theorem le_largest (xs : List Nat) : ∀ x ∈ xs, x ≤ largest xs := by
  induction xs <;> grind [largest]

theorem largest_mem (xs : List Nat) (h : xs ≠ []) : largest xs ∈ xs := by
  induction xs with
  | nil => contradiction
  | cons x xs ih =>
    by_cases hx : xs = []
    · simp [hx, largest]
    · grind [largest]

theorem largest_le_total (xs : List Nat) : largest xs ≤ total xs := by
  induction xs with
  | nil => exact Nat.le_refl _
  | cons x xs ih =>
    unfold largest total
    omega

theorem total_le_of_bound (b : Nat) (xs : List Nat) (h : ∀ x ∈ xs, x ≤ b) :
    total xs ≤ xs.length * b := by
  induction xs with
  | nil => simp [total]
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    have := ih h.2
    simp [total, Nat.add_mul]
    omega

theorem total_le_length_mul (xs : List Nat) : total xs ≤ xs.length * largest xs := by
  apply total_le_of_bound
  exact le_largest xs

theorem length_running (s : Nat) (xs : List Nat) : (running s xs).length = xs.length := by
  induction xs generalizing s <;> simp [running, *]

theorem gaps_running (s : Nat) (xs : List Nat) : gaps s (running s xs) = xs := by
  induction xs generalizing s with
  | nil => rfl
  | cons x xs ih => simp [running, gaps, ih]

theorem running_injective (s : Nat) (xs ys : List Nat) (h : running s xs = running s ys) : xs = ys := by
  have := congrArg (gaps s) h
  simpa [gaps_running] using this

theorem running_append (s : Nat) (xs ys : List Nat) :
    running s (xs ++ ys) = running s xs ++ running (s + total xs) ys := by
  induction xs generalizing s with
  | nil => rfl
  | cons x xs ih => simp [running, total, ih, Nat.add_assoc]

theorem running_bounds (s y : Nat) (xs : List Nat) (h : y ∈ running s xs) : s ≤ y ∧ y ≤ s + total xs := by
  induction xs generalizing s <;> grind [running, total]
