/-! Ladder lotteries: permutations of the lanes given by a list of rungs between neighbours. -/

def cross (r x : Nat) : Nat := if x = r then r + 1 else if x = r + 1 then r else x

def descend : List Nat → Nat → Nat
  | [], x => x
  | r :: rs, x => descend rs (cross r x)

def ascend (rs : List Nat) (x : Nat) : Nat := descend rs.reverse x

def staircase : Nat → Nat → List Nat
  | _, 0 => []
  | a, n + 1 => a :: staircase (a + 1) n

def FitsLanes (n : Nat) (rs : List Nat) : Prop := ∀ r ∈ rs, r + 1 < n

inductive Redraw : List Nat → List Nat → Prop
  | refl (a) : Redraw a a
  | cancel (r) : Redraw [r, r] []
  | far {r s} : r + 1 < s → Redraw [r, s] [s, r]
  | symm {a b} : Redraw a b → Redraw b a
  | trans {a b c} : Redraw a b → Redraw b c → Redraw a c
  | append {a b c d} : Redraw a b → Redraw c d → Redraw (a ++ c) (b ++ d)

variable {a b c : List Nat} {n x y : Nat}

@[simp] theorem cross_cross (r x) : cross r (cross r x) = x := by
  grind [cross]

theorem cross_far {r s} (h : r + 1 < s) (x) : cross s (cross r x) = cross r (cross s x) := by
  grind [cross]

theorem descend_append (a b x) : descend (a ++ b) x = descend b (descend a x) := by
  induction a generalizing x <;> simp [descend, *]

theorem descend_concat (a r x) : descend (a ++ [r]) x = cross r (descend a x) := by
  simpa [descend] using descend_append a [r] x

theorem ascend_cons (r a x) : ascend (r :: a) x = cross r (ascend a x) := by
  rw [ascend, List.reverse_cons, descend_concat, ascend]

theorem ascend_append (a b x) : ascend (a ++ b) x = ascend a (ascend b x) := by
  simp only [ascend, List.reverse_append, descend_append]

theorem ascend_descend (a x) : ascend a (descend a x) = x := by
  induction a generalizing x with
  | nil => rfl
  | cons r a ih => rw [descend, ascend_cons, ih, cross_cross]

theorem descend_ascend (a x) : descend a (ascend a x) = x := by
  simpa [ascend] using ascend_descend a.reverse x

theorem descend_inj (h : descend a x = descend a y) : x = y := by
  rw [← ascend_descend a x, h, ascend_descend]

theorem ascend_inj (h : ascend a x = ascend a y) : x = y := by
  exact descend_inj h

theorem descend_surj (a y) : ∃ x, descend a x = y := by
  exact ⟨ascend a y, descend_ascend a y⟩

theorem descend_eq_iff : descend a x = y ↔ ascend a y = x := by
  constructor
  · rintro rfl
    apply ascend_descend
  · rintro rfl
    apply descend_ascend

theorem descend_palindrome (a : List Nat) (x) : descend (a ++ a.reverse) x = x := by
  rw [descend_append]
  exact ascend_descend a x

theorem descend_le (a x) : descend a x ≤ x + a.length := by
  fun_induction descend a x <;> grind [cross]

theorem ascend_le (a x) : ascend a x ≤ x + a.length := by
  simpa [ascend] using descend_le a.reverse x

theorem le_descend (a x) : x ≤ descend a x + a.length := by
  simpa only [ascend_descend] using ascend_le a (descend a x)

theorem descend_zero_le (a) : descend a 0 ≤ a.length := by
  simpa using descend_le a 0

theorem descend_shift (a : List Nat) (k x) :
    descend (a.map (· + k)) (x + k) = descend a x + k := by
  induction a generalizing x with
  | nil => rfl
  | cons r a ih =>
    have e : cross (r + k) (x + k) = cross r x + k := by grind [cross]
    simp [descend, e, ih]

theorem descend_shift_zero (a : List Nat) (k) : descend (a.map (· + k)) k = descend a 0 + k := by
  simpa using descend_shift a k 0

theorem ascend_shift (a : List Nat) (k x) : ascend (a.map (· + k)) (x + k) = ascend a x + k := by
  rw [ascend, ← List.map_reverse, descend_shift, ascend]

theorem descend_staircase (k n) : descend (staircase k n) k = k + n := by
  induction n generalizing k <;> grind [staircase, descend, cross]

theorem descend_staircase_zero (n) : descend (staircase 0 n) 0 = n := by
  simpa using descend_staircase 0 n

theorem ascend_staircase (k n) : ascend (staircase k n) (k + n) = k := by
  rw [← descend_eq_iff, descend_staircase]

