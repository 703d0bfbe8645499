/-! Loops over two arrays at once: combining, weaving, scalar products and distances. -/

namespace Lockstep

def combineLoop (f : α → β → γ) (a : Array α) (b : Array β) (out : Array γ) : Array γ :=
  if h : out.size < a.size ∧ out.size < b.size then
    combineLoop f a b (out.push (f a[out.size] b[out.size]))
  else out
termination_by a.size - out.size

def combine (f : α → β → γ) (a : Array α) (b : Array β) : Array γ := combineLoop f a b #[]

def weave (a b : Array α) (i : Nat) (out : Array α) : Array α :=
  if h : i < a.size ∧ i < b.size then weave a b (i + 1) ((out.push a[i]).push b[i]) else out
termination_by a.size - i

def inner (a b : Array Int) (i : Nat) : Int :=
  if h : i < a.size ∧ i < b.size then a[i] * b[i] + inner a b (i + 1) else 0
termination_by a.size - i

def mismatches [DecidableEq α] (a b : Array α) : Nat → Nat
  | 0 => 0
  | n + 1 => mismatches a b n + if a[n]? = b[n]? then 0 else 1

def dominated (a b : Array Nat) (i : Nat) : Bool :=
  if h : i < a.size ∧ i < b.size then a[i] ≤ b[i] && dominated a b (i + 1) else true
termination_by a.size - i

theorem combineLoop_size (f : α → β → γ) (a : Array α) (b : Array β) (out : Array γ) :
    (combineLoop f a b out).size = max out.size (min a.size b.size) := by
  fun_induction combineLoop f a b out <;> grind

@[simp] theorem combine_size (f : α → β → γ) (a : Array α) (b : Array β) :
    (combine f a b).size = min a.size b.size := by
  simp [combine, combineLoop_size]

theorem combineLoop_old (f : α → β → γ) (a : Array α) (b : Array β) (out : Array γ)
    (h : k < out.size) : (combineLoop f a b out)[k]? = out[k]? := by
  fun_induction combineLoop f a b out <;> grind

theorem weave_size (a b : Array α) (i : Nat) (out : Array α) :
    (weave a b i out).size = out.size + 2 * (min a.size b.size - i) := by
  fun_induction weave a b i out <;> grind

theorem weave_old (a b : Array α) (i : Nat) (out : Array α) (h : k < out.size) :
    (weave a b i out)[k]? = out[k]? := by
  fun_induction weave a b i out with
  | case1 i out _ ih =>
    rw [ih (by grind)]
    grind
  | case2 => rfl

theorem weave_even {a b out : Array α} (ho : out.size = 2 * i) (hi : i ≤ k) (ha : k < a.size)
    (hb : k < b.size) : (weave a b i out)[2 * k]? = some a[k] := by
  fun_induction weave a b i out with
  | case1 i out _ ih =>
    by_cases e : i = k
    · rw [weave_old _ _ _ _ (by grind)]
      grind
    · apply ih <;> grind
  | case2 => omega

theorem weave_odd {a b out : Array α} (ho : out.size = 2 * i) (hi : i ≤ k) (ha : k < a.size)
    (hb : k < b.size) : (weave a b i out)[2 * k + 1]? = some b[k] := by
  fun_induction weave a b i out <;> grind [weave_old]

theorem weave_prefix (a b : Array α) (i : Nat) (p out : Array α) :
    weave a b i (p ++ out) = p ++ weave a b i out := by
  fun_induction weave a b i out with
  | case1 i out h ih =>
    rw [weave, dif_pos h, ← ih]
    simp
  | case2 i out h => rw [weave, dif_neg h]

theorem weave_source {a b out : Array α} (h : x ∈ weave a b i out) : x ∈ out ∨ x ∈ a ∨ x ∈ b := by
  fun_induction weave a b i out <;> grind

theorem weave_has_left {a b : Array α} (hs : a.size ≤ b.size) (h : x ∈ a) :
    x ∈ weave a b 0 #[] := by
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem h
  apply Array.mem_of_getElem? (i := 2 * k)
  exact weave_even rfl (Nat.zero_le k) hk (by omega)

theorem inner_comm (a b : Array Int) (i : Nat) : inner a b i = inner b a i := by
  fun_induction inner a b i with
  | case1 i h ih =>
    rw [inner.eq_def b a i, dif_pos h.symm, ih, Int.mul_comm]
  | case2 i h =>
    unfold inner
    grind

theorem inner_done {a b : Array Int} (h : a.size ≤ i) : inner a b i = 0 := by
  rw [inner]
  grind

theorem inner_zeros {a b : Array Int} (h : ∀ x ∈ a, x = 0) (i : Nat) : inner a b i = 0 := by
  fun_induction inner a b i with
  | case1 i hi ih =>
    have := h a[i] (by simp)
    simp [this, ih]
  | case2 => rfl

theorem inner_scale (c : Int) (a b : Array Int) (i : Nat) :
    inner (a.map (c * ·)) b i = c * inner a b i := by
  fun_induction inner a b i <;> rw [inner] <;> grind

