/-! Skylines of buildings: record heights, trapped rain and the stack of buildings with a view. -/

namespace Skyline

def summit : List Nat → Nat
  | [] => 0
  | x :: xs => max x (summit xs)

def records (m : Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => if m < x then x :: records x xs else records m xs

def flood (m : Nat) : List Nat → List Nat
  | [] => []
  | x :: xs => max x (min m (summit xs)) :: flood (max m x) xs

def rain (m : Nat) : List Nat → Nat
  | [] => 0
  | x :: xs => (min m (summit xs) - x) + rain (max m x) xs

def popLower (x : Nat) : List Nat → List Nat
  | [] => []
  | y :: st => if y ≤ x then popLower x st else y :: st

def viewStack (st : List Nat) : List Nat → List Nat
  | [] => st
  | x :: xs => viewStack (x :: popLower x st) xs

def popCount (st : List Nat) : List Nat → Nat
  | [] => 0
  | x :: xs => (st.length - (popLower x st).length) + popCount (x :: popLower x st) xs

variable {m n x y : Nat} {xs ys st : List Nat}

theorem summit_le : summit xs ≤ m ↔ ∀ x ∈ xs, x ≤ m := by
  induction xs <;> simp [summit, Nat.max_le, *]

theorem le_summit (h : x ∈ xs) : x ≤ summit xs := by
  exact summit_le.mp (Nat.le_refl _) x h

theorem summit_subset (h : xs ⊆ ys) : summit xs ≤ summit ys := by
  rw [summit_le]
  intro x hx
  exact le_summit (h hx)

theorem summit_append : summit (xs ++ ys) = max (summit xs) (summit ys) := by
  induction xs <;> grind [summit]

theorem summit_reverse : summit xs.reverse = summit xs := by
  apply Nat.le_antisymm <;> apply summit_subset <;> simp

theorem summit_loop : xs.foldl max 0 = summit xs := by
  suffices h : ∀ m, xs.foldl max m = max m (summit xs) by simp [h]
  induction xs <;> grind [summit]

theorem records_sublist : (records m xs).Sublist xs := by
  fun_induction records m xs <;> grind

theorem records_above (h : x ∈ records m xs) : m < x := by
  fun_induction records m xs <;> grind

theorem records_ascend : (records m xs).Pairwise (· < ·) := by
  fun_induction records m xs with
  | case1 => simp
  | case2 m x xs h ih => exact List.pairwise_cons.mpr ⟨fun _ => records_above, ih⟩
  | case3 => assumption

theorem records_nodup : (records m xs).Nodup := by
  apply records_ascend.imp
  omega

theorem records_idem : records m (records m xs) = records m xs := by
  fun_induction records m xs <;> simp [records, *]

theorem records_append : records m (xs ++ ys) = records m xs ++ records (max m (summit xs)) ys := by
  induction xs generalizing m <;> grind [records, summit]

theorem records_eq_nil : records m xs = [] ↔ summit xs ≤ m := by
  fun_induction records m xs <;> grind [summit]

theorem summit_is_record (h : m < summit xs) : summit xs ∈ records m xs := by
  fun_induction records m xs <;> grind [summit]

theorem records_twice : records m (xs ++ xs) = records m xs := by
  rw [records_append, List.append_right_eq_self, records_eq_nil]
  omega

theorem records_few : (records 0 xs).length ≤ summit xs := by
  suffices h : ∀ m, (records m xs).length ≤ summit xs - m from h 0
  intro m
  fun_induction records m xs <;> grind [summit]

theorem length_flood : (flood m xs).length = xs.length := by
  induction xs generalizing m <;> simp [flood, *]

theorem sum_flood : (flood m xs).sum = xs.sum + rain m xs := by
  fun_induction flood m xs <;> grind [rain]

theorem summit_flood : summit (flood m xs) = summit xs := by
  fun_induction flood m xs <;> grind [summit]

theorem flood_idem : flood m (flood m xs) = flood m xs := by
  induction xs generalizing m with
  | nil => rfl
  | cons x xs ih =>
    have h : max m (max x (min m (summit xs))) = max m x := by omega
    simp only [flood, summit_flood, h, ih]
    grind

theorem rain_flood : rain m (flood m xs) = 0 := by
  have h := @sum_flood m (flood m xs)
  rw [flood_idem] at h
  omega

theorem rain_mono (h : m ≤ n) : rain m xs ≤ rain n xs := by
  induction xs generalizing m n with
  | nil => simp [rain]
  | cons x xs ih =>
    apply Nat.add_le_add
    · omega
    · exact ih (by omega)

theorem rain_falling (h : xs.Pairwise (· ≥ ·)) : rain m xs = 0 := by
  induction h generalizing m with
  | nil => rfl
  | cons hx _ ih =>
    have := summit_le.mpr hx
    grind [rain]

theorem rain_extend : rain m xs ≤ rain m (xs ++ ys) := by
  induction xs generalizing m <;> grind [rain, summit_append]

theorem popLower_suffix : popLower x st <:+ st := by
  fun_induction popLower x st <;> grind

theorem popLower_keeps (h : y ∈ st) (g : x < y) : y ∈ popLower x st := by
  induction st <;> grind [popLower]

theorem popLower_above (h : st.Pairwise (· < ·)) : ∀ y ∈ popLower x st, x < y := by
  induction h with
  | nil => simp [popLower]
  | cons hz _ ih =>
    rw [popLower]
    split
    · exact ih
    · rw [List.forall_mem_cons]
      exact ⟨by omega, fun y hy => Nat.lt_trans (by omega) (hz y hy)⟩

theorem viewStack_sorted (h : st.Pairwise (· < ·)) : (viewStack st xs).Pairwise (· < ·) := by
  induction xs generalizing st with
  | nil => exact h
  | cons x xs ih =>
    apply ih
    rw [List.pairwise_cons]
    exact ⟨popLower_above h, h.sublist popLower_suffix.sublist⟩

theorem viewStack_keeps (h : y ∈ st) (g : summit xs < y) : y ∈ viewStack st xs := by
  induction xs generalizing st with
  | nil => exact h
  | cons x xs ih =>
    rw [summit] at g
    refine ih ?_ (by omega)
    exact List.mem_cons_of_mem x (popLower_keeps h (by omega))

theorem viewStack_append : viewStack st (xs ++ ys) = viewStack (viewStack st xs) ys := by
  induction xs generalizing st <;> simp [viewStack, *]

theorem has_view (h : summit ys < y) : y ∈ viewStack [] (xs ++ y :: ys) := by
  rw [viewStack_append, viewStack]
  exact viewStack_keeps List.mem_cons_self h

theorem pops_amortised : popCount [] xs ≤ xs.length := by
  suffices h : ∀ st, popCount st xs + (viewStack st xs).length = st.length + xs.length by
    specialize h []
    grind
  intro st
  induction xs generalizing st with
  | nil => simp [popCount, viewStack]
  | cons x xs ih =>
    have := (@popLower_suffix x st).length_le
    grind [popCount, viewStack]

end Skyline
