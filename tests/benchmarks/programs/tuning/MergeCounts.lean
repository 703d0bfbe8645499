/-! Merge sort, with Boolean sortedness and permutation stated by counting. -/

def occ (v : Nat) : List Nat → Nat
  | [] => 0
  | h :: t => (if h = v then 1 else 0) + occ v t

def allGe (b : Nat) : List Nat → Bool
  | [] => true
  | h :: t => b ≤ h && allGe b t

def sorted : List Nat → Bool
  | [] => true
  | h :: t => allGe h t && sorted t

def meld : List Nat → List Nat → List Nat
  | [], ys => ys
  | xs, [] => xs
  | x :: xs, y :: ys => if x ≤ y then x :: meld xs (y :: ys) else y :: meld (x :: xs) ys

def deal : List Nat → List Nat × List Nat
  | [] => ([], [])
  | h :: t => (h :: (deal t).2, (deal t).1)

def msort : Nat → List Nat → List Nat
  | 0, l => l
  | fuel + 1, l => meld (msort fuel (deal l).1) (msort fuel (deal l).2)

theorem occ_app (v : Nat) (a b : List Nat) : occ v (a ++ b) = occ v a + occ v b := by
  induction a <;> grind [occ]

theorem occ_pos (v : Nat) (l : List Nat) : 0 < occ v l ↔ v ∈ l := by
  induction l <;> grind [occ]

theorem occ_le (v : Nat) (l : List Nat) : occ v l ≤ l.length := by
  induction l with
  | nil => simp [occ]
  | cons h t ih =>
    simp only [occ, List.length_cons]
    split <;> omega

theorem allGe_iff (b : Nat) (l : List Nat) : allGe b l = true ↔ ∀ x ∈ l, b ≤ x := by
  induction l <;> simp_all [allGe]

theorem allGe_weaken {a b : Nat} {l : List Nat} (hab : a ≤ b) (h : allGe b l = true) : allGe a l = true := by
  rw [allGe_iff] at *
  intro x hx
  exact Nat.le_trans hab (h x hx)

theorem meld_nil (l : List Nat) : meld l [] = l := by
  cases l <;> simp [meld]

theorem meld_len (a b : List Nat) : (meld a b).length = a.length + b.length := by
  fun_induction meld a b <;> grind

theorem meld_occ (v : Nat) (a b : List Nat) : occ v (meld a b) = occ v a + occ v b := by
  fun_induction meld a b <;> grind [occ]

theorem meld_mem (v : Nat) (a b : List Nat) : v ∈ meld a b ↔ v ∈ a ∨ v ∈ b := by
  simp only [← occ_pos, meld_occ]
  omega

theorem meld_allGe (k : Nat) (a b : List Nat) : allGe k (meld a b) = (allGe k a && allGe k b) := by
  fun_induction meld a b <;> grind [allGe]

theorem meld_sorted (a b : List Nat) (ha : sorted a = true) (hb : sorted b = true) : sorted (meld a b) = true := by
  fun_induction meld a b <;> grind [sorted, allGe_iff, meld_mem]

theorem deal_occ (v : Nat) (l : List Nat) : occ v (deal l).1 + occ v (deal l).2 = occ v l := by
  induction l with
  | nil => rfl
  | cons h t ih =>
    simp only [deal, occ]
    omega

theorem deal_len (l : List Nat) : (deal l).1.length = (l.length + 1) / 2 ∧ (deal l).2.length = l.length / 2 := by
  induction l with
  | nil => simp [deal]
  | cons h t ih =>
    simp only [deal, List.length_cons]
    omega

theorem deal_shrinks (l : List Nat) (h : 2 ≤ l.length) : (deal l).1.length < l.length := by
  have := deal_len l
  omega

theorem msort_occ (v n : Nat) (l : List Nat) : occ v (msort n l) = occ v l := by
  induction n generalizing l with
  | zero => rfl
  | succ n ih => rw [msort, meld_occ, ih, ih, deal_occ]

theorem msort_mem (v n : Nat) (l : List Nat) : v ∈ msort n l ↔ v ∈ l := by
  rw [← occ_pos, msort_occ, occ_pos]

theorem msort_len (n : Nat) (l : List Nat) : (msort n l).length = l.length := by
  induction n generalizing l with
  | zero => rfl
  | succ n ih =>
    simp only [msort, meld_len, ih, deal_len]
    omega

theorem short_sorted (l : List Nat) (h : l.length ≤ 1) : sorted l = true := by
  cases l with
  | nil => rfl
  | cons a t => cases t <;> simp_all [sorted, allGe]

theorem msort_sorted (n : Nat) (l : List Nat) (h : l.length ≤ 2 ^ n) : sorted (msort n l) = true := by
  induction n generalizing l with
  | zero => exact short_sorted l h
  | succ n ih =>
    have := deal_len l
    apply meld_sorted
    · apply ih
      omega
    · apply ih
      omega

theorem sorted_drop (n : Nat) (l : List Nat) (h : sorted l = true) : sorted (l.drop n) = true := by
  induction l generalizing n with
  | nil => simp [sorted]
  | cons a t ih => cases n <;> simp_all [sorted]
