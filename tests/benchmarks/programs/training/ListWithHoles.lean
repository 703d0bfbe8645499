/-! Lists of optional values: filling, compacting, overlaying and refining the holes. -/

namespace Holes

variable {α β : Type}

def present : List (Option α) → List α
  | [] => []
  | none :: l => present l
  | some x :: l => x :: present l

def gaps : List (Option α) → Nat
  | [] => 0
  | none :: l => gaps l + 1
  | some _ :: l => gaps l

def plug (a : α) : List (Option α) → List (Option α)
  | [] => []
  | none :: l => some a :: l
  | some x :: l => some x :: plug a l

def plugMany (l : List (Option α)) : List α → List (Option α)
  | [] => l
  | a :: as => plugMany (plug a l) as

def compact (l : List (Option α)) : List (Option α) :=
  (present l).map some ++ List.replicate (gaps l) none

def carry (last : α) : List (Option α) → List α
  | [] => []
  | o :: l => o.getD last :: carry (o.getD last) l

def punch (p : α → Bool) (l : List α) : List (Option α) := l.map fun x => if p x then none else x

def census : List (Option α) → Array α × Nat → Array α × Nat
  | [], s => s
  | none :: l, (a, n) => census l (a, n + 1)
  | some x :: l, (a, n) => census l (a.push x, n)

inductive Refines : List (Option α) → List (Option α) → Prop
  | nil : Refines [] []
  | hole (o : Option α) {l r} : Refines l r → Refines (none :: l) (o :: r)
  | keep (x : α) {l r} : Refines l r → Refines (some x :: l) (some x :: r)

theorem present_eq_filterMap (l : List (Option α)) : present l = l.filterMap id := by
  fun_induction present l <;> simp_all

theorem gaps_eq_countP (l : List (Option α)) : gaps l = l.countP Option.isNone := by
  fun_induction gaps l <;> simp_all

@[simp] theorem mem_present {l : List (Option α)} {a : α} : a ∈ present l ↔ some a ∈ l := by
  simp [present_eq_filterMap]

@[simp] theorem present_append (l r : List (Option α)) :
    present (l ++ r) = present l ++ present r := by
  simp only [present_eq_filterMap, List.filterMap_append]

@[simp] theorem present_map_some (l : List α) : present (l.map some) = l := by
  induction l <;> simp_all [present]

theorem length_present (l : List (Option α)) : (present l).length + gaps l = l.length := by
  induction l with
  | nil => rfl
  | cons o l ih => cases o <;> grind [present, gaps]

theorem gaps_pos {l : List (Option α)} : 0 < gaps l ↔ none ∈ l := by
  rw [gaps_eq_countP, List.countP_pos_iff]
  simp

theorem present_eq_nil {l : List (Option α)} : present l = [] ↔ gaps l = l.length := by
  have := length_present l
  rw [← List.length_eq_zero_iff]
  omega

theorem gaps_eq_zero {l : List (Option α)} : gaps l = 0 ↔ ∃ r : List α, l = r.map some := by
  constructor
  · intro h
    exists present l
    fun_induction present l <;> grind [gaps]
  · rintro ⟨r, rfl⟩
    simp [gaps_eq_countP]

theorem present_perm {l r : List (Option α)} (h : l.Perm r) : (present l).Perm (present r) := by
  repeat rw [present_eq_filterMap]
  exact h.filterMap id

theorem length_plug (a : α) (l : List (Option α)) : (plug a l).length = l.length := by
  fun_induction plug a l <;> simp_all

theorem gaps_plug (a : α) (l : List (Option α)) : gaps (plug a l) = gaps l - 1 := by
  fun_induction plug a l <;> simp_all [gaps]

theorem plug_eq_self {a : α} {l : List (Option α)} : plug a l = l ↔ gaps l = 0 := by
  fun_induction plug a l <;> simp_all [gaps]

theorem present_plug (a : α) {l : List (Option α)} (h : 0 < gaps l) :
    (present (plug a l)).Perm (a :: present l) := by
  fun_induction plug a l with
  | case1 => simp [gaps] at h
  | case2 => simp [present]
  | case3 x l ih =>
    simp only [present, gaps] at h ⊢
    exact ((ih h).cons x).trans (.swap ..)

