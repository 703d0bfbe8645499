/-! Common subsequences by dynamic programming, a greedy subsequence test and mismatch counts. -/

namespace Align

variable {α : Type} [DecidableEq α]

def lcsLen : List α → List α → Nat
  | [], _ => 0
  | _, [] => 0
  | x :: xs, y :: ys =>
    if x = y then lcsLen xs ys + 1 else max (lcsLen xs (y :: ys)) (lcsLen (x :: xs) ys)

def embeds : List α → List α → Bool
  | [], _ => true
  | _, [] => false
  | x :: xs, y :: ys => if x = y then embeds xs ys else embeds (x :: xs) ys

def mismatches : List α → List α → Nat
  | [], ys => ys.length
  | xs, [] => xs.length
  | x :: xs, y :: ys => mismatches xs ys + if x = y then 0 else 1

def mismatchLoop (n : Nat) : List α → List α → Nat
  | x :: xs, y :: ys => mismatchLoop (if x = y then n else n + 1) xs ys
  | xs, ys => n + xs.length + ys.length

def indels (a b : List α) : Nat := a.length + b.length - 2 * lcsLen a b

theorem lcsLen_nil (a : List α) : lcsLen a [] = 0 := by
  cases a <;> simp [lcsLen]

theorem lcsLen_comm (a b : List α) : lcsLen a b = lcsLen b a := by
  fun_induction lcsLen a b <;> grind [lcsLen, lcsLen_nil]

theorem lcsLen_le_left (a b : List α) : lcsLen a b ≤ a.length := by
  fun_induction lcsLen a b <;> grind

theorem lcsLen_le_right (a b : List α) : lcsLen a b ≤ b.length := by
  rw [lcsLen_comm]
  apply lcsLen_le_left

theorem lcsLen_self (a : List α) : lcsLen a a = a.length := by
  induction a <;> simp [lcsLen, *]

theorem lcsLen_stem (p a b : List α) : lcsLen (p ++ a) (p ++ b) = p.length + lcsLen a b := by
  induction p <;> grind [lcsLen]

theorem lcsLen_attained (a b : List α) :
    ∃ s : List α, s.Sublist a ∧ s.Sublist b ∧ s.length = lcsLen a b := by
  fun_induction lcsLen a b with
  | case1 => exact ⟨[], by simp⟩
  | case2 => exact ⟨[], by simp⟩
  | case3 xs y ys ih =>
    obtain ⟨s, hs⟩ := ih
    refine ⟨y :: s, ?_⟩
    simpa using hs
  | case4 x xs y ys h ih1 ih2 =>
    obtain ⟨s, s1, s2, e⟩ := ih1
    obtain ⟨t, t1, t2, f⟩ := ih2
    by_cases c : s.length ≤ t.length
    · exact ⟨t, t1, t2.cons y, by omega⟩
    · exact ⟨s, s1.cons x, s2, by omega⟩

theorem lcsLen_optimal {s a b : List α} (ha : s.Sublist a) (hb : s.Sublist b) :
    s.length ≤ lcsLen a b := by
  fun_induction lcsLen a b generalizing s with
  | case1 => simp_all
  | case2 => simp_all
  | case3 xs y ys ih =>
    have := ih ha.tail hb.tail
    grind
  | case4 x xs y ys h ih1 ih2 =>
    cases ha with
    | cons _ ha => grind
    | cons_cons _ ha => grind

theorem lcsLen_mono {a a' : List α} (b : List α) (h : a.Sublist a') : lcsLen a b ≤ lcsLen a' b := by
  obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
  rw [← e]
  exact lcsLen_optimal (ha.trans h) hb

theorem lcsLen_append (a b c d : List α) : lcsLen a b + lcsLen c d ≤ lcsLen (a ++ c) (b ++ d) := by
  obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
  obtain ⟨t, hc, hd, f⟩ := lcsLen_attained c d
  have := lcsLen_optimal (ha.append hc) (hb.append hd)
  grind

theorem lcsLen_le_reverse (a b : List α) : lcsLen a b ≤ lcsLen a.reverse b.reverse := by
  obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
  simpa [e] using lcsLen_optimal ha.reverse hb.reverse

theorem lcsLen_reverse (a b : List α) : lcsLen a.reverse b.reverse = lcsLen a b := by
  refine Nat.le_antisymm ?_ (lcsLen_le_reverse a b)
  simpa using lcsLen_le_reverse a.reverse b.reverse

