/-! Sets of naturals as ascending chains of separated half-open spans. -/

inductive Spans where
  | done
  | span (lo hi : Nat) (rest : Spans)

namespace Spans

def Has : Spans → Nat → Prop
  | done, _ => False
  | span lo hi s, x => (lo ≤ x ∧ x < hi) ∨ s.Has x

def From : Nat → Spans → Prop
  | _, done => True
  | b, span lo hi s => b ≤ lo ∧ lo < hi ∧ From (hi + 1) s

def test : Spans → Nat → Bool
  | done, _ => false
  | span lo hi s, x => if x < lo then false else if x < hi then true else s.test x

def card : Spans → Nat
  | done => 0
  | span lo hi s => hi - lo + s.card

def pieces : Spans → Nat
  | done => 0
  | span _ _ s => s.pieces + 1

def elems : Spans → List Nat
  | done => []
  | span lo hi s => List.range' lo (hi - lo) ++ s.elems

def cover (a b : Nat) : Spans → Spans
  | done => span a b done
  | span lo hi s =>
    if b < lo then span a b (span lo hi s)
    else if hi < a then span lo hi (cover a b s)
    else cover (min a lo) (max b hi) s

def under (c : Nat) : Spans → Spans
  | done => done
  | span lo hi s =>
    if c ≤ lo then done else if c ≤ hi then span lo c done else span lo hi (under c s)

def above (c : Nat) : Spans → Spans
  | done => done
  | span lo hi s => if hi ≤ c then above c s else span (max lo c) hi s

def shift (d : Nat) : Spans → Spans
  | done => done
  | span lo hi s => span (lo + d) (hi + d) (shift d s)

def union : Spans → Spans → Spans
  | done, t => t
  | span lo hi s, t => union s (cover lo hi t)

def nextFree (x : Nat) : Spans → Nat
  | done => x
  | span lo hi s => if x < lo then x else if x < hi then hi else nextFree x s

def firstFit (n : Nat) : Spans → Option Nat
  | done => none
  | span lo hi s => if lo + n ≤ hi then some lo else firstFit n s

def window (a b : Nat) (s : Spans) : Spans := under b (above a s)

variable {s t : Spans} {a b c m x : Nat}

theorem From.weaken (h : From b s) (hab : a ≤ b) : From a s := by
  cases s <;> grind [From]

theorem From.tail (h : From m (span a b s)) : From m s := by
  obtain ⟨h₁, h₂, h₃⟩ := h
  apply h₃.weaken
  omega

theorem From.le_of_has (h : From b s) (hx : s.Has x) : b ≤ x := by
  induction s generalizing b <;> grind [From, Has]

theorem From.not_has (h : From b s) (hx : x < b) : ¬s.Has x := by
  intro hs
  have := h.le_of_has hs
  omega

theorem has_start (h : From m (span a b s)) : (span a b s).Has a := by
  left
  exact ⟨Nat.le_refl a, h.2.1⟩

theorem not_has_stop (h : From m (span a b s)) : ¬(span a b s).Has b := by
  rintro (h' | h')
  · omega
  · exact h.2.2.not_has (by omega) h'

theorem eq_done_of_empty (h : From m s) (he : ∀ x, ¬s.Has x) : s = done := by
  cases s with
  | done => rfl
  | span lo hi s => exact absurd (has_start h) (he lo)

theorem has_of_test (h : s.test x) : s.Has x := by
  fun_induction test s x <;> grind [Has]

theorem test_iff (h : From m s) : s.test x ↔ s.Has x := by
  induction s generalizing m with
  | done => simp [test, Has]
  | span lo hi s ih =>
    obtain ⟨_, h₂, h₃⟩ := h
    have := h₃.le_of_has (x := x)
    specialize ih h₃
    grind [test, Has]