theorem nodup_plug {a : α} {l : List (Option α)} (h : (present l).Nodup) (ha : some a ∉ l) :
    (present (plug a l)).Nodup := by
  by_cases hg : gaps l = 0
  · rwa [plug_eq_self.mpr hg]
  · rw [(present_plug a (by omega)).nodup_iff]
    simp [h, ha]

theorem plug_eq_set (a : α) (l : List (Option α)) :
    plug a l = l.set (l.findIdx Option.isNone) (some a) := by
  fun_induction plug a l <;> simp_all [List.findIdx_cons]

theorem gaps_plugMany (l : List (Option α)) (as : List α) :
    gaps (plugMany l as) = gaps l - as.length := by
  induction as generalizing l with
  | nil => rfl
  | cons a as ih =>
    rw [plugMany, ih, gaps_plug, List.length_cons]
    omega

theorem present_plugMany {l : List (Option α)} {as : List α} (h : as.length ≤ gaps l) :
    (present (plugMany l as)).Perm (as ++ present l) := by
  induction as generalizing l with
  | nil => rfl
  | cons a as ih =>
    rw [List.length_cons] at h
    have h1 : as.length ≤ gaps (plug a l) := by
      rw [gaps_plug]
      omega
    have h2 := present_plug a (l := l) (by omega)
    exact ((ih h1).trans (h2.append_left as)).trans List.perm_middle

theorem compact_perm (l : List (Option α)) : (compact l).Perm l := by
  unfold compact
  induction l with
  | nil => rfl
  | cons o l ih =>
    cases o with
    | none =>
      simp only [present, gaps, List.replicate_succ]
      exact List.perm_middle.trans (ih.cons none)
    | some x => simpa [present, gaps] using ih

theorem gaps_compact (l : List (Option α)) : gaps (compact l) = gaps l := by
  simp only [gaps_eq_countP]
  exact (compact_perm l).countP_eq _

theorem present_compact (l : List (Option α)) : present (compact l) = present l := by
  rw [compact, present_append, present_map_some]
  simp [present_eq_filterMap]

theorem compact_compact (l : List (Option α)) : compact (compact l) = compact l := by
  rw [compact, present_compact, gaps_compact]
  rfl

theorem getElem?_compact {l : List (Option α)} {i : Nat} (h : i < (present l).length) :
    (compact l)[i]? = some (some (present l)[i]) := by
  unfold compact
  rw [List.getElem?_append_left (by simpa using h)]
  simp [h]

theorem length_carry (a : α) (l : List (Option α)) : (carry a l).length = l.length := by
  induction l generalizing a <;> simp_all [carry]

theorem mem_carry {a b : α} {l : List (Option α)} (h : b ∈ carry a l) : b = a ∨ some b ∈ l := by
  induction l generalizing a with
  | nil => simp [carry] at h
  | cons o l ih => cases o <;> grind [carry]

theorem carry_map (f : α → β) (a : α) (l : List (Option α)) :
    carry (f a) (l.map (Option.map f)) = (carry a l).map f := by
  induction l generalizing a with
  | nil => rfl
  | cons o l ih => cases o <;> simp [carry, ih]

theorem carry_pairwise {R : α → α → Prop} (hr : ∀ x, R x x) {a : α} {l : List (Option α)}
    (h : (a :: present l).Pairwise R) : (carry a l).Pairwise R := by
  induction l generalizing a with
  | nil => simp [carry]
  | cons o l ih =>
    have key : (o.getD a :: present l).Pairwise R := by
      cases o <;> simp_all [present]
    refine List.Pairwise.cons ?_ (ih key)
    intro b hb
    rcases mem_carry hb with rfl | hb
    · apply hr
    · exact List.rel_of_pairwise_cons key (mem_present.mpr hb)

theorem present_punch (p : α → Bool) (l : List α) : present (punch p l) = l.filter (!p ·) := by
  unfold punch
  induction l with
  | nil => rfl
  | cons x l ih => cases h : p x <;> simp [present, h, ih]

theorem gaps_punch (p : α → Bool) (l : List α) : gaps (punch p l) = l.countP p := by
  rw [gaps_eq_countP, punch, List.countP_map]
  apply List.countP_congr
  intro x _
  cases h : p x <;> simp [h]

