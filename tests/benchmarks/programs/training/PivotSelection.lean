/-! Three-way partitioning around a pivot, order statistics, and selection by repeated splitting. -/

namespace Pivot

def lows (p : Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => if x < p then x :: lows p xs else lows p xs

def highs (p : Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => if p < x then x :: highs p xs else highs p xs

def flagLoop (p : Nat) : List Nat → List Nat → Nat → List Nat → List Nat × Nat × List Nat
  | [], lo, n, hi => (lo.reverse, n, hi.reverse)
  | x :: xs, lo, n, hi =>
    if x < p then flagLoop p xs (x :: lo) n hi
    else if p < x then flagLoop p xs lo n (x :: hi)
    else flagLoop p xs lo (n + 1) hi

def threeWay (p : Nat) (xs : List Nat) := flagLoop p xs [] 0 []

def banded (p : Nat) (xs : List Nat) := lows p xs ++ List.replicate (xs.count p) p ++ highs p xs

def IsKth (xs : List Nat) (k v : Nat) : Prop :=
  (lows v xs).length ≤ k ∧ k < (lows (v + 1) xs).length

def quickPick : Nat → List Nat → Nat → Option Nat
  | 0, _, _ => none
  | _ + 1, [], _ => none
  | f + 1, p :: xs, k =>
    if k < (lows p xs).length then quickPick f (lows p xs) k
    else if k ≤ (lows p xs).length + xs.count p then some p
    else quickPick f (highs p xs) (k - (lows p xs).length - xs.count p - 1)

variable {p q k v w x f : Nat} {xs ys : List Nat}

theorem mem_lows : x ∈ lows p xs ↔ x ∈ xs ∧ x < p := by
  induction xs <;> grind [lows]

theorem mem_highs : x ∈ highs p xs ↔ x ∈ xs ∧ p < x := by
  fun_induction highs p xs <;> grind

theorem lows_append : lows p (xs ++ ys) = lows p xs ++ lows p ys := by
  induction xs <;> grind [lows]

theorem lows_eq_filter : lows p xs = xs.filter (· < p) := by
  fun_induction lows p xs <;> grind

theorem highs_eq_filter : highs p xs = xs.filter (p < ·) := by
  fun_induction highs p xs <;> grind

theorem lows_sublist : (lows p xs).Sublist xs := by
  rw [lows_eq_filter]
  exact List.filter_sublist

theorem lows_perm (h : xs.Perm ys) : (lows p xs).Perm (lows p ys) := by
  simp only [lows_eq_filter]
  exact h.filter _

theorem highs_nodup (h : xs.Nodup) : (highs p xs).Nodup := by
  induction xs <;> grind [highs, mem_highs]

theorem length_parts (p : Nat) (xs : List Nat) :
    (lows p xs).length + xs.count p + (highs p xs).length = xs.length := by
  induction xs <;> grind [lows, highs]

theorem length_lows_succ (p : Nat) (xs : List Nat) :
    (lows (p + 1) xs).length = (lows p xs).length + xs.count p := by
  induction xs <;> grind [lows]

theorem length_lows_mono (xs : List Nat) (h : p ≤ q) : (lows p xs).length ≤ (lows q xs).length := by
  induction xs <;> grind [lows]

theorem lows_lows (h : p ≤ q) : lows p (lows q xs) = lows p xs := by
  induction xs <;> grind [lows]

theorem lows_highs_comm : lows p (highs q xs) = highs q (lows p xs) := by
  induction xs <;> grind [lows, highs]

theorem lows_highs_self : lows p (highs p xs) = [] := by
  rw [List.eq_nil_iff_forall_not_mem]
  intro a
  grind [mem_lows, mem_highs]

theorem length_lows_highs (xs : List Nat) (h : p < q) :
    (lows q (highs p xs)).length + (lows (p + 1) xs).length = (lows q xs).length := by
  induction xs <;> grind [lows, highs]

theorem count_lows : (lows p xs).count x = if x < p then xs.count x else 0 := by
  induction xs <;> grind [lows]

theorem count_highs : (highs p xs).count x = if p < x then xs.count x else 0 := by
  fun_induction highs p xs <;> grind

theorem threeWay_eq : threeWay p xs = (lows p xs, xs.count p, highs p xs) := by
  suffices h : ∀ lo n hi, flagLoop p xs lo n hi =
      (lo.reverse ++ lows p xs, n + xs.count p, hi.reverse ++ highs p xs) by
    simpa [threeWay] using h [] 0 []
  intro lo n hi
  fun_induction flagLoop p xs lo n hi <;> grind [lows, highs]

theorem threeWay_small (h : x ∈ (threeWay p xs).1) : x < p := by
  rw [threeWay_eq] at h
  exact (mem_lows.mp h).2

theorem threeWay_shrinks (h : p ∈ xs) : (threeWay p xs).2.2.length < xs.length := by
  have := length_parts p xs
  have := List.count_pos_iff.mpr h
  grind [threeWay_eq]

theorem banded_perm : (banded p xs).Perm xs := by
  rw [List.perm_iff_count]
  intro a
  simp only [banded, List.count_append, count_lows, count_highs, List.count_replicate]
  grind

theorem length_banded : (banded p xs).length = xs.length := by
  exact banded_perm.length_eq

theorem mem_banded : x ∈ banded p xs ↔ x ∈ xs := by
  exact banded_perm.mem_iff

theorem IsKth.mem (h : IsKth xs k v) : v ∈ xs := by
  rw [← List.count_pos_iff]
  have := length_lows_succ v xs
  grind [IsKth]

theorem IsKth.lt_length (h : IsKth xs k v) : k < xs.length := by
  have := length_parts (v + 1) xs
  grind [IsKth]

theorem IsKth.mono {j : Nat} (h : IsKth xs j v) (g : IsKth xs k w) (hj : j ≤ k) : v ≤ w := by
  apply Nat.le_of_not_lt
  intro hlt
  have := length_lows_mono xs (Nat.succ_le_of_lt hlt)
  grind [IsKth]

theorem IsKth.unique (h : IsKth xs k v) (g : IsKth xs k w) : v = w := by
  apply Nat.le_antisymm
  · exact h.mono g (Nat.le_refl _)
  · exact g.mono h (Nat.le_refl _)

theorem IsKth.perm (h : IsKth xs k v) (g : xs.Perm ys) : IsKth ys k v := by
  unfold IsKth at *
  rwa [← (lows_perm g).length_eq, ← (lows_perm g).length_eq]

theorem isKth_of_mem (h : v ∈ xs) : ∃ k, IsKth xs k v := by
  refine ⟨(lows v xs).length, Nat.le_refl _, ?_⟩
  rw [length_lows_succ]
  simpa using h

theorem IsKth.least (h : IsKth xs 0 v) (hx : x ∈ xs) : v ≤ x := by
  obtain ⟨k, hk⟩ := isKth_of_mem hx
  exact h.mono hk (Nat.zero_le k)

theorem IsKth.greatest (h : IsKth xs (xs.length - 1) v) (hx : x ∈ xs) : x ≤ v := by
  obtain ⟨k, hk⟩ := isKth_of_mem hx
  apply hk.mono h
  have := hk.lt_length
  omega

theorem IsKth.of_lows (h : IsKth (lows p xs) k v) : IsKth (p :: xs) k v := by
  have hv := (mem_lows.mp h.mem).2
  rw [IsKth, lows_lows (by omega), lows_lows hv] at h
  grind [IsKth, lows]

theorem IsKth.of_highs (h : IsKth (highs p xs) k v) :
    IsKth (p :: xs) (k + (lows p xs).length + xs.count p + 1) v := by
  have hv := (mem_highs.mp h.mem).2
  have := length_lows_highs xs hv
  have := length_lows_highs xs (Nat.lt_add_right 1 hv)
  have := length_lows_succ p xs
  grind [IsKth, lows]

theorem quickPick_sound (h : quickPick f xs k = some v) : IsKth xs k v := by
  fun_induction quickPick f xs k with
  | case1 => contradiction
  | case2 => contradiction
  | case3 f p xs k hk ih => exact (ih h).of_lows
  | case4 f p xs k h1 h2 =>
    have := length_lows_succ p xs
    grind [IsKth, lows]
  | case5 f p xs k h1 h2 ih =>
    have := (ih h).of_highs
    grind [IsKth]

theorem quickPick_total (hf : xs.length ≤ f) (hk : k < xs.length) : (quickPick f xs k).isSome := by
  induction f generalizing xs k with
  | zero => omega
  | succ f ih =>
    cases xs with
    | nil => simp at hk
    | cons p xs =>
      have := length_parts p xs
      grind [quickPick]

theorem exists_kth (hk : k < xs.length) : ∃ v, IsKth xs k v := by
  obtain ⟨v, hv⟩ := Option.isSome_iff_exists.mp (quickPick_total (Nat.le_refl _) hk)
  exact ⟨v, quickPick_sound hv⟩

theorem quickPick_complete (h : IsKth xs k v) (hf : xs.length ≤ f) : quickPick f xs k = some v := by
  obtain ⟨w, hw⟩ := Option.isSome_iff_exists.mp (quickPick_total hf h.lt_length)
  rw [hw, h.unique (quickPick_sound hw)]

theorem quickPick_none (h : xs.length ≤ k) : quickPick f xs k = none := by
  cases e : quickPick f xs k with
  | none => rfl
  | some v =>
    have := (quickPick_sound e).lt_length
    omega

theorem quickPick_mem (h : quickPick f xs k = some v) : v ∈ xs := by
  exact (quickPick_sound h).mem

theorem quickPick_reverse (h : quickPick f xs k = some v) :
    quickPick xs.length xs.reverse k = some v := by
  apply quickPick_complete
  · exact (quickPick_sound h).perm (List.reverse_perm xs).symm
  · simp

end Pivot