theorem lcsLen_ending (p a b : List α) : lcsLen (a ++ p) (b ++ p) = p.length + lcsLen a b := by
  rw [← lcsLen_reverse]
  simp [lcsLen_stem, lcsLen_reverse]

theorem lcsLen_full {a b : List α} : lcsLen a b = a.length ↔ a.Sublist b := by
  constructor
  · intro h
    obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
    rwa [← ha.eq_of_length (by omega)]
  · intro h
    apply Nat.le_antisymm (lcsLen_le_left a b)
    exact lcsLen_optimal (List.Sublist.refl a) h

theorem lcsLen_pos {a b : List α} : 0 < lcsLen a b ↔ ∃ x, x ∈ a ∧ x ∈ b := by
  constructor
  · intro h
    obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
    obtain ⟨x, hx⟩ := List.exists_mem_of_length_pos (e ▸ h)
    exact ⟨x, ha.subset hx, hb.subset hx⟩
  · rintro ⟨x, ha, hb⟩
    apply lcsLen_optimal (s := [x]) <;> simpa

theorem lcsLen_map (f : α → α) (a b : List α) : lcsLen a b ≤ lcsLen (a.map f) (b.map f) := by
  obtain ⟨s, ha, hb, e⟩ := lcsLen_attained a b
  simpa [e] using lcsLen_optimal (ha.map f) (hb.map f)

theorem embeds_iff {a b : List α} : embeds a b ↔ a.Sublist b := by
  fun_induction embeds a b <;> grind

theorem embeds_trans {a b c : List α} (h : embeds a b) (g : embeds b c) : embeds a c := by
  rw [embeds_iff] at *
  exact h.trans g

theorem embeds_eq_lcs (a b : List α) : embeds a b = (lcsLen a b == a.length) := by
  rw [Bool.eq_iff_iff]
  simp [embeds_iff, lcsLen_full]

theorem indels_comm (a b : List α) : indels a b = indels b a := by
  unfold indels
  rw [lcsLen_comm, Nat.add_comm]

theorem indels_zero {a b : List α} : indels a b = 0 ↔ a = b := by
  constructor
  · intro h
    have := lcsLen_le_left a b
    have := lcsLen_le_right a b
    unfold indels at h
    have hs : a.Sublist b := lcsLen_full.mp (by omega)
    exact hs.eq_of_length (by omega)
  · grind [indels, lcsLen_self]

theorem indels_parity (a b : List α) : indels a b % 2 = (a.length + b.length) % 2 := by
  have := lcsLen_le_left a b
  have := lcsLen_le_right a b
  grind [indels]

theorem indels_insert (x : α) (a : List α) : indels a (x :: a) = 1 := by
  have := lcsLen_full.mpr (List.sublist_cons_self x a)
  grind [indels]

theorem mismatches_nil (a : List α) : mismatches a [] = a.length := by
  cases a <;> simp [mismatches]

theorem mismatches_zero {a b : List α} : mismatches a b = 0 ↔ a = b := by
  fun_induction mismatches a b <;> grind [List.length_eq_zero_iff]

theorem mismatches_comm (a b : List α) : mismatches a b = mismatches b a := by
  induction a generalizing b <;> cases b <;> grind [mismatches]

theorem mismatches_gap (a b : List α) : a.length ≤ mismatches a b + b.length := by
  fun_induction mismatches a b <;> grind

theorem mismatchLoop_zero (a b : List α) : mismatchLoop 0 a b = mismatches a b := by
  suffices h : ∀ n, mismatchLoop n a b = n + mismatches a b by simp [h]
  induction a generalizing b <;> cases b <;> grind [mismatches, mismatchLoop]

theorem mismatches_append {a b : List α} (c d : List α) (h : a.length = b.length) :
    mismatches (a ++ c) (b ++ d) = mismatches a b + mismatches c d := by
  induction a generalizing b <;> cases b <;> grind [mismatches]

theorem mismatches_set (a : List α) (i : Nat) (x : α) : mismatches (a.set i x) a ≤ 1 := by
  induction a generalizing i with
  | nil => simp [mismatches]
  | cons y a ih => cases i <;> grind [mismatches, mismatches_zero]

end Align
