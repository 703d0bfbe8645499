/-! Positions in a row of cells with positive widths, and the boundaries between the cells. -/

structure Cell where
  code : Nat
  extra : Nat

def Cell.width (c : Cell) : Nat := c.extra + 1

namespace Row

def extent : List Cell → Nat
  | [] => 0
  | c :: cs => extent cs + c.width

def cellAtAux : List Cell → Nat → Nat → Option Cell
  | [], _, _ => none
  | c :: cs, i, p => if i = p then some c else cellAtAux cs (i + c.width) p

def cellAt (r : List Cell) (p : Nat) : Option Cell := cellAtAux r 0 p

def stepRight (r : List Cell) (p : Nat) : Nat :=
  match cellAt r p with
  | some c => p + c.width
  | none => p

def cutAux : List Cell → Nat → Nat → List Cell
  | [], _, _ => []
  | c :: cs, i, p => if i = p then [] else c :: cutAux cs (i + c.width) p

def cut (r : List Cell) (p : Nat) : List Cell := cutAux r 0 p

inductive Boundary : List Cell → Nat → Prop
  | mk (l r : List Cell) : Boundary (l ++ r) (extent l)

theorem width_pos (c : Cell) : 0 < c.width := by
  simp [Cell.width]

@[simp] theorem extent_nil : extent [] = 0 := by
  rfl

@[simp] theorem extent_cons (c cs) : extent (c :: cs) = extent cs + c.width := by
  rfl

@[simp] theorem extent_append (l r) : extent (l ++ r) = extent l + extent r := by
  induction l <;> grind [extent]

@[simp] theorem extent_reverse (l : List Cell) : extent l.reverse = extent l := by
  induction l <;> simp_all

theorem extent_reverseAux (l r : List Cell) : extent (l.reverseAux r) = extent l + extent r := by
  rw [List.reverseAux_eq, extent_append, extent_reverse]

theorem length_le_extent (l : List Cell) : l.length ≤ extent l := by
  induction l <;> grind [extent, Cell.width]

theorem extent_eq_zero {l} : extent l = 0 ↔ l = [] := by
  cases l <;> simp [Cell.width]

theorem extent_le_of_prefix {l r} (h : l <+: r) : extent l ≤ extent r := by
  obtain ⟨t, rfl⟩ := h
  simp

theorem extent_take_le (l : List Cell) (n) : extent (l.take n) ≤ extent l := by
  exact extent_le_of_prefix (List.take_prefix n l)

theorem cellAtAux_append (l r : List Cell) (i : Nat) :
    cellAtAux (l ++ r) i (i + extent l) = r.head? := by
  induction l generalizing i with
  | nil => cases r <;> simp [cellAtAux]
  | cons c l ih =>
    have := ih (i + c.width)
    grind [cellAtAux, extent, Cell.width]

theorem cellAt_append (l r) : cellAt (l ++ r) (extent l) = r.head? := by
  simpa [cellAt] using cellAtAux_append l r 0

theorem cellAt_zero (r) : cellAt r 0 = r.head? := by
  simpa using cellAt_append [] r

theorem cellAt_extent (l) : cellAt l (extent l) = none := by
  simpa using cellAt_append l []

theorem cellAt_middle (l c r) : cellAt (l ++ c :: r) (extent l) = some c := by
  rw [cellAt_append, List.head?_cons]

theorem cellAt_second (c r) : cellAt (c :: r) c.width = r.head? := by
  simpa using cellAt_append [c] r

theorem stepRight_middle (l c r) : stepRight (l ++ c :: r) (extent l) = extent l + c.width := by
  simp only [stepRight, cellAt_middle]

theorem stepRight_zero (c r) : stepRight (c :: r) 0 = c.width := by
  simpa using stepRight_middle [] c r

theorem stepRight_extent (l) : stepRight l (extent l) = extent l := by
  rw [stepRight, cellAt_extent]

theorem le_stepRight (r p) : p ≤ stepRight r p := by
  unfold stepRight
  split <;> omega

theorem cutAux_append (l r : List Cell) (i : Nat) : cutAux (l ++ r) i (i + extent l) = l := by
  induction l generalizing i with
  | nil => cases r <;> simp [cutAux]
  | cons c l ih =>
    have := ih (i + c.width)
    grind [cutAux, extent, Cell.width]