theorem mem_elems : x ∈ s.elems ↔ s.Has x := by
  induction s with
  | done => simp [elems, Has]
  | span lo hi s ih =>
    simp only [elems, Has, List.mem_append, List.mem_range'_1, ih]
    grind

theorem length_elems (s : Spans) : s.elems.length = s.card := by
  induction s <;> simp [elems, card, *]

theorem card_pos (h : s.Has x) : 0 < s.card := by
  rw [← length_elems]
  exact List.length_pos_of_mem (mem_elems.mpr h)

theorem pieces_le_card (h : From m s) : s.pieces ≤ s.card := by
  induction s generalizing m <;> grind [From, pieces, card]

theorem elems_ascending (h : From m s) : s.elems.Pairwise (· < ·) := by
  induction s generalizing m with
  | done => simp [elems]
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    rw [elems, List.pairwise_append]
    refine ⟨List.pairwise_lt_range', ih hs, ?_⟩
    intro x hx y hy
    have := hs.le_of_has (mem_elems.mp hy)
    grind

theorem elems_nodup (h : From m s) : s.elems.Nodup := by
  apply (elems_ascending h).imp
  omega

theorem has_cover : (cover a b s).Has x ↔ (a ≤ x ∧ x < b) ∨ s.Has x := by
  fun_induction cover a b s <;> grind [Has]

theorem from_cover (h : From m s) (hm : m ≤ a) (hab : a < b) : From m (cover a b s) := by
  fun_induction cover a b s generalizing m with
  | case1 => simp_all [From]
  | case2 => grind [From]
  | case3 => grind [From]
  | case4 a b lo hi s _ _ ih =>
    have := h.1
    apply ih h.tail <;> omega

theorem pieces_cover : (cover a b s).pieces ≤ s.pieces + 1 := by
  fun_induction cover a b s <;> grind [pieces]

theorem cover_ne_done : cover a b s ≠ done := by
  fun_induction cover a b s <;> simp_all

theorem test_cover (h : From 0 s) (h₁ : a ≤ x) (h₂ : x < b) : (cover a b s).test x := by
  have hw : From 0 (cover a b s) := from_cover h (by omega) (by omega)
  rw [test_iff hw, has_cover]
  exact .inl ⟨h₁, h₂⟩

theorem lt_of_has_under (h : (under c s).Has x) : x < c := by
  fun_induction under c s <;> grind [Has]

theorem has_under (h : From m s) : (under c s).Has x ↔ s.Has x ∧ x < c := by
  induction s generalizing m with
  | done => simp [under, Has]
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    have := hs.le_of_has (x := x)
    have := ih hs
    unfold under
    grind [Has]

theorem has_above (h : From m s) : (above c s).Has x ↔ s.Has x ∧ c ≤ x := by
  induction s generalizing m with
  | done => simp [above, Has]
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    rw [above]
    split
    · rw [ih hs]
      grind [Has]
    · have := hs.le_of_has (x := x)
      grind [Has]

theorem from_under (h : From m s) : From m (under c s) := by
  fun_induction under c s generalizing m <;> grind [From]

theorem from_above (h : From m s) : From c (above c s) := by
  induction s generalizing m with
  | done => trivial
  | span lo hi s ih =>
    unfold above
    split
    · exact ih h.tail
    · grind [From]

theorem above_eq_self (h : From c s) : above c s = s := by
  cases s <;> grind [above, From]

theorem above_idem (h : From m s) : above c (above c s) = above c s := by
  apply above_eq_self
  exact from_above h

theorem under_eq_done (h : From m s) (hc : c ≤ m) : under c s = done := by
  cases s <;> grind [under, From]

theorem under_idem : under c (under c s) = under c s := by
  fun_induction under c s <;> grind [under]

theorem card_split (h : From m s) : (under c s).card + (above c s).card = s.card := by
  induction s generalizing m with
  | done => rfl
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    have h₁ := ih hs
    have h₂ : c ≤ hi + 1 → under c s = done := under_eq_done hs
    simp only [under, above]
    grind [card]

theorem card_under_le (h : From m s) : (under c s).card ≤ c - m := by
  fun_induction under c s generalizing m <;> grind [From, card]

theorem has_window (h : From m s) : (window a b s).Has x ↔ s.Has x ∧ a ≤ x ∧ x < b := by
  rw [window, has_under (from_above h), has_above h]
  exact and_assoc

theorem card_window (h : From m s) : (window a b s).card ≤ b - a := by
  unfold window
  exact card_under_le (from_above h)

theorem has_shift (d : Nat) : (shift d s).Has (x + d) ↔ s.Has x := by
  induction s <;> simp_all [shift, Has]

theorem has_shift_iff (d : Nat) : (shift d s).Has x ↔ ∃ y, s.Has y ∧ x = y + d := by
  constructor
  · intro h
    have hd : d ≤ x := by induction s <;> grind [shift, Has]
    refine ⟨x - d, ?_, by omega⟩
    rwa [← has_shift d, Nat.sub_add_cancel hd]
  · rintro ⟨y, hy, rfl⟩
    rwa [has_shift]

theorem from_shift (d : Nat) (h : From m s) : From (m + d) (shift d s) := by
  induction s generalizing m with
  | done => trivial
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    refine ⟨by omega, by omega, ?_⟩
    apply (ih hs).weaken
    omega

theorem card_shift (d : Nat) : (shift d s).card = s.card := by
  induction s <;> grind [shift, card]

theorem shift_shift : shift a (shift b s) = shift (b + a) s := by
  induction s <;> simp [shift, Nat.add_assoc, *]

theorem has_union : (union s t).Has x ↔ s.Has x ∨ t.Has x := by
  induction s generalizing t with
  | done => simp [union, Has]
  | span lo hi s ih =>
    rw [union, ih, has_cover]
    grind [Has]

theorem from_union (hs : From m s) (ht : From m t) : From m (union s t) := by
  induction s generalizing t with
  | done => exact ht
  | span lo hi s ih =>
    apply ih hs.tail
    exact from_cover ht hs.1 hs.2.1

theorem pieces_union : (union s t).pieces ≤ s.pieces + t.pieces := by
  fun_induction union s t <;> grind [pieces, pieces_cover]

theorem test_union (hs : From m s) (ht : From m t) :
    (union s t).test x = (s.test x || t.test x) := by
  rw [Bool.eq_iff_iff, test_iff (from_union hs ht), has_union]
  simp [test_iff hs, test_iff ht]

theorem le_nextFree : x ≤ nextFree x s := by
  fun_induction nextFree x s <;> omega

theorem not_has_nextFree (h : From m s) : ¬s.Has (nextFree x s) := by
  induction s generalizing m with
  | done => simp [Has]
  | span lo hi s ih =>
    obtain ⟨_, _, hs⟩ := h
    have h₁ := hs.le_of_has (x := x)
    have h₂ := hs.le_of_has (x := hi)
    have h₃ : x ≤ nextFree x s := le_nextFree
    grind [nextFree, Has]

theorem has_before_nextFree (h₁ : x ≤ a) (h₂ : a < nextFree x s) : s.Has a := by
  fun_induction nextFree x s <;> grind [Has]

theorem nextFree_eq_self (h : From m s) : nextFree x s = x ↔ ¬s.Has x := by
  constructor
  · intro e
    rw [← e]
    exact not_has_nextFree h
  · intro hx
    have h₁ : x ≤ nextFree x s := le_nextFree
    have h₂ := has_before_nextFree (s := s) (Nat.le_refl x)
    grind

theorem exists_free (h : From m s) (x : Nat) : ∃ y, x ≤ y ∧ ¬s.Has y := by
  refine ⟨nextFree x s, le_nextFree, ?_⟩
  exact not_has_nextFree h

theorem firstFit_has {n : Nat} (h : firstFit n s = some a) (hx : x < n) : s.Has (a + x) := by
  fun_induction firstFit n s <;> grind [Has]

theorem firstFit_none {n : Nat} (h : s.card < n) : firstFit n s = none := by
  induction s with
  | done => rfl
  | span lo hi s ih =>
    rw [card] at h
    rw [firstFit, if_neg (by omega)]
    apply ih
    omega

theorem firstFit_ge {n : Nat} (hw : From m s) (hn : 0 < n) (h : firstFit n s = some a) : m ≤ a := by
  have := firstFit_has h hn
  exact hw.le_of_has this

end Spans