theorem exists_ladder (x y) : ∃ a, descend a x = y := by
  refine ⟨(staircase 0 x).reverse ++ staircase 0 y, ?_⟩
  have h : descend (staircase 0 x).reverse x = 0 := by simpa [ascend] using ascend_staircase 0 x
  rw [descend_append, h, descend_staircase_zero]

theorem fitsLanes_cons {r} : FitsLanes n (r :: a) ↔ r + 1 < n ∧ FitsLanes n a := by
  simp [FitsLanes]

theorem FitsLanes.reverse (h : FitsLanes n a) : FitsLanes n a.reverse := by
  simpa [FitsLanes] using h

theorem FitsLanes.subset (h : FitsLanes n a) (s : b ⊆ a) : FitsLanes n b := by
  intro r hr
  exact h r (s hr)

theorem FitsLanes.take (h : FitsLanes n a) (k) : FitsLanes n (a.take k) := by
  exact h.subset (List.take_subset k a)

theorem FitsLanes.descend_lt (h : FitsLanes n a) (hx : x < n) : descend a x < n := by
  induction a generalizing x <;> grind [descend, cross, fitsLanes_cons]

theorem FitsLanes.descend_outside (h : FitsLanes n a) (hx : n ≤ x) : descend a x = x := by
  induction a <;> grind [descend, cross, fitsLanes_cons]

theorem FitsLanes.ascend_lt (h : FitsLanes n a) (hx : x < n) : ascend a x < n := by
  exact h.reverse.descend_lt hx

theorem FitsLanes.descend_lt_iff (h : FitsLanes n a) : descend a x < n ↔ x < n := by
  refine ⟨fun k => ?_, h.descend_lt⟩
  simpa only [ascend_descend] using h.ascend_lt k

theorem FitsLanes.exists_winner (h : FitsLanes n a) (hy : y < n) :
    ∃ x, x < n ∧ descend a x = y := by
  obtain ⟨x, rfl⟩ := descend_surj a y
  exact ⟨x, h.descend_lt_iff.mp hy, rfl⟩

theorem Redraw.descend_eq (h : Redraw a b) (x) : descend a x = descend b x := by
  induction h generalizing x with
  | refl => rfl
  | cancel r => simp [descend]
  | far h => exact cross_far h x
  | symm _ ih => exact (ih x).symm
  | trans _ _ i j => rw [i, j]
  | append _ _ i j => simp only [descend_append, i, j]

theorem Redraw.parity (h : Redraw a b) : a.length % 2 = b.length % 2 := by
  induction h <;> grind

theorem Redraw.even (h : Redraw a []) : a.length % 2 = 0 := by
  simpa using h.parity

theorem Redraw.not_single (r) : ¬ Redraw [r] [] := by
  intro h
  simpa using h.even

theorem Redraw.ascend_eq (h : Redraw a b) (x) : ascend a x = ascend b x := by
  rw [← descend_eq_iff, h.descend_eq, descend_ascend]

theorem Redraw.left (h : Redraw a b) (c) : Redraw (c ++ a) (c ++ b) := by
  exact (refl c).append h

theorem Redraw.right (h : Redraw a b) (c) : Redraw (a ++ c) (b ++ c) := by
  exact h.append (refl c)

theorem Redraw.cons (h : Redraw a b) (r) : Redraw (r :: a) (r :: b) := by
  simpa using h.left [r]

theorem Redraw.erase (h : Redraw a []) (b c) : Redraw (b ++ a ++ c) (b ++ c) := by
  simpa using (h.left b).right c

theorem Redraw.palindrome (a : List Nat) : Redraw (a ++ a.reverse) [] := by
  induction a with
  | nil => exact refl _
  | cons r a ih =>
    refine trans ?_ (cancel r)
    simpa using ih.erase [r] [r]

theorem Redraw.palindrome' (a : List Nat) : Redraw (a.reverse ++ a) [] := by
  simpa using palindrome a.reverse

theorem Redraw.undo (a b : List Nat) : Redraw (a.reverse ++ (a ++ b)) b := by
  simpa using (palindrome' a).right b

theorem Redraw.of_left (h : Redraw (c ++ a) (c ++ b)) : Redraw a b := by
  exact (undo c a).symm.trans ((h.left _).trans (undo c b))

theorem Redraw.of_cons {r} (h : Redraw (r :: a) (r :: b)) : Redraw a b := by
  exact of_left (c := [r]) h

theorem redraw_cons_iff {r} : Redraw (r :: a) (r :: b) ↔ Redraw a b := by
  exact ⟨Redraw.of_cons, fun h => h.cons r⟩
