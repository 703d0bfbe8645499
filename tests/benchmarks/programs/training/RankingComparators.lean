/-! Comparators that rank candidates, their combinators, and selection from lists. -/

open Std

namespace Ranking

variable {α β : Type} {cmp c₁ c₂ : α → α → Ordering} {a b c : α}

def worstFirst (cmp : α → α → Ordering) (a b : α) : Ordering := cmp b a

def tieBreak (c₁ c₂ : α → α → Ordering) (a b : α) : Ordering := (c₁ a b).then (c₂ a b)

def via (f : β → α) (cmp : α → α → Ordering) (x y : β) : Ordering := cmp (f x) (f y)

def absentLast (cmp : α → α → Ordering) : Option α → Option α → Ordering
  | none, none => .eq
  | none, some _ => .gt
  | some _, none => .lt
  | some a, some b => cmp a b

def criteria : List (α → α → Ordering) → α → α → Ordering
  | [], _, _ => .eq
  | c :: cs, a, b => (c a b).then (criteria cs a b)

def better (cmp : α → α → Ordering) (a b : α) : α := if (cmp a b).isLE then a else b

def champion (cmp : α → α → Ordering) (a : α) : List α → α
  | [] => a
  | x :: xs => champion cmp (better cmp a x) xs

def place (cmp : α → α → Ordering) (a : α) : List α → Nat
  | [] => 0
  | x :: xs => if cmp x a = .lt then place cmp a xs + 1 else place cmp a xs

def confine (cmp : α → α → Ordering) (lo hi a : α) : α :=
  if cmp a lo = .lt then lo else if cmp a hi = .gt then hi else a

def points : Ordering → Int
  | .lt => 1
  | .eq => 0
  | .gt => -1

class Decisive (cmp : α → α → Ordering) : Prop where
  eq_of_tie : ∀ {a b}, cmp a b = .eq → a = b

inductive Ladder (cmp : α → α → Ordering) : α → List α → Prop where
  | top (a : α) : Ladder cmp a []
  | rung {a b : α} {l : List α} : cmp a b = .lt → Ladder cmp b l → Ladder cmp a (b :: l)

theorem points_swap (o : Ordering) : points o.swap = -points o := by
  cases o <;> rfl

theorem points_inj {o p : Ordering} (h : points o = points p) : o = p := by
  cases o <;> cases p <;> simp_all [points]

theorem points_nonneg (o : Ordering) : 0 ≤ points o ↔ o.isLE := by
  cases o <;> simp [points]

theorem points_zero_sum [OrientedCmp cmp] : points (cmp a b) + points (cmp b a) = 0 := by
  rw [OrientedCmp.eq_swap (cmp := cmp) (a := a), points_swap]
  omega

theorem points_compare_pos (m n : Nat) : 0 < points (compare m n) ↔ m < n := by
  rw [← Nat.compare_eq_lt]
  cases compare m n <;> simp [points]

theorem worstFirst_twice : worstFirst (worstFirst cmp) = cmp := by
  funext a b
  rfl

theorem worstFirst_eq_swap [OrientedCmp cmp] : worstFirst cmp a b = (cmp a b).swap := by
  unfold worstFirst
  exact OrientedCmp.eq_swap

theorem oriented_worstFirst [OrientedCmp cmp] : OrientedCmp (worstFirst cmp) := by
  constructor
  intro a b
  exact OrientedCmp.eq_swap (cmp := cmp)

theorem worstFirst_trans [TransCmp cmp] (h₁ : worstFirst cmp a b = .lt)
    (h₂ : worstFirst cmp b c = .lt) : worstFirst cmp a c = .lt := by
  unfold worstFirst at *
  exact TransCmp.lt_trans h₂ h₁

theorem tieBreak_lt :
    tieBreak c₁ c₂ a b = .lt ↔ c₁ a b = .lt ∨ c₁ a b = .eq ∧ c₂ a b = .lt := by
  unfold tieBreak
  cases c₁ a b <;> simp

theorem tieBreak_tie : tieBreak c₁ c₂ a b = .eq ↔ c₁ a b = .eq ∧ c₂ a b = .eq := by
  simp [tieBreak]

theorem tieBreak_self : tieBreak cmp cmp = cmp := by
  funext a b
  unfold tieBreak
  cases cmp a b <;> rfl

theorem tieBreak_assoc : tieBreak (tieBreak cmp c₁) c₂ = tieBreak cmp (tieBreak c₁ c₂) := by
  funext a b
  simp [tieBreak, Ordering.then_assoc]

theorem oriented_tieBreak [OrientedCmp c₁] [OrientedCmp c₂] : OrientedCmp (tieBreak c₁ c₂) := by
  constructor
  intro a b
  simp only [tieBreak, Ordering.swap_then]
  rw [← OrientedCmp.eq_swap (cmp := c₁), ← OrientedCmp.eq_swap (cmp := c₂)]