theorem inner_scale_right (c : Int) (a b : Array Int) (i : Nat) :
    inner a (b.map (c * ·)) i = c * inner a b i := by
  rw [inner_comm, inner_scale, inner_comm]

theorem inner_nonneg {a b : Array Int} (ha : ∀ x ∈ a, 0 ≤ x) (hb : ∀ y ∈ b, 0 ≤ y) (i : Nat) :
    0 ≤ inner a b i := by
  fun_induction inner a b i with
  | case1 i h ih =>
    have := Int.mul_nonneg (ha a[i] (by simp)) (hb b[i] (by simp))
    omega
  | case2 => omega

theorem inner_push {a b : Array Int} (h : a.size = b.size) (hi : i ≤ a.size) :
    inner (a.push x) (b.push y) i = inner a b i + x * y := by
  fun_induction inner a b i with
  | case1 i hlt ih =>
    rw [inner, ih (by omega)]
    grind
  | case2 i hge =>
    rw [inner, inner_done (by grind)]
    grind

section

variable {α : Type} [DecidableEq α] (a b c : Array α) (n : Nat)

theorem mismatches_self : mismatches a a n = 0 := by
  induction n <;> simp_all [mismatches]

theorem mismatches_symm : mismatches a b n = mismatches b a n := by
  induction n <;> grind [mismatches]

theorem mismatches_le : mismatches a b n ≤ n := by
  induction n with
  | zero => simp [mismatches]
  | succ n ih =>
    rw [mismatches]
    split <;> omega

theorem mismatches_triangle : mismatches a c n ≤ mismatches a b n + mismatches b c n := by
  induction n with
  | zero => simp [mismatches]
  | succ n ih =>
    simp only [mismatches]
    grind

theorem mismatches_zero_iff : mismatches a b n = 0 ↔ ∀ k < n, a[k]? = b[k]? := by
  induction n with
  | zero => simp [mismatches]
  | succ n ih =>
    rw [Nat.forall_lt_succ_right, ← ih]
    simp [mismatches]

theorem eq_of_no_mismatch (h : mismatches a b (max a.size b.size) = 0) : a = b := by
  rw [mismatches_zero_iff] at h
  apply Array.ext_getElem?
  intro k
  specialize h k
  grind

theorem mismatches_write (i : Nat) (v : α) : mismatches a (a.setIfInBounds i v) n ≤ 1 := by
  suffices mismatches a (a.setIfInBounds i v) n ≤ if i < n then 1 else 0 by grind
  induction n <;> grind [mismatches]

theorem mismatches_after_write (i : Nat) (v : α) :
    mismatches a (b.setIfInBounds i v) n ≤ mismatches a b n + 1 := by
  have := mismatches_triangle a b (b.setIfInBounds i v) n
  have := mismatches_write b n i v
  omega

theorem mismatches_map (f : α → α) : mismatches (a.map f) (b.map f) n ≤ mismatches a b n := by
  induction n with
  | zero => simp [mismatches]
  | succ n ih =>
    simp only [mismatches, Array.getElem?_map]
    grind

end

theorem dominated_get {a b : Array Nat} (h : dominated a b i) (hi : i ≤ k) (ha : k < a.size)
    (hb : k < b.size) : a[k] ≤ b[k] := by
  fun_induction dominated a b i <;> grind

theorem dominated_intro {a b : Array Nat}
    (h : ∀ k (ha : k < a.size) (hb : k < b.size), a[k] ≤ b[k]) (i : Nat) : dominated a b i := by
  fun_induction dominated a b i <;> simp_all

theorem dominated_refl (a : Array Nat) : dominated a a i := by
  apply dominated_intro
  simp

theorem dominated_trans {a b c : Array Nat} (hs : a.size ≤ b.size) (h₁ : dominated a b 0)
    (h₂ : dominated b c 0) : dominated a c 0 := by
  apply dominated_intro
  intro k ha hc
  have := dominated_get h₁ (Nat.zero_le k) ha (by omega)
  have := dominated_get h₂ (Nat.zero_le k) (by omega) hc
  omega

theorem dominated_antisymm {a b : Array Nat} (hs : a.size = b.size) (h₁ : dominated a b 0)
    (h₂ : dominated b a 0) : a = b := by
  ext k ha hb
  · exact hs
  · apply Nat.le_antisymm
    · exact dominated_get h₁ (Nat.zero_le k) ha hb
    · exact dominated_get h₂ (Nat.zero_le k) hb ha

theorem not_dominated {a b : Array Nat} (h : dominated a b i = false) :
    ∃ k, ∃ (ha : k < a.size) (hb : k < b.size), b[k] < a[k] := by
  fun_induction dominated a b i with
  | case1 i hi ih =>
    by_cases hle : a[i] ≤ b[i]
    · exact ih (by simpa [hle] using h)
    · exact ⟨i, hi.1, hi.2, by omega⟩
  | case2 => contradiction

end Lockstep