theorem census_eq (l : List (Option α)) (a : Array α) (n : Nat) :
    census l (a, n) = (a ++ (present l).toArray, n + gaps l) := by
  induction l generalizing a n with
  | nil => simp [census, present, gaps]
  | cons o l ih =>
    cases o
    · simp +arith [census, present, gaps, ih]
    · simp [census, present, gaps, ih]

theorem census_total (l : List (Option α)) :
    (census l (#[], 0)).1.size + (census l (#[], 0)).2 = l.length := by
  rw [census_eq]
  simpa using length_present l

theorem refines_refl (l : List (Option α)) : Refines l l := by
  induction l with
  | nil => constructor
  | cons o l ih =>
    cases o
    · exact .hole _ ih
    · exact .keep _ ih

theorem Refines.trans {l r s : List (Option α)} (h : Refines l r) (g : Refines r s) :
    Refines l s := by
  induction h generalizing s with
  | nil => exact g
  | hole o _ ih =>
    cases g with
    | hole _ g => exact .hole _ (ih g)
    | keep _ g => exact .hole _ (ih g)
  | keep x _ ih =>
    cases g
    constructor
    apply ih
    assumption

theorem Refines.length_eq {l r : List (Option α)} (h : Refines l r) : l.length = r.length := by
  induction h <;> simp_all

theorem Refines.sublist {l r : List (Option α)} (h : Refines l r) :
    (present l).Sublist (present r) := by
  induction h with
  | nil => simp
  | hole o _ ih => cases o <;> grind [present]
  | keep x _ ih => simpa [present]

theorem Refines.gaps_le {l r : List (Option α)} (h : Refines l r) : gaps r ≤ gaps l := by
  have := h.length_eq
  have := h.sublist.length_le
  have := length_present l
  have := length_present r
  omega

theorem Refines.eq_of_gaps {l r : List (Option α)} (h : Refines l r) (hg : gaps l ≤ gaps r) :
    l = r := by
  induction h with
  | nil => rfl
  | hole o h ih =>
    have := h.gaps_le
    cases o <;> grind [gaps]
  | keep x _ ih => simp_all [gaps]

theorem Refines.antisymm {l r : List (Option α)} (h : Refines l r) (g : Refines r l) : l = r := by
  exact h.eq_of_gaps g.gaps_le

theorem Refines.getElem? {l r : List (Option α)} (h : Refines l r) {i : Nat} {a : α}
    (hi : l[i]? = some (some a)) : r[i]? = some (some a) := by
  induction h generalizing i <;> cases i <;> simp_all

theorem Refines.append {l r s t : List (Option α)} (h : Refines l r) (g : Refines s t) :
    Refines (l ++ s) (r ++ t) := by
  induction h <;> grind [Refines]

theorem refines_plug (a : α) (l : List (Option α)) : Refines l (plug a l) := by
  fun_induction plug a l with
  | case1 => exact .nil
  | case2 l => exact .hole _ (refines_refl l)
  | case3 x l ih => exact ih.keep x

theorem refines_plugMany (l : List (Option α)) (as : List α) : Refines l (plugMany l as) := by
  fun_induction plugMany l as with
  | case1 => apply refines_refl
  | case2 l a as ih => exact (refines_plug a l).trans ih

theorem refines_carry (a : α) (l : List (Option α)) : Refines l ((carry a l).map some) := by
  induction l generalizing a with
  | nil => exact .nil
  | cons o l ih =>
    rw [carry, List.map_cons]
    cases o <;> constructor <;> apply ih

theorem present_sublist_carry (a : α) (l : List (Option α)) : (present l).Sublist (carry a l) := by
  simpa using (refines_carry a l).sublist

theorem getElem?_carry {a b : α} {l : List (Option α)} {i : Nat} (h : l[i]? = some (some b)) :
    (carry a l)[i]? = some b := by
  have := (refines_carry a l).getElem? h
  simpa using this

theorem carry_map_some (a : α) (l : List α) : carry a (l.map some) = l := by
  induction l generalizing a <;> simp_all [carry]

end Holes