theorem tieBreak_trans [TransCmp c₁] [TransCmp c₂] (h₁ : tieBreak c₁ c₂ a b = .lt)
    (h₂ : tieBreak c₁ c₂ b c = .lt) : tieBreak c₁ c₂ a c = .lt := by
  rw [tieBreak_lt] at *
  rcases h₁ with h₁ | ⟨e₁, h₁⟩ <;> rcases h₂ with h₂ | ⟨e₂, h₂⟩
  · exact .inl (TransCmp.lt_trans h₁ h₂)
  · exact .inl (TransCmp.lt_of_lt_of_eq h₁ e₂)
  · exact .inl (TransCmp.lt_of_eq_of_lt e₁ h₂)
  · exact .inr ⟨TransCmp.eq_trans e₁ e₂, TransCmp.lt_trans h₁ h₂⟩

theorem decisive_tieBreak [Decisive c₂] : Decisive (tieBreak c₁ c₂) := by
  constructor
  intro a b h
  obtain ⟨_, h₂⟩ := tieBreak_tie.mp h
  exact Decisive.eq_of_tie h₂

theorem tieBreak_unused [Decisive c₁] [ReflCmp c₂] : tieBreak c₁ c₂ a b = c₁ a b := by
  unfold tieBreak
  cases h : c₁ a b with
  | lt => rfl
  | gt => rfl
  | eq =>
    obtain rfl := Decisive.eq_of_tie h
    exact ReflCmp.compare_self (cmp := c₂)

theorem decisive_via [Decisive cmp] {f : β → α} (hf : ∀ x y, f x = f y → x = y) :
    Decisive (via f cmp) := by
  refine ⟨fun h => ?_⟩
  apply hf
  exact Decisive.eq_of_tie (cmp := cmp) h

theorem via_nat_lt (f : β → Nat) (x y : β) : via f compare x y = .lt ↔ f x < f y := by
  simp [via, Nat.compare_eq_lt]

theorem via_succ : via (· + 1) (compare : Nat → Nat → Ordering) = compare := by
  funext m n
  simp only [via, Nat.compare_eq_ite_lt]
  grind

theorem absentLast_swap [OrientedCmp cmp] (x y : Option α) :
    absentLast cmp x y = (absentLast cmp y x).swap := by
  fun_cases absentLast cmp x y
  · rfl
  · rfl
  · rfl
  · exact OrientedCmp.eq_swap (cmp := cmp)

theorem absentLast_none (x : Option α) : (absentLast cmp x none).isLE := by
  cases x <;> simp [absentLast]

theorem absentLast_trans [TransCmp cmp] {x y z : Option α} (h₁ : absentLast cmp x y = .lt)
    (h₂ : absentLast cmp y z = .lt) : absentLast cmp x z = .lt := by
  cases x <;> cases y <;> cases z <;> simp_all [absentLast]
  exact TransCmp.lt_trans h₁ h₂

theorem decisive_absentLast [Decisive cmp] : Decisive (absentLast cmp) := by
  constructor
  intro x y h
  cases x <;> cases y <;> simp_all [absentLast]
  exact Decisive.eq_of_tie h

theorem criteria_tie (cs : List (α → α → Ordering)) :
    criteria cs a b = .eq ↔ ∀ c ∈ cs, c a b = .eq := by
  induction cs <;> simp_all [criteria]

theorem criteria_append (cs ds : List (α → α → Ordering)) :
    criteria (cs ++ ds) a b = tieBreak (criteria cs) (criteria ds) a b := by
  unfold tieBreak
  induction cs <;> simp_all [criteria, Ordering.then_assoc]

theorem criteria_reason {cs : List (α → α → Ordering)} (h : criteria cs a b = .lt) :
    ∃ c ∈ cs, c a b = .lt := by
  induction cs with
  | nil => simp [criteria] at h
  | cons c cs ih =>
    rw [criteria, Ordering.then_eq_lt] at h
    rcases h with h | ⟨_, h⟩
    · exact ⟨c, by simp, h⟩
    · simp [ih h]

theorem decisive_criteria {cs : List (α → α → Ordering)} [Decisive cmp] (h : cmp ∈ cs) :
    Decisive (criteria cs) := by
  constructor
  intro a b hab
  rw [criteria_tie] at hab
  exact Decisive.eq_of_tie (hab cmp h)

theorem better_cases (cmp : α → α → Ordering) (a b : α) :
    better cmp a b = a ∨ better cmp a b = b := by
  grind [better]

theorem better_le_left [OrientedCmp cmp] : (cmp (better cmp a b) a).isLE := by
  unfold better
  split
  · exact ReflCmp.isLE_rfl
  next h => simp [OrientedCmp.lt_of_not_isLE h]

theorem better_le_right [ReflCmp cmp] : (cmp (better cmp a b) b).isLE := by
  unfold better
  split
  · assumption
  · exact ReflCmp.isLE_rfl

