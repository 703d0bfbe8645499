/-! Pigeonhole sort, and the sort that drops every element that is out of order. -/

def RisesFrom : Nat → List Nat → Prop
  | _, [] => True
  | lo, x :: xs => lo ≤ x ∧ RisesFrom x xs

def dropSort : Nat → List Nat → List Nat
  | _, [] => []
  | lo, x :: xs => if lo ≤ x then x :: dropSort x xs else dropSort lo xs

def holes (xs : List Nat) : Nat → Nat → List Nat
  | _, 0 => []
  | lo, k + 1 => List.replicate (xs.count lo) lo ++ holes xs (lo + 1) k

def ceiling : List Nat → Nat
  | [] => 0
  | x :: xs => max (x + 1) (ceiling xs)

def pigeonSort (xs : List Nat) : List Nat := holes xs 0 (ceiling xs)

theorem risesFrom_weaken (a b : Nat) (xs : List Nat) (hab : a ≤ b) (h : RisesFrom b xs) :
    RisesFrom a xs := by
  cases xs with
  | nil => trivial
  | cons x xs => exact ⟨Nat.le_trans hab h.1, h.2⟩

theorem dropSort_rises (lo : Nat) (xs : List Nat) : RisesFrom lo (dropSort lo xs) := by
  induction xs generalizing lo with
  | nil => trivial
  | cons x xs ih =>
    unfold dropSort
    split
    · exact ⟨‹_›, ih x⟩
    · exact ih lo

theorem dropSort_of_rises (lo : Nat) (xs : List Nat) (h : RisesFrom lo xs) :
    dropSort lo xs = xs := by
  induction xs generalizing lo with
  | nil => rfl
  | cons x xs ih => simp [dropSort, h.1, ih x h.2]

theorem dropSort_idem (lo : Nat) (xs : List Nat) :
    dropSort lo (dropSort lo xs) = dropSort lo xs := by
  exact dropSort_of_rises _ _ (dropSort_rises lo xs)

theorem dropSort_sublist (lo : Nat) (xs : List Nat) : (dropSort lo xs).Sublist xs := by
  induction xs generalizing lo with
  | nil => simp [dropSort]
  | cons x xs ih =>
    unfold dropSort
    split
    · simpa using ih x
    · exact (ih lo).cons x

theorem lt_ceiling (xs : List Nat) (x : Nat) (h : x ∈ xs) : x < ceiling xs := by
  induction xs with
  | nil => cases h
  | cons y ys ih =>
    simp only [ceiling]
    rcases List.mem_cons.mp h with rfl | h
    · omega
    · have := ih h
      omega

theorem rises_replicate_append (n v : Nat) (xs : List Nat) (h : RisesFrom v xs) :
    RisesFrom v (List.replicate n v ++ xs) := by
  induction n <;> simp_all [List.replicate_succ, RisesFrom]

theorem holes_rises (xs : List Nat) (lo k : Nat) : RisesFrom lo (holes xs lo k) := by
  induction k generalizing lo with
  | zero => trivial
  | succ k ih =>
    apply rises_replicate_append
    exact risesFrom_weaken _ _ _ (Nat.le_succ lo) (ih (lo + 1))

theorem count_holes (xs : List Nat) (lo k v : Nat) :
    (holes xs lo k).count v = if lo ≤ v ∧ v < lo + k then xs.count v else 0 := by
  induction k generalizing lo with
  | zero => simp [holes]; omega
  | succ k ih =>
    simp only [holes, List.count_append, List.count_replicate, ih]
    grind

theorem pigeonSort_perm (xs : List Nat) : (pigeonSort xs).Perm xs := by
  rw [List.perm_iff_count]
  intro v
  rw [pigeonSort, count_holes]
  split
  · rfl
  · symm
    apply List.count_eq_zero_of_not_mem
    intro hv
    have := lt_ceiling xs v hv
    omega