theorem cut_append (l r) : cut (l ++ r) (extent l) = l := by
  simpa [cut] using cutAux_append l r 0

theorem cut_zero (r) : cut r 0 = [] := by
  exact cut_append [] r

theorem cut_extent (l) : cut l (extent l) = l := by
  simpa using cut_append l []

theorem cutAux_prefix (r i p) : cutAux r i p <+: r := by
  fun_induction cutAux r i p <;> simp_all

theorem cut_prefix (r p) : cut r p <+: r := by
  apply cutAux_prefix

theorem left_eq_of_extent {a b c d} (h : a ++ b = c ++ d) (e : extent a = extent c) : a = c := by
  rw [← cut_append a b, h, e, cut_append]

namespace Boundary

theorem zero (r) : Boundary r 0 := by
  exact mk [] r

theorem last (r) : Boundary r (extent r) := by
  simpa using mk r []

theorem exists_split {s p} (h : Boundary s p) : ∃ l r, s = l ++ r ∧ p = extent l := by
  obtain ⟨l, r⟩ := h
  exact ⟨l, r, rfl, rfl⟩

theorem le_extent {s p} (h : Boundary s p) : p ≤ extent s := by
  obtain ⟨l, r⟩ := h
  simp

theorem eq_zero {p} (h : Boundary [] p) : p = 0 := by
  simpa using h.le_extent

theorem append_right {s p} (h : Boundary s p) (t) : Boundary (s ++ t) p := by
  obtain ⟨l, r⟩ := h
  simpa using mk l (r ++ t)

theorem append_left {s p} (h : Boundary s p) (t) : Boundary (t ++ s) (extent t + p) := by
  obtain ⟨l, r⟩ := h
  simpa using mk (t ++ l) r

theorem cons {s p} (h : Boundary s p) (c) : Boundary (c :: s) (c.width + p) := by
  simpa using h.append_left [c]

theorem mirror {s p} (h : Boundary s p) : Boundary s.reverse (extent s - p) := by
  obtain ⟨l, r⟩ := h
  simpa using mk r.reverse l.reverse

theorem of_mirror {s : List Cell} {p} (h : Boundary s.reverse p) : Boundary s (extent s - p) := by
  simpa using h.mirror

theorem extent_cut {s p} (h : Boundary s p) : extent (cut s p) = p := by
  obtain ⟨l, r⟩ := h
  rw [cut_append]

theorem of_prefix {l s} (h : l <+: s) : Boundary s (extent l) := by
  obtain ⟨r, rfl⟩ := h
  constructor

theorem iff_extent_cut {s p} : Boundary s p ↔ extent (cut s p) = p := by
  refine ⟨extent_cut, fun h => ?_⟩
  rw [← h]
  exact of_prefix (cut_prefix s p)

theorem cut_inj {s p q} (h : Boundary s p) (k : Boundary s q) (e : cut s p = cut s q) : p = q := by
  rw [← h.extent_cut, e, k.extent_cut]

theorem cellAt_eq_none {s p} (h : Boundary s p) : cellAt s p = none ↔ p = extent s := by
  obtain ⟨l, r⟩ := h
  simp [cellAt_append, extent_eq_zero]

theorem step {s p} (h : Boundary s p) : Boundary s (stepRight s p) := by
  obtain ⟨l, r⟩ := h
  cases r with
  | nil => simpa [stepRight_extent] using last l
  | cons c r =>
    rw [stepRight_middle]
    simpa using mk (l ++ [c]) r

theorem stepRight_le {s p} (h : Boundary s p) : stepRight s p ≤ extent s := by
  exact h.step.le_extent

theorem lt_stepRight {s p} (h : Boundary s p) (hp : p < extent s) : p < stepRight s p := by
  have := h.cellAt_eq_none
  grind [stepRight, Cell.width]

theorem cut_append_right {s p} (h : Boundary s p) (t) : cut (s ++ t) p = cut s p := by
  obtain ⟨l, r⟩ := h
  rw [cut_append, List.append_assoc, cut_append]

end Boundary

end Row