theorem better_comm [OrientedCmp cmp] [Decisive cmp] : better cmp a b = better cmp b a := by
  unfold better
  rw [OrientedCmp.eq_swap (cmp := cmp) (a := b)]
  cases h : cmp a b <;> simp
  exact Decisive.eq_of_tie h

theorem champion_mem (a : α) (l : List α) : champion cmp a l ∈ a :: l := by
  induction l generalizing a with
  | nil => simp [champion]
  | cons x xs ih =>
    specialize ih (better cmp a x)
    have := better_cases cmp a x
    grind [champion]

theorem champion_append (l m : List α) :
    champion cmp a (l ++ m) = champion cmp (champion cmp a l) m := by
  induction l generalizing a <;> simp [champion, *]

theorem champion_le_seed [TransCmp cmp] (l : List α) : (cmp (champion cmp a l) a).isLE := by
  induction l generalizing a with
  | nil => exact ReflCmp.isLE_rfl
  | cons x xs ih =>
    rw [champion]
    exact TransCmp.isLE_trans ih better_le_left

theorem champion_le [TransCmp cmp] {l : List α} (h : b ∈ l) : (cmp (champion cmp a l) b).isLE := by
  induction l generalizing a with
  | nil => contradiction
  | cons x xs ih =>
    rw [champion]
    rcases List.mem_cons.mp h with rfl | h
    · exact TransCmp.isLE_trans (champion_le_seed xs) better_le_right
    · exact ih h

theorem place_le_length (l : List α) : place cmp a l ≤ l.length := by
  fun_induction place cmp a l <;> grind

theorem place_eq_zero {l : List α} : place cmp a l = 0 ↔ ∀ x ∈ l, cmp x a ≠ .lt := by
  induction l <;> grind [place]

theorem place_champion [TransCmp cmp] (l : List α) : place cmp (champion cmp a l) l = 0 := by
  rw [place_eq_zero]
  intro x hx
  apply OrientedCmp.not_lt_of_isLE
  exact champion_le hx

theorem place_mono [TransCmp cmp] (h : (cmp a b).isLE) (l : List α) :
    place cmp a l ≤ place cmp b l := by
  induction l with
  | nil => simp [place]
  | cons x xs ih =>
    have : cmp x a = .lt → cmp x b = .lt := fun hx => TransCmp.lt_of_lt_of_isLE hx h
    grind [place]

theorem place_tie [TransCmp cmp] (h : cmp a b = .eq) (l : List α) :
    place cmp a l = place cmp b l := by
  apply Nat.le_antisymm
  · apply place_mono
    simp [h]
  · apply place_mono
    simp [OrientedCmp.eq_symm h]

theorem place_perm {l m : List α} (h : l.Perm m) : place cmp a l = place cmp a m := by
  induction h <;> grind [place]

theorem confine_ne_gt [OrientedCmp cmp] {lo hi : α} (h : cmp lo hi = .lt) :
    cmp (confine cmp lo hi a) hi ≠ .gt := by
  have : cmp hi hi = .eq := ReflCmp.compare_self
  grind [confine]

theorem confine_idem [OrientedCmp cmp] {lo hi : α} (h : cmp lo hi = .lt) :
    confine cmp lo hi (confine cmp lo hi a) = confine cmp lo hi a := by
  have := OrientedCmp.gt_of_lt h
  grind [confine]

theorem Ladder.lower [TransCmp cmp] {l : List α} (h : Ladder cmp b l) (hab : cmp a b = .lt) :
    Ladder cmp a l := by
  cases h with
  | top => constructor
  | rung hb hl => exact .rung (TransCmp.lt_trans hab hb) hl

theorem Ladder.lt_of_mem [TransCmp cmp] {l : List α} (h : Ladder cmp a l) (hc : c ∈ l) :
    cmp a c = .lt := by
  induction h with
  | top => simp at hc
  | rung hab _ ih =>
    rcases List.mem_cons.mp hc with rfl | hc
    · exact hab
    · exact TransCmp.lt_trans hab (ih hc)

theorem Ladder.not_mem [TransCmp cmp] {l : List α} (h : Ladder cmp a l) : a ∉ l := by
  intro ha
  have := h.lt_of_mem ha
  simp [ReflCmp.compare_self] at this

theorem Ladder.distinct [TransCmp cmp] {l : List α} (h : Ladder cmp a l) : l.Nodup := by
  induction h with
  | top => simp
  | rung _ hl ih =>
    rw [List.nodup_cons]
    exact ⟨hl.not_mem, ih⟩

theorem Ladder.refine {l : List α} (h : Ladder c₁ a l) : Ladder (tieBreak c₁ c₂) a l := by
  induction h with
  | top => constructor
  | rung hab _ ih =>
    refine .rung ?_ ih
    simp [tieBreak, hab]

end Ranking
